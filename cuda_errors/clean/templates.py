"""What an issue template wrote, as against the person who filled it in."""

import re

_PLACEHOLDER = re.compile(
    r"[_*]?No response[_*]?|Your output of `?python collect_env\.py`? here|The output of `?python collect_env\.py`?",
    re.IGNORECASE,
)
_CHECKLIST_HEADING = re.compile(
    r"\W*(?:checklist|prerequisites?|before (?:submitting|you|filing)|pre-?(?:check|flight)|reminder|self checks?"
    r"|code of conduct|search before|is there an existing)",
    re.IGNORECASE,
)
_PLEDGE = re.compile(
    r"(?:\d+\. )?(?:make sure|please|I(?:'ve|'m| have| am| had)?(?: already| carefully)? "
    r"(?:searched|read|checked (?:the|that|for|existing)|reviewed|agree|confirm|understand|willing|followed the))\b",
    re.IGNORECASE,
)
_INSTRUCTION = re.compile(
    r"Please (?:answer the following|(?:help )?provide (?:a )?(?:detailed|information about|clear)|include any relevant"
    r"|fill (?:in|out))|A clear and concise description of"
)
_LONGEST_OPTION_WORDS = 4


def is_placeholder(line: str) -> bool:
    return _PLACEHOLDER.fullmatch(line) is not None


def is_instruction(line: str) -> bool:
    """For a line under a heading: the template's request, left in place."""
    return _INSTRUCTION.match(line) is not None


def is_template_checkbox(text: str, *, ticked: bool, heading: str) -> bool:
    """A pledge that everyone must tick, or an option that the author did not choose."""
    if _CHECKLIST_HEADING.match(heading) or _PLEDGE.match(text):
        return True
    return not ticked and text.count(" ") < _LONGEST_OPTION_WORDS
