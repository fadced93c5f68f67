"""Which of the three CUDA versions a number is, and which build of PyTorch a version is."""

import re

from cuda_errors.extract.environment.names import Name
from cuda_errors.extract.environment.numbers import FoundVersion
from cuda_errors.extract.results import CudaKind

_REACH = 120
_CLAUSE_END = re.compile(r"\n|[.;!?] |, (?:but|and|while|whereas)\b| but | while | whereas ")
_SMI = re.compile(r"nvidia[ -]?smi|\bsmi\b|driver (?:only )?(?:supports|reports|says|shows)")
_SMI_AFTER = re.compile(
    r"[ ,(]{1,3}(?:as )?(?:according to|per|from|in|via|(?:shown|reported) (?:by|in)) (?:the )?`?nvidia[ -]?smi"
)
_OTHER_SOURCE = re.compile(r"nvcc|torch|toolkit|conda|install")
_BUILD_BEFORE = re.compile(
    r"(?:torch\S{0,20}(?: v?[0-9]\S{1,20})?(?: nightly| binar\w+| wheels?| builds?)?"
    r"(?: with| w/| for| has| \+|\+| \(|-|_|(?: \w+){0,2} (?:built|compiled) (?:with|for|against))|py3\.[0-9]+_"
    r"|(?:binar\w+|wheels?|nightly|nightlies) (?:with|for)|torchvision has) ?(?:the )?$"
)
_BUILD_AFTER = re.compile(
    r"\)? (?:builds?|wheels?|binar|nightly|version of (?:py)?torch|(?:py)?torch (?:build|wheel))|_cudnn|py3"
)
_TOOLKIT_BEFORE = re.compile(
    r"(?:nvcc|toolkit|system|local(?:ly)?|cuda_home|cuda_path|module load)\b|nvidia/$|[/\\][^\s/\\]*[/\\]$"
    r"|\binstalled (?:the )?$|toolkit[/\\]+$"
)
_TOOLKIT_AFTER = re.compile(
    r"\)? (?:toolkit|sdk|(?:is )?installed|locally|system-wide|on (?:my|the) (?:system|machine))|\.r[0-9]"
)
_CONDA_BUILD = re.compile(r"[ =-]{1,40}(?:py[0-9.]{1,5}_)?(cpu|cuda[0-9.]{2,4}|rocm[0-9.]{1,5})|[ (-]{1,2}(cpu)\b")
_LOCAL_BUILD = re.compile(r"cpu|xpu|cu[0-9]{2,3}|rocm[0-9.]*[0-9]")
_COLLECTED_BUILD = re.compile(
    r"cuda used to build pytorch\s{0,40}: ?(none|n/a|could not)[^\n]{0,20}"
    r"(?:\s{1,3}rocm used to build pytorch\s{0,40}: ?([0-9]\.[0-9]))?"
)


def is_driver_ceiling(lowered: str, start: int, end: int) -> bool:
    """True when the text says that this CUDA version is the one nvidia-smi shows."""
    before = _clause_before(lowered, start)
    if before.endswith("__"):  # conda's virtual package
        return True
    sources = list(_SMI.finditer(before))
    if sources and not _OTHER_SOURCE.search(lowered, start - len(before) + sources[-1].end(), end):
        return True
    return _SMI_AFTER.match(lowered, end) is not None


def cuda_kind(lowered: str, name: Name, version: FoundVersion) -> CudaKind:
    written = lowered[name.start : version.start]
    if written.startswith(("cudatoolkit", "pytorch")) or "runtime-cu" in written or "runtime_cu" in written:
        return "build"  # the runtime that conda or pip installs for the wheel; it has no compiler
    if re.search("nvcc|toolkit|sdk|^cuda_(?:version=)?$", written):
        return "toolkit"
    before = _clause_before(lowered, name.start)
    if _BUILD_BEFORE.search(before[-70:]) or _BUILD_AFTER.match(lowered, version.end):
        return "build"
    if _TOOLKIT_BEFORE.search(before[-40:]) or _TOOLKIT_AFTER.match(lowered, version.end):
        return "toolkit"
    return "unknown"


def pytorch_build(lowered: str, version: FoundVersion) -> str | None:
    """`cu121`, `cpu` or `rocm6.2`: from the `+local` part, conda's build string or collect_env's next lines."""
    if version.build and (local := _LOCAL_BUILD.match(version.build)):
        return local[0]
    if conda := _CONDA_BUILD.match(lowered, version.end):
        return re.sub(r"^cuda([0-9]+)\.?", r"cu\1", conda[1] or conda[2])
    if version.component == "pytorch" and (
        collected := _COLLECTED_BUILD.search(lowered, version.end, version.end + 260)
    ):
        return f"rocm{collected[2]}" if collected[2] else "cpu" if collected[1] == "none" else None
    return None


def _clause_before(lowered: str, position: int) -> str:
    return _CLAUSE_END.split(lowered[max(0, position - _REACH) : position])[-1]
