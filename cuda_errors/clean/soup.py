"""Beautiful Soup, reading a post as a stream of tags and text."""

import threading
from collections.abc import Iterator, Mapping
from typing import Any, Protocol

from bs4 import BeautifulSoup
from bs4.builder import LXMLTreeBuilder  # type: ignore[attr-defined]  # registered at run time

# The parser searches all open tags for each stray end tag, so unbounded depth would take quadratic time.
_DEEPEST = 300
_TAGS_A_PIECE = 100
_of_this_thread = threading.local()


class NestedTooDeeply(Exception):
    """Read the post again, in `shallow_pieces`."""


class Listener(Protocol):
    def start(self, name: str, attributes: Mapping[str, str]) -> None: ...
    def end(self) -> None: ...
    def text(self, text: str) -> None: ...


class _LastingBuilder(LXMLTreeBuilder):
    """Keeps its parser from post to post: making one costs more than reading a usual post."""

    soup: BeautifulSoup

    def __init__(self) -> None:
        super().__init__()
        self._parser = super().parser_for(None)

    def parser_for(self, encoding: str | None) -> Any:
        return self._parser if encoding is None else super().parser_for(encoding)

    def start(self, tag: Any, attrib: Any, nsmap: Any = None) -> None:
        """Without the search for namespaces, which HTML does not have."""
        self.soup.handle_starttag(tag, None, None, attrib)


class _StreamingSoup(BeautifulSoup):
    """Passes on what it reads and builds no tree, which would make reading a post over three times slower."""

    def __init__(self, markup: str, listener: Listener, builder: LXMLTreeBuilder) -> None:
        self._listener = listener
        self._depth = 0
        super().__init__(markup, builder=builder)

    def handle_starttag(self, name: str, namespace: Any, nsprefix: Any, attrs: Any, *_: Any, **__: Any) -> None:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise NestedTooDeeply
        self.endData()
        self._listener.start(name, attrs)

    def handle_endtag(self, name: str, nsprefix: str | None = None) -> None:
        self._depth -= 1
        self._listener.end()

    def endData(self, containerClass: Any = None) -> None:
        if self.current_data:
            if containerClass is None:  # else a comment or a doctype
                self._listener.text("".join(self.current_data))
            self.current_data = []


def stream_html(html: str, listener: Listener) -> None:
    # A builder is put back only after a whole post, so none is reused that stopped half way.
    builder = vars(_of_this_thread).pop("builder", None) or _LastingBuilder()
    # The opening tag keeps a post that is only an address, or starts like XML, from being taken for something else.
    _StreamingSoup("<body>" + html, listener, builder)
    _of_this_thread.builder = builder


def shallow_pieces(html: str) -> Iterator[str]:
    """Stretches with too few tags to nest deeply."""
    text, *tags = html.split("<")
    yield text
    for start in range(0, len(tags), _TAGS_A_PIECE):
        yield "<" + "<".join(tags[start : start + _TAGS_A_PIECE])
