from functools import cache

import polars as pl
import pytest

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.cues import CUE_KINDS, cue_patterns, cues
from cuda_errors.catalog.fixes import fix_types
from cuda_errors.clean import clean_threads
from cuda_errors.extract.conversation import conversations
from cuda_errors.extract.fixes.remedies import remedy_finder
from cuda_errors.extract.outcomes.clauses import read_clauses
from cuda_errors.problems import UserError
from cuda_errors_tests.extract.outcomes.stories import OOM, SHIPPED, resolved, thread

FIX_EXAMPLES = [
    (fix.id, rule, example) for fix in fix_types(SHIPPED).values() for rule in fix.rules for example in rule.examples
]
CUE_EXAMPLES = [(cue.kind, example) for cue in cues(SHIPPED).values() for example in cue.examples]


@cache
def clauses_of_examples():
    examples = [case[-1] for case in (*FIX_EXAMPLES, *CUE_EXAMPLES)]
    posts = (f"bob: {example.replace('_', '&#95;')}" for example in examples)
    clauses = read_clauses(conversations(clean_threads([thread("Help", *posts)])), SHIPPED)
    return dict(zip(examples, clauses[1:], strict=True))


@pytest.mark.parametrize(("fix_type", "rule", "example"), FIX_EXAMPLES, ids=[case[-1] for case in FIX_EXAMPLES])
def test_a_fix_rule_finds_its_examples(fix_type, rule, example):
    finder = remedy_finder(SHIPPED)
    found = [remedy for clause in clauses_of_examples()[example] for remedy in finder.find(clause, hints=rule.is_hint)]
    assert (fix_type, rule.subtype) in {(remedy.fix_type, remedy.subtype) for remedy in found}


@pytest.mark.parametrize(("kind", "example"), CUE_EXAMPLES)
def test_a_cue_finds_its_examples(kind, example):
    clauses = clauses_of_examples()[example]
    texts = pl.Series([clause.plain for clause in clauses])
    assert any(texts.str.contains(pattern).any() for pattern in cue_patterns(SHIPPED)[kind])


def test_every_entry_has_examples_and_every_kind_of_cue_an_entry():
    assert all(fix.rules and all(rule.examples for rule in fix.rules) for fix in fix_types(SHIPPED).values())
    assert all(cue.examples for cue in cues(SHIPPED).values())
    assert {cue.kind for cue in cues(SHIPPED).values()} == set(CUE_KINDS)


def test_the_errors_that_a_fix_mends_are_in_the_catalogue():
    known = SHIPPED.ids("errors")
    known |= {error_type.partition(".")[0] for error_type in known}
    assert {error for fix in fix_types(SHIPPED).values() for error in fix.errors} <= known


def test_a_home_adds_a_fix_and_a_cue():
    home = """
fixes:
  - {id: ask_for_quota, title: Ask, explanation: Ours, rules: [{keywords: [quota], phrases: [more quota]}]}
cues:
  - {id: dutch, kind: solved, phrases: [het werkt nu]}
"""
    frames = resolved(
        thread(OOM, "bob: Request more quota.", "ann: Het werkt nu"), catalog=Catalog((("a.yaml", home),))
    )
    assert frames["fix_mentions"].select("fix_type", "verdict").rows() == [("ask_for_quota", "worked")]


@pytest.mark.parametrize(
    ("load", "entry", "message"),
    [
        (
            fix_types,
            "fixes: [{id: x, title: t, explanation: e, rules: [{keywords: [a], phrases: ['(a']}]}]",
            "phrases.*not a regular",
        ),
        (
            fix_types,
            "fixes: [{id: x, title: t, explanation: e, rules: [{keywords: [A], phrases: [a]}]}]",
            "keywords.*lower case",
        ),
        (
            fix_types,
            "fixes: [{id: x, title: t, explanation: e, rules: [{keywords: [a], phrases: ['(?i)a']}]}]",
            "phrases.*not a regular",
        ),
        (cues, "cues: [{id: x, kind: solved, phrases: [<nope>]}]", "phrases: unknown term <nope>"),
        (cues, "cues: [{id: x, kind: solved, fragments: ['a(?!b)']}]", "fragments.*looks ahead"),
        (cues, "cues: [{id: x, kind: solved, phrases: ['a*']}]", "phrases.*empty text"),
        (cues, "cues: [{id: x, kind: solved, phrases: ['a{,2}b']}]", r"\(x\): phrases"),
        (cues, "cues: [{id: x, kind: happy, phrases: [a]}]", "kind"),
    ],
)
def test_a_bad_entry_is_refused_by_file_and_field(load, entry, message):
    with pytest.raises(UserError, match=f"mine.yaml.*{message}"):
        load(Catalog((("mine.yaml", entry),)))
