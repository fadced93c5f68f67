import pytest

from cuda_errors_tests.resolve.stories import OOM, ending, resolved, thread

ADVICE = "bob: Reduce the batch size to 8."
SUCCESSES = [
    "That fixed it, thanks!",
    "Thanks, that worked!",
    "Three epochs in and not a peep from the allocator.",
    "Memory now sits at 6 GB for the whole run.",
    "Haven't been able to trigger it since.",
    "I don't get the error when I do that, thanks!",
    "Not ideal, but at least it trains.",
    "This got rid of the assert, now the loss is NaN but that's a different story.",
    "Thanks, the forward pass goes through. How did you pick 8?",
    "thanks, it solve my problem",
    "按你说的改了，现在能正常跑了",
    "Danke, läuft jetzt.",
]
NOT_SUCCESSES = [
    "Thanks!",
    "Thanks, I'll try that tomorrow.",
    "Running it now, fingers crossed.",
    "If that works I'll mark it as the solution.",
    "I wish that had worked.",
    "Did that work for you?",
    "Works on my laptop, the server is unchanged.",
    "That works in the toy script, but not in the real one.",
    "My colleague says that fixed it for her.",
    "It ran fine last week with the same batch size.",
    "I thought it was fixed, but it crashed overnight.",
    "With CUDA_LAUNCH_BLOCKING=1 it runs fine, without it the crash is there.",
    "I can confirm that the error also happens on the A100.",
    "I fixed the compile warning, but the crash is still there.",
    "Good to hear it's fixed. We can't verify before spring.",
    'Another thread says "smaller batches solved it".',
    "> That solved it for me\n\nWhich value did you use?",
    "```\nprint('it works now')\n```",
    "改了也没用",
]


@pytest.mark.parametrize("words", SUCCESSES)
def test_the_asker_confirms_a_reply(words):
    assert ending(OOM, ADVICE, f"ann: {words}") == ("confirmed", 2)


@pytest.mark.parametrize("words", NOT_SUCCESSES)
def test_words_that_are_no_resolution(words):
    assert ending(OOM, ADVICE, f"ann: {words}") == ("answered", None)


@pytest.mark.parametrize(
    "words",
    ["Spoke too soon.", "Two days later and it's doing it again.", "Same error today.", f"Hm.\n\n```\n{OOM}\n```"],
)
def test_a_relapse_takes_a_success_back(words):
    assert ending(OOM, ADVICE, "ann: That fixed it.", f"ann: {words}") == ("answered", None)


@pytest.mark.parametrize(
    "words",
    [
        "Thanks again.",
        "It is raining here.",
        "The paper is due tomorrow.",
        "Het regent.",
        "I should sleep now.",
        "Mine is an RTX 3060, by the way.",
    ],
)
def test_a_later_remark_does_not_take_a_success_back(words):
    assert ending(OOM, ADVICE, "ann: That fixed it.", f"ann: {words}") == ("confirmed", 2)


def test_a_new_problem_does_not_take_a_success_back():
    replies = [
        "ann: That fixed it. Now I get a different error.",
        "bob: Cast the labels.",
        "ann: Still the same error.",
    ]
    assert ending(OOM, ADVICE, *replies) == ("confirmed", 2)


def test_a_success_after_a_relapse_counts():
    replies = ["ann: Works now.", "ann: The error is back.", "cat: Keep loss.item() instead.", "ann: That was it."]
    assert ending(OOM, ADVICE, *replies) == ("confirmed", 5)


@pytest.mark.parametrize(
    "report",
    [
        "ann: The smaller batch fixed it.",
        "ann: Thanks @bob, that fixed it.",
        "ann>2: That fixed it.",
        "ann: Rebooting changed nothing, but the other idea worked.",
    ],
)
def test_the_credited_post_need_not_be_the_last(report):
    assert ending(OOM, ADVICE, "cat: Reboot the machine.", "dan: Same here.", report) == ("confirmed", 2)


