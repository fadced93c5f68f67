import pytest

from cuda_errors_tests.resolve.stories import OOM, ending, fixes

ADVICE = "bob: Reduce the batch size to 8."


@pytest.mark.parametrize(
    "words",
    [
        "Has this fixed it for anybody?",
        "Perfect, I'll do that after the deadline.",
        "Never mind, I'm switching to another repo.",
        "No problem, I can run that tonight.",
        "The solution is too crude for us.",
        "The trouble is not in the loader, that works fine.",
        "The authors trained it on one card and it worked.",
        "I thought that had done it, but memory is creeping up again.",
        "Thanks for the pointer. I am having trouble doing the same in the evaluation script, where the sampler "
        "builds its batches from a list that another process fills in the background. The plain loader works fine.",
    ],
)
def test_words_of_success_that_report_none(words):
    assert ending(OOM, ADVICE, f"ann: {words}") == ("answered", None)


def test_a_remedy_that_helps_a_little_has_failed():
    assert fixes(OOM, ADVICE, "ann: It helped a little. Any other ideas?") == {"failed": {"reduce_batch_size"}}


def test_a_colleagues_process_is_not_another_machine():
    told = "ann: A colleague's job was holding the card. Killed it, and mine started at once."
    assert ending(OOM, "bob: Post the output of nvidia-smi.", told) == ("self_solved", 3)


def test_a_bare_question_gets_no_credit():
    assert ending(OOM, "bob: Which GPU?", "ann: It's not happening any longer.") == ("self_solved", None)


def test_of_two_people_named_the_one_beside_the_good_news_gets_the_credit():
    report = "ann: @bob it is a laptop. It is two years old. I bought it used. @cat thank you. That worked."
    assert ending(OOM, "bob: You could look at the wiki.", "cat: You could look at the FAQ.", report) == (
        "confirmed",
        3,
    )
