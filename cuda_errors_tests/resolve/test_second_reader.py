import pytest

from cuda_errors.resolve import endings
from cuda_errors.resolve.conversation import conversations
from cuda_errors.resolve.second_reader import shipped_second_reader, spoken_words
from cuda_errors_tests.resolve.stories import OOM, SHIPPED, extracted, resolved, thread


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


@pytest.mark.parametrize("words", ["pip install -U transformers 也不行", "Спасибо, всё работает", "Het regent.", ""])
def test_it_has_no_opinion_on_words_that_it_does_not_know(words):
    assert shipped_second_reader().log_odds(reply(words)) is None


def test_it_reads_only_the_writers_own_words():
    post = reply("Before.\n\n> It works now\n\n```\nprint('solved')\nexit()\n```\n\nAfter.")
    assert [word for word, _ in spoken_words(post)] == ["before", ".", "#", "after", "."]


def test_it_reads_a_long_post_from_both_ends():
    words = [word for word, _ in spoken_words(reply("First. " + "Some more detail. " * 300 + "Last."))]
    assert (words[0], words[-2]) == ("first", "last")
    assert len(words) < 100


@pytest.mark.parametrize(
    ("lines", "is_asked"),
    [
        ([OOM, "bob: Reboot.", "ann: Epoch 3 of 10 as I type."], True),
        ([OOM, "bob: Reboot.", "ann: It looks stable.", "ann: It still crashes at times."], False),
        ([f"{OOM}\n\nEDIT: a reboot may have helped."], False),
    ],
)
def test_it_has_a_say_only_on_a_reply_that_no_trouble_follows(monkeypatch, lines, is_asked):
    def confidence(doubtful):
        monkeypatch.setattr(endings, "_DOUBTFUL", doubtful)
        return resolved(thread(*lines))["resolutions"]["outcome_confidence"].item()

    assert (confidence((0, 1)) != confidence((0, 0))) == is_asked
