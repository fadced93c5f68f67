"""Versions that tools print in a fixed form: collect_env, nvidia-smi, nvcc, wheel tags and error messages."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

from cuda_errors.catalog.components import Component
from cuda_errors.extract.environment.numbers import FoundVersion, unpack_cuda, unpack_python, unpack_tag
from cuda_errors.extract.results import CudaKind

_V = r"([0-9]{1,3}(?:\.[0-9]{1,4}){1,3})"
_DRIVER = r"([0-9]{3}\.[0-9]{2,3}(?:\.[0-9]{2})?)(?![0-9])"
_PACKED = r"((?:[89]|1[0-4])0[0-9]0)\b"
_SHOWN = (
    r"[)`'\"]{0,3}(?:\s{0,4}(?:#|:|==?|-+>|=>|is|returns|gives|shows|says|prints|outputs"
    r"|out ?\[[0-9]+\]:))?[\s`'\"]{0,6}"
)
_TAG = r"(75|80|9[0-2]|1[0-4][0-9])(?![0-9])"
_TUPLE = r"([0-9], [0-9]{1,2}, [0-9]{1,2})\)"
_DEFINES = r"([0-9]{1,2}\s{1,4}#? ?define cudnn_minor [0-9]{1,2}\s{1,4}#? ?define cudnn_patchlevel [0-9]{1,2})"
_API = "cuda-driver-api"


class Form(NamedTuple):
    rule: str
    cue: str
    """The literal text with which the form starts."""
    rest: str
    """A regex for what follows the cue. Its one group is the version."""
    component: str
    cuda_kind: CudaKind | None = None
    unpack: Callable[[str], str] = str


def _join_numbers(text: str) -> str:
    return ".".join(re.findall("[0-9]+", text))


_FORMS = (
    Form("collect_env", "cuda used to build pytorch", rf" {{0,40}}: ?{_V}", "cuda", "build"),
    Form("collect_env", "cuda runtime version", rf" {{0,40}}: ?{_V}", "cuda", "toolkit"),
    Form("collect_env", "gcc version", rf" {{0,40}}: ?\([^()\n]{{1,80}}\) {_V}", "gcc"),
    Form("compiler_banner", "cc (", rf"(?<![a-z]cc \()(?:gcc|ubuntu|debian)[^()\n]{{0,60}}\) {_V}", "gcc"),
    Form("collect_env", "libcudnn", r"[a-z_]{0,40}\.so\.([0-9]\.[0-9]{1,2}\.[0-9]{1,2})", "cudnn"),
    Form(
        "nvidia_smi", "driver version", rf" {{0,40}}:? ?[0-9.]{{3,12}}[\s,|]{{1,40}}cuda version {{0,40}}: ?{_V}", _API
    ),
    Form("nvidia_smi", "nvidia-smi", rf":? [0-9.]{{3,12}}[\s,|]{{1,40}}cuda version {{0,40}}: ?{_V}", _API),
    Form("nvcc", "compilation tools", rf",? release {_V}", "cuda", "toolkit"),
    Form("nvcc", "release ", r"([0-9]{1,2}\.[0-9]), v[0-9]", "cuda", "toolkit"),
    Form("nvcc", "release ", rf"[0-9]{{1,2}}\.[0-9], v{_V}", "cuda", "toolkit"),
    Form("driver_api", "found version ", _PACKED, _API, None, unpack_cuda),
    Form("driver_api", "cudadriverversion", rf":? {_PACKED}", _API, None, unpack_cuda),
    Form("driver_api", "driver's cuda version is ", _V, _API),
    Form("device_query", "driver version / runtime version", rf"\s{{1,40}}{_V}", _API),
    Form("device_query", "/ runtime version", rf"\s{{1,40}}[0-9.]{{3,4}} / {_V}", "cuda", "toolkit"),
    Form("printed", "nccl.version(", rf"{_SHOWN}\((2, ?[0-9]{{1,2}}, ?[0-9]{{1,2}})\)", "nccl", None, _join_numbers),
    Form("torch_config", "- cuda runtime ", _V, "cuda", "build"),
    Form("torch_config", "cuda_version=", rf"{_V}, cudnn_version", "cuda", "build"),
    Form("build_check", "detected cuda version", rf"\s{{1,12}}\({_V}\)", "cuda", "toolkit"),
    Form("build_check", "to compile", rf"\s{{1,12}}pytorch\s{{1,12}}\({_V}\)", "cuda", "build"),
    Form("build_check", "installed cuda version ", rf"{_V} does not match", "cuda", "toolkit"),
    Form("build_check", "torch was compiled with ", r"((?:9|1[0-4])\.[0-9])\b", "cuda", "build"),
    Form("build_check", "but source was compiled with: ", _V, "cudnn"),
    Form("build_check", "was compiled against (", _TUPLE, "cudnn", None, _join_numbers),
    Form("build_check", "but found runtime version (", _TUPLE, "cudnn", None, _join_numbers),
    Form("chinese", "驱动", rf"(?:版本号?)?[是为:： ]{{0,3}}{_DRIVER}", "driver"),
    Form("header", "cudnn_major ", _DEFINES, "cudnn", None, _join_numbers),
    Form("cmake", "cuda compiler identification is nvidia ", _V, "cuda", "toolkit"),
    Form("cmake", "found cuda", rf"(?:toolkit)?: [^\n]{{0,200}}?version \"{_V}", "cuda", "toolkit"),
    Form("driver_banner", "kernel module", rf"(?: for \w{{1,10}})? {{1,4}}{_DRIVER}", "driver"),
    Form("driver_banner", "nvml library version", rf": {_DRIVER}", "driver"),
    Form("driver_banner", "has the version ", _DRIVER, "driver"),
    Form("driver_banner", "kernel version ", rf"{_DRIVER}[.0-9]{{0,3}} does not match dso", "driver"),
    Form("driver_banner", "dso version ", _DRIVER, "driver"),
    Form("installer", "nvidia-linux-", rf"(?:x86_64|aarch64)-{_DRIVER}", "driver"),
    Form("installer", "cuda_", rf"[0-9.]{{3,9}}_{_DRIVER}_(?:linux|win)", "driver"),
    Form("installer", "cudnn-", rf"(?:linux|windows)-x86_64-{_V}", "cudnn"),
    Form("installer", "cudnn-", rf"{_V}-(?:linux|windows)", "cuda"),
    Form("installer", "cudnn-", rf"[0-9.]{{3,4}}-(?:linux|windows[0-9]{{0,2}})-x64-v{_V}", "cudnn"),
    Form("path", "pyenv/versions/", r"([23]\.[0-9]{1,2}(?:\.[0-9]{1,2})?)", "python"),
    Form("path", "python.framework/versions/", r"([23]\.[0-9]{1,2})", "python"),
    Form("local_tag", "+cu", _TAG, "cuda", "build", unpack_tag),
    Form("local_tag", "%2bcu", _TAG, "cuda", "build", unpack_tag),
    Form("wheel_tag", "cu", f"(?<![a-z]cu){_TAG}", "cuda", "build", unpack_tag),
    Form("wheel_tag", "cp", r"(?<![a-z0-9]cp)(27|3[4-9]|31[0-9])(?![0-9])", "python", None, unpack_python),
)
_CUES = AhoCorasick([form.cue for form in _FORMS])


@cache
def _pattern(number: int) -> re.Pattern[str]:
    """Compiled on first use: most texts need few, and a cold start pays for each."""
    return re.compile(re.escape(_FORMS[number].cue) + _FORMS[number].rest)


def read_structures(lowered: str, components: dict[str, Component], taken: set[int]) -> Iterator[FoundVersion]:
    """`taken` holds where versions already read start, and grows."""
    for number in sorted({number for number, _, _ in _CUES.find_matches_as_indexes(lowered, overlapping=True)}):
        form = _FORMS[number]
        for match in _pattern(number).finditer(lowered):
            start, end = match.span(1)
            version = form.unpack(match[1])
            if start not in taken and components[form.component].could_be(version):
                taken.add(start)
                yield FoundVersion(start, end, f"version.{form.rule}", form.component, version, form.cuda_kind)
