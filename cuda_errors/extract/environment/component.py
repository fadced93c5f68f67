"""The spaCy component that reads libraries, versions, GPUs and platforms."""

from functools import partial
from typing import Any

from msgspec.structs import astuple
from spacy.language import Language
from spacy.tokens import Doc, Span

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.components import components
from cuda_errors.catalog.gpus import gpus
from cuda_errors.catalog.platforms import platforms
from cuda_errors.extract.catalogs import catalog_of
from cuda_errors.extract.environment.gpus import find_gpus
from cuda_errors.extract.environment.libraries import find_libraries
from cuda_errors.extract.environment.names import name_finder
from cuda_errors.extract.environment.numbers import FoundVersion, numeric_parts
from cuda_errors.extract.environment.platforms import PlatformFinder
from cuda_errors.extract.environment.roles import RoleReader
from cuda_errors.extract.environment.versions import find_versions
from cuda_errors.extract.results import GpuMention, LibraryMention, Mention, PlatformMention, VersionMention
from cuda_errors.extract.tokenizer import NameDoc, lower_in_place, new_vocab

FACTORY = "cuda_errors_environment"
_MENTION_TYPES: dict[str, type[Mention]] = {
    "libraries": LibraryMention,
    "versions": VersionMention,
    "gpus": GpuMention,
    "platforms": PlatformMention,
}
_SPAN_FIELDS = {
    "libraries": ("LIBRARY", "component"),
    "versions": ("VERSION", "component"),
    "gpus": ("GPU", "gpu"),
    "platforms": ("PLATFORM", "platform"),
}


def stored(doc: Doc, field: str) -> tuple[Any, ...]:
    """Mentions are kept on the Doc as plain rows, which spaCy can serialise."""
    return tuple(_MENTION_TYPES[field](*row) for row in doc.user_data.get(FACTORY, {}).get(field, ()))


class EnvironmentReader:
    """Sets `doc._.libraries`, `doc._.versions`, `doc._.gpus`, `doc._.platforms` and `doc.spans[spans_key]`."""

    def __init__(self, catalog: Catalog, spans_key: str | None) -> None:
        self._spans_key = spans_key
        self.use_catalog(catalog)
        for field in _MENTION_TYPES:
            Doc.set_extension(field, getter=partial(stored, field=field), force=True)

    def use_catalog(self, catalog: Catalog) -> None:
        self._names = name_finder(catalog)
        self._components = components(catalog)
        self._gpus = gpus(catalog)
        self._platforms = PlatformFinder(platforms(catalog))

    def __call__(self, doc: Doc) -> Doc:
        # Other tokenizers leave `torch==2.1.0` whole, so names are always matched over our own tokens.
        ours = doc if isinstance(doc, NameDoc) else self._names.tokenizer.split(doc.text, new_vocab())
        text = ours.text
        lowered = lower_in_place(text)
        names = self._names.find(ours)
        roles = RoleReader(lowered, doc.user_data.get("code_spans", []), doc.user_data.get("speaker", "opening"))
        versions, versioned = find_versions(lowered, names["component"], self._components)
        found: dict[str, list[Any]] = {
            "libraries": list(find_libraries(lowered, names["component"], versioned)),
            "versions": [_version_mention(version, roles) for version in versions],
            "gpus": [
                GpuMention(start, end, rule, gpu.name, gpu.family, gpu.compute_capability, roles.role(start, end))
                for start, end, rule, gpu in find_gpus(text, lowered, names["gpu"], self._gpus)
            ],
            "platforms": self._platforms.find(lowered, names["platform"], roles),
        }
        doc.user_data[FACTORY] = {field: list(map(astuple, mentions)) for field, mentions in found.items()}
        if self._spans_key:
            doc.spans[self._spans_key] = _spans(doc, found)
        return doc


def _version_mention(found: FoundVersion, roles: RoleReader) -> VersionMention:
    major, minor, patch = numeric_parts(found.version)
    return VersionMention(
        span_start=found.start,
        span_end=found.end,
        rule_id=found.rule,
        component=found.component,
        version=found.version,
        version_major=major,
        version_minor=minor,
        version_patch=patch,
        role=roles.role(found.start, found.end),
        cuda_kind=found.cuda_kind,
        build=found.build,
    )


def _spans(doc: Doc, found: dict[str, list[Any]]) -> list[Span]:
    """The label says what kind of mention a span is, and `id_` what it names."""
    spans = [
        doc.char_span(m.span_start, m.span_end, label, alignment_mode="expand", span_id=getattr(m, id_field))
        for field, (label, id_field) in _SPAN_FIELDS.items()
        for m in found[field]
    ]
    return sorted((span for span in spans if span is not None), key=lambda span: span.start)


@Language.factory(FACTORY, default_config={"home": None, "spans_key": "environment"})
def make_environment_reader(nlp: Language, name: str, home: str | None, spans_key: str | None) -> EnvironmentReader:
    return EnvironmentReader(catalog_of(home), spans_key)
