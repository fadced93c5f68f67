"""One line of Markdown as plain text.

Only what is plainly markup is removed. A renderer would also eat the underscores of `__init__`, the stars of
`*args, **kwargs`, `<module>` and the backslashes of a Windows path, and unfenced tracebacks are full of them.
"""

import html
import re

from cuda_errors.clean.blocks import CELL, BlockWriter
from cuda_errors.clean.normalise import shield_from_normalising

CODE_SPAN = r"(?<![`\\])(?P<ticks>`{1,3})(?!`)(?P<code>[^\n]{1,2000}?)(?<!`)(?P=ticks)(?!`)"
_TARGET = r"(?>[^\s()]|\([^\s()]{0,200}\)){1,2000}+"
_TITLE = r'(?: "[^"\n]{0,200}")?'
_TAGS = (
    "a|b|i|u|s|p|br|hr|em|strong|del|ins|strike|sub|sup|kbd|code|tt|small|big|mark|span|div|font|center|h[1-6]|ul|ol|li"
    "|details|summary|blockquote|table|thead|tbody|tr|td|th|img|video|picture|source"
)
_ATTRIBUTES = r"""(?> +(?:open|controls|[\w-]{1,40}=(?:"[^"]{0,2000}"|'[^']{0,2000}'|[^\s<>]{1,2000}+))){0,20}+"""
_BBCODE = r"/?(?:b|u|url|spoiler|color|size|details|poll|center)(?:[= ][^\[\]\n]{0,300})?"
_MARKUP = re.compile(
    r"(?=[`!\[<&:h])(?:"
    + "|".join(
        (
            CODE_SPAN,
            rf"(?P<image>\[?!\[[^\[\]]{{0,500}}\](?:\({_TARGET}{_TITLE}\)|\[\w{{1,20}}\])(?:\]\({_TARGET}\))?)",
            rf"\[(?P<label>(?:[^\[\]]|\[[^\[\]]{{0,100}}\]){{0,500}}+)\]"
            rf"\((?P<target>(?:https?://|upload://|mailto:|[/#]){_TARGET}){_TITLE}\)",
            r"<(?P<autolink>https?://[^\s<>]+)>",
            r"""(?P<url>https?://[^\s<>"`\[\]*]+)""",
            rf"<(?P<tag>/?(?i:{_TAGS}))(?P<attributes>{_ATTRIBUTES}) */?>",
            rf"\[(?P<bbcode>{_BBCODE})\]",
            r"(?P<entity>&(?:lt|gt|amp|quot|nbsp|apos|#\d{2,5}|#x[0-9a-fA-F]{2,4});)",
            r"(?P<emoji>(?<!\S)(?::(?:[a-z][a-z0-9_]{1,40}|[+-]1):(?:t\d:)?){1,20}(?![^\s.,!]))",
        )
    )
    + ")"
)
_EMPHASIS = re.compile(
    r"(?=[*_~])(?<![\w*\\/~])(?:"
    r"(\*{2,3}|~~)(?![\s*~])((?>[^*~]|[*~](?![*~])){1,2000}+)(?<![\s(])\1(?![*~])"
    r"|(\*)(?![\s*.,)])([^*]{1,500}+)(?<![\s(/.])\*(?![\w*])"
    r"|(__?)(?=[^\W_][^_\s]{0,60} )([^_]{1,500}+)(?<![\s./\\])\5(?!\w)"
    r")"
)
_ESCAPE = re.compile(r"\\([\[\]()*_`~<>|#.+!-])")
_PATH_OR_PATTERN = re.compile(r"\\[\w\\](?<!_)")
_HREF = re.compile(r"""href=["']?([^\s"'>]+)""")
_TAG_TEXT = {"br": "\n", "/p": "\n", "/li": "\n", "/tr": "\n", "/summary": "\n", "/td": CELL, "/th": CELL}
# Stands in for what is already plain while the emphasis around it is removed. A noncharacter: no post has it.
_HELD = "\ufdd3"
MAYBE_MARKUP = re.compile(r"[`\[<&*~\\]|://|(?<!\w)[_:]")


def plain_line(line: str, out: BlockWriter) -> str:
    """The line's text. Its links and pictures are told to `out`."""
    if not MAYBE_MARKUP.search(line):
        return line
    held: list[str] = []

    def hold(match: re.Match[str]) -> str:
        held.append(_plain_markup(match, out))
        return _HELD

    line = _MARKUP.sub(hold, line.replace(_HELD, ""))
    line = _EMPHASIS.sub(lambda match: match[2] or match[4] or match[6], line)
    if "\\" in line and not _PATH_OR_PATTERN.search(line):
        line = _ESCAPE.sub(r"\1", line)
    return "".join(piece + plain for piece, plain in zip(line.split(_HELD), [*held, ""], strict=True))


def _plain_markup(match: re.Match[str], out: BlockWriter) -> str:
    if code := match["code"]:
        return shield_from_normalising(code[1:-1] if code[0] == code[-1] == " " else code)
    if match["target"]:
        out.link(match["target"])
        return match["label"].removesuffix("|attachment").replace("`", "").replace("**", "")
    if url := match["autolink"] or match["url"]:
        out.link(_without_punctuation(url))
        return url
    if match["image"]:
        out.image()
    elif match["entity"]:
        return html.unescape(match["entity"])
    elif bbcode := match["bbcode"]:
        name, _, value = bbcode.partition("=")
        if name == "url":
            out.link(value.strip('"'))
        return value.strip('"') if name == "details" else ""
    elif match["tag"]:
        tag = match["tag"].lower()
        if tag == "img":
            out.image()
        elif href := _HREF.search(match["attributes"]):
            out.link(href[1])
        return _TAG_TEXT.get(tag, "")
    return ""


def _without_punctuation(url: str) -> str:
    return url.rstrip(".,;:!?'" if "(" in url else ".,;:!?')")
