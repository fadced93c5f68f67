import pytest

from cuda_errors_tests.clean.cleaning import last_post, post, raw, shape

OLD = "Run it again.\n\n```\nRuntimeError: CUDA out of memory\n```\n\nhttps://old.example/a"


def reply(body):
    return last_post(post("It stops."), post(body, 2, "other", "markdown"))


@pytest.mark.parametrize(
    "header",
    [
        "On Mon, 3 Mar 2025 at 09:12, Bo ***@***.***> wrote:",
        "On Mon, Mar 3, 2025 at 9:12 AM Bo <bo@example.org>\nwrote:",
        "Am Mo., 3. März 2025 um 09:12 Uhr schrieb Bo <\n***@***.***>:",
        "Le 3 mars 2025 à 09:12, Bo a écrit :",
        "在 2025年3月3日 09:12，Bo 写道：",
        "From: Bo\nSent: Monday\nSubject: Re: It stops",
        "------------------&nbsp;Original&nbsp;------------------\nFrom: ***@***.***&gt;;",
        "—\nYou are receiving this because you commented.",
    ],
)
def test_the_mail_below_a_reply_is_a_quote(header):
    row = reply(f"It works~\n\n{header}\n\n{OLD}")
    assert (row["text"], row["links"], [kind for kind, _ in shape(row)]) == ("It works~", [], ["prose", "quote"])
    assert "CUDA out of memory" in row["blocks"][1]["quoted_text"]


def test_answers_between_marked_lines_stay_the_authors():
    row = reply("On Mon, 3 Mar 2025 at 09:12, Bo wrote:\n> Which driver?\n\n535.\n\n> And the card?\n\nA T4.")
    assert row["text"] == "535.\n\nA T4."


@pytest.mark.parametrize(
    "text",
    [
        "Above, you wrote:\n\nTry 2.1. It did not help.",
        "On Ubuntu 2204 the installer wrote:\n\nno such device",
        "My patch:\n\nFrom: Bo (bo at home)\nDate: Monday\nSubject: [PATCH] Fix @ decorator",
        "On Mon, 3 Mar 2025 at 09:12, Bo wrote:\n\nWhich driver?\n\n535, I think.",
    ],
)
def test_what_may_be_the_authors_own_stays(text):
    assert reply(text)["text"] == text


def test_a_forwarded_mail_may_be_the_question():
    assert "out of memory" in raw(f"A customer asks:\n\nFrom: Bo\nSent: Monday\n\n{OLD}")["text"]
