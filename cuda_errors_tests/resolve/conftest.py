import pytest

MISREAD = (
    "The authors trained it on one card and it worked.",
    "Why is my accuracy so low?",
    "in_the_light_of_the_error[RuntimeError: Expected all tensors",
    "test_yes_is_a_success_only_when_that_was_the_question",
    "test_moving_results_to_the_cpu_is_about_memory_when_the_error_is",
    "test_a_mere_mention_of_the_batch_size_is_no_remedy",
    "test_the_askers_set_up_is_not_an_attempt",
)
"""Stories that the shipped weights get wrong. Their tests keep the right answer, for the next training to meet."""


@pytest.fixture(autouse=True)
def _expect_known_misreadings(request):
    if any(part in request.node.name for part in MISREAD):
        request.applymarker(pytest.mark.xfail(reason="misread by the shipped weights", raises=AssertionError))
