"""Which of the three CUDA versions a number is, and which build of PyTorch a version is."""

import re

from cuda_errors.extract.environment.names import Name, Post
from cuda_errors.extract.environment.numbers import FoundVersion
from cuda_errors.extract.model import CudaKind

_CLAUSE_END = re.compile(r"\n|[.;!?] |, and\b| (?:but|while|whereas) ")
_WHEELS_RUNTIME = re.compile(r"^cudatoolkit|^pytorch|runtime[-_]cu")  # what conda or pip installs; it has no compiler
_TOOLKITS_NAME = re.compile(r"nvcc|toolkit|sdk|^cuda_(?:version=)?$")
_IN_A_FOLDER = re.compile(r"[/\\][^\s/\\]*[/\\]$")  # `/usr/local/`
_CONDA_BUILD = re.compile(r"[ =-]{1,40}(?:py[0-9.]{1,5}_)?(cpu|cuda[0-9.]{2,4}|rocm[0-9.]{1,5})|[ (-]{1,2}(cpu)\b")
_LOCAL_BUILD = re.compile(r"cpu|xpu|cu[0-9]{2,3}|rocm[0-9.]*[0-9]")
_COLLECTED_BUILD = re.compile(
    r"""
    cuda\ used\ to\ build\ pytorch \s{0,40} :\ ? (?P<cuda> none | n/a | could\ not ) [^\n]{0,20}
    (?: \s{1,3} rocm\ used\ to\ build\ pytorch \s{0,40} :\ ? (?P<rocm>[0-9]\.[0-9]) )?
    """,
    re.VERBOSE,
)


def which_cuda(post: Post, name: Name, version: FoundVersion) -> tuple[str, CudaKind | None]:
    """The component and the kind of a version that was written beside a name of CUDA."""
    text, written = post.lowered, post.lowered[name.start : version.start]
    before = _CLAUSE_END.split(text[max(0, name.start - 120) : name.start])[-1]
    words = post.prose.read(before, text[version.end : version.end + 40].partition("\n")[0])
    is_runtime, is_toolkit = _WHEELS_RUNTIME.search(written), _TOOLKITS_NAME.search(written)
    if before.endswith("__") or (not is_runtime and not is_toolkit and words.say("cuda_of_the_driver")):
        return "cuda-driver-api", None  # conda's `__cuda` is the driver's too
    if is_runtime or (not is_toolkit and (words.say("cuda_of_the_wheel") or text.startswith("_cudnn", version.end))):
        return "cuda", "build"
    if is_toolkit or _IN_A_FOLDER.search(before) or words.say("cuda_of_the_machine"):
        return "cuda", "toolkit"
    return "cuda", "unknown"


def pytorch_build(lowered: str, version: FoundVersion) -> str | None:
    """`cu121`, `cpu` or `rocm6.2`: from the `+local` part, conda's build string or collect_env's next lines."""
    if local := _LOCAL_BUILD.match(version.local or ""):
        return local[0]
    if conda := _CONDA_BUILD.match(lowered, version.end):
        return re.sub(r"^cuda([0-9]+)\.?", r"cu\1", conda[1] or conda[2])
    if version.component == "pytorch" and (built := _COLLECTED_BUILD.search(lowered, version.end, version.end + 260)):
        return f"rocm{built['rocm']}" if built["rocm"] else "cpu" if built["cuda"] == "none" else None
    return None
