"""A post's HTML (Discourse's `cooked`, Stack Exchange's `body`) as blocks."""

import re
from collections.abc import Callable, Mapping

from cuda_errors.clean import dunders
from cuda_errors.clean.bbcode import UnrenderedBbcode, has_unrendered_bbcode
from cuda_errors.clean.blocks import CELL, LINE, PARAGRAPH, BlockWriter, Body, quoted_post_number
from cuda_errors.clean.soup import NestedTooDeeply, shallow_pieces, stream_html

Attributes = Mapping[str, str]
_PARAGRAPHS = ("p", "hr", "details", "summary", "section", "figure", "center", "ul", "ol", "dl", "table")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_NOT_TEXT = ("script", "style", "svg", "template", "noscript", "button", "select", "video", "audio", "figcaption")
_DROPPED_CLASSES = frozenset({"meta", "poll-info", "poll-buttons", "quote-controls", "video-placeholder-container"})
_PREVIEW_CLASSES = frozenset({"onebox", "lazyYT", "lazy-video-container", "onebox-result", "video-onebox"})
_ICON_CLASSES = frozenset({"emoji", "avatar", "site-icon", "favicon"})
_NOT_LINKS = frozenset({"lightbox", "mention", "mention-group", "anchor", "hashtag", "hashtag-cooked"})
_LANGUAGE = re.compile(r"\blang(?:uage)?-([\w+#.-]{1,30})")
_SHORTCODE = re.compile(r":[\w+-]+:(?:t\d:)?")


def read_html(html: str, thread_id: int) -> Body:
    reader = HtmlReader(html, thread_id)
    try:
        stream_html(html, reader)
    except NestedTooDeeply:
        reader = HtmlReader(html, thread_id)
        for piece in shallow_pieces(html):
            stream_html(piece, reader)
    return reader.finish()


class Part:
    """An element that is read as a whole: it takes the tags and text inside it, and writes its result at its end."""

    def start(self, name: str, attributes: Attributes) -> None: ...
    def end(self) -> None: ...
    def text(self, text: str) -> None: ...
    def finish(self, out: BlockWriter) -> None: ...


class Dropped(Part):
    """Not the author's words: a caption, a script, a poll's tally."""


class Code(Part):
    def __init__(self, attributes: Attributes, *, inline: bool) -> None:
        self._classes = attributes.get("class", "")
        self._inline = inline
        self._pieces: list[str] = []

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "br":
            self._pieces.append("\n")
        elif name == "code":
            self._classes = attributes.get("class") or self._classes

    def text(self, text: str) -> None:
        self._pieces.append(text)

    def finish(self, out: BlockWriter) -> None:
        code = "".join(self._pieces)
        if self._inline and code.count("\n") < 2:
            out.inline_code(code)
        else:
            language = _LANGUAGE.search(self._classes)
            out.code(code, language[1] if language else "")


class Preview(Part):
    """The forum's excerpt of another page. Only the address is the author's."""

    def __init__(self, attributes: Attributes) -> None:
        self._url = attributes.get("data-onebox-src") or attributes.get("src")

    def start(self, name: str, attributes: Attributes) -> None:
        if not self._url and name == "a":
            self._url = attributes.get("href")

    def finish(self, out: BlockWriter) -> None:
        if self._url:
            out.preview(self._url)


class QuoteHeader(Part):
    """Whom Discourse's `aside.quote` names. One that names nobody is a bare blockquote."""

    def __init__(self, attributes: Attributes, thread_id: int) -> None:
        post, topic = attributes.get("data-post"), attributes.get("data-topic")
        self.author = attributes.get("data-username") or None
        self.post_number = quoted_post_number(post, topic, thread_id)
        self.is_attributed = bool(self.author or post or topic)
        self._url: str | None = None

    @property
    def is_preview(self) -> bool:
        """A link to another topic of the same forum is previewed in a quote's markup."""
        return self._url is not None and self.author is None

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "a" and not self._url:
            self._url = attributes.get("href")

    def text(self, text: str) -> None:
        label = text.strip()
        if label.endswith(":") and not self.author and not self._url:
            self.author = label[:-1] or None
            self.is_attributed = True

    def finish(self, out: BlockWriter) -> None:
        if self._url:
            (out.preview if self.is_preview else out.link)(self._url)


