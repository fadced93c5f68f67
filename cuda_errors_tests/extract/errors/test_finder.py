import pytest

from cuda_errors.catalog import Catalog
from cuda_errors.extract.errors import find_errors

GIB = 1024**3
MIB = 1024**2


def found(text, **options):
    return find_errors(text, Catalog(), **options)


def types_in(text, **options):
    return [mention.error_type for mention in found(text, **options)]


def primary(text):
    [mention] = [mention for mention in found(text) if mention.is_primary]
    return mention


@pytest.mark.parametrize(
    "text",
    [
        "if 'CUDA out of memory' in str(error):",
        'raise RuntimeError("CUDA out of memory")',
        "except (torch.cuda.OutOfMemoryError, ValueError) as error:",
        'logger.warning("CUDA out of memory, skipping the batch")',
        "if torch.cuda.is_available() == False:",
        "case cudaErrorLaunchTimeout:",
        "# skip the batch on CUDA OOM",
        'There is no "CUDA out of memory" or anything else in the log.',
        "No OOM or illegal memory access so far.",
        "Not a single CUDA error, OOM or NCCL timeout in the log.",
        "I want a wrapper that catches CUDA out of memory and retries.",
        'RETRYABLE = [\n    "CUDA out of memory",\n]',
        "It is not the usual device-side assert.",
        "I haven't had any cuDNN errors.",
        "不是OOM，显存只用了一半",
        "Would a 13B model give CUDA out of memory on this card?",
        "I am worried this will OOM on the smaller card.",
        "What happens if a rank hits an NCCL timeout?",
        "If you see RuntimeError: CUDA error: misaligned address, clone the slice.",
        "To avoid an OOM I chose a small batch.",
        "How do I set the NCCL timeout?",
        "host:1:1 [0] NCCL INFO Failed to open libnccl-net.so: cannot open shared object file",
        "Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.",
        "|  CUDA OOMs: 0  |  cudaMalloc retries: 0  |",
        "The game runs out of memory after the third level.",
        "It raises a ValueError",
        'except torch.OutOfMemoryError:\n    print("CUDA out of memory, next batch")',
        'raise RuntimeError(\n    "Sorry. "\n    "Expected all tensors to be on the same device"\n)',
        '    205             "Cannot re-initialize CUDA in forked subprocess. To use CUDA with "',
        "We never had an illegal memory access or an NCCL timeout.",
        "The nodes show zero Xid errors.",
        "What would happen if a worker hit a device-side assert?",
        "Should a node ever get an NCCL timeout, does the job restart?",
        "Could a longer prompt cause a CUDA OOM?",
        "Is there a possibility of a CUDA OOM?",
        "I searched the kernel log for Xid messages.",
        "It is a precaution against cuDNN errors.",
        "load_state_dict is happy, with no missing keys.",
        "# set first to avoid a later RuntimeError: CUDA error: initialization error",
        "Torch is compiled with CUDA enabled.",
        'return "CUDA out of memory" in error.args[0]',
        "Can I simulate a CUDA OOM in a unit test?",
        "A friend told me that old wheels cause undefined symbol errors.",
        "[preflight] Xid errors in the last 24h: 0",
        "tests/test_x.py::test_cuda_out_of_memory_is_retried PASSED",
        "Most threads are about CUDA out of memory; mine is slow.",
        "",
    ],
)
def test_not_a_report(text):
    assert found(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "If I use batch size 32 it runs out of memory.",
        "If I run it I get CUDA out of memory.",
        "If I run this it throws CUDA out of memory.",
        'device_map="auto" changes nothing, I get CUDA out of memory.',
        "No matter what I do I get CUDA out of memory.",
        "I can't get rid of this CUDA OOM.",
        "Without it I get CUDA out of memory.",
        "It should fit, but CUDA runs out of memory.",
        "How to avoid CUDA out of memory in a loop",
        "Otherwise it would throw RuntimeError: CUDA out of memory.",
        "out = model(x)  # RuntimeError: CUDA out of memory",
        'How to fix "RuntimeError: CUDA out of memory" in PyTorch',
    ],
)
def test_a_report_that_resembles_a_denial_or_code(text):
    assert types_in(text) == ["cuda.out_of_memory"]


def test_a_paraphrase_counts_in_prose_and_titles_but_not_in_code():
    text = "retry_on = OOM"
    assert types_in(text, code_spans=[(0, len(text))]) == []
    assert types_in("Out of memory after an hour", is_title=True) == ["cuda.out_of_memory"]
    assert not found("Training hits an OOM.")[0].is_pasted


