"""The figures worth keeping from a message: bytes for out-of-memory, and the architecture that has no kernels."""

import re

_LARGEST = 2**63 - 1
_SIZE = r"([0-9]{1,20}(?:,[0-9]{3}){0,6}(?:\.[0-9]{1,12})?) ?([kmgtpe]i?b?|bytes?|b)\b"
_BYTES = {
    "requested_bytes": ["(?:to allocate|allocating|requested ?:|of size) (?:more than )?SIZE"],
    "capacity_bytes": ["SIZE total capacity", "(?:total capaci?ty of|device limit ?:) SIZE"],
    "free_bytes": ["SIZE (?:is )?free", r"free \(according to cuda\) ?: SIZE"],
    "allocated_bytes": ["SIZE (?:already allocated|is allocated by pytorch)", "(?:currently allocated|so far) ?: SIZE"],
    "reserved_bytes": ["SIZE reserved in total"],
    "spare": ["SIZE (?:is reserved by pytorch but unallocated|cached)"],
}
_ARCHITECTURE = re.compile(
    r"""
      (?<![a-z0-9]) (?:sm|compute)_([0-9]{2,3}) [af]? (?![0-9])                                 # sm_120, compute_90a
    | (?: (?:cuda|compute)\ capability\ (?:of\ |is\ )? \(? | cuda\ arch\ \( ) ([0-9]{1,2})[.,]\ ?([0-9])
    """,
    re.VERBOSE,
)


def memory_figures(folded: str) -> dict[str, int]:
    """Byte columns from the folded text that starts at an out-of-memory message."""
    figures = {}
    for column, patterns in _BYTES.items():
        if size := next(
            filter(None, (re.search(pattern.replace("SIZE", _SIZE), folded) for pattern in patterns)), None
        ):
            figures[column] = round(float(size[1].replace(",", "")) * 1024 ** "bkmgtpe".index(size[2][0]))
    # Most releases print only the part of the reserve that holds no tensor.
    spare = figures.pop("spare", None)
    if spare is not None and "allocated_bytes" in figures:
        figures.setdefault("reserved_bytes", figures["allocated_bytes"] + spare)
    return {column: min(value, _LARGEST) for column, value in figures.items()}


def architecture(folded: str) -> str | None:
    """The first architecture named: messages give the GPU's own before those that the build supports."""
    match = _ARCHITECTURE.search(folded.partition("supports cuda capabilities")[0])
    return match and "sm_" + "".join(filter(None, match.groups()))
