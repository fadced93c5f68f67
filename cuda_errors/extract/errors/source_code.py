"""Tell source code that names an error from a report of one."""

import re

_CODE_BEFORE = re.compile(
    r"""
      (?:^|[\s>]) raise\ [\w.]+\( (?! .*\)\ +(?:from\ \w+\ )?$ )        # raise RuntimeError("  (while still open)
    | (?:^|[\s>]) (?: throw\ [\w:]+\( | catch\ ?\([\w\s:&.]*$ | class\ (?:\w+\([\w.]*)?$ )
    | ^\W* (?:\d+\s+)?                                                  # after a line number:
      (?: except\b [\w\s.,()]*$                                         #   except (KeyError,
        | assert\b .*["'] | define\b | from\ [\w.]+\ import\s
        | (?:case|return|raise|throw)\ [\w:.]*$                         #   case cudaError...
        | [\w.]+\ ?=\ ?[(\[{]? f?(?P<quote>["']{3}|["']) (?:(?!(?P=quote))[^\#])*$      #   message = "
      )
    | \b(?: print[fl]?n? | fprintf | warn(?:ing)? | (?:log(?:ger|ging)?|console|re)\.\w+ | TORCH_CHECK | AT_ERROR
          | raises | assertRaises\w* | suppress | filterwarnings | isinstance | startswith | endswith | contains | find
        ) \( [^)]*$                                                     # inside a call that prints or tests
    | ^\s* \#\ .* \b(?:avoids?|prevents?|work\ ?around)\b               # a comment on a precaution
    | \btest_\w*$                                                       # the name of a test
    | ^[\s>-]* \d+\s{2,} f?["'][^"']*$                                  # a string in a notebook's listing
    | [=!]=\ ?["']?[\w:.]*$ | \bgrep\ [^|,.]{0,40}$ | <<\ ?"[^"]*$      # a comparison, a search, C++ output
    """,
    re.VERBOSE,
)
_CODE_AFTER = re.compile(
    r"""
      [^"'\n]{0,60} ["']\ (?:not\ )?in\ (?: str\( | repr\(              # " in str(error)
        | [a-z_]\w* (?:\.\w+|\[\d\]|\(\))* (?: :\s*$ | \ (?:or|and)\ ["'] | \) )        # " in text:
        | [a-z_]\w* \. (?:args\b|message\b|lower\(|stderr\b) )          # " in error.args[0]
    | \)?\ as\ \w+:                                                     # ) as error:
    """,
    re.VERBOSE,
)
_CODE_LINE = re.compile(
    r"""
      \s{2,} ["'][^"']{1,80}["'],\s*                                    # a string in a list
    | \W* (?:\d+\s+)? (?:el|else\ )?if[ (] (?!(?:[iI]|you|we|it|the)\ ) .* (?:[=!]=|\ is\ |\ in\ ) .* [:{]\s*
    """,
    re.VERBOSE,
)
_OPENS_A_STRING = re.compile(r"[ \d]*f?[\"']")
_OPEN_CALL = re.compile(
    r"""
    \b(?: raise\ [\w.]+ | throw\ [\w:]+ | print | warn | log(?:ger|ging)?\.\w+ | TORCH_CHECK ) \( (?:[^()\n]*,)? \ *\n
    (?: [ \d]* f?["'][^\n]*["'] \ *\n )* \Z                             # and only lines of strings since
    """,
    re.VERBOSE,
)


def is_source_code(above: str, before: str, name: str, after: str) -> bool:
    """Given the lines above the error's name, and its own line's text before and after it."""
    if _CODE_LINE.fullmatch(before + name + after) or _CODE_BEFORE.search(before[-200:]) or _CODE_AFTER.match(after):
        return True
    return bool(_OPENS_A_STRING.match(before) and _OPEN_CALL.search(above))
