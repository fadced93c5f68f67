"""Mentions as spans of a Doc: the label is the kind, `id_` what is named, and `span._.mention` has the rest."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec
import srsly  # type: ignore[import-untyped]
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import filter_spans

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


def add_mentions(doc: Doc, mentions: Sequence[Any], spans_key: str | None) -> None:
    """A span is widened to whole tokens; its mention keeps the exact offsets."""
    spans = []
    for mention in mentions:
        label = _LABELS[type(mention)]
        names = {"span_id": getattr(mention, KINDS[label][1]), "kb_id": getattr(mention, "signature_id", 0)}
        if span := doc.char_span(mention.span_start, mention.span_end, label, alignment_mode="expand", **names):
            doc.user_data.setdefault(_key(span), mention)
            spans.append(span)
    doc.user_data[_TAG] = [*doc.user_data.get(_TAG, ()), *mentions]
    if spans_key and (spans or spans_key not in doc.spans):
        doc.spans[spans_key] = sorted([*doc.spans.get(spans_key, ()), *spans], key=lambda span: span.start)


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
    if spans := doc.spans.get(SPANS_KEY):
        doc.set_ents(filter_spans(spans), default="unmodified")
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
