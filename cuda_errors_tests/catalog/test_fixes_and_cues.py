from functools import cache

import polars as pl
import pytest

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.cues import CUE_KINDS, READ_AS, cue_patterns, cues
from cuda_errors.catalog.fixes import fix_types
from cuda_errors.problems import UserError
from cuda_errors.resolve.conversation import conversations
from cuda_errors.resolve.fix_rules import fix_finder
from cuda_errors.resolve.reader import shipped_reader
from cuda_errors_tests.resolve.stories import OOM, SHIPPED, extracted, resolved, thread

FIX_EXAMPLES = [
    (fix.id, rule, example) for fix in fix_types(SHIPPED).values() for rule in fix.rules for example in rule.examples
]
CUE_EXAMPLES = [(cue.kind, example) for cue in cues(SHIPPED).values() for example in cue.examples]


@cache
def clauses_of_examples():
    examples = [case[-1] for case in (*FIX_EXAMPLES, *CUE_EXAMPLES)]
    posts = (f"bob: {example.replace('_', '&#95;')}" for example in examples)
    [read] = conversations(extracted(thread("Help", *posts)), SHIPPED)
    return dict(zip(examples, (post.clauses for post in read.posts[1:]), strict=True))


@pytest.mark.parametrize(("fix_type", "rule", "example"), FIX_EXAMPLES, ids=[case[-1] for case in FIX_EXAMPLES])
def test_a_fix_rule_finds_its_examples(fix_type, rule, example):
    error = fix_types(SHIPPED)[fix_type].errors[0] if rule.is_hint else None
    found = [hit for clause in clauses_of_examples()[example] for hit in fix_finder(SHIPPED).find(clause.plain, error)]
    assert (fix_type, rule.subtype) in {(remedy.fix_type, remedy.subtype) for remedy in found}


@pytest.mark.parametrize(("kind", "example"), CUE_EXAMPLES)
def test_a_cue_finds_its_examples(kind, example):
    clauses = clauses_of_examples()[example]
    texts = pl.Series([clause.plain for clause in clauses])
    assert any(texts.str.contains(pattern).any() for pattern in cue_patterns(SHIPPED)[0][kind])


def test_every_entry_has_examples_and_every_kind_of_cue_an_entry():
    assert all(rule.examples for fix in fix_types(SHIPPED).values() for rule in fix.rules)
    assert all(cue.examples for cue in cues(SHIPPED).values())
    assert {cue.kind for cue in cues(SHIPPED).values()} == set(CUE_KINDS) - set(READ_AS)


def test_the_errors_that_a_fix_mends_are_in_the_catalogue():
    known = SHIPPED.ids("errors")
    known |= {error_type.partition(".")[0] for error_type in known}
    assert {error for fix in fix_types(SHIPPED).values() for error in fix.errors} <= known


def test_every_type_is_found_by_a_rule_or_by_the_model_and_the_model_knows_no_others():
    learned = {name.partition("/")[0] for name in shipped_reader().encoder.fixes}
    assert {fix.id for fix in fix_types(SHIPPED).values() if not fix.rules} <= learned <= fix_types(SHIPPED).keys()


@pytest.mark.parametrize(
    ("kind", "replies", "outcome"),
    [
        ("good_sign", ["ann: Het regent."], "confirmed"),
        ("relapse", ["ann: That fixed it.", "ann: Het regent."], "answered"),
        ("bad_sign", ["ann: That fixed it. Het regent."], "answered"),
        ("unreal", ["ann: Het regent all sorted."], "answered"),
    ],
)
def test_a_homes_cue_overrules_the_models(kind, replies, outcome):
    home = Catalog((("a.yaml", f"cues: [{{id: dutch, kind: {kind}, phrases: [het regent]}}]"),))
    story = thread(OOM, "bob: Reduce the batch size.", *replies)
    assert resolved(story)["resolutions"]["outcome"].item() != outcome
    assert resolved(story, catalog=home)["resolutions"]["outcome"].item() == outcome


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
