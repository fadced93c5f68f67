"""Answer "which PyTorch for this machine?", whether a person asks it or a failed install does."""

import re
from dataclasses import replace

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import Version, dotted, numbers, pytorch_releases
from cuda_errors.diagnose.setups.commands import installer_of
from cuda_errors.diagnose.setups.findings import Fault
from cuda_errors.diagnose.setups.installation import Gpu, Installation
from cuda_errors.diagnose.setups.packages import COMPANIONS, Package, tag_cuda
from cuda_errors.diagnose.setups.remedies import JETSON_STEP, no_wheel_step, wheel_steps
from cuda_errors.diagnose.setups.results import SetupStep
from cuda_errors.diagnose.setups.wheels import Wish, fitting_wheel
from cuda_errors.extract import Extraction

_ASKS = re.compile(
    r"""
    (?: \b(?:which|what|right|correct|best|compatible|recommend\w*|need)\s+
        (?:(?:is|are|an?|the|right|correct|best|latest|newest|versions?|builds?|releases?|of)\s+)*
      | ^\W* )
    (?:(?:py)?torch(?:vision|audio)?|xformers|vllm|triton|cuda|wheel)\s+(?:(?:version|build|wheel|release)s?\s+)?
    (?:for|on\ (?:my|an?)|(?:should|do|can|must)\ (?:i|we)\ (?:install|use|need|get|pick)|to\ (?:install|get|pick)
      |(?:works?|goes|is\ compatible)\ (?:with|on|for)|supports|fits|matches)\b
    | \b(?:how\ (?:do\ i|can\ i|to)|command\ to|want\ to|need\ to)\ (?:install|set\ up)\ (?:py)?torch\s
    | \bwhat\ (?:should|do)\ i\ install | \bdoes\ (?:py)?torch\ support
    | \b(?:which|what)\b[^.?\n]{0,40}
      (?:(?:torch|cuda)\ (?:version|build|wheel|release)|(?:version|build|release)\ of\ (?:py)?torch
        |\bindex[ -]url|\bwheel|torch\ (?:should|do|can|must|will|would)\ (?:i|we)\b|pip\ (?:install\ )?command)
    | \b(?:pip|install|installation)\ command\b | torch\ (?:version|build|wheel)s?\ (?:for|to|that|would|should|will)\b
    | \b(?:is\ there|any|recommend|looking\ for)\b[^.?\n]{0,20}torch\ (?:version|build|wheel|release|that)
    """,
    re.IGNORECASE | re.VERBOSE,
)
# A question in a longer text is seldom what the text is about.
_LONGEST_QUESTION = 1000
_LONGEST_HINT = 300
_HINTS = re.compile(
    r"\b(?:install(?:ing)?|versions?|compatible|recommend\w*|(?:which|what|right|best|latest|newest) (?:py)?torch"
    r"(?= ?[?.,]| that| to |$))\b",
    re.IGNORECASE,
)
_NO_WHEEL = re.compile(r"(?:the requirement|distribution found for|versions? of|install(?:able)? `?)\s*torch(?![\w-])")
_INDEX = re.compile(r"download\.pytorch\.org/whl/(cu\d{2,3})\b")
_OTHER_HARDWARE = re.compile(r"\b(?:amd|radeon|rocm|intel arc|xpu|tpu|gfx\d+|mi\d{3}x?)\b", re.IGNORECASE)
_PYTORCH_ALONE = {"pytorch", "torchvision", "torchaudio", "transformers", "diffusers", "cuda", "driver", "python"}
_ALWAYS_BUILT = ((7, 5), (9, 0))
_NO_GPU = re.compile(r"\b(?:cpu[ -]only|no gpu|without (?:a )?(?:gpu|cuda))\b", re.IGNORECASE)


def failed_index(text: str, found: Installation) -> Version:
    """The CUDA of the index on which pip found no torch."""
    index = _INDEX.search(text) if _has_found_no_wheel(text, found) else None
    return tag_cuda(index[1]) if index else ()


def _has_found_no_wheel(text: str, found: Installation) -> bool:
    return "install.no_distribution" in found.error_types and bool(_NO_WHEEL.search(text))