class HtmlReader:
    """Turns a stream of tags and text into blocks. Nothing recurses, so any depth of nesting is safe."""

    def __init__(self, html: str, thread_id: int) -> None:
        self._thread_id = thread_id
        self._out = BlockWriter()
        self._bbcode = UnrenderedBbcode(html, thread_id, self._out) if has_unrendered_bbcode(html) else None
        self._closers: list[Callable[[], None] | None] = []
        """For each open tag, what to do at its end."""
        self._part: Part | None = None
        """An element that is read as a whole, such as a code block; it takes all that is inside it."""
        self._part_depth = 0
        self._quote: QuoteHeader | None = None
        """A quote whose header is being read."""
        self._line_depth = 0
        """Open list items and table rows, whose paragraphs are only lines."""
        self._bare_blockquotes = 0
        """Blockquotes opened since the last text."""
        self._has_marked_names = False

    def start(self, name: str, attributes: Attributes) -> None:
        if self._part:
            self._part_depth += 1
            self._part.start(name, attributes)
        else:
            opener = _OPENERS.get(name)
            self._closers.append(opener(self, attributes) if opener else None)

    def end(self) -> None:
        if self._part:
            if self._part_depth:
                self._part_depth -= 1
                self._part.end()
                return
            part, self._part = self._part, None
            part.finish(self._out)
        if self._closers and (closer := self._closers.pop()):
            closer()

    def text(self, text: str) -> None:
        if self._part:
            self._part.text(text)
        elif self._bbcode:
            self._bbcode.read(text, self._write)
        else:
            self._write(text)

    def _write(self, text: str) -> None:
        if not self._out.gap:
            self._out.pieces.append(text)
        elif text := text.lstrip():
            # Markdown reads Python's prompt as three blockquotes.
            self._out.text(">>> " + text if self._bare_blockquotes == 3 else text)
            self._bare_blockquotes = 0

    def finish(self) -> Body:
        while self._closers:
            self.end()
        body = self._out.finish()
        if self._has_marked_names:
            for block in body.blocks:
                block.text = dunders.restore(block.text)
        return body

    def _paragraph(self, _: Attributes) -> Callable[[], None]:
        self._paragraph_gap()
        return self._paragraph_gap

    def _paragraph_gap(self) -> None:
        if self._line_depth:
            if not self._out.gap:
                self._out.gap = LINE
        else:
            self._out.gap = PARAGRAPH

    def _line(self, _: Attributes) -> Callable[[], None]:
        self._out.separate(LINE)
        self._line_depth += 1
        return self._end_line

    def _end_line(self) -> None:
        self._line_depth -= 1
        self._out.separate(LINE)

    def _cell(self, _: Attributes) -> Callable[[], None]:
        return lambda: self._out.separate(CELL)

    def _break(self, _: Attributes) -> None:
        self._out.line_break()

    def _drop(self, _: Attributes) -> None:
        self._part = Dropped()

    def _pre(self, attributes: Attributes) -> None:
        if "onebox" in _classes(attributes):
            self._part = Dropped()
        else:
            self._code(attributes, inline=False)

    def _code(self, attributes: Attributes, *, inline: bool = True) -> None:
        # The tag that ends an unrendered quote may have been rendered as part of indented code.
        if not (self._bbcode and self._bbcode.is_open):
            self._part = Code(attributes, inline=inline)

    def _iframe(self, attributes: Attributes) -> None:
        self._part = Preview(attributes)

    def _image(self, attributes: Attributes) -> None:
        if _ICON_CLASSES.isdisjoint(_classes(attributes)) and not _SHORTCODE.fullmatch(attributes.get("alt", "")):
            self._out.image()

    def _anchor(self, attributes: Attributes) -> None:
        url, classes = attributes.get("href", ""), _classes(attributes)
        if _NOT_LINKS.isdisjoint(classes):
            self._out.link(url)
        if "inline-onebox" in classes:  # its text is the title of the page
            self._out.text(url)
            self._part = Dropped()

    def _division(self, attributes: Attributes) -> Callable[[], None] | None:
        classes = _classes(attributes)
        if self._quote and "title" in classes:
            self._part = self._quote
        elif not _DROPPED_CLASSES.isdisjoint(classes):
            self._part = Dropped()
        elif not _PREVIEW_CLASSES.isdisjoint(classes):
            self._part = Preview(attributes)
        else:
            return self._paragraph(attributes)
        return None

    def _aside(self, attributes: Attributes) -> Callable[[], None] | None:
        if "quote" not in _classes(attributes):
            return self._division(attributes)
        self._quote = QuoteHeader(attributes, self._thread_id)
        return self._end_quote

    def _end_quote(self) -> None:
        self._quote = None

    def _blockquote(self, _: Attributes) -> Callable[[], None] | None:
        quote, self._quote = self._quote, None
        if quote and quote.is_preview:
            self._part = Dropped()
            return None
        if quote and quote.is_attributed:
            self._out.open_quote(quote.author, quote.post_number)
            return self._out.close_quote
        self._bare_blockquotes += 1
        self._out.open_blockquote()
        return self._end_blockquote

    def _end_blockquote(self) -> None:
        self._bare_blockquotes = 0
        self._out.close_blockquote()

    def _emphasis(self, *, bold: bool) -> Callable[[], None]:
        pieces = self._out.pieces
        last = len(pieces) + bool(self._out.gap and pieces)

        def mark_name() -> None:
            if len(pieces) == last + 1 and pieces[last] in dunders.NAMES:
                pieces[last] = dunders.mark(pieces[last], bold=bold)
                self._has_marked_names = True

        return mark_name


def _classes(attributes: Attributes) -> list[str]:
    return attributes.get("class", "").split()


_OPENERS: dict[str, Callable[[HtmlReader, Attributes], Callable[[], None] | None]] = {
    **dict.fromkeys(_PARAGRAPHS + _HEADINGS, HtmlReader._paragraph),
    **dict.fromkeys(("li", "tr", "dt", "dd"), HtmlReader._line),
    **dict.fromkeys(("td", "th"), HtmlReader._cell),
    **dict.fromkeys(_NOT_TEXT, HtmlReader._drop),
    "br": HtmlReader._break,
    "pre": HtmlReader._pre,
    "code": HtmlReader._code,
    "iframe": HtmlReader._iframe,
    "img": HtmlReader._image,
    "a": HtmlReader._anchor,
    "div": HtmlReader._division,
    "aside": HtmlReader._aside,
    "blockquote": HtmlReader._blockquote,
    "strong": lambda reader, _: reader._emphasis(bold=True),
    "em": lambda reader, _: reader._emphasis(bold=False),
}