@pytest.mark.parametrize(
    ("title", "error_type"),
    [
        ("NCCL-ERROR on four cards", "nccl.error"),
        ("cuda_out_of_memory in the second epoch", "cuda.out_of_memory"),
        ("An illegal-memory-access again", "cuda.illegal_memory_access"),
    ],
)
def test_a_title_or_a_short_question_may_join_an_errors_words(title, error_type):
    assert types_in(title, is_title=True) == types_in(title.replace("_", "-")) == [error_type]


def test_loose_words_mean_the_error_that_is_pasted():
    host = "\nRuntimeError: DefaultCPUAllocator: not enough memory: you tried to allocate 9 bytes."
    assert types_in("Training runs out of memory." + host) == ["system.out_of_host_memory"]
    assert types_in("Training gave a GPU OOM." + host) == ["cuda.out_of_memory", "system.out_of_host_memory"]


@pytest.mark.parametrize(
    ("first", "second", "error_type"),
    [("cuda.Half", "cuda.Float", "tensor.dtype_mismatch"), ("Float", "cuda.Float", "tensor.device_mismatch")],
)
def test_unequal_tensor_types_are_told_apart_by_what_differs(first, second, error_type):
    text = (
        "RuntimeError: Expected tensor for argument #1 'input' to have the same type as tensor for argument #2"
        f" 'weight'; but type torch.{first}Tensor does not equal torch.{second}Tensor"
    )
    assert types_in(text) == [error_type]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("AddBackward0 gave [2, 3]", "MmBackward gave []"),
        ("argument #1 'input' is odd (while checking arguments for conv)", "argument #3 'bias' is odd"),
    ],
)
def test_names_of_nodes_and_arguments_are_masked(first, second):
    assert primary(f"KeyError: {first}").signature == primary(f"KeyError: {second}").signature


def test_a_traceback_gives_class_message_and_last_frame():
    text = (
        "It fails:\nTraceback (most recent call last):\n"
        '  File "train.py", line 9, in <module>\n    model(x)\n'
        '  File "/env/lib/python3.11/site-packages/torch/nn/linear.py", line 116, in forward\n    return F.linear(x)\n'
        "RuntimeError: mat1 and mat2 shapes cannot be multiplied (2x3 and 4x5)\nAny idea?"
    )
    [mention] = found(text)
    assert (mention.exception_class, mention.frame_library, mention.frame_function) == (
        "RuntimeError",
        "torch",
        "forward",
    )
    assert mention.in_traceback
    assert text[mention.span_start : mention.span_end] == mention.message
    assert mention.message == "RuntimeError: mat1 and mat2 shapes cannot be multiplied (2x3 and 4x5)"


@pytest.mark.parametrize(
    "frame",
    [
        "File “C:\\env\\Lib\\site-packages\\timm\\layers.py”, line 3, in forward",
        "/env/lib/python3.7/dist-packages/timm/layers.py in forward(self, x)\n---> 3 return y",
        "File /env/site-packages/timm/layers.py:3, in forward(self, x)",
        '[rank1]:   File "/env/site-packages/timm/layers.py", line 3, in forward',
        '\x1b[36m(Worker pid=71)\x1b[0m   File "/env/site-packages/timm/layers.py", line 3,\nin forward',
    ],
)
def test_frames_in_other_dress(frame):
    [mention] = found(f"{frame}\n\x1b[0;31mKeyError\x1b[0m: 'depth'")
    assert (mention.frame_library, mention.frame_function, mention.message) == ("timm", "forward", "KeyError: 'depth'")


def test_a_frame_belongs_to_its_own_exception():
    first, second = found("File \"/x/site-packages/a/b.py\", line 1, in f\nKeyError: 'k'\nLater:\nOSError: gone")
    assert (first.in_traceback, second.in_traceback) == (True, False)


def test_a_cpp_exception():
    [mention] = found("terminate called after throwing an instance of 'std::length_error'\n  what():  vector too long")
    assert (mention.exception_class, mention.signature) == ("std::length_error", "std::length_error: vector too long")


def test_a_message_on_the_line_after_its_class():
    assert primary("ValueError: \nthe widget is upside down").signature == "ValueError: the widget is upside down"


def test_the_notebook_header_is_not_a_second_exception():
    assert len(found("KeyError: Traceback (most recent call last)\n<ipython-input-1-a> in f()\nKeyError: 'k'")) == 1


def test_a_chain_starts_with_its_cause():
    text = "KeyError: 'k'\n\nThe above exception was the direct cause of the following exception:\n\nOSError: no config"
    assert primary(text).exception_class == "KeyError"


def test_a_wrapper_gives_way_to_what_it_wraps():
    text = "IndexError: Caught IndexError in DataLoader worker process 0.\nIndexError: index out of range in self"
    assert types_in(text) == ["tensor.index_out_of_range"]


