"""What a Jupyter notebook's cells printed."""

from typing import Any

import msgspec
from msgspec import Struct


class _Output(Struct):
    text: str | list[str] = ""
    data: dict[str, Any] = {}
    traceback: list[str] = []
    ename: str = ""
    evalue: str = ""


class _Cell(Struct):
    source: str | list[str] = ""
    outputs: list[_Output] = []


class _Notebook(Struct):
    cells: list[_Cell]


def is_notebook(start: bytes) -> bool:
    return start.lstrip().startswith(b"{") and (b'"cell_type"' in start or b'"nbformat"' in start)


def notebook_outputs(text: str) -> str:
    """The outputs in order, with the code of a cell that failed. Raises `msgspec.DecodeError` for a broken file."""
    parts = []
    for cell in msgspec.json.decode(text, type=_Notebook).cells:
        if any(output.ename for output in cell.outputs):
            parts.append("".join(cell.source))
        for output in cell.outputs:
            raised = "\n".join(output.traceback) or (output.ename and f"{output.ename}: {output.evalue}")
            parts.append(raised or "".join(output.text or output.data.get("text/plain", "")))
    return "\n".join(parts)
