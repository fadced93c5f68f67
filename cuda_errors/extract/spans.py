"""Mentions as spans of a Doc: the label is the kind, `id_` what is named, and `span._.mention` has the rest."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Any

import msgspec
import srsly  # type: ignore[import-untyped]
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import filter_spans, minibatch

from cuda_errors.catalog import Catalog
from cuda_errors.extract.model import ErrorMention, GpuMention, LibraryMention, PlatformMention, VersionMention

SPANS_KEY = "sc"
"""Where displaCy looks for spans."""
ENTITIES = "cuda_errors_entities"
KINDS: dict[str, tuple[type, str]] = {
    "ERROR": (ErrorMention, "error_type"),
    "LIBRARY": (LibraryMention, "component"),
    "VERSION": (VersionMention, "component"),
    "GPU": (GpuMention, "gpu"),
    "PLATFORM": (PlatformMention, "platform"),
}
_LABELS = {mention_type: label for label, (mention_type, _) in KINDS.items()}
_TAG = "cuda_errors_mention"


@dataclass
class MentionFinder:
    """A component. `find` takes a batch, since a rule runs a tenth faster while it stays in the processor's cache."""

    find: Callable[[list[Doc], Catalog], Iterable[list[Any]]]
    catalog: Catalog
    spans_key: str | None

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 200) -> Iterator[Doc]:
        for batch in minibatch(docs, batch_size):
            found = list(self.find(batch, self.catalog))
            yield from map(self._mark, batch, found)

    def _mark(self, doc: Doc, mentions: list[Any]) -> Doc:
        """A span is widened to whole tokens; its mention keeps the exact offsets."""
        spans = []
        for mention in mentions:
            label = _LABELS[type(mention)]
            names = {"span_id": getattr(mention, KINDS[label][1]), "kb_id": getattr(mention, "signature_id", 0)}
            if span := doc.char_span(mention.span_start, mention.span_end, label, alignment_mode="expand", **names):
                doc.user_data.setdefault(_key(span), mention)
                spans.append(span)
        doc.user_data[_TAG] = [*doc.user_data.get(_TAG, ()), *mentions]
        if self.spans_key and (spans or self.spans_key not in doc.spans):
            doc.spans[self.spans_key] = sorted([*doc.spans.get(self.spans_key, ()), *spans], key=attrgetter("start"))
        return doc


def mention_of(span: Span) -> Any:
    return span.doc.user_data.get(_key(span))


def _key(span: Span) -> Any:
    return _TAG, span.start_char, span.label, span.id, span.kb_id


def _mentions(doc: Doc, label: str) -> Sequence[Any]:
    found = [mention for mention in doc.user_data.get(_TAG, ()) if _LABELS[type(mention)] == label]
    return found if label == "ERROR" else tuple(found)


Span.set_extension("mention", getter=mention_of, force=True)
for _name, _label in zip(("errors", "libraries", "versions", "gpus", "platforms"), KINDS, strict=True):
    Doc.set_extension(_name, getter=partial(_mentions, label=_label), force=True)


@Language.component(ENTITIES, assigns=["doc.ents"])
def set_entities(doc: Doc) -> Doc:
    """Of spans that overlap, the longest is the entity."""
    doc.set_ents(filter_spans(doc.spans.get(SPANS_KEY, ())), default="unmodified")
    return doc


# With these two a Doc can be saved, and can come back from `nlp.pipe(n_process=...)`.
@srsly.msgpack_encoders(_TAG)
def _encode(value: Any, chain: Any = None) -> Any:
    if type(value) in _LABELS:
        return {_TAG: _LABELS[type(value)], **msgspec.to_builtins(value)}
    return chain(value) if chain else value


@srsly.msgpack_decoders(_TAG)
def _decode(value: dict[Any, Any], chain: Any = None) -> Any:
    if isinstance(value.get(_TAG), str):
        return msgspec.convert(value, KINDS[value[_TAG]][0])
    return chain(value) if chain else value
