"""The spaCy component that reads libraries, versions, GPUs and platforms."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import astuple
from spacy.language import Language
from spacy.tokens import Doc

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.components import components
from cuda_errors.catalog.gpus import gpus
from cuda_errors.catalog.platforms import platforms
from cuda_errors.extract.environment.gpus import find_gpus
from cuda_errors.extract.environment.names import Name, name_finder
from cuda_errors.extract.environment.numbers import numeric_parts
from cuda_errors.extract.environment.roles import RoleReader
from cuda_errors.extract.environment.versions import find_versions
from cuda_errors.extract.results import GpuMention, LibraryMention, Mention, PlatformMention, VersionMention
from cuda_errors.extract.tokenizer import TEXT, lower_in_place, new_vocab
from cuda_errors.home import Home

FACTORY = "cuda_errors_environment"
_MENTION_TYPES: dict[str, type[Mention]] = {
    "libraries": LibraryMention,
    "versions": VersionMention,
    "gpus": GpuMention,
    "platforms": PlatformMention,
}
_LIBRARY_USES = (
    ("library.import", re.compile(r"(?:^|[\n>;] *)(?:import (?:[\w.]+, ?)*|from )$")),
    ("library.path", re.compile(r"-packages[/\\]{1,2}$")),
    (
        "library.install",
        re.compile(r"\b(?:pip3?|conda|mamba|uv|poetry|apt|apt-get) (?:install|add) (?:[^\n]* )?['\"]?$"),
    ),
)
_PLACE_BEFORE = re.compile(
    r"(?:\b(?:on|in|under|using|use|running|for|and|or|ms)(?: an?| my| the)? |\b(?:os|system|platform)\W{1,6})$"
)
_PLACE_AFTER = re.compile(
    r"[ -]?(?:7|8|10|11|xp|server|x?64|pc|machine|laptop|computer|system|os|version|pro|mini|m[1-5])\b"
)


def stored(doc: Doc, field: str) -> tuple[Any, ...]:
    """Mentions are kept on the Doc as plain rows, which spaCy can serialise."""
    return tuple(_MENTION_TYPES[field](*row) for row in doc.user_data.get((FACTORY, field), ()))


class EnvironmentReader:
    """Sets `doc._.libraries`, `doc._.versions`, `doc._.gpus`, `doc._.platforms` and `doc.spans["environment"]`."""

    def __init__(self, catalog: Catalog) -> None:
        self.use_catalog(catalog)
        for field in _MENTION_TYPES:
            Doc.set_extension(field, getter=partial(stored, field=field), force=True)

    def use_catalog(self, catalog: Catalog) -> None:
        self._names = name_finder(catalog)
        self._components = components(catalog)
        self._gpus = gpus(catalog)
        self._platforms = platforms(catalog)

    def __call__(self, doc: Doc) -> Doc:
        # Other tokenizers leave `torch==2.1.0` whole, so names are always matched over our own tokens.
        ours = doc if TEXT in doc.user_data else self._names.tokenizer.split(doc.text, new_vocab())
        text = ours.user_data[TEXT]
        lowered = lower_in_place(text)
        names = self._names.find(ours)
        roles = RoleReader(lowered, doc.user_data.get("code_spans", []), doc.user_data.get("speaker", "opening"))
        versions, versioned = find_versions(lowered, names["component"], self._components)
        found: dict[str, list[Any]] = {
            "libraries": list(_libraries(lowered, names["component"], versioned)),
            "versions": [
                VersionMention(
                    *(v.start, v.end, v.rule, v.component, v.version, *numeric_parts(v.version)),
                    *(roles.role(v.start, v.end), v.cuda_kind, v.build),
                )
                for v in versions
            ],
            "gpus": [
                GpuMention(start, end, rule, gpu.name, gpu.family, gpu.compute_capability, roles.role(start, end))
                for start, end, rule, gpu in find_gpus(text, lowered, names["gpu"], self._gpus)
            ],
            "platforms": self._find_platforms(lowered, names["platform"], roles),
        }
        for field, mentions in found.items():
            doc.user_data[FACTORY, field] = [astuple(mention) for mention in mentions]
        return doc

    def _find_platforms(self, lowered: str, names: list[Name], roles: RoleReader) -> list[PlatformMention]:
        places = [
            (name.start, name.end, "platform.name", name.id)
            for name in names
            if not name.is_ambiguous
            or _PLACE_BEFORE.search(lowered[max(0, name.start - 20) : name.start])
            or _PLACE_AFTER.match(lowered, name.end)
        ]
        for platform in self._platforms.values():
            for trace in platform.traces:
                if (start := lowered.find(trace)) >= 0:
                    places.append((start, start + len(trace), "platform.trace", platform.id))
                    break
        return [
            PlatformMention(start, end, rule, entry_id, self._platforms[entry_id].os, roles.role(start, end))
            for start, end, rule, entry_id in sorted(places)
        ]


def _libraries(lowered: str, names: list[Name], versioned: set[Name]) -> Iterator[LibraryMention]:
    """Each library's first mention."""
    seen = set()
    for name in names:
        if name.id in seen:
            continue
        before = lowered[max(0, name.start - 160) : name.start]
        rule = next((rule for rule, use in _LIBRARY_USES if use.search(before)), None)
        if rule or name in versioned or not name.is_ambiguous:
            seen.add(name.id)
            yield LibraryMention(name.start, name.end, rule or "library.name", name.id)


@Language.factory(FACTORY, default_config={"home": None})
def make_environment_reader(nlp: Language, name: str, home: str | None) -> EnvironmentReader:
    return EnvironmentReader(Catalog.load(Home.locate(home).catalog) if home else Catalog())
