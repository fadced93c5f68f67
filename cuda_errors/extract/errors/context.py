"""Tell a report of an error from code that handles it, a denial, or talk of what might happen."""

import re

_CODE_BEFORE = re.compile(
    r"(?:^|[\s>])(?:except\b[\w\s.,()]*$|raise [\w.]+\(|throw [\w:]+\(|catch ?\([\w\s:&]*$|class \w+\([\w.]*$)"
    r"|^\W*(?:\d+\s+)?(?:(?:el)?if\b.*[\"'(]$|assert\b.*[\"']|case [\w:]*$|return [\w:]*$|#\s*define\b|from [\w.]+ import )"
    r"|\b(?:print[fl]?n?|fprintf|warn(?:ing)?|(?:log(?:ger|ging)?|console)\.\w+|raises|assertRaises\w*|suppress"
    r"|startswith|endswith|filterwarnings|re\.\w+|TORCH_CHECK|AT_ERROR|isinstance|contains|find)\((?:[^)]*[\"',] ?|[\w.]*$)[^)]*$"
    r"|[=!]= ?[\"']?[\w:.]*$|^\s*[\w.]+ ?= ?[(\[]?f?[\"']|\bgrep\b[^|]*$|<< ?\"[^\"]*$"
)
_CODE_AFTER = re.compile(
    r"[^\"'\n]{0,60}[\"'] (?:not )?in (?:str\(|repr\(|\w+(?:\.\w+|\[\d\]|\(\))*\s*(?::|or\b|and\b|\)|$))| as \w+:"
)
_INFORMATION = re.compile(r"\bNCCL INFO\b|^\W*INFO\b")
_CLAUSE_BREAK = re.compile(
    r"[.!?;:] |, (?:and |so )?(?=i |it |we |just |only )|\b(?:but|however|yet|instead|until|now|then)\b| [-–—] "
)
_FILLER = (
    r"(?:(?:an?|the|any|this|that|those|more|longer|even|usual|typical|classic|real|really|actually|actual|obvious|explicit"
    r"|kind|sort|type|of|cuda|gpu|nccl|errors?|runtimeerror:?|signs?|single|just|simple|about|with|due|to|related|from|in|into"
    r"|be|been|being|get|gets|getting|got|see|seeing|seen|saw|hit|hits|hitting|have|has|having|had|go|goes|going"
    r"|run|runs|running|ran|throws?|thrown|raises?|raised|shows?|gives?|causes?|caused|by|reports?|triggers?|produces?"
    r"|encounter(?:ed)?|experienced?|faced?|observed?|received?|think|it|its|is|me|us|you|i|we|leads?|results?|ever|also"
    r"|fails?|crash|still|eventually|easily|probably|likely|same|as|like|such) ){0,6}"
)
_DENIED = re.compile(
    r"\b(?:no|not|never|without|neither|nor|(?:is|was|are|do|does|did|have|has|had|wo)nt|ruled out|rules? out|unlike"
    rf"|rather than|free of|zero)(?: [\w-]+(?: [\w-]+){{0,3}},? n?or)? {_FILLER}[(\[]?$"
)
_INSTEAD_OF = re.compile(rf"\binstead of {_FILLER}$")
_SUPPOSED = re.compile(
    r"\b(?:would|might|may|could|should|will (?:i|it|this|that|we)|can (?:cause|lead|result|trigger)|(?:you|one) (?:will|can)"
    r"|youll|youd|in case|whether|(?:if|when|whenever|unless) (?:you|someone|one|there is|theres|an?|it ever|i ever)"
    r"|(?:worried|afraid|concerned|fear|risk|risking|expect|expected|expecting|suppose|imagine)(?: that| i will| ill)?"
    r"|(?:to|that|which|and|for|should|will) (?:avoids?|prevents?|avoiding|preventing|catch|detect|simulate|guard against|recover from)"
    rf"|(?:read|heard|warned) (?:about|of|that)) (?:potential |possible |future )?{_FILLER}[(\[]?$"
    r"|\b(?:potential|possible|hypothetical) (?:cuda |gpu )?$"
)
_ASKS_FOR_HELP = re.compile(
    r"\b(?:how|way|ways|what|anything|tried|trying)\b.{0,40}\b(?:avoid|prevent)|\bwhy\b|\bwhat (?:could|might|may|would|can)\b"
)
_DENIED_AFTER = re.compile(
    r"(?: errors?| issues?| problems?)? (?:(?:is|was|are)(?: not|nt) (?:the|an?|my|what)\b|never (?:happen|occur|appear|show)"
    r"|(?:does|did)(?: not|nt) (?:happen|occur|appear)(?! (?:when|if|with|on|in|for|until|every|always)))"
)


def is_code(before: str, after: str) -> bool:
    """Source code that names an error, given the line's text before and after the name."""
    return bool(_CODE_BEFORE.search(before[-200:]) or _CODE_AFTER.match(after))


def is_information(before: str) -> bool:
    return bool(_INFORMATION.search(before))


def is_not_claimed(before: str, after: str) -> bool:
    """Prose that denies the error or only supposes it, given the folded line before and after the mention."""
    before = before[-160:]
    if _INSTEAD_OF.search(before):
        return True
    clause = _CLAUSE_BREAK.split(before)[-1]
    if _DENIED.search(clause) or _DENIED_AFTER.match(after):
        return True
    return bool(_SUPPOSED.search(clause)) and not _ASKS_FOR_HELP.search(clause)
