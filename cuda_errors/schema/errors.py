"""The tables of errors that extraction writes."""

from cuda_errors.schema.table import MENTION_KEY, MENTION_PLACE, Column, Table

UNCLASSIFIED = "other.unclassified"
ROLES = ("cause", "error", "symptom", "follow_on", "warning", "wrapper")
"""From the likeliest root cause to the least likely."""


def _bytes(name: str, meaning: str) -> Column:
    return Column(name, "BIGINT", f"Out of memory: {meaning}.", nullable=True, minimum=0)


ERROR_MENTIONS = Table(
    "error_mentions",
    "an error reported in a post",
    (
        *MENTION_PLACE,
        Column("error_type", "VARCHAR", "The catalogue's id for the error.", catalog_section="errors"),
        Column("signature_id", "VARCHAR", "Stable id of the signature."),
        Column("signature", "VARCHAR", "The message with its variable parts masked.", free_text=True),
        Column("message", "VARCHAR", "The message as it was posted.", free_text=True),
        Column("is_primary", "BOOLEAN", "The thread's root error. A thread has at most one."),
        Column("role", "VARCHAR", "How near the error usually is to the root cause.", values=ROLES),
        Column("is_pasted", "BOOLEAN", "The program's own words, not a person's paraphrase."),
        Column("error_code", "VARCHAR", "Canonical CUDA error name, library status or Xid.", nullable=True),
        Column("exception_class", "VARCHAR", "The exception's class.", nullable=True),
        Column("frame_library", "VARCHAR", "The library of the traceback's last frame.", nullable=True),
        Column("frame_function", "VARCHAR", "The function of the traceback's last frame.", nullable=True),
        Column("in_traceback", "BOOLEAN", "It ends a pasted traceback."),
        _bytes("requested_bytes", "the allocation that failed"),
        _bytes("capacity_bytes", "the GPU's total memory"),
        _bytes("free_bytes", "memory free on the GPU"),
        _bytes("allocated_bytes", "memory held by PyTorch's tensors"),
        _bytes("reserved_bytes", "memory held by PyTorch's allocator, tensors included"),
        Column("gpu_arch", "VARCHAR", "Architecture errors: the `sm_XX` that is not supported.", nullable=True),
    ),
    key=(*MENTION_KEY, "error_type", "signature_id"),
    parent="posts",
    caveats=f"An exception outside the catalogue has the type `{UNCLASSIFIED}` and a signature of its own.",
)

TABLES = (ERROR_MENTIONS,)
