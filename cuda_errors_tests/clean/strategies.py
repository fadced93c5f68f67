"""Pieces that hypothesis strings together into broken posts."""

_TEXT = ("some more words", "init", " ", "\n", "\n\n", "\r\n", "é😀", "“…”", "\x1b[31m", "&lt;", "<!--", "-->")
_BBCODE = ('[quote="ann, post:2"]', "[quote]", "[/quote]", "[code]", "[/code]")
_TAGS = ("p", "pre", "code", "blockquote", "strong", "em", "li", "table", "tr", "td", "div", "aside", "a", "script")
HTML_PIECES = (
    *_TEXT,
    *_BBCODE,
    *(f"<{slash}{tag}>" for tag in _TAGS for slash in ("", "/")),
    '<aside class="quote" data-username="ann" data-post="2">',
    '<aside class="onebox">',
    '<div class="title">',
    '<a href="https://a.example">',
    "<br>",
    "<img>",
)
MARKDOWN_PIECES = (
    *_TEXT,
    *_BBCODE,
    *("```", "~~~", "`", "> ", ">>>", "    ", "\t", "- ", "- [ ] ", "# ", "|", "|-|-|", "**", "*", "_", "\\", "\x00"),
    *("[", "](https://a.example)", "!", "<pre>", "</pre>", "<br>", "&#55296;", ":smile:", "\ufdd0", "\ufdd3"),
)
