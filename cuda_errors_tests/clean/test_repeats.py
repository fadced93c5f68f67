import pytest

from cuda_errors_tests.clean.cleaning import last_post, post, shape

QUESTION = post("<p>It’s failing in <code>backward()</code>. I use two cards. What should I try?</p>")
ADVICE = post("<p>Halve the batch size first.</p>", 2, "helper")


def reply(markdown, author):
    return last_post(QUESTION, ADVICE, post(markdown, 5, author, "markdown"))


@pytest.mark.parametrize(
    ("quoted", "author", "source"),
    [
        ("it's failing in `backward()`", "helper", ("asker", 1)),
        ("It's failing [...] What should I try?", "helper", ("asker", 1)),
        ("Halve the batch size", "asker", ("helper", 2)),
    ],
)
def test_a_blockquote_that_repeats_someone_else_is_a_quote(quoted, author, source):
    row = reply(f"> {quoted}\nMy answer.", author)
    quote = row["blocks"][0]
    assert (quote["kind"], quote["quoted_author"], quote["quoted_post_number"]) == ("quote", *source)
    assert row["text"] == "My answer."


@pytest.mark.parametrize(
    ("quoted", "author"),
    [
        ("I use two cards.", "asker"),
        ("It's failing in forward().", "helper"),
        ("I use two cards. Mine are older.", "helper"),
        ("cards", "helper"),
    ],
)
def test_any_other_blockquote_is_the_authors(quoted, author):
    assert shape(reply(f"> {quoted}", author)) == [(">prose", quoted)]


def test_a_quote_of_a_quote_names_the_first_writer():
    first_quote = post("> Halve the batch size first.", 3, "asker", "markdown")
    row = last_post(QUESTION, ADVICE, first_quote, post("> Halve the batch size first.", 4, "other", "markdown"))
    assert row["blocks"][0]["quoted_post_number"] == 2


def test_a_quote_that_names_only_a_person_gets_its_post():
    assert reply("[quote=helper]Halve the batch size[/quote]", "asker")["blocks"][0]["quoted_post_number"] == 2
