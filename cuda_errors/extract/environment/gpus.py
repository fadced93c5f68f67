"""Find GPU models. Without `RTX` or `GTX` a name needs evidence: `T4` may be a vertebra, and `1080` a height."""

import re
from collections.abc import Iterator

from msgspec.structs import astuple

from cuda_errors.catalog.gpus import NUMBERED_MODEL, Gpu, gpu_key, gpus
from cuda_errors.extract.environment.names import Post
from cuda_errors.extract.environment.roles import RoleReader
from cuda_errors.extract.model import GpuMention

_MODEL = re.compile(
    rf"""
    (?: (?<![a-z0-9]) | (?<=[0-9]x) | (?<=geforce) | (?<=nvidia) | (?<=tesla) | (?<=quadro) )   # `8xA100`, `TeslaV100`
    {NUMBERED_MODEL.pattern}
    (?: (?![a-z0-9]) | (?=x[0-9]{{1,2}}\b) )                                                    # `A100x4`
    """,
    re.VERBOSE,
)
_NOT_ONE_MODEL = re.compile(r" ?[a-z]{0,2}(?:\.\.\.|…) {1,4}(?:on|off)\b|[ -]series")  # nvidia-smi's `RTX A400...  On`
_LIST_JOINT = re.compile(r"'?s? ?(?:/|,|\+|&|,? ?(?:and|or|vs\.?|to)) ?(?:an? |the |[1-8] ?x? ?)?")  # "3090 or a 4090"
_CODE_BEFORE = re.compile(r"(?:[#%$@&\\.]|\b0x|#L\d+-).$|(?:[0-9a-f]{4}-|/[\w.-]*/)[a-z]$")  # `#L40`, `0xa100`, an id
_CODE_AFTER = re.compile(r"\.[0-9]|\[| ?=|[ -]?x+\b(?! ?[0-9])")  # `a100.5`, `t4[0]`, `l4 = `, `A10-X`
_NUMBERS_AFTER = re.compile(r"[,:][0-9]|-[0-9]{4}|#| {3}|\((?![0-9]+ ?g)|[ -]?[x×*] ?[0-9]{3}")  # `1080 x 720`
_CONSUMER_NUMBER = re.compile(r"[1-5]0[5-9]0|16[56]0|9[5-8]0")
_DISTINCT = re.compile(r"(?:[2-5]0[6-9]0|10[67]0|1660)'?s?|T4|L4|A[13]0|L[24]0")
_FAMOUS = re.compile(r"[345]0[6-9]0'?s?|L[24]0")
_TOO_COMMON = frozenset({"L2", "A2", "P4", "P6"})
_WELL_FORMED = re.compile(r"(?:rtx[2-9]0[5-9]0|gtx1[06][3-8]0|gtx?[1-9][0-9][05])(?:mx?|ti|super)?")


def find_gpus(post: Post, roles: RoleReader) -> Iterator[GpuMention]:
    for start, end, rule, gpu in sorted([*_worded(post), *_numbered(post)], key=lambda found: found[0]):
        rule = "gpu.correction" if roles.is_correction(start, end) else f"gpu.{rule}"
        yield GpuMention(start, end, rule, gpu.name, gpu.family, gpu.compute_capability, roles.role(start, end))


def _worded(post: Post) -> Iterator[tuple[int, int, str, Gpu]]:
    """`TITAN X` and the like. A container's `brand=titanrtx` only says where its image may run."""
    for start, end, key, _ in map(astuple, post.names["gpu"]):
        gpu, words = gpus(post.catalog)[key], post.around(start, end)
        is_gpu = not gpu.is_ambiguous or key.startswith("gtx") or words.say("gpu_brand") or words.say("gpu_noun")
        if is_gpu and not post.lowered.endswith("brand=", 0, start) and not _NOT_ONE_MODEL.match(post.lowered, end):
            yield start, end, "name", gpu


