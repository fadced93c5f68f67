"""What the check of a set-up returns."""

from typing import Literal, NamedTuple

from msgspec import Struct

FindingCode = Literal[
    "gpu_not_in_build",
    "driver_too_old",
    "cpu_only_build",
    "torchvision_mismatch",
    "companion_mismatch",
    "python_unsupported",
    "toolkit_mismatch",
]


class Finding(Struct, frozen=True, kw_only=True):
    """Something that is wrong with the set-up."""

    code: FindingCode
    message: str
    """The reason, then the remedy and the install command where they exist."""
    reason: str
    remedy: str | None = None
    install_command: str | None = None


class Recommendation(Struct, frozen=True, kw_only=True):
    """The answer to "which PyTorch for this machine?"."""

    text: str
    command: str | None


class SetupStep(NamedTuple):
    """One action, of at most 300 characters with its command."""

    text: str
    command: str | None = None


class SetupCheck(Struct, frozen=True, kw_only=True):
    findings: list[Finding]
    steps: list[SetupStep]
    """What mends all the findings, in order."""
    unchecked: list[str]
    """What could not be checked, and why."""
    recommendation: Recommendation | None = None
