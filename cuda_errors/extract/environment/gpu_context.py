"""Decide whether a name without `RTX` or `GTX` is a GPU: `T4` may be a vertebra, and `1080` a height."""

import re

from cuda_errors.catalog.gpus import Gpu

_BRAND_BEFORE = re.compile(
    r"(?:nvidia|geforce|tesla|quadro|\bgrid|[hd]gx)(?:\(r\)|®)?(?: corporation| gpu)?[ _-]{0,2}$"
)
_NOUN_BEFORE = re.compile(r"(?:\bgpus?(?: [0-9])?|显卡|\bcards?)(?: type| model)?(?: is| are)?(?: an?)?[ :=(*：]{0,5}$")
_NOUN_AFTER = re.compile(
    r"\)?[ -]?(?:gpus?\b|(?:graphics |video )?cards?\b|显卡|\(?[0-9]{1,3} ?gi?b?\b|laptop|instances?\b|vram)"
)
_COUNT_BEFORE = re.compile(
    r"(?:(?<![\w.])[0-9]{1,2} ?[x×*] ?|\b(?:single|dual|double|two|three|four|eight) |[张块卡])$"
)
_COUNT_AFTER = re.compile(r" ?[x×*] ?[0-9]{1,2}(?![0-9a-z.])")
_ARTICLE_BEFORE = re.compile(
    r"\b(?:an?|(?:an?|my|our) (?:old|new)|my|our|on|on the|with|using|one|[1-8]|colab|colab's|kaggle|free|aws) \(?$"
)
_GPU_TALK = re.compile(
    r"gpu|render|out of memory|\boom\b|fp16|bf16|cuda|nvidia|vram|rtx|gtx|colab|torch|sm_|[ahv]100|graphics|driver"
    r"|nccl|cudnn|vllm|xlarge|\bgcp\b|kaggle|sagemaker"
)
_PART_OF_MORE = re.compile(r"\.[0-9]|\[| ?=|[ -]?x+\b(?! ?[0-9])")
_QUANTITY_AFTER = re.compile(
    r"[,:][0-9]|\(|[ -]?(?:[kmg]i?b\b|ms\b|p\b|px|pixel|step|epoch|token|sample|image|iter|line|byte|mhz|norm|loss"
    r"|reg|cache"
    r"|dist|penalt|class|feature|element|file|row|frame|slice|point|second|param|level|layer|vertebra|spin[ea]|lumbar"
    r"|by [0-9]|[x×*] ?[0-9]{3})"
)
_SOMETHING_ELSE_BEFORE = re.compile(
    r"[#%$@&\\.]$|\b0x$|(?:radeon|\brx|\bhd|\barc|intel|amd|ryzen|\bi[3579]|xeon|thinkpad|thinkstation|precision"
    r"|optiplex|latitude"
    r"|inspiron|dell|lenovo|galaxy|samsung|apple|cortex|firepro|adreno|mali|\bport|\bline|busid)[ :-]{1,2}$"
)
_CONSUMER_NUMBER = re.compile(r"[1-5]0[5-9]0|16[56]0|9[5-8]0")
_DISTINCT_NUMBER = re.compile(r"[2-5]0[6-9]0|10[67]0|1660")
_ANATOMY = re.compile(r"vertebra|spin(?:e|al)\b|lumbar|thoracic|\bt[12]\b|\bl[135]\b")
_FAMOUS = re.compile(r"[345]0[6-9]0s?|L[24]0")
_PROSE_BEFORE = re.compile(
    r"(?:^|\n| \(|[a-z0-9][,+] |[a-z][.?!] | [+-] "
    r"|\b(?:the|vs|to|his|her|their|your|new|old|for|from|and|or|has|have|use|in|both|same|rented|one) \(?"
    r"|[^\x00-\x7f])$"
)
_PROSE_AFTER = re.compile(r"(?:[,:;)]? [a-z(]|[.?!,)]*(?:\n|$)|\)[,.]|[.?!] |/[1-5]0[5-9]0|[^\x00-\x7f])")
_IN_ID = re.compile(r"(?:[0-9a-f]{4}-|/[\w.-]*/)$")
_CUT_SHORT = re.compile(r" ?[a-z]{0,2}(?:\.\.\.|…) {1,4}(?:on|off)\b")
_DISTINCT_NAMES = frozenset({"T4", "L4", "A10", "A30", "L20", "L40"})
_TOO_COMMON = frozenset({"L2", "A2", "P4", "P6"})


def is_cut_short(lowered: str, end: int) -> bool:
    """nvidia-smi cuts long names, so `RTX A400...` may be an RTX A4000."""
    return _CUT_SHORT.match(lowered, end) is not None


def follows_brand(lowered: str, start: int) -> bool:
    return _BRAND_BEFORE.search(lowered, max(0, start - 24), start) is not None


def is_spoken_of_as_gpu(lowered: str, start: int, end: int) -> bool:
    is_after_noun = _NOUN_BEFORE.search(lowered, max(0, start - 24), start)
    return follows_brand(lowered, start) or bool(is_after_noun or _NOUN_AFTER.match(lowered, end))


def evidence(match: re.Match[str], text: str, gpu: Gpu, is_listed: bool) -> str | None:
    """The rule by which the match is this GPU, if any. `is_listed` is true right after another GPU and an "or"."""
    lowered, (start, end) = match.string, match.span()
    before = lowered[max(0, start - 24) : start]
    if _PART_OF_MORE.match(lowered, end):
        return None
    if match[0].isdigit() and len(match[0]) == 3 and (before.endswith("nvidia-") or lowered.startswith(" driver", end)):
        return None  # a driver's branch, as in `nvidia-470`
    if follows_brand(lowered, start):
        return "gpu.brand"
    if _SOMETHING_ELSE_BEFORE.search(before):
        return None
    if match["letters"] and not gpu.is_ambiguous:
        return None if text[start].islower() and _IN_ID.search(before) else "gpu.model"
    if not match["letters"] and len(match["suffix"] or "") > 1:
        return "gpu.model"  # `1080Ti`
    if not match["letters"] and (not _CONSUMER_NUMBER.fullmatch(match["number"]) or before.endswith(("-", "_", "="))):
        return None
    if _QUANTITY_AFTER.match(lowered, end) and not _NOUN_AFTER.match(lowered, end):
        return None
    if is_listed or is_spoken_of_as_gpu(lowered, start, end):
        return "gpu.context"
    if (
        _ANATOMY.search(lowered, max(0, start - 200), end + 200)
        or gpu.name in _TOO_COMMON
        or not _reads_as_a_thing(match, text, before)
    ):
        return None
    is_on_topic = _FAMOUS.fullmatch(text, start, end) or _GPU_TALK.search(lowered, max(0, start - 800), end + 800)
    return "gpu.context" if is_on_topic else None


def _reads_as_a_thing(match: re.Match[str], text: str, before: str) -> bool:
    lowered, end = match.string, match.end()
    if _COUNT_BEFORE.search(before) or _COUNT_AFTER.match(lowered, end) or _ARTICLE_BEFORE.search(before):
        return True
    is_distinct = _DISTINCT_NUMBER.fullmatch(match["number"]) or text[match.start() : end] in _DISTINCT_NAMES
    return bool(is_distinct and _PROSE_BEFORE.search(before) and _PROSE_AFTER.match(lowered, end))
