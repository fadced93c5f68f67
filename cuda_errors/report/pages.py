"""Render the report's pages."""

import shutil
from pathlib import Path

import jinja2

from cuda_errors.plain_text import for_terminal, one_line
from cuda_errors.report import charts, wording
from cuda_errors.report.contents import Contents, Row

STATIC = Path(__file__).parent / "static"
_FILTERS = (
    wording.number,
    wording.counted,
    wording.percent,
    wording.duration,
    wording.day,
    wording.inline_code,
    wording.web_link,
    wording.license_link,
    wording.error_page,
    wording.thread_page,
    charts.svg_link,
    for_terminal,
    one_line,
)


def write_pages(contents: Contents, folder: Path) -> None:
    (folder / "errors").mkdir(parents=True)
    (folder / "static").mkdir()
    for source in STATIC.iterdir():
        shutil.copyfile(source, folder / "static" / source.name)
    templates = load_templates()
    for path, (name, values) in pages(contents).items():
        (folder / path).write_text(templates.get_template(name).render(values), encoding="utf-8")


def pages(contents: Contents) -> dict[str, tuple[str, Row]]:
    """Each page's path, with its template and what that shows."""
    errors = contents.overall["errors"]
    shared = {
        "root": "",
        "study": contents.study,
        "site": contents.study.site,
        "build": next(iter(contents.overall["builds"]), None),
        "titles": {error["error_type"]: error["title"] for error in errors},
        "overall": contents.overall,
        "wordings": contents.wordings,
    }
    found = {name: (name, shared) for name in ("index.html", "support.html", "method.html")}
    for error in errors:
        values = shared | {"root": "../", "error": error} | contents.by_error[error["error_type"]]
        found[wording.error_page(error["error_type"])] = ("error.html", values)
    return found


def load_templates(*more_folders: Path) -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader([Path(__file__).parent / "templates", *more_folders]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update({function.__name__: function for function in _FILTERS})
    templates.globals.update(
        charts=charts,
        is_served=False,
        ENOUGH=wording.ENOUGH_THREADS,
        FEW=wording.FEW_THREADS,
        OUTCOME_NAMES=wording.OUTCOME_NAMES,
        EVIDENCE_NAMES=wording.EVIDENCE_NAMES,
        CAUSE_NAMES=wording.CAUSE_NAMES,
    )
    return templates
