"""Print what `diagnose` and `search` found."""

import json
import os
import sys

import click
import msgspec


def echo_lines(lines: list[str]) -> None:
    """Colour is kept on a terminal only. What its encoding cannot show becomes a question mark."""
    encoding = sys.stdout.encoding or "utf-8"
    text = "\n".join(lines).encode(encoding, "replace").decode(encoding)
    click.echo(text, color=False if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" else None)


def echo_json(value: object) -> None:
    """ASCII only, so that no control character of a post reaches a terminal."""
    click.echo(json.dumps(msgspec.to_builtins(value), indent=2))
