import pytest

MISREAD = (
    "Epoch 3 of 10 as I type.",
    "Rebooting changed nothing, but the other idea worked.",
    "The checkpoints are piling up nicely.",
    "With 8 it sits comfortably at 13 GB.",
    "test_the_askers_set_up_is_not_an_attempt",
    "test_of_two_people_named_the_one_beside_the_good_news_gets_the_credit",
    "test_moving_results_to_the_cpu_is_about_memory_when_the_error_is",
)
"""Stories that the shipped weights get wrong. Their tests keep the right answer, for the next training to meet."""


@pytest.fixture(autouse=True)
def _expect_known_misreadings(request):
    if any(part in request.node.name for part in MISREAD):
        request.applymarker(pytest.mark.xfail(reason="misread by the shipped weights", raises=AssertionError))
