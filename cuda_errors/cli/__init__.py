"""The `cuda-errors` command. Each subcommand is the function `command` of the module that bears its name."""

import importlib
from typing import Any

import click

from cuda_errors.plain_text import for_terminal
from cuda_errors.problems import explain

COMMANDS = (
    "refresh",
    "diagnose",
    "triage",
    "doctor",
    "search",
    "query",
    "report",
    "serve",
    "mcp",
    "export",
    "correct",
    "status",
    "ui",
    "source",
    "forget",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return importlib.import_module(f"{__name__}.{cmd_name}").command if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (BrokenPipeError, click.ClickException):
            raise
        except Exception as error:
            if message := explain(error):
                raise click.ClickException(for_terminal(message)) from error
            raise


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cuda-errors")
def main() -> None:
    """Which CUDA and PyTorch errors people hit, and what fixed them."""
