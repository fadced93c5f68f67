"""Tell a report of an error from code that handles it, a denial, or talk of what might happen."""

import re

_CODE_BEFORE = re.compile(
    r"""
    (?:^|[\s>])(?:raise\ [\w.]+\((?!.*\)\ +(?:from\ \w+\ )?$)
        | throw\ [\w:]+\( | catch\ ?\([\w\s:&.]*$ | class\ (?:\w+\([\w.]*)?$)
    | ^\W*(?:\d+\s+)?(?: except\b[\w\s.,()]*$ | assert\b.*["'] | (?:case|return|raise|throw)\ [\w:.]*$ | define\b
        | from\ [\w.]+\ import\  | [\w.]+\ ?=\ ?[(\[{]?f?(?P<quote>["']{3}|["'])(?:(?!(?P=quote))[^\#])*$ )
    | \b(?:print[fl]?n?|fprintf|warn(?:ing)?|(?:log(?:ger|ging)?|console|re)\.\w+|raises|assertRaises\w*|suppress
        |startswith|endswith|filterwarnings|TORCH_CHECK|AT_ERROR|isinstance|contains|find)\([^)]*$
    | ^\s*\#\ .*\b(?:avoids?|prevents?|work\ ?around)\b
    | ^[\s>-]*\d+\s{2,}f?["'][^"']*$
    | [=!]=\ ?["']?[\w:.]*$ | \bgrep\ [^|,.]{0,40}$ | <<\ ?"[^"]*$
    """,
    re.VERBOSE,
)
_CODE_AFTER = re.compile(
    r"""[^"'\n]{0,60}["']\ (?:not\ )?in\ (?:str\(|repr\(|[a-z_]\w*(?:\.\w+|\[\d\]|\(\))*(?::\s*$|\ (?:or|and)\ ["']|\))
        | [a-z_]\w*\.(?:args\b|message\b|lower\(|stderr\b))
    | \)?\ as\ \w+:""",
    re.VERBOSE,
)
_STRING_IN_A_LIST = re.compile(r"""\s{2,}["'][^"']{1,80}["'],\s*""")
_CONDITION = re.compile(r"\W*(?:\d+\s+)?(?:el|else )?if[ (](?!i |I |you |we |it |the ).*(?:[=!]=| is | in ).*[:{]\s*$")
_OPEN_CALL = re.compile(
    r"\b(?:raise [\w.]+|throw [\w:]+|print|warn|log(?:ger|ging)?\.\w+|TORCH_CHECK)\("
    r"(?:[^()\n]*,)? *\n(?:[ \d]*f?[\"'][^\n]*[\"'] *\n)*\Z"
)
_OPENS_A_STRING = re.compile(r"[ \d]*f?[\"']")
_INFORMATION = re.compile(r"^\W*INFO\b|\bNCCL INFO\b")
_CLAUSE_BREAK = re.compile(
    r"[.!?;] |(?<!error): |, (?:and |so )?(?=i |it |we |just |only )|\b(?:but|however|yet|until|now|then)\b| [-–—] "
)
# Words that can stand between "no" or "might" and the error without changing what is said of it.
_FILLER_WORDS = (
    "an? the any this that those more longer even same such as like about with due to from in into by of there "
    "usual typical classic familiar common real actual obvious explicit single simple plain potential possible future "
    "really actually ever also still eventually easily probably likely related kind sort type case signs? trace "
    "cuda gpu nccl errors?:? runtimeerror:? it its me us you i im we be been being am was were is are have has having "
    "had gets? getting got see seeing seen saw hits? hitting go goes going runs? running ran throws? thrown raise[sd]? "
    "shows? gives? cause[sd]? causing reports? triggers? produces? encounter(?:ed)? experienced? faced? observed? "
    "received? leads? results? fails? crash(?:es)? dies? think believe seems? looks? appears? asking talking"
)
_FILLER = rf"(?:(?:{_FILLER_WORDS.replace(' ', '|')}) ){{0,7}}[(\[]?$"
_NEGATION = (
    r"\b(?:no|zero|not|(?:cant|cannot) be|never|without|neither|nor|(?:is|was|are|do|does|did|have|has|had|wo)nt"
    r"|nothing like|ruled? out|rules out|unlike|rather than|instead of|free of|different from|unrelated to)"
    r"(?!(?: it| that| this| them)? (?:i|we|it|you) )"
)
_LISTED = r"(?: [\w-]+){1,6}(?:,(?: [\w-]+){1,4}){0,3}"
_DENIED = re.compile(
    rf"{_NEGATION}(?:{_LISTED},? n?or)? {_FILLER}"
    r"|(?:不是|没有|并非|不会|没|未|避免|防止)(?:出现|发生|报)? ?(?:cuda ?)?$"
)
_DENIED_LIST = re.compile(rf"{_NEGATION}{_LISTED}, {_FILLER}")
_LIST_GOES_ON = re.compile(rf"(?: errors?)?(?:,{_LISTED})?,? n?or ")
_SUPPOSING = (
    r"would|might|may|could|should|can (?:cause|lead|result|trigger)|(?:you|one) (?:will|can)|youll|youd",
    # In "if I run it I get an OOM" the condition is over before the error is named.
    r"(?:if|unless)(?! not| so| \w+ .*\b(?:i|we) | \w+ .*\bit \w+s )(?: the| an?| my| some)?(?: [\w-]+)?",
    r"what (?:would|will) happen (?:if|when)(?: [\w-]+){1,3}",
    r"should (?:the|an?|my|one|any) [\w-]+",
    r"in case|whether|(?:when|whenever) (?:you|someone|one|people|there)|potential|possible",
    r"(?:worried|afraid|scared|concerned)(?: that)?(?: \w+ will| ill)?|fear|risk|risking|expect|expecting",
    r"suppose|imagine|thought|assumed|suspect(?:ed)?|guess|maybe|perhaps|(?:possibility|chance|danger) of",
    r"(?:check|checked|look|looked|watch|searched|grepped)(?: [\w-]+){0,3} for",
    r"(?:to|that|this|it|which|and|for|will|how|helps?) "
    r"(?:avoids?|prevents?|avoiding|preventing|guard against)(?: [\w-]+ from)?",
    r"(?:to|that|which|and|for|will|how) (?:catch|handle|detect|simulate|recover|raise)",
    r"(?:do|can|should) (?:i|we|you) (?:catch|detect|simulate|provoke)",
    r"(?:helps?|precautions?|protects?|protection|safeguard) against",
    r"(?:section|page|entry) (?:titled|called|on|about)",
    r"^i know how to (?:fix|solve|handle)",
    r"catch(?:es|ing)|retry(?:ing)? (?:on|after)|try[/-](?:except|catch) (?:for|on|around)",
    r"(?:read|heard|warned(?: me| us)?) (?:about|of|that)|(?:people|others|docs) say(?: that)?(?: [\w-]+){0,3}",
    r"(?:read|heard|(?:colleague|friend|someone) (?:warned|said|says|told)(?: me| us)?) that(?: [\w-]+){1,4}",
    r"(?:other|all|most|existing|similar)(?: the)? (?:threads|posts|topics|questions|answers)(?: i found)? are about",
)
_SUPPOSED = re.compile(
    rf"(?:\b(?:{'|'.join(_SUPPOSING)})|^(?:\W*\w+\W: )?(?:can|will|does) [\w-]+) {_FILLER}"
    r"|^(?:might|could) (?!you |(?:some|any)(?:one|body))(?:[\w-]+ ){1,4}(?:give|cause|trigger)(?: me| us)? (?:an? )?$"
    r"|^(?:would|will|wouldnt|shouldnt) (?!you |(?:some|any)(?:one|body)|.*\b(?:fix|solve|help|(?:this|the|my) $))"
    r"|^(?:does|will) \w+ (?:raise|throw|give) an? \w+ (?:on|for|if) (?:an? )?$"
    r"|^(?:in order )?to (?:avoid|prevent) [^,]*$"
    r"|\bif (?:turning|setting|using|doing|enabling|disabling) (?:[\w-]+ ){1,3}causes? (?:an? )?$"
)
_ASKS_FOR_HELP = re.compile(
    r"\b(?:how|way|ways|what|anything|tried|trying)\b.{0,70}\b(?:avoid|prevent)|\bwhy\b"
    r"|\bwhat (?:could|might|may|would|can)\b(?! happen)"
)
_DENIED_AFTER = re.compile(
    r"(?: errors?| issues?| problems?)?,? (?:(?:is|was|are)(?: not|nt) (?:the|an?|my|what|it)\b|(?:is|was) ruled out"
    r"|which is(?: not|nt) (?:my|the|what)\b|if it ever|never (?:happen|occur|appear|show)"
    r"|(?:and|but) (?:there (?:is|are|was|were)|found|see|saw) none\b"
    r"|(?:counters? |counts? )?(?:is|are) (?:all )?zero\b"
    r"|(?:does|did)(?: not|nt) (?:happen|occur|appear)(?: here| at all|[.,]|$))"
)


