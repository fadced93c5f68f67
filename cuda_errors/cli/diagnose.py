"""`cuda-errors diagnose`."""

import gc
import os
import re
import shutil
import sys
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

import click

from cuda_errors.cli.options import home_option
from cuda_errors.home import Home
from cuda_errors.problems import UserError

if TYPE_CHECKING:
    from cuda_errors.catalog import Catalog
    from cuda_errors.diagnose.log import Log

_FILE_NAME = re.compile(
    r"""
    # A log's name, which may have a few spaces; an error's own words have a colon or more words.
      (?:[A-Z]:)?(?:[^\s:'"]+\ ){0,3}[^\s:'"]*\.(?:log|txt|out|err|gz|stderr|stdout|ipynb|jsonl?|[oe]\d+)(?:\.\d+)?
    | (?:~|\.{0,2}|[\w.-]+)/\S*
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SEVERAL_LOGS = "These {} files were read as one job's. For a verdict on each, use `cuda-errors triage`."
_SCREEN_LINES = 40


@click.command("diagnose")
@click.argument("given", nargs=-1, metavar="[TEXT|FILE|-]")
@click.option("--json", "as_json", is_flag=True, help="Print the whole diagnosis as JSON.")
@click.option("--all", "show_all", is_flag=True, help="Show every fix and thread, not just one screen.")
@home_option
def command(given: tuple[str, ...], as_json: bool, show_all: bool, home: Home) -> None:
    """Name an error and say what to try, with evidence.

    Give a traceback or a log, with the output of `python -m torch.utils.collect_env` if you have it:

    \b
      python train.py 2>&1 | cuda-errors diagnose
      cuda-errors diagnose train.log env.txt
      cuda-errors diagnose "CUDA error: device-side assert triggered"
      cuda-errors diagnose -        (then paste, and press Ctrl-D)
    """
    if not given and (sys.stdin is None or sys.stdin.isatty()):
        raise click.UsageError(
            "Nothing to diagnose. Pipe a log in, name a file, quote the error, or give - to paste it."
        )
    files = _files(given or ("-",))
    # NumPy would start a thread for every core, and nothing here multiplies a matrix.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Importing spaCy and reading the catalogue make many objects and no garbage, so collecting only slows them.
    gc.disable()
    try:
        _import_spacy_without_its_commands()
        from cuda_errors.catalog import Catalog
        from cuda_errors.cli.answers import echo_json, echo_lines
        from cuda_errors.diagnose.answer import diagnose_log
        from cuda_errors.diagnose.log import read_text
        from cuda_errors.diagnose.screen import diagnosis_lines
        from cuda_errors.search.screen import screen_width, wrapped

        catalog = Catalog.load(home.catalog)
        log = _read_files(files, catalog) if files else read_text(" ".join(given), catalog)
        diagnosis = diagnose_log(log, home, catalog, root_only=not as_json)
        gc.freeze()
    finally:
        gc.enable()

    notes = [line for note in diagnosis.notes for line in wrapped(note, screen_width(), "", "")]
    if as_json:
        echo_json(diagnosis)
    else:
        height = shutil.get_terminal_size().lines - 2 if sys.stdout.isatty() else _SCREEN_LINES
        echo_lines(diagnosis_lines(diagnosis, screen_width(), None if show_all else max(height - len(notes), 1)))
    for line in notes:
        click.echo(line, err=True)


def _import_spacy_without_its_commands() -> None:
    """spaCy loads its whole command line, a third of its import, only to offer `spacy.info`."""
    if "spacy" in sys.modules:
        return
    sys.modules["spacy.cli.info"] = left_out = ModuleType("spacy.cli.info")
    vars(left_out)["info"] = None
    try:
        import spacy  # noqa: F401
    finally:
        del sys.modules["spacy.cli.info"]


def _files(given: tuple[str, ...]) -> tuple[str, ...]:
    """The arguments if they name files, and none if they are the error's own words."""
    # Unlike Path.exists, os.path.exists takes a text that is too long to be a name.
    missing = [name for name in given if name != "-" and not os.path.exists(name)]  # noqa: PTH110
    if not missing:
        return given
    if all(_FILE_NAME.fullmatch(name) for name in missing):
        raise UserError(f"{missing[0]}: no such file. To diagnose these characters as text, pipe them in.")
    return ()


def _read_files(names: tuple[str, ...], catalog: "Catalog") -> "Log":
    from cuda_errors.diagnose.log import Log, read_stream

    logs = []
    for name in names:
        if name != "-":
            try:
                with Path(name).open("rb") as file:
                    logs.append(read_stream(file, catalog))
            except OSError as error:
                raise UserError(f"{name}: cannot be read: {error.strerror}") from error
            continue
        if sys.stdin.isatty():
            click.echo("Paste the error, then press Ctrl-D on a new line.", err=True)
        logs.append(read_stream(sys.stdin.buffer, catalog))
    notes = tuple(dict.fromkeys(note for log in logs for note in log.notes))
    notes += (_SEVERAL_LOGS.format(len(logs)),) if len(logs) > 1 else ()
    return Log("\n\n".join(log.text for log in logs), any(log.is_binary for log in logs), notes)
