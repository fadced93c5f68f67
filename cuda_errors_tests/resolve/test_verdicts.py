import pytest

from cuda_errors_tests.resolve.stories import OOM, fixes, resolved, thread

TWO_IDEAS = "Reduce the batch size, or enable gradient checkpointing."


def evidence(*lines):
    rows = resolved(thread(*lines))["fix_mentions"].filter(verdict="worked")
    return dict(rows.select("fix_type", "evidence").rows())


def test_advice_without_an_answer_is_only_suggested():
    assert fixes(OOM, f"bob: {TWO_IDEAS}") == {"suggested": {"reduce_batch_size", "gradient_checkpointing"}}


def test_the_strength_of_the_evidence():
    assert evidence(OOM, "bob*: Reduce the batch size.") == {"reduce_batch_size": "sole_remedy"}
    assert evidence(OOM, f"bob: {TWO_IDEAS}", "ann: That fixed it.") == {
        "reduce_batch_size": "one_of_several",
        "gradient_checkpointing": "one_of_several",
    }
    assert evidence(OOM, f"bob: {TWO_IDEAS}", "ann: Checkpointing fixed it.") == {
        "gradient_checkpointing": "named_by_asker"
    }


@pytest.mark.parametrize(
    "tried",
    [
        "I already tried a smaller batch and torch.cuda.empty_cache().",
        "Things I've tried:\n\n- batch size 1\n- torch.cuda.empty_cache()",
        "I halved the batch size. No difference. Emptying the cache did not help either.",
    ],
)
def test_what_the_asker_had_tried_failed(tried):
    assert fixes(f"{OOM}\n\n{tried}") == {"failed": {"reduce_batch_size", "empty_cache"}}


def test_a_failure_that_names_no_attempt_gets_no_catch_all():
    assert fixes("I tried calling the function, but nothing happens.") == {}


def test_the_askers_set_up_is_not_an_attempt():
    assert fixes("I installed PyTorch and built the extension from source. It crashes on import.") == {}


@pytest.mark.parametrize("words", ["That didn't help.", "Tried it, same error.", "No, it doesn't."])
def test_advice_that_is_turned_down_failed(words):
    assert fixes(OOM, "bob: Does it work with a smaller batch?", f"ann: {words}") == {"failed": {"reduce_batch_size"}}


def test_advice_that_could_not_be_followed_did_not_fail():
    replies = ["bob: Update the driver.", "ann: I can't upgrade anything here, so I still get the error."]
    assert fixes(OOM, *replies) == {"suggested": {"update_driver"}}


def test_a_remedy_that_relapsed_failed():
    assert fixes(OOM, "bob: Enable AMP.", "ann: Works now!", "ann: Spoke too soon.") == {"failed": {"mixed_precision"}}


def test_one_post_tells_of_a_failure_and_a_success():
    found = fixes(OOM, "ann: Rebooting changed nothing, but killing the stale process fixed it.")
    assert found == {"failed": {"reboot_or_reload_driver"}, "worked": {"kill_other_process"}}


def test_a_bystanders_remedy_worked_for_others():
    assert fixes(OOM, "cat: Killing a leftover process fixed it for me.") == {
        "worked_for_others": {"kill_other_process"}
    }


@pytest.mark.parametrize(
    "text",
    [
        "Run it with CUDA_LAUNCH_BLOCKING=1 and NCCL_DEBUG=INFO.",
        "If reserved memory is >> allocated memory try setting max_split_size_mb to avoid fragmentation.",
        "Don't call torch.cuda.empty_cache().",
        "Emptying the cache won't help.",
    ],
)
def test_diagnostics_printed_advice_and_warnings_are_not_remedies(text):
    assert fixes(OOM, f"bob: {text}") == {}


@pytest.mark.parametrize(
    "text",
    [
        "低版本的torch不支持这个算子",
        "高版本的pytorch会报这个错",
        "你用的是哪个版本的transformers？",
        "I upgraded to a 4090 and it started crashing.",
    ],
)
def test_a_version_or_card_that_is_only_described_is_no_remedy(text):
    assert fixes(OOM, f"bob: {text}") == {}


@pytest.mark.parametrize(
    ("error", "fix_type"),
    [
        ("RuntimeError: expected scalar type Float but found Double", "cast_dtype"),
        ("RuntimeError: Expected all tensors to be on the same device, but found cuda:0 and cpu!", "move_to_device"),
        ("RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x8 and 2x3)", "fix_shape"),
        ("Why is my accuracy so low?", "other_code_change"),
    ],
)
def test_a_line_of_code_is_read_in_the_light_of_the_error(error, fix_type):
    assert fixes(error, "bob*: ```\nx = x.float().view(4, -1).to(device)\n```") == {"worked": {fix_type}}


@pytest.mark.parametrize(
    ("version", "fix_type"),
    [("2.4.0", "upgrade_pytorch"), ("1.13.1", "downgrade_pytorch"), ("2.1.0", "reinstall_matching_build")],
)
def test_the_version_decides_what_an_install_command_is(version, fix_type):
    assert fixes(f"torch 2.1.0: {OOM}", f"bob*: pip install torch=={version}") == {"worked": {fix_type}}


def test_the_nightly_is_pytorchs_only_in_a_thread_about_it():
    assert fixes(OOM, "bob: Try the nightly.") == {"suggested": {"upgrade_pytorch"}}
    assert fixes("The viewer is blank.", "bob: Try the nightly.") == {"suggested": {"change_other_package"}}


@pytest.mark.parametrize(
    ("replies", "moves"),
    [
        (["bob: Upgrade to PyTorch 2.3.1.", "ann: That fixed it."], [(2, "pytorch", "2.1.0", "2.3.1", "upgrade")]),
        (["ann: Downgrading to 1.13 fixed it."], [(2, "pytorch", "2.1.0", "1.13", "downgrade")]),
        (["ann: Updating the driver from 535 to 550 fixed it."], [(2, "driver", "535", "550", "upgrade")]),
        (["bob: Upgrade to PyTorch 2.3.1.", "ann: That didn't help."], []),
        (["bob: I have torch 2.3.1. Reduce the batch size.", "ann: That fixed it."], []),
    ],
)
def test_version_moves(replies, moves):
    frames = resolved(thread(f"torch 2.1.0: {OOM}", *replies))
    assert frames["thread_version_moves"].drop("site", "thread_id").rows() == moves
