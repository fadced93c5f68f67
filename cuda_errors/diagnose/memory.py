"""Say what the numbers of an out-of-memory message mean."""

from cuda_errors.diagnose.results import MemoryCause, MemoryReading
from cuda_errors.extract.errors import ErrorMention

_GIB = 1 << 30
# A process's own CUDA context and libraries, and a desktop, take up to about this much beside PyTorch's allocator.
_OWN_OVERHEAD = 2 * _GIB
_OUTSIDE_SHARE = 0.2
# Some of the cache is always idle. Below this share of the GPU, regaining it only puts the error off.
_IDLE_SHARE = 0.05


def read_memory(error: ErrorMention) -> MemoryReading | None:
    """None unless the numbers that were printed settle the matter."""
    requested, capacity = error.requested_bytes, error.capacity_bytes
    if not requested or not capacity:
        return None
    verdict = _verdict(requested, capacity, error.free_bytes, error.allocated_bytes, error.reserved_bytes)
    return verdict and MemoryReading(
        cause=verdict[0],
        message=verdict[1],
        requested_bytes=requested,
        capacity_bytes=capacity,
        free_bytes=error.free_bytes,
        allocated_bytes=error.allocated_bytes,
        reserved_bytes=error.reserved_bytes,
    )


def _verdict(
    requested: int, capacity: int, free: int | None, allocated: int | None, reserved: int | None
) -> tuple[MemoryCause, str] | None:
    if requested > capacity:
        return "never_fits", (
            f"This request can never fit: {_size(requested)} at once, on a GPU of {_size(capacity)}. Freeing memory "
            "will not help. Look for a wrong shape or an accidental broadcast, or split the operation."
        )
    if free is None or allocated is None:
        return None
    held = max(reserved or 0, allocated)
    idle, outside = held - allocated, capacity - free - held
    if free >= requested + _OWN_OVERHEAD:
        return "limit", (
            f"{_size(free)} was free, more than the {_size(requested)} asked for, so the GPU is not full. Look for a "
            "cap (set_per_process_memory_fraction, a container's limit) or, on Windows, too little system memory."
        )
    if outside > max(_OWN_OVERHEAD, _OUTSIDE_SHARE * capacity, idle) and free + outside >= requested:
        return "another_process", (
            f"Another process is probably using this GPU: {_size(outside)} of its {_size(capacity)} is taken outside "
            f"PyTorch's allocator, which holds {_size(held)}. Find it with nvidia-smi, and stop it or use another GPU."
        )
    if idle >= _IDLE_SHARE * capacity and idle + free >= requested:
        return "fragmentation", (
            f"Fragmentation: PyTorch has {_size(idle)} reserved but unused, yet no block of {_size(requested)} in one "
            "piece. Set PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True (before PyTorch 2.1, max_split_size_mb:128)."
        )
    return "full", (
        f"The job needs more than this GPU has: its tensors hold {_size(allocated)} of {_size(capacity)}, and it "
        f"asked for {_size(requested)} more with {_size(free)} free. Make it smaller; emptying the cache will not help."
    )


def _size(count: int) -> str:
    if count >= _GIB:
        return f"{count / _GIB:,.2f} GiB"
    return f"{count / (1 << 20):.0f} MiB" if count >= 1 << 20 else f"{count:,} bytes"
