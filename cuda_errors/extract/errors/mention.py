"""What the error component finds."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class ErrorMention:
    """One error in one text. The fields are the columns of `error_mentions`."""

    error_type: str
    signature_id: str
    signature: str
    message: str
    span_start: int
    span_end: int
    rule_id: str
    is_primary: bool = False
    role: str = "error"
    is_pasted: bool = True
    error_code: str | None = None
    exception_class: str | None = None
    frame_library: str | None = None
    frame_function: str | None = None
    in_traceback: bool = False
    requested_bytes: int | None = None
    capacity_bytes: int | None = None
    free_bytes: int | None = None
    allocated_bytes: int | None = None
    reserved_bytes: int | None = None
    gpu_arch: str | None = None
