"""`cuda-errors mcp`."""

import click

from cuda_errors.cli.options import home_option
from cuda_errors.home import Home


@click.command()
@home_option
def command(home: Home) -> None:
    """Give a coding agent diagnose, search, threads and the named queries, by MCP over stdio."""
    from cuda_errors.serve.agents import create_server

    create_server(home).run("stdio")
