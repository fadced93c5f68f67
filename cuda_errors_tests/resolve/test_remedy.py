import pytest

from cuda_errors_tests.resolve.stories import OOM, fixes, resolved, thread

CHATTER = "Welcome to the forum, and thanks for the clear report. I remember seeing this a long time ago. " * 3


def resolution(column, *lines, **fields):
    return resolved(thread(*lines, **fields))["resolutions"][column].item()


def test_the_remedy_brings_its_command_and_skips_the_greeting():
    answer = f"bob*: {CHATTER}Simply install torch by\n\n```\npip install torch==2.4.1\n```\n\nHope that helps."
    remedy = resolution("remedy", OOM, answer)
    assert "Simply install torch by\npip install torch==2.4.1" in remedy
    assert "Welcome" not in remedy


def test_commands_keep_their_lines_and_none_is_quoted_twice():
    commands = "pip install -e .\npip install torchvision==0.19.1"
    answer = f"bob*: Reinstall it:\n\n```\n{commands}\n```\n\nIn Docker, too:\n\n```\n{commands}\n```"
    remedy = resolution("remedy", OOM, answer)
    assert remedy.startswith(f"Reinstall it: {commands}")
    assert remedy.count("torchvision") == 1


def test_a_sentence_that_ends_in_a_colon_brings_what_it_introduces():
    answer = "bob*: You can fix it by using a smaller batch, like this:\n\n```\nb = 4\n```"
    assert resolution("remedy", OOM, answer).endswith("like this: b = 4")


@pytest.mark.parametrize("reserved", ["but unallocated memory is large", "memory is >> allocated memory"])
def test_the_advice_in_an_errors_own_message_was_not_tried(reserved):
    message = f"{OOM}. If reserved {reserved} try setting PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True."
    assert fixes("Training stops.", "bob: Please post the log.", f"ann: It still fails.\n\n{message}") == {}


def test_a_fix_may_be_told_in_an_errors_words():
    told = "ann: I solved it by reducing the batch size because it tried to allocate too much."
    assert fixes(OOM, told) == {"worked": {"reduce_batch_size"}}


def test_a_long_remedy_is_cut_and_marked():
    remedy = resolution("remedy", OOM, f"bob*: You should reduce the batch size {'and the width ' * 40}as well.")
    assert remedy.startswith("You should reduce the batch size")
    assert 225 < len(remedy) <= 240
    assert remedy.endswith((" and…", " the…", " width…"))


@pytest.mark.parametrize("answer", ["ann*: It works now, thanks!", "bob*: ![screenshot](https://a.example/s.png)"])
def test_a_solution_that_states_no_remedy_has_none(answer):
    assert resolution("remedy", OOM, answer) is None


@pytest.mark.parametrize(
    ("words", "release"),
    [
        ("bob: This was fixed in PyTorch 2.3.1.", "2.3.1"),
        ("bob: The fix will be in the upcoming ROCm 6.2 release.", "6.2"),
        ("ann: v0.6.3 fixes it for me.", "0.6.3"),
        ("bob: 已在0.4.2版本中修复", "0.4.2"),
        ("ann: The crash no longer happens on 2.5.", "2.5"),
        ("ann: The problem went away with version 0.9.1.", "0.9.1"),
        ("ann: 2.4 seems to have fixed it.", "2.4"),
        ("bob: That card is supported as of ROCm 6.4.1.", "6.4.1"),
        ("bob: That card is supported with 16.5 GB.", None),
        ("bob: This is fixed in 2.4.1 so there is no need to downgrade.", "2.4.1"),
        ("ann: I fixed it on Ubuntu 22.04 by lowering the batch size.", None),
        ("ann: The error went away with dropout 0.1", None),
        ("ann: The issue went away with the older 2.0.1.", None),
        ("ann: I reverted to 2.0.1 which fixed it.", None),
        ("bob: Set the fraction to 0.8, that fixed it.", None),
        ("bob: Your card is no longer supported since PyTorch 2.8.", None),
        ("bob: bfloat16 is supported since compute capability 8.0.", None),
        ("ann: Going back to 2.2 fixed it.", None),
        ("ann: The error disappears after downgrading to 2.2, which fixes the run.", None),
        ("ann: It is not fixed in 2.3.1.", None),
        ("ann: Is this fixed in 2.3.1?", None),
        ("ann: It was solved with 1.5 GB more memory.", None),
    ],
)
def test_the_release_that_holds_the_fix(words, release):
    assert resolution("fixed_in", OOM, words) == release


def test_where_staff_are_marked_a_bystander_names_no_release():
    story = thread(OOM, "bob: We are looking into it.", "cat: It was fixed in 2.3.1.")
    story.posts[1].is_staff = True
    assert resolved(story)["resolutions"]["fixed_in"].item() is None


@pytest.mark.parametrize(
    ("lines", "ends_error"),
    [
        ([OOM, "bob*: Reduce the batch size."], True),
        ([OOM, "ann: Now I get ModuleNotFoundError: No module named 'timm'", "bob*: pip install timm"], False),
        ([OOM, "ann: RuntimeError: CUDA error: out of memory\n\nKeyError: 3", "bob*: Reduce the batch size."], True),
        ([OOM, "cat: I get ModuleNotFoundError: No module named 'timm'", "bob*: Reduce the batch size."], True),
        (["The import fails.", "bob*: Reinstall it.", f"ann: That fixed it. Now: {OOM}"], False),
        (["Training is slow.", f"cat: I get {OOM}", "bob*: Use more workers."], None),
        (["Training is slow.", "bob*: Use more workers."], None),
    ],
)
def test_a_solution_ends_only_the_askers_earlier_error(lines, ends_error):
    assert resolution("ends_error", *lines) is ends_error


def test_confidence_falls_when_several_replies_could_have_the_credit():
    sure = resolution("solution_confidence", OOM, "bob: Reduce the batch size.", "ann: That fixed it, thanks!")
    ideas = ["bob: Reduce the batch size.", "cat: Enable AMP.", "dan: Use a smaller model."]
    assert sure >= 0.85 > resolution("solution_confidence", OOM, *ideas, "ann: That fixed it, thanks!")
