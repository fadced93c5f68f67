"""Find GPU models. Numbered names are read by one grammar; `TITAN X` and the like come from the phrase matcher."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from cuda_errors.catalog.gpus import Gpu, gpu_key
from cuda_errors.extract.environment.gpu_context import evidence, follows_brand, is_cut_short, is_spoken_of_as_gpu

if TYPE_CHECKING:
    from cuda_errors.extract.environment.names import Name

_NUMBERED = (
    r"(?:(?P<series>rtx|gtx|gts|gt|mx|nvs|fx)(?:\(tm\)|™)?[ _-]{0,2}(?P<pro>pro[ _-]?)?)?"
    r"(?P<letters>g[bhpv]|[abchklmptv]|(?<=rtx )a |(?<=tesla )[a-z]-)?(?P<number>[0-9]{1,4}+)"
    r"(?P<suffix>[ _-]?(?:ti[ _-]?super|ti|super|(?:sff )?ada)|(?<=090) d(?![a-z/:'])|mx|xm|[a-z])?"
    r"(?:'?s|pcie|sxm[0-9]?|nvl|gpus?|laptop)?"
)
_WHOLE_NAME = re.compile(_NUMBERED)
_MODEL = re.compile(
    rf"(?:(?<![a-z0-9])|(?<=[0-9]x)|(?<=geforce)|(?<=nvidia)|(?<=tesla)|(?<=quadro)){_NUMBERED}"
    r"(?:(?![a-z0-9])|(?=x[0-9]{1,2}\b))"
)
# A number that could be a model's. The full grammar is too slow to try at every character.
_HINT = re.compile(
    r"[0-9](?:(?<=[abchklmptv].)(?:(?<![a-wyz0-9]..)|(?<=g..)|(?<=(?:la|ia|ro)..))|(?<=tesla .-.)"
    r"|(?<![0-9.].)[0-9]{1,2}[05](?![0-9]))[0-9]*+"
)
_LIST_JOINT = re.compile(r"'?s? ?(?:/|,|\+|&|,? ?(?:and|or|vs\.?|to)) ?(?:an? |the |[1-8] ?x? ?)?")


class FoundGpu(NamedTuple):
    start: int
    end: int
    rule: str
    gpu: Gpu


def is_numbered_model(name: str) -> bool:
    return _WHOLE_NAME.fullmatch(name) is not None


def find_gpus(text: str, lowered: str, names: "list[Name]", known: dict[str, Gpu]) -> list[FoundGpu]:
    named = [
        FoundGpu(name.start, name.end, "gpu.name", known[name.id])
        for name in names
        if not known[name.id].is_ambiguous or _is_whole_gpu_name(lowered, name)
    ]
    taken = {offset for name in names for offset in range(name.start, name.end)}
    numbered: list[FoundGpu] = []
    for match in _numbered_names(lowered):
        is_listed = bool(numbered and _LIST_JOINT.fullmatch(lowered, numbered[-1].end, match.start()))
        if match.start("number") not in taken and (gpu := _read(match, text, known, is_listed)):
            numbered.append(gpu)
    return sorted(named + numbered, key=lambda gpu: gpu.start)


def _is_whole_gpu_name(lowered: str, name: "Name") -> bool:
    is_gpu = lowered.startswith("gtx", name.start) or is_spoken_of_as_gpu(lowered, name.start, name.end)
    return is_gpu and not is_cut_short(lowered, name.end)


def _numbered_names(lowered: str) -> Iterator[re.Match[str]]:
    done = 0
    for hint in _HINT.finditer(lowered):
        if hint.end() - hint.start() > 4:
            continue
        position = max(done, hint.start() - 12)
        while position <= hint.start() and (match := _MODEL.search(lowered, position, hint.end() + 16)):
            if match.start("number") > hint.start():
                break
            position = done = match.end()
            if match.start("number") == hint.start():
                yield match


def _read(match: re.Match[str], text: str, known: dict[str, Gpu], is_listed: bool) -> FoundGpu | None:
    lowered, (start, end) = match.string, match.span()
    series, suffix = match["series"] or "", gpu_key(match["suffix"] or "").removeprefix("sff")
    stem = gpu_key(f"{'pro' if match['pro'] else ''}{match['letters'] or ''}{match['number']}")
    if suffix == "s" and stem != "l40" and text[match.start("suffix")] == "s":
        suffix = ""  # a plural
    elif suffix == "s" and f"{stem}s" not in known:
        suffix = "super" if f"{stem}super" in known else ""
    base = known.get(series + stem) or known.get(stem)
    gpu = known.get(series + stem + suffix) or known.get(stem + suffix)
    if not (gpu or base or series) or is_cut_short(lowered, end) or lowered.startswith((" series", "-series"), end):
        return None
    if series:
        # People mix up RTX and GTX, so there the number decides.
        if gpu and series not in {"rtx", "gtx"} and not gpu.name.lower().startswith(series):
            gpu = None
        gpu = gpu or _uncatalogued(series, stem, suffix)
        return FoundGpu(start, end, "gpu.series", gpu) if gpu else None
    if not gpu and base and suffix != "k" and follows_brand(lowered, start):
        return FoundGpu(start, end, "gpu.brand", Gpu(base.name + _written(suffix)))
    rule = evidence(match, text, gpu, is_listed) if gpu else None
    return FoundGpu(start, end, rule, gpu) if gpu and rule else None


def _uncatalogued(series: str, stem: str, suffix: str) -> Gpu | None:
    """A well-formed GeForce name that the catalogue lacks is kept, with no architecture."""
    is_well_formed = re.fullmatch(r"rtx[2-9]0[5-9]0|gtx1[06][3-8]0|gtx?[1-9][0-9][05]", series + stem)
    if is_well_formed and suffix in {"", "m", "mx", "ti", "super"}:
        return Gpu(f"{series.upper()} {stem}{_written(suffix)}")
    return None


def _written(suffix: str) -> str:
    return f" {suffix.title()}" if suffix in {"ti", "super", "ada"} else suffix.upper()
