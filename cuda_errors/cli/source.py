"""`cuda-errors source`: edit the list of sites that `refresh` fetches from."""

from functools import partial
from typing import Any, get_args

import click
import msgspec

from cuda_errors.cli.options import home_option
from cuda_errors.home import Home
from cuda_errors.plain_text import one_line
from cuda_errors.problems import UserError
from cuda_errors.sources.live import SourceConfig, SourceHealth, load_sources, source_health
from cuda_errors.sources.live.config import config_type, source_kinds
from cuda_errors.sources.live.sources_file import add_source, make_config, remove_source
from cuda_errors.sources.live.state import discard_state


@click.group("source")
def command() -> None:
    """Add, list or remove the live sources that refresh fetches from."""


class _Kinds(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return source_kinds()

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _add_command(cmd_name) if cmd_name in source_kinds() else None


@command.group(cls=_Kinds)
def add() -> None:
    """Add a source to sources.toml, or change its settings. Nobody is contacted until the next refresh."""


def _add_command(kind: str) -> click.Command:
    config_class = config_type(kind)
    fields = sorted(msgspec.structs.fields(config_class), key=lambda field: not field.required)

    def add_one(home: Home, **given: Any) -> None:
        settings = {f.encode_name: given[f.encode_name] for f in fields if given[f.encode_name] is not None}
        try:
            make_config(kind, settings)
        except ValueError as error:
            raise click.UsageError(str(error)) from error
        config, is_new = add_source(home.create(), kind, settings)
        done = f"Added {config.label} to" if is_new else f"Updated {config.label} in"
        click.echo(f"{done} {home.sources_file}. `cuda-errors refresh` fetches it.", err=True)
        others = [other.label for other in load_sources(home) if other.site == config.site and other != config]
        if is_new and others:
            click.echo(f"Also fetched from this site, unless you `source remove` it: {', '.join(others)}.", err=True)

    parameters = [_parameter(field) for field in fields]
    return click.command(kind, params=parameters, help=config_class.__doc__)(home_option(add_one))


def _parameter(field: msgspec.structs.FieldInfo) -> click.Parameter:
    value_type, meta = get_args(field.type)
    if field.required:
        return click.Argument([field.encode_name], metavar=meta.title, type=value_type)
    default = f"{field.default:g}" if value_type is float else field.default
    description = f"{meta.description} Default: {default}." if default else meta.description
    flag = "--" + field.encode_name.replace("_", "-")
    option = partial(click.Option, [flag], metavar=meta.title, type=value_type, help=description)
    if separator := (meta.extra or {}).get("joined_by"):
        return option(multiple=True, callback=lambda _context, _option, values: separator.join(values) or None)
    return option()


@command.command("list")
@home_option
def list_sources(home: Home) -> None:
    """Show each source and how its last fetch went."""
    sources = load_sources(home)
    if not sources:
        click.echo("No sources yet. Try `cuda-errors source add discourse https://discuss.pytorch.org`.", err=True)
    kind_width = max((len(config.kind) for config in sources), default=0)
    label_width = max((len(config.label) for config in sources), default=0)
    for config in sources:
        standing = _standing(source_health(home, config))
        click.echo(f"{config.kind:{kind_width}}  {config.label:{label_width}}  {standing}")


def _standing(health: SourceHealth) -> str:
    facts = [f"fetched {health.last_success_at:%Y-%m-%d %H:%M} UTC" if health.last_success_at else "no good fetch yet"]
    if health.backlog:
        facts.append(health.backlog)
    if health.is_stale:
        facts.append("stale")
    if health.last_error:
        facts.append(f"failing: {one_line(health.last_error, 300)}")
    if health.last_warning:
        facts.append(one_line(health.last_warning, 300))
    return "; ".join(facts)


@command.command()
@click.argument("words", metavar="[KIND] SOURCE", nargs=-1, required=True)
@home_option
def remove(words: tuple[str, ...], home: Home) -> None:
    """Stop fetching a source, named as it was added or as `source list` shows it. Its threads stay."""
    sources = load_sources(home)
    kind, words = (words[0], words[1:]) if len(words) > 1 and words[0] in source_kinds() else (None, words)
    given = " ".join(words)
    matches = [config for config in sources if kind in (None, config.kind) and _is_called(config, given)]
    # A whole site has no other name than the one that its parts share.
    if len(wholes := [config for config in matches if not config.part]) == 1:
        matches = wholes
    if len(matches) != 1:
        problem = "names more than one source" if matches else "is not a source"
        choices = ", ".join(f'"{config.label}"' for config in matches or sources) or "none"
        raise UserError(f"{home.sources_file}: {given} {problem}. To choose from: {choices}")
    remove_source(home, matches[0])
    discard_state(home, matches[0])
    click.echo(f"Removed {matches[0].label}. The threads already fetched from it stay.", err=True)


def _is_called(config: SourceConfig, given: str) -> bool:
    arguments = [str(getattr(config, field.name)) for field in msgspec.structs.fields(config) if field.required]
    names = [config.name, config.label, config.site, config.site.partition("/")[2], *arguments]
    return _bare(given) in {_bare(name) for name in names if name}


def _bare(name: str) -> str:
    return name.rpartition("://")[2].rstrip("/").lower()
