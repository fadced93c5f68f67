import pytest

from cuda_errors import diagnose_text

OLD = (
    "RuntimeError: CUDA out of memory. Tried to allocate {} GiB (GPU 0; {} GiB total capacity; "
    "{} GiB already allocated; {} GiB free; {} GiB reserved in total by PyTorch)"
)
NEW = (
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate {} GiB. GPU 0 has a total capacity of {} GiB of "
    "which {} GiB is free. Of the allocated memory {} GiB is allocated by PyTorch, and {:.2f} GiB is reserved by "
    "PyTorch but unallocated."
)


@pytest.mark.parametrize(
    ("requested", "capacity", "allocated", "free", "reserved", "cause"),
    [
        (90, 24, 1, 22, 1.1, "never_fits"),
        (1, 24, 2, 0.1, 2.2, "another_process"),
        (1, 24, 15, 0.2, 23, "fragmentation"),
        (1, 24, 22.5, 0.2, 22.8, "full"),
        (0.02, 24, 22.8, 0.01, 23, "full"),
        (0.5, 4, 2.6, 0.1, 2.7, "full"),
        (12, 24, 14, 6, 17, "full"),
        (1, 24, 4, 18, 4.5, "limit"),
    ],
)
def test_both_wordings_give_the_same_cause(requested, capacity, allocated, free, reserved, cause, tmp_path):
    old = OLD.format(requested, capacity, allocated, free, reserved)
    new = NEW.format(requested, capacity, free, allocated, reserved - allocated)
    assert [diagnose_text(text, home=tmp_path).errors[0].memory.cause for text in (old, new)] == [cause, cause]


def test_a_message_without_numbers_gets_no_reading(tmp_path):
    assert diagnose_text("RuntimeError: CUDA out of memory.", home=tmp_path).errors[0].memory is None
