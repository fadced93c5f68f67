"""Versions that tools print in a fixed form: collect_env, nvidia-smi, nvcc, wheel tags and error messages."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from cuda_errors.extract.environment.numbers import FoundVersion, unpack_cuda, unpack_python, unpack_tag
from cuda_errors.extract.results import CudaKind

_DOTTED = r"([0-9]{1,3}(?:\.[0-9]{1,4}){1,3})"
_PRINTED = r"[)`'\"]{0,3}(?:\s{0,4}(?:#|:|=|==|->|is|returns|gives|shows|prints|out ?\[[0-9]+\]:))?[\s`'\"]{0,6}"


class Form(NamedTuple):
    rule: str
    cue: str
    """Literal text without which the pattern is not worth running."""
    pattern: str
    """Its one group is the version."""
    component: str
    cuda_kind: CudaKind | None = None
    unpack: Callable[[str], str] = str


def _dotted_tuple(numbers: str) -> str:
    return ".".join(re.findall("[0-9]+", numbers))


_API = "cuda-driver-api"
_FORMS = (
    Form("collect_env", "used to build", rf"cuda used to build pytorch\s{{0,40}}: ?{_DOTTED}", "cuda", "build"),
    Form("collect_env", "cuda runtime version", rf"cuda runtime version {{0,40}}: ?{_DOTTED}", "cuda", "toolkit"),
    Form("collect_env", "libcudnn", r"libcudnn[a-z_]{0,40}\.so\.([0-9]\.[0-9]{1,2}\.[0-9]{1,2})", "cudnn"),
    Form("nvidia_smi", "driver version", rf"driver version:? {{0,40}}:? ?[0-9.]{{3,12}}[\s,|]{{1,40}}cuda version {{0,40}}: ?{_DOTTED}", _API),
    Form("nvcc", "compilation tools", rf"compilation tools,? release {_DOTTED}", "cuda", "toolkit"),
    Form("nvcc", "release", rf"release [0-9]{{1,2}}\.[0-9], v{_DOTTED}", "cuda", "toolkit"),
    Form("nvcc", "release", r"release ([0-9]{1,2}\.[0-9]), v[0-9]", "cuda", "toolkit"),
    Form("driver_api", "found version", r"found version ([0-9]{1,2}0[0-9]0)\b", _API, None, unpack_cuda),
    Form("driver_api", "cudadriverversion", r"cudadriverversion:? ([0-9]{1,2}0[0-9]0)\b", _API, None, unpack_cuda),
    Form("device_query", "/ runtime version", rf"driver version / runtime version\s{{1,40}}{_DOTTED}", _API),
    Form("device_query", "/ runtime version", rf"/ runtime version\s{{1,40}}[0-9.]{{3,4}} / {_DOTTED}", "cuda", "toolkit"),
    Form("torch_attribute", "version.cuda", rf"version\.cuda{_PRINTED}{_DOTTED}", "cuda", "build"),
    Form("torch_attribute", "nccl.version", rf"nccl\.version\({_PRINTED}\((2, ?[0-9]+, ?[0-9]+)\)", "nccl", None, _dotted_tuple),
    Form("build_check", "detected cuda version", rf"detected cuda version \({_DOTTED}\)", "cuda", "toolkit"),
    Form("build_check", "used to compile", rf"used to compile\s{{1,4}}pytorch \({_DOTTED}\)", "cuda", "build"),
    Form("template", "cuda/cudnn", rf"cuda/cudnn(?: versions?)?[*: ]{{1,6}}v?{_DOTTED}", "cuda"),
    Form("template", "cuda/cudnn", rf"cuda/cudnn(?: versions?)?[*: ]{{1,6}}v?[0-9.]{{2,9}} ?[/,] ?v?{_DOTTED}", "cudnn"),
    Form("cmake", "compiler identification", rf"cuda compiler identification is nvidia {_DOTTED}", "cuda", "toolkit"),
    Form("cmake", "found cuda", rf"found cuda(?:toolkit)?: [^\n]{{0,200}}?version \"{_DOTTED}", "cuda", "toolkit"),
    Form("kernel_module", "kernel module", r"kernel module(?: for \w{1,10})? {1,4}([0-9]{3}\.[0-9.]{1,6}[0-9])", "driver"),
    Form("opengl", " nvidia ", r"\.[0-9] nvidia ([0-9]{3}\.[0-9]{2,3}(?:\.[0-9]{2})?)", "driver"),
    Form("wheel_tag", "cu", r"cu(?<![a-z]cu)(75|80|9[0-2]|1[0-3][0-9])(?![0-9])", "cuda", "build", unpack_tag),
    Form("wheel_tag", "cp", r"cp(?<![a-z0-9]cp)(27|3[4-9]|31[0-9])(?![0-9])", "python", None, unpack_python),
)  # fmt: skip

_compiled = cache(re.compile)  # on first use: most texts need few, and a cold start pays for each


def read_structures(lowered: str, taken: set[int]) -> Iterator[FoundVersion]:
    """`taken` holds where versions already read start, and grows."""
    for form in _FORMS:
        if form.cue not in lowered:
            continue
        for match in _compiled(form.pattern).finditer(lowered):
            start, end = match.span(1)
            if start not in taken:
                taken.add(start)
                version = form.unpack(match[1])
                yield FoundVersion(start, end, f"version.{form.rule}", form.component, version, form.cuda_kind)
