"""A post's Markdown (Discourse's `raw`, a GitHub issue or comment) as blocks, read from the source, never rendered."""

import html
import re
from collections.abc import Callable

from cuda_errors.clean.bbcode import open_quote
from cuda_errors.clean.blocks import BlockWriter, Body
from cuda_errors.clean.markdown_inline import CODE_SPAN
from cuda_errors.clean.markdown_prose import ProseReader

_QUOTE_MARK = r" {0,3}>(?!>>|=)"  # `>>>` is Python's prompt, `>=` a version bound
_STRUCTURE = re.compile(
    "|".join(
        (
            r"^(?P<indent>[ \t]*+)(?:[-*] |\d{1,3}\. )?(?P<fence>`{3,}+)(?P<info>[^`\n]*+)$",
            r"^ {0,3}(?P<tildes>~{3,}+) ?(?P<tilde_info>\w*+) *$",
            rf"(?P<blockquote>(?>^{_QUOTE_MARK}.*+\n?)++)",
            r"(?=[`<\[])(?:" + CODE_SPAN,  # matched only so that markup inside it is passed over
            r"(?<!`)(?P<late_fence>```)(?P<late_info>\w{0,20}) *$",
            r"(?P<comment><!--)",
            r"(?P<pre><pre(?: [^<>\n]{0,200})?>)",
            r"(?P<bbcode>(?i:\[code(?:=\w{1,20})?\]))",
            r"(?P<quote>(?i:\[quote)(?:=(?P<attribution>[^\]\n]{0,300}))?\])",
            r"(?P<end_quote>(?i:\[/quote\])))",
        )
    ),
    re.MULTILINE,
)
_QUOTE_MARKS = re.compile(rf"^(?>{_QUOTE_MARK} ?)++", re.MULTILINE)
_LANGUAGE = re.compile(r"[A-Za-z][\w+#.-]{0,29}")
_CODE_TAG = re.compile(r"</?code(?: [^<>\n]{0,200})?>")
_CLOSERS = {
    "comment": re.compile("-->"),
    "pre": re.compile("</pre>"),
    "bbcode": re.compile(r"\[/code\]", re.IGNORECASE),
    "quote": re.compile(r"\[/quote\]", re.IGNORECASE),
}


def read_markdown(markdown: str, thread_id: int) -> Body:
    out = BlockWriter()
    _MarkdownReader(markdown.replace("\r\n", "\n").replace("\r", "\n"), thread_id, out).read()
    return out.finish()


class _MarkdownReader:
    def __init__(self, text: str, thread_id: int, out: BlockWriter) -> None:
        self._text = text
        self._thread_id = thread_id
        self._out = out
        self._prose = ProseReader(out)
        self._read_to = 0
        self._quote_closers: list[Callable[[], None]] = []
        self._next_closer: dict[str, re.Match[str] | None] = {}

    def read(self) -> None:
        position = 0
        while found := _STRUCTURE.search(self._text, position):
            end = None if found["code"] else self._read_structure(found)
            if end is None:
                position = found.end()
            else:
                position = self._read_to = end
        self._read_prose(len(self._text))
        self._prose.end_section()
        while self._quote_closers:
            self._quote_closers.pop()()

    def _read_structure(self, found: re.Match[str]) -> int | None:
        """Where the structure ends; None if it is only text after all, for want of a partner."""
        kind = found.lastgroup or ""
        if kind == "end_quote" and not self._quote_closers:
            return None
        closer = self._closer(kind, found.end()) if kind in _CLOSERS else found
        if not closer:
            return None
        self._read_prose(found.start())
        if kind == "comment":
            return closer.end()
        if kind == "blockquote":
            self._prose.write_heading()
            self._read_blockquote(found[0])
        elif kind == "quote":
            self._prose.write_heading()
            self._quote_closers.append(open_quote(self._out, found["attribution"], self._thread_id))
        elif kind == "end_quote":
            self._quote_closers.pop()()
        elif kind in ("pre", "bbcode"):
            code = self._text[found.end() : closer.start()]
            self._prose.write_code(html.unescape(_CODE_TAG.sub("", code)) if kind == "pre" else code)
            return closer.end()
        else:
            return self._read_fence(found)
        return found.end()

    def _closer(self, kind: str, position: int) -> re.Match[str] | None:
        """Remembers each search, so that many openers without a closer do not each scan the rest of the post."""
        known = self._next_closer.get(kind)
        if kind not in self._next_closer or (known and known.start() < position):
            self._next_closer[kind] = _CLOSERS[kind].search(self._text, position)
        return self._next_closer[kind]

    def _read_prose(self, end: int) -> None:
        start = self._read_to
        if start < end:
            self._prose.read(self._text[start:end], starts_line=start == 0 or self._text[start - 1] == "\n")

    def _read_fence(self, found: re.Match[str]) -> int:
        fence = found["fence"] or found["tildes"] or found["late_fence"]
        info = (found["info"] or found["tilde_info"] or found["late_info"] or "").strip()
        code_end, end = self._fence_end(fence, found.end())
        code = self._text[found.end() : code_end]
        if indent := len(found["indent"] or ""):
            code = "\n".join(line[:indent].lstrip() + line[indent:] for line in code.split("\n"))
        if _LANGUAGE.fullmatch(info):
            language = info
        else:  # people start their paste on the fence's own line
            language, code = "", info + code
        self._prose.write_code(code, language)
        return end

    def _fence_end(self, fence: str, position: int) -> tuple[int, int]:
        """Where the code ends and where its closing fence does. Backticks may close at the end of a line of code."""
        text = self._text
        while (start := text.find(fence, position)) >= 0:
            position = line_end if (line_end := text.find("\n", start)) >= 0 else len(text)
            line_start = text.rfind("\n", 0, start) + 1
            stands_first = not text[line_start:start].strip() and (fence[0] == "`" or start - line_start < 4)
            rest = text[start:position].lstrip(fence[0])
            if not rest.strip() and (stands_first or fence[0] == "`"):
                return start, min(position + 1, len(text))
        return len(text), len(text)

    def _read_blockquote(self, quoted: str) -> None:
        # Every level of marks goes at once, so the reader inside meets no blockquote and the nesting ends there.
        self._out.open_blockquote()
        _MarkdownReader(_QUOTE_MARKS.sub("", quoted), self._thread_id, self._out).read()
        self._out.close_blockquote()
