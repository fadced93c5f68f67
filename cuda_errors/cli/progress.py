"""Show the pipeline's progress and warnings on stderr."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from cuda_errors.plain_text import for_terminal


def say(text: str, *, err: bool = False) -> None:
    """A reader that has gone, as `head` does, must not fail the work."""
    try:
        click.echo(text, err=err)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), (sys.stderr if err else sys.stdout).fileno())


class _Stderr(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        prefix = click.style("Warning: ", fg="yellow") if record.levelno >= logging.WARNING else ""
        say(prefix + for_terminal(record.getMessage()), err=True)


@contextmanager
def showing_progress() -> Iterator[None]:
    logger, handler = logging.getLogger("cuda_errors"), _Stderr()
    logger.setLevel(logging.INFO)
    logger.propagate = False
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.propagate = True
