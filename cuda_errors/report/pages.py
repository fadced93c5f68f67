"""Write the report's files."""

import shutil
from importlib.metadata import distribution
from pathlib import Path

import jinja2

from cuda_errors.plain_text import one_line
from cuda_errors.report import wording
from cuda_errors.report.contents import Contents

_HERE = Path(__file__).parent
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
    one_line,
)


def write_pages(contents: Contents, folder: Path) -> None:
    (folder / "errors").mkdir(parents=True)
    (folder / "static").mkdir()
    # Plotly's Python package is used for its copy of plotly.js alone: the browser draws the charts.
    plotly = Path(str(distribution("plotly").locate_file("plotly/package_data/plotly.min.js")))
    for source in (plotly, *(_HERE / "static").iterdir()):
        shutil.copyfile(source, folder / "static" / source.name)

    templates = _templates()
    errors = contents.overall["errors"]
    shared = {
        "site": contents.site,
        "build": next(iter(contents.overall["builds"]), None),
        "titles": {error["error_type"]: error["title"] for error in errors},
        "overall": contents.overall,
    }
    for name in ("index.html", "support.html", "method.html"):
        (folder / name).write_text(templates.get_template(name).render(shared, root=""), encoding="utf-8")
    for error in errors:
        page = templates.get_template("error.html").render(
            shared, root="../", error=error, **contents.by_error[error["error_type"]]
        )
        (folder / wording.error_page(error["error_type"])).write_text(page, encoding="utf-8")


def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update({function.__name__: function for function in _FILTERS})
    templates.globals.update(
        ENOUGH=wording.ENOUGH_THREADS, OUTCOME_NAMES=wording.OUTCOME_NAMES, EVIDENCE_NAMES=wording.EVIDENCE_NAMES
    )
    return templates