def test_advice_that_was_turned_down_gets_no_credit():
    replies = ["ann: That didn't help.", "cat: Look at what else is on the card.", "ann: Solved, thanks."]
    assert ending(OOM, ADVICE, *replies) == ("confirmed", 4)


def test_the_asker_finds_another_way():
    assert ending(OOM, ADVICE, "ann: No change. I killed a stale process and that fixed it.") == ("self_solved", 3)


def test_the_asker_edits_the_opening_post():
    assert ending(f"{OOM}\n\nEDIT: solved by lowering the batch size.") == ("self_solved", 1)


def test_success_in_the_question_itself_is_no_resolution():
    assert ending(f"I fixed the import and now it works until this: {OOM}") == ("unanswered", None)


@pytest.mark.parametrize(
    "words", ["Solved.", "It went away by itself, so the problem is gone and I am none the wiser."]
)
def test_solved_without_saying_how_has_no_solution_post(words):
    assert ending(OOM, "bob: Could you post the script?", f"ann: {words}") == ("self_solved", None)


def test_the_asker_says_how_when_asked():
    replies = ["ann: Solved.", "bob: How?", "ann: I lowered the batch size."]
    assert ending(OOM, *replies) == ("self_solved", 4)


@pytest.mark.parametrize(
    ("title", "expected"), [("[SOLVED] OOM", ("confirmed", 2)), ("[SOLVED?] OOM", ("answered", None))]
)
def test_a_tag_in_the_title(title, expected):
    assert ending(OOM, ADVICE, title=title) == expected


def test_a_bystanders_success_is_its_own_tier():
    assert ending(OOM, ADVICE, "cat: Thanks, this worked for me!") == ("worked_for_others", 2)


@pytest.mark.parametrize(
    "words", ["Works for me, I cannot reproduce it.", "Fixed in main, closing. Thanks for the report."]
)
def test_a_helpers_word_is_no_resolution(words):
    assert ending(OOM, f"bob: {words}", is_closed=True) == ("answered", None)


def test_an_accepted_mark_outranks_the_words():
    assert ending(OOM, ADVICE, "cat*: Reboot.", "ann>2: That fixed it.") == ("accepted", 3)


def test_missing_posts_leave_the_outcome_unknown_unless_the_rest_settles_it():
    assert ending(OOM, ADVICE, is_complete=False) == ("unknown", None)
    assert ending(OOM, ADVICE, "ann: That fixed it.", is_complete=False) == ("confirmed", 2)
    assert ending(f"{OOM}\n\nEDIT: fixed it.", is_complete=False) == ("unknown", None)
    assert ending(f"{OOM}\n\nEDIT: fixed it.")[0] == "self_solved"
    assert ending(OOM, is_complete=False, has_accepted=True) == ("accepted", None)


def test_the_evidence_is_the_whole_sentence_as_written():
    frames = resolved(thread(OOM, ADVICE, "ann: 你好。Slower, but That Fixed It. Bye."))
    assert frames["resolutions"].select("evidence_post", "evidence_sentence").row(0) == (
        3,
        "Slower, but That Fixed It.",
    )


@pytest.mark.parametrize("size", [37, 38, 39, 57, 58, 170])
def test_a_long_thread_is_read_across_its_stretches(size):
    story = [OOM, *(f"user{n}: Same here." for n in range(size)), ADVICE, "ann: The smaller batch fixed it, thanks!"]
    assert ending(*story) == ("confirmed", size + 2)
    assert ending(*story, "ann: Spoke too soon, the error is back.") == ("answered", None)


def test_news_that_follows_unanswered_advice_is_read():
    replies = ["cat: Which GPU?", "dan: Same here.", ADVICE]
    assert ending(OOM, *replies, "dan: Batch size 8 did the trick, no more OOM.") == ("worked_for_others", 4)
