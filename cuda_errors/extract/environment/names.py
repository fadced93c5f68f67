"""Find the catalogue's names with spaCy's phrase matcher."""

from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from spacy.matcher import PhraseMatcher
from spacy.strings import get_string_id
from spacy.tokens import Doc

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.components import components
from cuda_errors.catalog.gpus import gpu_groups, gpu_key
from cuda_errors.catalog.platforms import platforms
from cuda_errors.extract.environment.gpus import is_numbered_model
from cuda_errors.extract.tokenizer import TOKEN, NameTokenizer, new_vocab

Kind = Literal["component", "platform", "gpu"]


class Name(NamedTuple):
    start: int
    end: int
    id: str
    is_ambiguous: bool


class NameFinder:
    def __init__(self, catalog: Catalog) -> None:
        vocab = new_vocab()
        self._matcher = PhraseMatcher(vocab, attr="LOWER")
        self._meanings: dict[int, tuple[Kind, str, bool]] = {}
        written: set[str] = set()
        for (kind, name), (entry_id, is_ambiguous) in _catalog_names(catalog).items():
            label, spellings = f"{kind} {name}", _spellings(name)
            # The matcher takes a pattern as the hashes of its tokens, which is far quicker than making Docs.
            patterns = [list(map(get_string_id, TOKEN.findall(spelling))) for spelling in spellings]
            self._matcher.add(label, patterns)  # type: ignore[arg-type]
            self._meanings[get_string_id(label)] = (kind, entry_id, is_ambiguous)
            written |= spellings
        self.tokenizer = NameTokenizer(vocab, sorted(written))

    def find(self, doc: Doc) -> dict[Kind, list[Name]]:
        """Names in a Doc of our tokenizer, by kind. Of two that overlap, the earlier and then the longer stays."""
        found: dict[Kind, list[Name]] = {"component": [], "platform": [], "gpu": []}
        for label, first, after in sorted(self._matcher(doc), key=lambda match: (match[1], -match[2], match[0])):
            kind, entry_id, is_ambiguous = self._meanings[label]
            start, last = doc[first].idx, doc[after - 1]
            if not found[kind] or start >= found[kind][-1].end:
                found[kind].append(Name(start, last.idx + len(last), entry_id, is_ambiguous))
        return found


@lru_cache(maxsize=8)
def name_finder(catalog: Catalog) -> NameFinder:
    return NameFinder(catalog)


def _catalog_names(catalog: Catalog) -> dict[tuple[Kind, str], tuple[str, bool]]:
    """A later entry takes a name from an earlier one, so a home's entries win."""
    names: dict[tuple[Kind, str], tuple[str, bool]] = {}
    for component in components(catalog).values():
        names |= {("component", name.lower()): (component.id, False) for name in component.names}
        names |= {("component", name.lower()): (component.id, True) for name in component.ambiguous_names}
    for platform in platforms(catalog).values():
        names |= {("platform", name.lower()): (platform.id, False) for name in platform.names}
        names |= {("platform", name.lower()): (platform.id, True) for name in platform.ambiguous_names}
    for group in gpu_groups(catalog).values():
        worded = [name for name in (*group.models, *group.other_names) if not is_numbered_model(name.lower())]
        names |= {("gpu", name.lower()): (gpu_key(name), False) for name in worded}
    return names


def _spellings(name: str) -> set[str]:
    """The name with its words joined in each way: `flash attn`, `flash-attn`, `flash_attn`, `flashattn`."""
    first, *others = name.replace("-", " ").replace("_", " ").split()
    joints = product(" -_", repeat=len(others)) if len(others) <= 2 else [joint * len(others) for joint in " -_"]
    return {first + "".join(map(str.__add__, joint, others)) for joint in joints} | {first + "".join(others), name}
