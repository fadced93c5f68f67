"""The report's charts, as SVG. Colours are the page's variables, with fallbacks for a chart that is saved alone."""

import math
from base64 import b64encode
from collections.abc import Callable
from typing import Any
from xml.etree import ElementTree

import pygal  # type: ignore[import-untyped]
from markupsafe import Markup

from cuda_errors.plain_text import one_line
from cuda_errors.report import wording
from cuda_errors.report.contents import Row

_WIDTH = 380
_ROOM_FOR_LABELS = 10
"""So many labels fit side by side."""
_STYLE = """
.graph text { font: 12px system-ui, sans-serif; fill: var(--muted, #586477); stroke: none }
.graph .background, .graph .overlay { fill: none }
.graph .axis .line { stroke: var(--line, #e4e8ee); fill: none }
.graph .axis.x .guide.line { stroke: none }
.graph .color-0 { fill: var(--accent, #1d5bd6); stroke: var(--accent, #1d5bd6) }
.graph .color-1 { fill: var(--warm, #e9a23b) }
.graph .color-2 { fill: var(--faint, #c5ccd8) }
.graph .series .line { fill: none; stroke: var(--accent, #1d5bd6); stroke-width: 2 }
.graph .series:not(.serie-0) .line { stroke-width: 1; stroke-dasharray: 3 3 }
.graph text.value, .graph text.name { fill: var(--ink, #17202e) }
.graph text.value, .graph .axis.x text { text-anchor: middle }
.graph .axis.y text { text-anchor: end }
"""


def commonest(errors: list[Row]) -> Markup:
    """Names stand above their bars, so that a phone has room for both."""
    chart = _chart(pygal.HorizontalStackedBar, 40 + 38 * len(errors), show_x_labels=False, show_y_labels=False)
    chart.config(show_legend=True, legend_at_bottom=True, legend_at_bottom_columns=3, truncate_legend=-1, margin=4)
    errors = errors[::-1]
    chart.add("Resolved", [error["resolved"] for error in errors])
    chart.add("Not resolved", [error["known_threads"] - error["resolved"] for error in errors])
    chart.add("Ending unknown", [error["threads"] - error["known_threads"] for error in errors])

    def name_bars(svg: ElementTree.Element) -> None:
        for place, bar in enumerate(svg.findall(".//g[@class='bar']")):
            top = float(bar[0].attrib["y"])
            bar[0].attrib.update(y=f"{top + 18:.1f}", height="12", style="stroke: none")
            if place < len(errors):
                name = ElementTree.SubElement(bar, "text", {"class": "name", "x": bar[0].attrib["x"]})
                name.set("y", f"{top + 13:.1f}")
                name.text = f"{one_line(errors[place]['title'], 48)} ({errors[place]['threads']:,})"

    return _drawn(chart, name_bars)


def trend(periods: list[Row]) -> Markup:
    """Bars, so that nothing is drawn across a period without data."""
    is_crowded = len(periods) > 1.6 * _ROOM_FOR_LABELS
    chart = _chart(pygal.Bar, 250, print_values=True, print_values_position="top", margin_top=24)
    step = math.ceil(len(periods) * len(periods[0]["name"]) / (4 * _ROOM_FOR_LABELS))
    chart.x_labels = [row["name"] if place % step == 0 else "" for place, row in enumerate(periods)]
    chart.config(truncate_label=-1, value_formatter=wording.percent)
    chart.add("", [_trend_bar(row) for row in periods])

    def shrink_counts(svg: ElementTree.Element) -> None:
        for count in svg.iterfind(".//text[@class='value middle']") if is_crowded else ():
            count.set("style", "font-size: 8px")

    return _drawn(chart, shrink_counts)


def _trend_bar(period: Row) -> dict[str, Any] | None:
    if period["all_threads"] < wording.ENOUGH_THREADS:
        return None
    is_weak = period["is_partial"] or period["threads"] < wording.FEW_THREADS
    return {
        "value": period["share"],
        "formatter": lambda _: str(period["threads"]),
        "style": "fill: none" if is_weak else "",
    }


def curve(steps: list[Row]) -> Markup:
    """The time axis is logarithmic, and starts at ten minutes."""
    marks = {"hour": 1 / 24, "day": 1, "week": 7, "year": 365}
    start, end = math.log(10 / 1440), math.log(max(steps[-1]["day"], 1))
    chart = _chart(pygal.XY, 250, show_dots=False, range=(0, 1), xrange=(start, end), value_formatter=wording.percent)
    chart.y_labels = [0, 0.25, 0.5, 0.75, 1]
    chart.x_labels = [{"label": name, "value": math.log(day)} for name, day in marks.items() if math.log(day) <= end]
    for figure in ("share_resolved", "low", "high"):
        points = [(start, 0.0)]
        for step in steps:
            points += [(math.log(step["day"]), points[-1][1]), (math.log(step["day"]), step[figure])]
        chart.add(figure, points)
    return _drawn(chart)


def svg_link(svg: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


def _chart(kind: Any, height: int, **options: Any) -> Any:
    style = pygal.style.Style(label_font_size=12, major_label_font_size=12, legend_font_size=12, value_font_size=12)
    # By default pygal links to a script on its own site.
    plain = {"js": [], "css": [], "show_legend": False, "margin": 12, "max_scale": 6}
    return kind(**plain | options, style=style, width=_WIDTH, height=height, no_data_text="")


def _drawn(chart: Any, amend: Callable[[ElementTree.Element], None] = lambda _: None) -> Markup:
    """Without what pygal adds for its tooltips, and without its random id, so that equal builds give equal files."""
    svg = ElementTree.fromstring(chart.render(is_unicode=True))
    for element in svg.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib.pop("id", None)
        element[:] = [child for child in element if not child.tag.endswith(("defs", "desc", "title"))]
    svg.attrib = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": svg.attrib["viewBox"]}
    amend(svg)
    ElementTree.SubElement(svg, "style").text = _STYLE
    return Markup(ElementTree.tostring(svg, encoding="unicode"))
