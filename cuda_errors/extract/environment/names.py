"""Find the catalogue's names among a Doc's tokens, with spaCy's phrase matcher."""

import re
from functools import lru_cache
from itertools import product

from ahocorasick_rs import AhoCorasick, Implementation
from msgspec import Struct
from spacy.attrs import LOWER  # type: ignore[import-not-found]  # compiled, with no stub
from spacy.matcher import PhraseMatcher
from spacy.strings import get_string_id
from spacy.tokens import Doc
from spacy.vocab import Vocab

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.components import components
from cuda_errors.catalog.gpus import NUMBERED_MODEL, gpu_groups, gpu_key
from cuda_errors.catalog.platforms import platforms
from cuda_errors.catalog.tool_output import version_forms
from cuda_errors.extract.prose import Words, prose_for
from cuda_errors.extract.tokenizer import TEXT, TOKEN, Tokenizer, text_of


class Name(Struct, frozen=True, gc=False):
    start: int
    end: int
    id: str
    is_ambiguous: bool


class Post:
    """A text with its names, by kind. Of two of a kind that overlap, the earlier and then the longer stays."""

    def __init__(self, doc: Doc, catalog: Catalog) -> None:
        self.catalog, self.components, self.prose = catalog, components(catalog), prose_for(catalog)
        self.text, self.given = text_of(doc), doc.user_data
        self.lowered = self.text.replace("İ", "I").lower()  # the one letter that grows when lowered
        if TEXT not in doc.user_data:  # other tokenizers leave `torch==2.1.0` whole
            doc = Tokenizer(Vocab(lex_attr_getters={LOWER: str.lower}))(self.text)
        self.names: dict[str, list[Name]] = {"component": [], "platform": [], "gpu": [], "gpu number": []}
        matcher, meanings, automaton, literals = _matchers(catalog)
        present = automaton.find_matches_as_indexes(self.lowered, overlapping=True)
        self.first_place = {literals[number]: start for number, start, _ in reversed(present)}
        """Of each platform's trace, and of the text with which each form of tool output starts."""
        self.versioned: set[Name] = set()  # filled in when the versions are read
        for label, first, after in sorted(matcher(doc), key=lambda match: (match[1], -match[2], match[0])):
            kind, entry_id, is_ambiguous = meanings[label]
            start, last, names = doc[first].idx, doc[after - 1], self.names[kind]
            if not names or start >= names[-1].end:
                names.append(Name(start, last.idx + len(last), entry_id, is_ambiguous))

    def around(self, start: int, end: int) -> Words:
        """A mention with the nearby words of its line."""
        before, after = self.lowered[max(start - 60, 0) : start], self.lowered[end : end + 36]
        return self.prose.read(before.rpartition("\n")[2], after.partition("\n")[0])

    def shows(self, pattern: str, start: int, end: int, reach: int = 24) -> re.Match[str] | None:
        """Whether one of the pattern's regexes fits a mention, and the `reach` characters before it."""
        return self.prose.shows(pattern, self.lowered[max(start - reach, 0) : start], self.lowered[end : end + 80])


@lru_cache(maxsize=8)
def _matchers(catalog: Catalog) -> tuple[PhraseMatcher, dict[int, tuple[str, str, bool]], AhoCorasick, list[str]]:
    """A later entry takes a name from an earlier one, so a home's entries win."""
    names: dict[tuple[str, str], tuple[str, bool]] = {}
    for kind, entries in (("component", components(catalog)), ("platform", platforms(catalog))):
        for entry in entries.values():
            names |= {(kind, name.lower()): (entry.id, False) for name in entry.names}
            names |= {(kind, name.lower()): (entry.id, True) for name in entry.ambiguous_names}
    # Tokens at which the grammar of numbered GPUs is worth trying: `3090`, `a 100`, and `xa 100` for `8xA100`.
    hints, ways = {"rtx", "gtx", "gt"}, ("{}-", "{}", "x{}", "rtx{}", "tesla{}", "nvidia{}", "quadro{}")
    for group in gpu_groups(catalog).values():
        for name in map(str.lower, (*group.models, *group.other_names)):
            if model := NUMBERED_MODEL.fullmatch(name):
                hints |= {(way.format(model["letters"]) if model["letters"] else "") + model["number"] for way in ways}
            else:
                names["gpu", name] = gpu_key(name), False
    matcher, meanings = PhraseMatcher(Vocab(), attr="LOWER"), {}
    for (kind, name), (entry_id, is_ambiguous) in (names | {("gpu number", ""): ("", True)}).items():
        # The matcher takes a pattern as the ids of its tokens, which is far quicker than making Docs.
        spellings = _spellings(name) if name else hints
        ids = [[get_string_id(token.strip()) for token in TOKEN.findall(spelling)] for spelling in spellings]
        matcher.add(f"{kind} {name}", ids)  # type: ignore[arg-type]
        meanings[get_string_id(f"{kind} {name}")] = kind, entry_id, is_ambiguous
    traces = (trace for platform in platforms(catalog).values() for trace in platform.traces)
    literals = sorted({*traces, *(form.starts for form in version_forms(catalog))})
    return matcher, meanings, AhoCorasick(literals, implementation=Implementation.DFA), literals


def _spellings(name: str) -> set[str]:
    """The name with its words joined in each way: `flash attn`, `flash-attn`, `flash_attn`, `flashattn`."""
    first, *others = name.replace("-", " ").replace("_", " ").split()
    joints = product(" -_", repeat=len(others)) if len(others) <= 2 else [joint * len(others) for joint in " -_"]
    return {first + "".join(map(str.__add__, joint, others)) for joint in joints} | {first + "".join(others), name}
