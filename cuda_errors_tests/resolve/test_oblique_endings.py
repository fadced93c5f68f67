import pytest

from cuda_errors_tests.resolve.stories import OOM, ending, fixes

ADVICE = "bob: Reduce the batch size to 8."


@pytest.mark.parametrize(
    "words",
    [
        "Epoch 3 of 10 as I type.",
        "The checkpoints are piling up nicely.",
        "With 8 it sits comfortably at 13 GB.",
        "Changed it. The progress bar crawls to the right.",
        "The allocator is happy now. Why does it matter so much?",
        "Slower than before, epoch 12 already. The next error is about shapes.",
    ],
)
def test_news_without_a_complaint_confirms_a_named_remedy(words):
    assert ending(OOM, ADVICE, f"ann: {words}") == ("confirmed", 2)


@pytest.mark.parametrize(
    "words",
    [
        "Thank you for the detailed answer. Learned a lot today.",
        "Thanks! The authors had far bigger cards.",
        "My batch size is 2 and the images are huge.",
        "The admins are looking into it.",
        "Batches of 8 are next on my list, I'll start on Monday.",
        "With 8 it gets to epoch 2 and then falls over.",
        "Where is that setting? I have three of them now.",
        "I googled and found no solution.",
        "Oh, it worked wonders. Now it crashes even sooner.",
    ],
)
def test_courtesy_plans_and_complaints_are_not_news(words):
    assert ending(OOM, ADVICE, f"ann: {words}") == ("answered", None)


def test_news_counts_only_after_a_remedy():
    assert ending(OOM, "bob: Could you post the log?", "ann: Epoch 3 of 10 as I type.") == ("answered", None)


def test_yes_is_a_success_only_when_that_was_the_question():
    assert ending(OOM, ADVICE, "cat: Did that help?", "ann: It did.") == ("confirmed", 2)
    assert ending(OOM, "bob: Are you on Windows?", "ann: Yes.") == ("answered", None)


@pytest.mark.parametrize(
    "words", ["I had the same error and a batch of 8 fixed it for me.", "A smaller batch fixed the same error for me."]
)
def test_a_bystander_may_recall_the_same_error(words):
    assert ending(OOM, ADVICE, f"cat: {words}") == ("worked_for_others", 2)


def test_the_post_that_brought_up_a_name_gets_the_credit():
    replies = ["bob: Try FastPath.", "cat: Try SlowLane.", "dan: Try BackDoor.", "ann: SlowLane fixed it."]
    assert ending("The viewer is blank.", *replies) == ("confirmed", 3)


def test_no_post_is_named_when_none_of_many_stands_out():
    replies = [f"helper{'x' * n}: Try another theme." for n in range(12)]
    assert ending("The viewer is blank.", *replies, "ann: That fixed it, thanks.") == ("confirmed", None)


def test_the_change_that_caused_the_error_is_not_its_cure():
    answer = "ann*: I upgraded PyTorch last week. That caused the error. Reducing the batch size fixed it."
    assert fixes(OOM, answer) == {"worked": {"reduce_batch_size"}}


def test_moving_results_to_the_cpu_is_about_memory_when_the_error_is():
    advice = "bob: Move the outputs to the CPU with .cpu() before you keep them."
    assert fixes(OOM, advice) == {"suggested": {"detach_or_free_tensors"}}


def test_an_accepted_explanation_holds_no_failure():
    assert "failed" not in fixes(OOM, "ann*: Use a smaller model. It still has to be moved to the GPU.")


def test_a_mere_mention_of_the_batch_size_is_no_remedy():
    answer = "bob*: I cannot fit batch_size=2 either. People usually crop such scans."
    assert fixes(OOM, answer) == {"worked": {"reduce_model_or_input"}}


def test_restarting_an_applications_server_is_no_reboot():
    assert fixes(OOM, "bob: Restart the server and load the model again.") == {}
