import pytest

from cuda_errors.resolve.conversation import conversations
from cuda_errors.resolve.second_reader import shipped_second_reader, spoken_words
from cuda_errors_tests.resolve.stories import OOM, SHIPPED, extracted, thread


def reply(words):
    [story] = conversations(extracted(thread(OOM, f"ann: {words}")), SHIPPED)
    return story.posts[1]


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("The crash went away after that.", "The crash never went away after that."),
        ("I can no longer reproduce it on 6.2.", "I can easily reproduce it on 6.2."),
        ("The machine has been stable since.", "The machine has been unstable since."),
    ],
)
def test_it_rates_a_success_above_its_near_twin(good, bad):
    assert shipped_second_reader().log_odds(reply(good)) > max(shipped_second_reader().log_odds(reply(bad)), 0)


@pytest.mark.parametrize("words", ["按你说的改了，现在能正常跑了", "Het regent alweer.", ""])
def test_it_has_no_opinion_on_words_that_it_does_not_know(words):
    assert shipped_second_reader().log_odds(reply(words)) is None


def test_it_reads_only_the_writers_own_words():
    post = reply("Before.\n\n> It works now\n\n```\nprint('solved')\nexit()\n```\n\nAfter.")
    assert [word for word, _ in spoken_words(post)] == ["before", ".", "#", "after", "."]


def test_it_reads_a_long_post_from_both_ends():
    words = [word for word, _ in spoken_words(reply("First. " + "Some more detail. " * 300 + "Last."))]
    assert (words[0], words[-2]) == ("first", "last")
    assert len(words) < 100
