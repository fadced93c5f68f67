"""Answer "which PyTorch for this machine?", whether a person asks it or a failed install does."""

import re
from dataclasses import replace

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import Version, dotted, numbers, pytorch_releases
from cuda_errors.diagnose.setups.commands import installer_of
from cuda_errors.diagnose.setups.findings import Fault
from cuda_errors.diagnose.setups.installation import Gpu, Installation
from cuda_errors.diagnose.setups.packages import COMPANIONS, Package, tag_cuda
from cuda_errors.diagnose.setups.remedies import wheel_steps
from cuda_errors.diagnose.setups.results import SetupStep
from cuda_errors.diagnose.setups.wheels import Wish, fitting_wheel, is_vendors
from cuda_errors.extract import Extraction

_WHEEL = r"(?:(?:py)?torch(?:vision|audio)?(?![\w.])|xformers|vllm|triton|cuda (?:version|build)|wheel)"
_ASKS = re.compile(
    rf"\b(?:which|what)\s+(?:(?:is|are|the|right|correct|best|latest|newest|versions?|builds?|releases?|of)\s+)*{_WHEEL}"
    rf"|\b(?:how (?:do i|can i|to)|command to|want to|need to) (?:install|get|set up) {_WHEEL}"
    rf"|\b(?:right|correct|best|compatible|recommend\w*|need)\s+(?:(?:an?|the|versions?|builds?|of)\s+)*{_WHEEL}"
    rf"|^\W*(?:install )?{_WHEEL}(?: version| build)? (?:for|on)\b|\bdoes (?:py)?torch (?:support|work|run)",
    re.IGNORECASE,
)
# A question in a longer text is seldom what the text is about.
_LONGEST_QUESTION = 1000
_NO_WHEEL = re.compile(r"(?:the requirement|distribution found for|versions? of|install(?:able)? `?)\s*torch(?![\w-])")
_INDEX = re.compile(r"download\.pytorch\.org/whl/(cu\d{2,3})\b")
_OTHER_HARDWARE = re.compile(r"\b(?:amd|radeon|rocm|intel arc|xpu|tpu|gfx\d+|mi\d{3}x?)\b", re.IGNORECASE)
_NO_GPU = re.compile(r"\b(?:cpu[ -]only|no gpu|without (?:a )?(?:gpu|cuda))\b", re.IGNORECASE)


def failed_index(text: str, found: Installation) -> Version:
    """The CUDA of the index on which pip found no torch."""
    index = _INDEX.search(text) if _has_found_no_wheel(text, found) else None
    return tag_cuda(index[1]) if index else ()


def _has_found_no_wheel(text: str, found: Installation) -> bool:
    return "install.no_distribution" in found.error_types and bool(_NO_WHEEL.search(text))


def index_fault(catalog: Catalog, found: Installation, cuda: Version) -> Fault | None:
    """An index whose releases all ended before this Python, or began after it."""
    on_index = [release for release in pytorch_releases(catalog).values() if dotted(cuda) in release.builds]
    if not on_index or len(found.python) < 2 or any(release.takes_python(found.python) for release in on_index):
        return None
    reason = (
        f"The index for CUDA {dotted(cuda)}, whose last PyTorch is {on_index[-1].id}, has no complete set of wheels"
    )
    return Fault("python_unsupported", f"{reason} for Python {dotted(found.python)}.")


def answer_steps(catalog: Catalog, text: str, extraction: Extraction, found: Installation) -> list[SetupStep]:
    """Nothing unless the text asks which wheel to take."""
    asks = len(text) < _LONGEST_QUESTION and bool(_ASKS.search(text)) and found.error_types <= {"cuda.not_available"}
    if not (asks or _has_found_no_wheel(text, found)) or (_OTHER_HARDWARE.search(text) and not found.gpus):
        return []
    if found.is_jetson:
        return [SetupStep("Install NVIDIA's own PyTorch wheel for your Jetson's JetPack release.")]
    if is_vendors(found):
        return []
    if asks:
        found = _as_asked(found, extraction)
    if _NO_GPU.search(text) and not found.gpus:
        found = replace(found, flavour="cpu")
    # A CUDA version in a question is what the driver or the toolkit has, so the wheel should be of its family.
    named = (version for version in extraction.versions if version.component == "cuda" and asks)
    cuda = found.cuda or failed_index(text, found) or next((numbers(version.version)[:2] for version in named), ())
    wanted = tuple(library.component for library in extraction.libraries if library.component in COMPANIONS)
    wish = Wish(packages=wanted, needs_cuda=bool(cuda) or (asks and found.flavour != "cpu" and not found.torch))
    wheel = cuda and fitting_wheel(catalog, found, replace(wish, toolkit=cuda))
    if not (wheel := wheel or fitting_wheel(catalog, found, wish)):
        return [SetupStep("The catalogue lists no wheel for this GPU: PyTorch would have to be built from source.")]
    if not asks and wheel.is_installed and wheel.cuda in ((), cuda):
        return []  # what was asked for exists, so the install failed over something else
    found = replace(found, packages={name: [Package(None)] for name in wanted} | found.packages)
    wheel = replace(wheel, is_installed=wheel.is_installed and asks and bool(wanted))
    return wheel_steps(catalog, found, installer_of(text), wheel, force=False)


def _as_asked(found: Installation, extraction: Extraction) -> Installation:
    """After "should I install", the extractor takes the machine's own facts for advice."""
    said = {version.component: version.version for version in reversed(extraction.versions)}
    gpus = [Gpu(gpu.gpu, numbers(gpu.compute_capability)) for gpu in extraction.gpus]
    return replace(
        found,
        python=found.python or numbers(said.get("python"))[:2],
        driver=found.driver or said.get("driver"),
        gpus=list(dict.fromkeys(gpus)) or found.gpus,
    )