def test_an_assert_outranks_the_status_that_it_caused():
    text = (
        "RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`\n"
        "Indexing.cu:702: block: [1,0,0], thread: [32,0,0] Assertion `srcIndex < srcSelectDimSize` failed."
    )
    assert types_in(text) == ["cublas.error", "cuda.device_side_assert"]
    assert primary(text).error_code == "cudaErrorAssert"


def test_an_exception_on_the_line_of_the_code_that_raised_it():
    message = "Torch not compiled with CUDA enabled"
    assert primary(f'raise AssertionError("{message}") AssertionError: {message}').signature == message


def test_an_xid_stands_beside_the_cuda_error_that_follows_it():
    text = "NVRM: Xid (PCI:0000:01:00): 31, pid=7\nRuntimeError: CUDA error: an illegal memory access was encountered"
    assert [mention.error_code for mention in found(text)] == ["Xid 31", "cudaErrorIllegalAddress"]


def test_warnings_and_launcher_notices_come_last():
    text = (
        "W dso_loader.cc:64] Could not load dynamic library 'libnvinfer.so.7'\n"
        "torch.distributed.elastic.multiprocessing.errors.ChildFailedError:\n\n\n"
        "=====\nZeroDivisionError: division by zero"
    )
    assert [mention.role for mention in found(text)] == ["warning", "follow_on", "symptom"]
    assert primary(text).exception_class == "ZeroDivisionError"


def test_eight_ranks_count_once():
    lines = [f"[rank{n}]: torch.OutOfMemoryError: CUDA out of memory. GPU {n} is full" for n in range(8)]
    assert types_in("I get an OOM:\n" + "\n".join(lines)) == ["cuda.out_of_memory"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("cuda runtime error (77)", "cudaErrorIllegalAddress"),
        ("CUDA error 4", "cudaErrorCudartUnloading"),
        ("cuda runtime error (4) : unspecified launch failure", "cudaErrorLaunchFailure"),
        ("cuda runtime error (10) : invalid device ordinal", "cudaErrorInvalidDevice"),
        ("cuBLAS error 15 at gemm.cu:8", "CUBLAS_STATUS_NOT_SUPPORTED"),
        ("cuSPARSE error 3 in spmm", "CUSPARSE_STATUS_INVALID_VALUE"),
        ("CUDNN_STATUS_EXECUTION_FAILED_CUDART", "CUDNN_STATUS_EXECUTION_FAILED_CUDART"),
        ("NCCL error in: x.cpp:784, invalid usage, NCCL version 2.7.8", "ncclInvalidUsage"),
        ("NVRM: Xid (PCI:0000:01:00): 171, pid=7", "Xid 171"),
    ],
)
def test_error_code(text, code):
    assert [mention.error_code for mention in found(text)] == [code]


@pytest.mark.parametrize(
    "figures",
    [
        "(GPU 0; 8.00 GiB total capacity; 5.00 GiB already allocated; 100.00 MiB free; 1.00 GiB cached)",
        "(GPU 0; 8.00 GiB total capacity; 5.00 GiB already\nallocated; 100.00 MiB free;"
        " 6.00 GiB reserved in total by PyTorch)",
        "GPU 0 has a total capacty of 8.00 GiB of which 100.00 MiB is free. Process 7 has"
        " 1.20 GiB memory in use. Of the "
        "allocated memory 5.00 GiB is allocated by PyTorch, and 1.00 GiB is reserved by PyTorch but unallocated.",
    ],
)
def test_out_of_memory_figures_mean_the_same_in_every_release(figures):
    oom = primary(f"RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB {figures}")
    assert (oom.requested_bytes, oom.capacity_bytes, oom.free_bytes) == (2 * GIB, 8 * GIB, 100 * MIB)
    assert (oom.allocated_bytes, oom.reserved_bytes) == (5 * GIB, 6 * GIB)


@pytest.mark.parametrize(
    ("text", "architecture"),
    [
        ("RTX 5090 with CUDA capability sm_120 is not compatible with the current PyTorch installation.", "sm_120"),
        ("The current PyTorch install supports CUDA capabilities sm_37 sm_50.", None),
        ("nvcc fatal : Unsupported gpu architecture 'compute_89'", "sm_89"),
        ("Found GPU0 Quadro K4000 which is of cuda capability 3.0.", "sm_30"),
    ],
)
def test_architecture(text, architecture):
    assert primary(text).gpu_arch == architecture


def test_a_warning_that_runs_on_to_a_second_line():
    text = "init.py:8: RuntimeWarning: Failed to read the commit:\nNo module named 'app._version'\nKeyError: 'k'"
    assert primary(text).exception_class == "KeyError"


def test_a_windows_path_is_not_taken_for_a_markdown_escape():
    text = 'File "C:\\env\\site-packages\\torch\\_tensor.py", line 3, in backward\nKeyError: 1'
    assert primary(text).frame_library == "torch"