def index_fault(catalog: Catalog, text: str, found: Installation) -> Fault | None:
    """pip found no torch, on an index whose releases all ended before this Python, or began after it."""
    if len(found.python) < 2 or not _has_found_no_wheel(text, found):
        return None
    cuda = dotted(failed_index(text, found))
    on_index = [release for release in pytorch_releases(catalog).values() if not cuda or cuda in release.builds]
    if not on_index or any(release.takes_python(found.python) for release in on_index):
        return None
    releases = f"The index for CUDA {cuda}" if cuda else "The catalogue"
    reason = f"{releases}, whose last PyTorch is {on_index[-1].id}, has no full set of wheels"
    return Fault("python_unsupported", f"{reason} for Python {dotted(found.python)}.")


def answer_steps(catalog: Catalog, text: str, extraction: Extraction, found: Installation) -> list[SetupStep]:
    """Nothing unless the text asks which wheel to take."""
    if (found.is_vendors and not found.is_jetson) or (not found.gpus and _OTHER_HARDWARE.search(text)):
        return []
    libraries = [library.component for library in extraction.libraries]
    if _has_found_no_wheel(text, found):
        return _for_failed_install(catalog, text, found)
    if _lacks_kernels(found) and _PYTORCH_ALONE.issuperset(libraries):
        return _steps(catalog, text, found, Wish(), force=True)
    if len(text) > _LONGEST_QUESTION or found.error_types - {"cuda.not_available"}:
        return []
    found = _as_asked(found, extraction)
    # Wordings vary without end, but a few words that name the hardware, and PyTorch with no version, mean one thing.
    is_shopping = (found.gpus or found.has_driver) and "pytorch" in libraries and not (found.torch or found.error_types)
    if not (_ASKS.search(text) or (is_shopping and len(text) < _LONGEST_HINT and _HINTS.search(text))):
        return []
    # A CUDA version in a question is what the driver or the toolkit has, so the wheel should be of its family.
    named = (numbers(version.version)[:2] for version in extraction.versions if version.component == "cuda")
    cuda = found.cuda or next(named, ())
    if not (cuda or found.gpus or found.has_driver or found.python or found.torch or found.os):
        return []
    if _NO_GPU.search(text) and not found.gpus:
        found, cuda = replace(found, flavour="cpu"), ()
    wanted = tuple(name for name in libraries if name in COMPANIONS)
    found = replace(found, packages={name: [Package(None)] for name in wanted} | found.packages)
    needs_cuda = bool(cuda) or (found.flavour != "cpu" and not found.torch)
    return _steps(catalog, text, found, Wish(packages=wanted, needs_cuda=needs_cuda, toolkit=cuda))


def _lacks_kernels(found: Installation) -> bool:
    """With no PyTorch stated, the wheel is the likely cause only on a GPU that many builds leave out."""
    is_at_an_end = any(not _ALWAYS_BUILT[0] <= gpu <= _ALWAYS_BUILT[1] for gpu in found.capabilities)
    return is_at_an_end and not found.torch and not found.cuda and "cuda.no_kernel_image" in found.error_types


def _for_failed_install(catalog: Catalog, text: str, found: Installation) -> list[SetupStep]:
    """Nothing if that wheel is on that index: then the install failed over something else."""
    index = failed_index(text, found)
    cuda = index or (found.cuda if found.has_index_tag else ())
    if not found.is_official or (found.release and (dotted(index) in found.release.builds or not cuda)):
        return []
    # A release that the catalogue lacks is no guide to which one is wanted.
    found = replace(found, cuda=(), torch=found.torch if found.release else None)
    return _steps(catalog, text, found, Wish(needs_cuda=bool(cuda), toolkit=cuda))


def _steps(catalog: Catalog, text: str, found: Installation, wish: Wish, *, force: bool = False) -> list[SetupStep]:
    if found.is_jetson:
        return [JETSON_STEP]
    installer = installer_of(text)
    wanted, wish = wish.packages, replace(wish, packages=(*wish.packages, *installer.packages))
    wheel = fitting_wheel(catalog, found, wish) or fitting_wheel(catalog, found, replace(wish, toolkit=()))
    if wheel is None:
        return [no_wheel_step(catalog, found)]
    # Only a question about a companion says that its PyTorch is there already.
    wheel = replace(wheel, is_installed=wheel.is_installed and bool(wanted))
    return wheel_steps(catalog, found, installer, wheel, force=force)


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