def _numbered(post: Post) -> Iterator[tuple[int, int, str, Gpu]]:
    done, last_end = 0, None
    for hint in post.names["gpu number"]:
        matches = _MODEL.finditer(post.lowered, max(done, hint.start - 12), hint.end + 24)
        match = next((match for match in matches if match.end() >= hint.end), None)
        if not match or match.start() >= hint.end or _NOT_ONE_MODEL.match(post.lowered, done := match.end()):
            continue
        is_listed = last_end is not None and bool(_LIST_JOINT.fullmatch(post.lowered, last_end, match.start()))
        is_worded = any(name.start <= match.start("number") < name.end for name in post.names["gpu"])
        if not is_worded and (found := _read(post, match, is_listed)):
            last_end = match.end()
            yield match.start(), match.end(), *found


def _read(post: Post, match: re.Match[str], is_listed: bool) -> tuple[str, Gpu] | None:
    known = gpus(post.catalog)
    series, suffix = match["series"] or "", gpu_key(match["suffix"] or "").removeprefix("sff")
    stem = gpu_key(f"{'pro' if match['pro'] else ''}{match['letters'] or ''}{match['number']}")
    if suffix == "s" and stem != "l40" and post.text[match.start("suffix")] == "s":
        suffix = ""  # a plural
    elif suffix == "s" and f"{stem}s" not in known:
        suffix = "super" if f"{stem}super" in known else ""
    gpu = known.get(series + stem + suffix) or known.get(stem + suffix)
    written = f" {suffix.title()}" if suffix in {"ti", "super", "ada"} else suffix.upper()
    if series:
        # People mix up RTX and GTX, so there the number decides. A name that the catalogue lacks has no architecture.
        if gpu and (series in {"rtx", "gtx"} or gpu.name.lower().startswith(series)):
            return "series", gpu
        is_well_formed = _WELL_FORMED.fullmatch(series + stem + suffix)
        return ("series", Gpu(f"{series.upper()} {stem}{written}")) if is_well_formed else None
    if gpu:
        rule = _evidence(post, match, gpu, is_listed)
        return (rule, gpu) if rule else None
    is_variant = stem in known and suffix != "k" and post.around(*match.span()).say("gpu_brand")
    return ("brand", Gpu(known[stem].name + written)) if is_variant else None


def _evidence(post: Post, match: re.Match[str], gpu: Gpu, is_listed: bool) -> str | None:
    """The rule by which the match is this GPU, if any. `is_listed` is true right after another GPU and an "or"."""
    lowered, (start, end) = post.lowered, match.span()
    before, words = lowered[max(0, start - 24) : start], post.around(start, end)
    is_driver = before.endswith("nvidia-") or lowered.startswith(" driver", end)
    if _CODE_AFTER.match(lowered, end) or (is_driver and match[0].isdigit() and len(match[0]) == 3):
        return None
    if words.say("gpu_brand"):
        return "brand"
    if words.say("other_maker") or _CODE_BEFORE.search(post.text, max(0, start - 24), start + 1):
        return None
    if not gpu.is_ambiguous if match["letters"] else len(match["suffix"] or "") > 1:
        return "model"  # `A100`, `1080Ti`
    if not match["letters"] and (not _CONSUMER_NUMBER.fullmatch(match["number"]) or before.endswith(("-", "_", "="))):
        return None
    if _NUMBERS_AFTER.match(lowered, end) or words.say("quantity"):
        return None
    if is_listed or words.say("gpu_noun"):
        return "context"
    if gpu.name in _TOO_COMMON or re.search("[0-9],$", before):
        return None
    if post.prose.read(lowered[max(0, start - 200) : end + 200]).say("anatomy"):
        return None
    is_thing = words.say("a_thing") or (_DISTINCT.fullmatch(post.text, start, end) and words.say("in_a_sentence"))
    if is_thing and not _FAMOUS.fullmatch(post.text, start, end):
        is_thing = post.prose.read(lowered[max(0, start - 800) : end + 800]).say("gpu_talk")
    return "context" if is_thing else None
