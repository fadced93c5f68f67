"""Run the catalogue's patterns on a few words of text.

spaCy's Matcher is far too slow for every sentence. So callers pass only the words around a mention, and a rule is run
only if they hold a word for each of its steps.
"""

import re
from functools import cache, cached_property, lru_cache
from itertools import repeat
from typing import Any

from spacy.matcher import Matcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.patterns import MENTION, Step, patterns, steps

_VOCAB = Vocab()
_MOST_CACHED = 16_384
# Words, numbers and signs, but for Markdown's and those that rules use as marks.
_WORD = re.compile(r"[a-z]+|[0-9]+(?:\.[0-9]+)*|[^\s\"“”‘`*=_|^$@#]")


class _Rule:
    def __init__(self, steps: list[Step]) -> None:
        self._steps = steps
        self._needed = [step.words for step in steps if not step.is_excluded and step.repeat is None]
        self.rarest = max(self._needed, key=lambda words: min(map(len, words)), default=frozenset("^"))

    @cached_property
    def _compiled(self) -> tuple[Matcher, dict[str, int]]:
        matcher = Matcher(_VOCAB, validate=False)
        matcher.add("rule", [[_token(step) | {"OP": step.repeat or "1"} for step in self._steps]])
        return matcher, {word: _VOCAB.strings.add(word) for word in {"_"}.union(*(step.words for step in self._steps))}

    def find(self, words: tuple[str, ...]) -> list[tuple[int, int]]:
        rest = iter(words)  # each step's word is looked for after the last one's
        if any(needed.isdisjoint(rest) for needed in self._needed):
            return []
        # The words that the rule does not know are all one token, so the vocabulary never grows.
        matcher, known = self._compiled
        return _matches(matcher, *map(known.get, words, repeat(known["_"])))


def _token(step: Step) -> dict[str, Any]:
    if len(step.words) == 1 and not step.is_excluded:
        return {"ORTH": min(step.words)}  # compared in C, where a set is tested in Python
    return {"ORTH": {"NOT_IN" if step.is_excluded else "IN": sorted(step.words)}} if step.words else {}


@lru_cache(maxsize=_MOST_CACHED)
def _matches(matcher: Matcher, *word_ids: Any) -> list[tuple[int, int]]:
    return [(start, end) for _, start, end in matcher(Doc(_VOCAB, words=list(word_ids)))]


class Prose:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog, self.patterns = catalog, patterns(catalog)
        self.rules = cache(self._compile)
        self.regex = cache(lambda pattern: self.patterns[pattern].regex)
        self.read = lru_cache(_MOST_CACHED)(self._read)  # the lines of environment reports come again and again

    def shows(self, pattern: str, *parts: str) -> re.Match[str] | None:
        """Of two parts, the mention stands between them."""
        return self.regex(pattern).search(MENTION.join(parts))

    def _read(self, *parts: str) -> "Words":
        """For token patterns, which take the parts in lower case."""
        words = ["^"]
        for part in parts:
            found = _WORD.findall(part.replace("'", "").replace("’", ""))
            words += ["#" if word < ":" and len(word) > 1 else word for word in found] + ["@"]
        return Words(self, (*words[:-1], "$"))

    def _compile(self, pattern: str) -> tuple[frozenset[str], list[_Rule], list[_Rule]]:
        entry = self.patterns[pattern]
        rules, unless = ([_Rule(steps(rule, self._catalog)) for rule in part] for part in (entry.rules, entry.unless))
        return frozenset().union(*(rule.rarest for rule in rules)), rules, unless


class Words:
    def __init__(self, prose: Prose, words: tuple[str, ...]) -> None:
        self._prose, self._words = prose, words
        self._found: dict[str, list[tuple[int, int]]] = {}

    def find(self, pattern: str) -> list[tuple[int, int]]:
        """The matches in order, as places that `beside` takes."""
        triggers, rules, unless = self._prose.rules(pattern)
        if triggers.isdisjoint(words := self._words):
            return []
        if pattern not in self._found:
            lacks = triggers.intersection(words).isdisjoint
            found = [span for rule in rules if not lacks(rule.rarest) for span in rule.find(words)]
            self._found[pattern] = [] if found and any(rule.find(words) for rule in unless) else sorted(found)
        return self._found[pattern]

    def say(self, pattern: str) -> bool:
        return bool(self.find(pattern))

    def beside(self, start: int, end: int) -> tuple["Words", "Words"]:
        return Words(self._prose, (*self._words[:start], "$")), Words(self._prose, ("^", *self._words[end:]))


def captured(match: re.Match[str] | None) -> str:
    """What the groups of a pattern's regex took."""
    return "".join(match.groups("")) if match else ""


prose_for = lru_cache(maxsize=8)(Prose)
