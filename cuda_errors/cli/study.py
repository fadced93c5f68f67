"""The options with which `query`, `report` and `export` narrow a study."""

from collections.abc import Callable

import click


def study_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        click.option("--family", metavar="NAME", help="Only errors of this family, such as cuda or install."),
        click.option("--until", metavar="DATE", help="Only threads opened up to the end of this year, month or day."),
        click.option("--since", metavar="DATE", help="Only threads opened from 2024, 2024-03 or 2024-03-15 on."),
    ):
        command = option(command)
    return command
