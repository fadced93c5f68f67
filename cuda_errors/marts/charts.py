"""Still pictures of the main marts, for Dagster's UI. They pool the sites and leave out unclassified errors."""

import base64
from dataclasses import dataclass
from itertools import groupby

import duckdb

from cuda_errors.marts.previews import FIXES_BY_ERROR, NAMED, SHARED_MESSAGE
from cuda_errors.plain_text import one_line

_COLOURS = ("#2563eb", "#d97706", "#059669", "#9333ea", "#64748b")


@dataclass(frozen=True)
class _Chart:
    title: str
    sql: str
    """Rows of (label, value) for bars, or of (label, x, y) for lines."""


def _over_represented(mart: str, subject: str) -> _Chart:
    return _Chart(
        "Times as common as in similar threads (lower 95% bound)",
        f"""SELECT error_type || ', ' || {subject}, lift_low FROM {mart}
        WHERE {NAMED} AND threads >= 3 ORDER BY lift_low DESC, 1 LIMIT 10""",
    )


_CHARTS = {
    "error_summary": _Chart(
        "Threads by primary error",
        f"SELECT error_type, threads FROM error_summary WHERE {NAMED} ORDER BY rank LIMIT 12",
    ),
    "signature_summary": _Chart(
        "Threads by message",
        f"""SELECT {SHARED_MESSAGE}, threads FROM signature_summary JOIN error_types USING (error_type)
        WHERE {NAMED} ORDER BY rank LIMIT 12""",
    ),
    "fix_effectiveness": _Chart(
        "Threads in which a fix worked, for the errors most often fixed",
        f"SELECT error_type || ': ' || fix_type, worked FROM ({FIXES_BY_ERROR}) ORDER BY position",
    ),
    "error_trend_monthly": _Chart(
        "Per cent of each year's threads, for the commonest errors",
        f"""SELECT error_type, year(month) AS year, 100 * sum(threads) / sum(all_threads)
        FROM error_trend_monthly WHERE site = 'all' AND error_type IN (
            SELECT error_type FROM error_trend_monthly WHERE {NAMED}
            GROUP BY 1 ORDER BY sum(threads) DESC, 1 LIMIT 4)
        GROUP BY ALL ORDER BY 1, 2""",
    ),
    "resolution_curve": _Chart(
        "Per cent resolved by day, for the commonest errors",
        f"""SELECT error_type, day, 100 * coalesce(max(share_resolved) FILTER (days <= day), 0)
        FROM resolution_curve, range(31) AS each(day) WHERE site = 'all' AND error_type IN (
            SELECT error_type FROM resolution_curve WHERE {NAMED} GROUP BY 1 ORDER BY max(at_risk) DESC, 1 LIMIT 4)
        GROUP BY error_type, day HAVING max(days) >= day ORDER BY 1, 2""",
    ),
    "error_by_version": _over_represented("error_by_version", "component || ' ' || version"),
    "error_by_gpu": _over_represented("error_by_gpu", "gpu"),
}


def chart_markdown(db: duckdb.DuckDBPyConnection, name: str, *, is_sample: bool = False) -> str | None:
    """A Markdown image of the mart, or None where it has no chart or nothing to draw."""
    chart = _CHARTS.get(name)
    rows = db.execute(chart.sql).fetchall() if chart else []
    if not (chart and rows):
        return None
    import pygal  # type: ignore[import-untyped]

    style = pygal.style.Style(background="#fff", plot_background="#fff", colors=_COLOURS, font_family="sans-serif")
    style.label_font_size = style.major_label_font_size = style.legend_font_size = 13
    style.guide_stroke_color = style.major_guide_stroke_color = "#d5dae2"
    title = f"INVENTED SAMPLE: {chart.title}" if is_sample else chart.title
    # By default pygal links to a script on its own site.
    options = {"title": title, "style": style, "js": [], "width": 960, "height": 420, "explicit_size": True}
    if len(rows[0]) == 2:
        picture = pygal.HorizontalBar(**options, show_legend=False, truncate_label=-1, max_scale=8)
        picture.x_labels = [one_line(label, 64) for label, _ in reversed(rows)]
        picture.add("", [value for _, value in reversed(rows)])
    else:
        picture = pygal.XY(**options, legend_at_bottom=True, truncate_legend=-1, include_x_axis=True, dots_size=2)
        picture.config.x_value_formatter = "{:g}".format
        for label, points in groupby(rows, key=lambda row: row[0]):
            picture.add(label, [(x, y) for _, x, y in points])
    return f"![{title}](data:image/svg+xml;base64,{base64.b64encode(picture.render()).decode()})"
