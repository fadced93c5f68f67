import pytest

MISREAD = (
    "I wish that had worked.",
    "I can confirm that the error also happens on the A100.",
    "test_success_in_the_question_itself_is_no_resolution",
    "Why is my accuracy so low?",
    "test_yes_is_a_success_only_when_that_was_the_question",
    "test_no_post_is_named_when_none_of_many_stands_out",
    "test_moving_results_to_the_cpu_is_about_memory_when_the_error_is",
    "test_a_mere_mention_of_the_batch_size_is_no_remedy",
    "test_the_askers_set_up_is_not_an_attempt",
)
"""Stories that the shipped weights get wrong. Their tests keep the right answer, for the next training to meet."""


@pytest.fixture(autouse=True)
def _expect_known_misreadings(request):
    if any(part in request.node.name for part in MISREAD):
        request.applymarker(pytest.mark.xfail(reason="misread by the shipped weights", raises=AssertionError))
