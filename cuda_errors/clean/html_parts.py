"""Elements that are read as a whole: each takes the tags and text inside it, and writes its result at its end."""

import re
from collections.abc import Mapping

from cuda_errors.clean.blocks import BlockWriter, quoted_post_number

_LANGUAGE = re.compile(r"\blang(?:uage)?-([\w+#.-]{1,30})")


class Part:
    def start(self, name: str, attributes: Mapping[str, str]) -> None: ...
    def end(self) -> None: ...
    def text(self, text: str) -> None: ...
    def finish(self, out: BlockWriter) -> None: ...


class Dropped(Part):
    """Not the author's words: a caption, a script, a poll's tally."""


class Code(Part):
    def __init__(self, attributes: Mapping[str, str], *, inline: bool) -> None:
        self._classes = attributes.get("class", "")
        self._inline = inline
        self._pieces: list[str] = []

    def start(self, name: str, attributes: Mapping[str, str]) -> None:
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

    def __init__(self, attributes: Mapping[str, str]) -> None:
        self._url = attributes.get("data-onebox-src") or attributes.get("src")

    def start(self, name: str, attributes: Mapping[str, str]) -> None:
        if not self._url and name == "a":
            self._url = attributes.get("href")

    def finish(self, out: BlockWriter) -> None:
        if self._url:
            out.preview(self._url)


class QuoteHeader(Part):
    """Whom Discourse's `aside.quote` names. One that names nobody is a bare blockquote."""

    def __init__(self, attributes: Mapping[str, str], thread_id: int) -> None:
        post, topic = attributes.get("data-post"), attributes.get("data-topic")
        self.author = attributes.get("data-username") or None
        self.post_number = quoted_post_number(post, topic, thread_id)
        self.is_attributed = bool(self.author or post or topic)
        self._url: str | None = None

    @property
    def is_preview(self) -> bool:
        """A link to another topic of the same forum is previewed in a quote's markup."""
        return self._url is not None and self.author is None

    def start(self, name: str, attributes: Mapping[str, str]) -> None:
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
