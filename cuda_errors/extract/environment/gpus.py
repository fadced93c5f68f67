"""Find GPU models. Without `RTX` or `GTX` a name needs evidence: `T4` may be a vertebra, and `1080` a height."""

import re
from collections.abc import Iterator

from cuda_errors.catalog.gpus import NUMBERED_MODEL, Gpu, gpu_key, gpus
from cuda_errors.extract.environment.names import Post
from cuda_errors.extract.model import GpuMention

_MODEL = re.compile(
    rf"""
    (?: (?<![a-z0-9]) | (?<=[0-9]x) | (?<=geforce) | (?<=nvidia) | (?<=tesla) | (?<=quadro) )   # `8xA100`, `TeslaV100`
    {NUMBERED_MODEL.pattern}
    (?: (?![a-z0-9]) | (?=x[0-9]{{1,2}}\b) )                                                    # `A100x4`
    """,
    re.VERBOSE,
)
_IN_A_PATH = re.compile(r"(?:[0-9a-f]{4}-|/[\w.-]*/)[a-z]$")  # `/data/a100`, or an id; but `V100/A100/H100` are GPUs
_CONSUMER_NUMBER = re.compile(r"[1-5]0[5-9]0|16[56]0|9[5-8]0")
_DISTINCT = re.compile(r"(?:[2-5]0[6-9]0|10[67]0|1660)'?s?|T4|L4|A[13]0|L[24]0")
_FAMOUS = re.compile(r"[345]0[6-9]0'?s?|L[24]0")
_TOO_COMMON = frozenset({"L2", "A2", "P4", "P6"})
_WELL_FORMED = re.compile(r"(?:rtx[2-9]0[5-9]0|gtx1[06][3-8]0|gtx?[1-9][0-9][05])(?:mx?|ti|super)?")


def find_gpus(post: Post) -> Iterator[GpuMention]:
    found = list(_numbered(post))
    for name in post.names["gpu"]:  # `TITAN X` and the like
        gpu, words = gpus(post.catalog)[name.id], post.around(name.start, name.end)
        is_gpu = not gpu.is_ambiguous or name.id.startswith("gtx") or words.say("gpu_brand") or words.say("gpu_noun")
        if is_gpu and not post.shows("not_one_gpu", name.start, name.end):
            found.append((name.start, name.end, "name", gpu))
    for start, end, rule, gpu in sorted(found, key=lambda place: place[0]):
        yield GpuMention(start, end, f"gpu.{rule}", gpu.name, gpu.family, gpu.compute_capability)


def _numbered(post: Post) -> Iterator[tuple[int, int, str, Gpu]]:
    done = 0
    for hint in post.names["gpu number"]:
        matches = _MODEL.finditer(post.lowered, max(done, hint.start - 12), hint.end + 24)
        match = next((match for match in matches if match.end() >= hint.end), None)
        if not match or match.start() >= hint.end or post.shows("not_one_gpu", match.start(), done := match.end()):
            continue
        is_worded = any(name.start <= match.start("number") < name.end for name in post.names["gpu"])
        if not is_worded and (found := _read(post, match)):
            yield match.start(), match.end(), *found


def _read(post: Post, match: re.Match[str]) -> tuple[str, Gpu] | None:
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
        return (rule, gpu) if (rule := _evidence(post, match, gpu)) else None
    is_variant = stem in known and suffix != "k" and post.around(*match.span()).say("gpu_brand")
    return ("brand", Gpu(known[stem].name + written)) if is_variant else None


def _evidence(post: Post, match: re.Match[str], gpu: Gpu) -> str | None:
    """The rule by which the match is this GPU, if any."""
    lowered, (start, end) = post.lowered, match.span()
    words = post.around(start, end)
    if post.shows("gpu_in_code", start, end) or (len(match[0]) == 3 and match[0].isdigit() and words.say("driver")):
        return None
    if words.say("gpu_brand"):
        return "brand"
    is_code = post.shows("signs_of_an_id", start, end) or _IN_A_PATH.search(post.text, max(0, start - 24), start + 1)
    if is_code or words.say("other_maker"):
        return None
    if not gpu.is_ambiguous if match["letters"] else len(match["suffix"] or "") > 1:
        return "model"  # `A100`, `1080Ti`
    is_joined = lowered.endswith(("-", "_", "="), 0, start)
    if not match["letters"] and (is_joined or not _CONSUMER_NUMBER.fullmatch(match["number"])):
        return None
    if post.shows("quantity", start, end) or words.say("quantity"):
        return None
    if words.say("gpu_noun") or post.shows("next_gpu", start, end):
        return "context"
    if gpu.name in _TOO_COMMON or re.search("[0-9],$", lowered[max(0, start - 2) : start]):
        return None
    if post.prose.read(lowered[max(0, start - 200) : end + 200]).say("anatomy"):
        return None
    is_thing = words.say("a_thing") or (_DISTINCT.fullmatch(post.text, start, end) and words.say("in_a_sentence"))
    if is_thing and not _FAMOUS.fullmatch(post.text, start, end):
        is_thing = post.prose.read(lowered[max(0, start - 800) : end + 800]).say("gpu_talk")
    return "context" if is_thing else None
