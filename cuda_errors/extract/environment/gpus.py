"""Find GPU models. Numbered names are read by one grammar; `TITAN X` and the like come from the phrase matcher."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from cuda_errors.catalog.gpus import Gpu, gpu_key

if TYPE_CHECKING:
    from cuda_errors.extract.environment.names import Name

_SUFFIX = r"(?:[ _-]?(?:ti[ _-]?super|ti|super|(?:sff )?ada)|[ ]?d(?![a-z/:'])|mx|xm|[a-z])?"
_NUMBERED = (
    r"(?:(?P<series>rtx|gtx|gts|gt|mx|nvs|fx)(?:\(tm\)|™)?[ _-]{0,2}(?P<pro>pro[ _-]?)?)?"
    rf"(?P<letters>g[bhpv]|[abchklmptv])?(?P<number>[0-9]{{1,4}}+)(?P<suffix>{_SUFFIX})(?P<plural>'?s)?"
)
_WHOLE_NAME = re.compile(_NUMBERED)
_MODEL = re.compile(
    rf"(?:(?<![a-z0-9])|(?<=[0-9]x)|(?<=geforce)|(?<=nvidia)|(?<=tesla)){_NUMBERED}(?:(?![a-z0-9])|(?=x[0-9]{{1,2}}\b))",
    re.ASCII,
)
# What must be there for a name to be worth parsing; the full grammar is far slower on text with no GPU.
_HINT = re.compile(r"[0-9](?:(?<=[a-z][0-9])|(?<![0-9.][0-9])[0-9]{1,2}[05](?![0-9]))[0-9]*+", re.ASCII)
_BRAND_BEFORE = re.compile(r"(?:nvidia|geforce|tesla|quadro|grid|[hd]gx)(?:\(r\)|®)?(?: corporation)?[ _-]{0,2}$")
_NOUN_BEFORE = re.compile(r"(?:\bgpus?|显卡|\bcards?)(?: type| model)?(?: is| are)?(?: an?)?[ :=(*：]{0,5}$")
_COUNT_BEFORE = re.compile(r"(?:(?<![\w.])[0-9]{1,2} ?[x×*] ?|\b(?:single|dual|two|three|four|eight) |[张块卡])$")
_ARTICLE_BEFORE = re.compile(r"\b(?:an?|my|our|on|on the|with|using|one|[1-8]) $")
_NOUN_AFTER = re.compile(r"\)?[ -]?(?:gpus?\b|(?:graphics |video )?cards?\b|显卡|\(?[0-9]{1,3} ?gi?b?\b|laptop gpu)")
_COUNT_AFTER = re.compile(r" ?[x×*] ?[0-9]{1,2}(?![0-9a-z.])")
_GPU_TALK = re.compile(r"gpu|cuda|nvidia|vram|rtx|gtx|colab|torch|sm_|[ahv]100|graphics|driver|nccl")
_NOT_A_NAME_AFTER = re.compile(
    r"\.\.\.|…|[.,:][0-9]|\(|\[| ?=|[ -]?(?:series|x+\b|[kmg]i?b\b|ms\b|p\b|px|pixels|steps|epochs|tokens|samples|images"
    r"|iter|lines|bytes|mhz|norm|loss|reg|cache|by [0-9]|[x×*] ?[0-9]{3})"
)
_OTHER_MAKER_BEFORE = re.compile(
    r"(?:radeon|\brx|\bhd|\barc|intel|amd|ryzen|\bi[3579]|xeon|thinkpad|thinkstation|precision|optiplex|latitude|dell"
    r"|lenovo|galaxy|samsung|apple|cortex|firepro|adreno|mali|port|line|error|warning)[ :-]{1,2}$"
)
_NO_GPU_SIGNS = frozenset("#%$@&\\.")


class FoundGpu(NamedTuple):
    start: int
    end: int
    rule: str
    gpu: Gpu


def is_numbered_model(name: str) -> bool:
    return _WHOLE_NAME.fullmatch(name) is not None


def find_gpus(text: str, lowered: str, names: "list[Name]", known: dict[str, Gpu]) -> list[FoundGpu]:
    found = [FoundGpu(name.start, name.end, "gpu.name", known[name.id]) for name in names]
    taken = {offset for name in names for offset in range(name.start, name.end)}
    for match in _numbered_names(lowered):
        if match.start("number") not in taken and (gpu := _read(match, text, lowered, known)):
            found.append(gpu)
    return sorted(found, key=lambda gpu: gpu.start)


def _numbered_names(lowered: str) -> Iterator[re.Match[str]]:
    done = 0
    for hint in _HINT.finditer(lowered):
        position = max(done, hint.start() - 12)
        while position <= hint.start() and (match := _MODEL.search(lowered, position, hint.end() + 16)):
            if match.start("number") > hint.start():
                break
            position = done = match.end()
            if match.start("number") == hint.start():
                yield match


def _read(match: re.Match[str], text: str, lowered: str, known: dict[str, Gpu]) -> FoundGpu | None:
    series, suffix = match["series"], gpu_key(match["suffix"]).removeprefix("sff")
    stem = f"{'pro' if match['pro'] else ''}{match['letters'] or ''}{match['number']}"
    keys = [stem + suffix]
    if suffix == "s":  # a plural, or short for Super
        keys.append(stem)
    gpu = next((known[key] for key in [f"{series}{key}" for key in keys if series] + keys if key in known), None)
    start, end = match.span()
    if series:
        gpu = _in_series(gpu, series, stem, suffix)
        is_named = gpu and not lowered.startswith((" series", "-series"), end)
        return FoundGpu(start, end, "gpu.series", gpu) if gpu and is_named else None
    rule = gpu and _evidence(match, text, lowered, gpu)
    return FoundGpu(start, end, rule, gpu) if gpu and rule else None


def _in_series(gpu: Gpu | None, series: str, stem: str, suffix: str) -> Gpu | None:
    """People mix up RTX and GTX, so the number decides. A well-formed name that the catalogue lacks is still kept."""
    if gpu and (series in {"rtx", "gtx", "gt"} or gpu.name.lower().startswith(series)):
        return gpu
    if re.fullmatch(r"rtx[2-9]0[5-9]0|gtx?[1-9][0-9][05]", series + stem) and suffix in {"", "m", "mx", "ti", "super"}:
        ending = suffix.upper() if suffix.startswith("m") else f" {suffix.title()}"
        return Gpu(f"{series.upper()} {stem}{ending}".strip())
    return None


def _evidence(match: re.Match[str], text: str, lowered: str, gpu: Gpu) -> str | None:
    """Why a name without `RTX` or `GTX` is a GPU here: `T4` may be a vertebra, and `1080` a height."""
    start, end = match.span()
    before = lowered[max(0, start - 24) : start]
    if _BRAND_BEFORE.search(before):
        return None if re.match(r"\.[0-9]|[ -]series", lowered[end : end + 7]) else "gpu.brand"
    if before[-1:] in _NO_GPU_SIGNS or _OTHER_MAKER_BEFORE.search(before):
        return None
    if _NOT_A_NAME_AFTER.match(lowered, end) and not _NOUN_AFTER.match(lowered, end):
        return None
    if match["letters"]:
        if not gpu.is_ambiguous:
            return "gpu.model" if _stands_alone(text, lowered, start, end) else None
    elif re.search("ti|super|ada|mx", match["suffix"]):
        return "gpu.model"
    elif not re.fullmatch(r"[1-5]0[5-9]0|16[56]0|9[5-8]0", match["number"]) or before.endswith(("-", "_", "=")):
        return None
    if _NOUN_AFTER.match(lowered, end) or (_NOUN_BEFORE.search(before) and lowered[end : end + 1] != "/"):
        return "gpu.context"
    is_counted = _COUNT_BEFORE.search(before) or _COUNT_AFTER.match(lowered, end)
    is_spoken_of = is_counted or _ARTICLE_BEFORE.search(before)
    if gpu.name in {"L2", "A2", "P4", "P6"} or not is_spoken_of:
        return None
    return "gpu.context" if _GPU_TALK.search(lowered, max(0, start - 400), end + 400) else None


def _stands_alone(text: str, lowered: str, start: int, end: int) -> bool:
    """False for a piece of a hash or an id, and for a line anchor such as `#L40`."""
    return not re.search(r"[0-9a-f]{4}-$", lowered[max(0, start - 5) : start]) or text[start].isupper()