def is_code(before: str, name: str, after: str) -> bool:
    """Source code that names an error, given the line's text before and after the name."""
    line = before + name + after
    if _CONDITION.match(line) or _STRING_IN_A_LIST.fullmatch(line):
        return True
    return bool(_CODE_BEFORE.search(before[-200:]) or _CODE_AFTER.match(after))


def continues_a_call(above: str, before: str) -> bool:
    """A string on a line of its own, in a `raise` or a `print` that the lines above have opened."""
    return bool(_OPENS_A_STRING.match(before) and _OPEN_CALL.search(above))


def is_information(before: str, *, is_vague: bool) -> bool:
    """NCCL's INFO lines tell of harmless fallbacks. Other programs log real errors at that level, among their hints."""
    level = _INFORMATION.search(before)
    return level is not None and (is_vague or "NCCL" in level[0])


def is_not_claimed(before: str, after: str, *, is_exception: bool) -> bool:
    """Prose that denies the error or only supposes it, given the folded line before and after the mention."""
    clause = _CLAUSE_BREAK.split(before[-160:])[-1]
    if _DENIED.search(clause) or _DENIED_AFTER.match(after):
        return True
    if _LIST_GOES_ON.match(after) and _DENIED_LIST.search(clause):
        return True
    if is_exception and "you" not in clause and "would" in clause:
        # Who writes "it would throw" and then a whole exception has seen it.
        return False
    return bool(_SUPPOSED.search(clause)) and not _ASKS_FOR_HELP.search(clause)
