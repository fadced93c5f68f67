import pytest

from cuda_errors import diagnose_text
from cuda_errors_tests.diagnose.pastes import ASSERT, OOM, TRACEBACK

STEPS = "step 100 loss 3.1\nstep 9000 loss 1.2\n"
CAUGHT = f"caught: {OOM}. Retrying with batch size 32\n"
TIME_LIMIT = "slurmstepd: error: *** JOB 7 ON gpu-04 CANCELLED AT 2026-02-11T03:00:12 DUE TO TIME LIMIT ***\n"
SIGTERM = f"{TRACEBACK}torch.distributed.elastic.multiprocessing.api.SignalException: Process 2 got signal: 15\n"
NOT_FOUND = "urllib.error.HTTPError: HTTP Error 404: Not Found\n"
CASES = {
    "caught long before": (f"{CAUGHT}{STEPS}{TRACEBACK}KeyError: 'x'", "other.unclassified", "fix_job"),
    "caught, then fatal": (f"{CAUGHT}{STEPS}{TRACEBACK}{OOM}", "cuda.out_of_memory", "fix_job"),
    "caught, and the job ends well": (f"{CAUGHT}{STEPS}Training completed.", None, "none"),
    "buffered output after a crash": (f"{TRACEBACK}{OOM}\n{STEPS * 5}", "cuda.out_of_memory", "fix_job"),
    "a script goes on after a crash": (f"{TRACEBACK}{OOM}\nJob finished", "cuda.out_of_memory", "fix_job"),
    "a script goes on after a signal": ("Segmentation fault (core dumped)\nDone", "system.segfault", "fix_environment"),
    "a tool's report after the error": (
        "librocblas.so.4: cannot open shared object file\n$ rocminfo\n*** Done ***",
        "install.missing_library",
        "fix_environment",
    ),
    "a script goes on after buffered output": (
        f"{TRACEBACK}{OOM}\n{STEPS}Job finished",
        "cuda.out_of_memory",
        "fix_job",
    ),
    "a handled 404": (f"{NOT_FOUND}Killed\nninja: build stopped", "build.compiler_killed", "fix_environment"),
    "the scheduler before its signal": (STEPS + TIME_LIMIT + SIGTERM, "scheduler.time_limit", "fix_job"),
    "a crash that hung": (f"{TRACEBACK}KeyError: 'x'\n{TIME_LIMIT}", "other.unclassified", "fix_job"),
    "preemption": (TIME_LIMIT.replace("TIME LIMIT", "PREEMPTION") + SIGTERM, "scheduler.preempted", "retry"),
    "an optional library": (
        f"libfoo.so: cannot open shared object file\n{TRACEBACK}{ASSERT}",
        "cuda.device_side_assert",
        "fix_job",
    ),
    "a harmless warning": (
        "UserWarning: Failed to load image Python extension: libjpeg.so: cannot open shared object file",
        None,
        "none",
    ),
    "a destructor's error after the end": (
        f"Training completed.\nException ignored in: <function Pool.__del__>\n{TRACEBACK}KeyError: 'x'",
        None,
        "none",
    ),
    "a crash after a destructor's error": (
        f"Training completed.\nException ignored in: <function __del__>\nKeyError: 'x'\n{TRACEBACK}{OOM}",
        "cuda.out_of_memory",
        "fix_job",
    ),
    "a probe for an optional library": (f"/usr/bin/ld: cannot find -laio\n{STEPS}", None, "none"),
    "a metric named error": (f"{STEPS}test error 0.07, failed batches: 0", None, "none"),
    "a complaint far from the end": ("The output is wrong.\n" + "INFO loaded a layer\n" * 99, None, "unknown"),
    "a question before a log": (f"I have a small model.\n{STEPS * 40}", None, "unknown"),
    "a question after a good end": (f"{STEPS}Training completed.\nIs that all right?", None, "none"),
    "the shell's notice": (f"{STEPS}Killed\n", "system.killed", "fix_job"),
    "no sign of a job": ("Dear team,", None, "unknown"),
    "trouble with no message": (f"{STEPS}and then it is stuck", None, "unknown"),
}


@pytest.mark.parametrize(("text", "root", "action"), CASES.values(), ids=CASES)
def test_the_root_is_what_ended_the_job(text, root, action, tmp_path):
    answer = diagnose_text(text, home=tmp_path)
    assert ([error.error_type for error in answer.errors if error.is_root], answer.action) == (
        [root] * bool(root),
        action,
    )


def test_a_long_log_keeps_the_progress_that_shows_an_error_was_outlived(tmp_path):
    answer = diagnose_text(f"{STEPS * 5000}{CAUGHT}{STEPS * 9000}{TIME_LIMIT}", home=tmp_path)
    assert [error.error_type for error in answer.errors] == ["scheduler.time_limit", "cuda.out_of_memory"]
