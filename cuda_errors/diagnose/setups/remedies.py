"""Turn faults into findings, with one wheel and one command that mend them all."""

from dataclasses import replace

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.advice import LONGEST_STEP
from cuda_errors.catalog.compatibility import Version, capability, dotted, numbers
from cuda_errors.diagnose.setups.commands import Installer, install_command
from cuda_errors.diagnose.setups.findings import Fault, lack_of_code
from cuda_errors.diagnose.setups.installation import Installation
from cuda_errors.diagnose.setups.results import Finding, SetupStep
from cuda_errors.diagnose.setups.support import lowest_driver, missing_driver
from cuda_errors.diagnose.setups.wheels import Wheel, Wish, fitting_wheel

JETSON_STEP = SetupStep("Install NVIDIA's own PyTorch wheel for your Jetson's JetPack release.")
_BUILD_FAULTS = {"cpu_only_build", "gpu_not_in_build"}
_LOCKED = "Put the same versions and index in pyproject.toml ([tool.uv.sources]), or `uv sync` will undo the change."


def mend(
    catalog: Catalog, found: Installation, installer: Installer, faults: list[Fault], *, needs_cuda: bool
) -> tuple[list[Finding], list[SetupStep]]:
    """The findings, and the steps that mend them."""
    codes = {fault.code for fault in faults}
    wish = Wish(
        packages=(*installer.packages, *(name for fault in faults for name in fault.packages)),
        needs_cuda=needs_cuda or "cpu_only_build" in codes,
        replaces=bool(codes & _BUILD_FAULTS),
    )
    if codes == {"toolkit_mismatch"}:
        steps = _toolkit_steps(catalog, found, installer, wish)
    else:
        steps = _steps(catalog, found, installer, faults, wish)
    remedy = " ".join(step.text for step in steps)
    command = next((step.command for step in steps if step.command), None)
    findings = [
        Finding(
            code=fault.code,
            message=" ".join(filter(None, (fault.reason, remedy, command and f"Install it with: {command}"))),
            reason=fault.reason,
            remedy=remedy,
            install_command=command,
        )
        for fault in faults
    ]
    return findings, steps


def _steps(
    catalog: Catalog, found: Installation, installer: Installer, faults: list[Fault], wish: Wish
) -> list[SetupStep]:
    codes = {fault.code for fault in faults}
    if found.os == "macos" and "cpu_only_build" in codes:
        return [SetupStep('There is no CUDA for macOS: use the device "mps" or "cpu".')]
    wheel = fitting_wheel(catalog, found, wish)
    if found.is_vendors:
        return [_vendor_step(found, wheel, faults)]
    update = _update_driver(catalog, found, found.cuda)
    if wheel is None:
        return [no_wheel_step(catalog, found), *([update] if "driver_too_old" in codes else [])]
    if codes == {"driver_too_old"} and (wheel.is_installed or missing_driver(catalog, found, wheel.cuda)):
        return [update]
    force = not (wheel.is_installed or _has_same_build(found, wheel)) or any(fault.is_other_cuda for fault in faults)
    steps = wheel_steps(catalog, found, installer, wheel, force=force)
    if codes == {"python_unsupported"} and found.release and found.release.python and wheel.release != found.release:
        pythons = "{} to {}".format(*found.release.python)
        steps.append(SetupStep(f"Or keep PyTorch {found.release.id}, in an environment with Python {pythons}."))
    if codes == {"driver_too_old"}:
        steps.append(SetupStep(f"Or keep this PyTorch: {update.text[0].lower()}{update.text[1:]}"))
    if "toolkit_mismatch" in codes and wheel.cuda[:1] != found.toolkit[:1]:
        steps.append(_install_toolkit(wheel.cuda))
    return steps


def _has_same_build(found: Installation, wheel: Wheel) -> bool:
    return not wheel.cuda or wheel.cuda == found.cuda


def wheel_steps(
    catalog: Catalog, found: Installation, installer: Installer, wheel: Wheel, *, force: bool, lead: str = "Install"
) -> list[SetupStep]:
    """Install the wheel, after whatever it is known to need."""
    steps = []
    if wheel.cuda and missing_driver(catalog, found, wheel.cuda):
        steps.append(_update_driver(catalog, found, wheel.cuda))
    if wheel.release.python and not wheel.release.takes_python(found.python):
        steps.append(SetupStep("Make an environment with Python {} to {}.".format(*wheel.release.python)))
        installer, wheel = replace(installer, python=None), replace(wheel, is_installed=False)
    command = install_command(installer, found, wheel, force=force)
    if wheel.is_installed:
        action = f"Keep {wheel.name}, and install {_listed(_changes(found, wheel))}"
    else:
        action = f"{lead} {wheel.name}" + (f", with vLLM {wheel.pins['vllm']}" if "vllm" in wheel.pins else "")
    action += " for the CPU" if found.flavour == "cpu" and not (wheel.cuda or wheel.is_installed) else ""
    place = ", from ComfyUI's portable folder" if installer.name == "comfyui" and command.startswith(".") else ""
    texts = (f"{action}{place}{_given(catalog, found, wheel)}.", f"{action}{place}.", "Install a matching set.")
    steps.append(SetupStep(next((text for text in texts if len(text + command) < LONGEST_STEP), "Run:"), command))
    if wheel.left_out:
        names = _listed(list(wheel.left_out))
        steps.append(SetupStep(f"Remove {names}, or build from source: the catalogue has no wheel for {wheel.name}."))
    return steps + ([SetupStep(_LOCKED)] if installer.is_project else [])


def _changes(found: Installation, wheel: Wheel) -> list[str]:
    pins = wheel.pins or {"torchvision": wheel.release.torchvision}
    stated = {name: {package.version for package in packages} for name, packages in found.packages.items()}
    changed = [f"{name} {pin}" for name, pin in pins.items() if name in stated and pin not in stated[name]]
    return changed or ["the matching builds of its companions"]


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _given(catalog: Catalog, found: Installation, wheel: Wheel) -> str:
    """What the wheel needs that is not known to be there. A step may be read without those before it."""
    if not wheel.cuda or wheel.is_installed:
        return ""
    needs = []
    unknown_driver = None if found.has_driver else lowest_driver(catalog, found, wheel.cuda)
    if driver := unknown_driver or missing_driver(catalog, found, wheel.cuda):
        needs.append(f"driver {driver} or newer")
    if wheel.release.python and not (wheel.release.takes_python(found.python) and (found.python or found.torch)):
        needs.append("Python {} to {}".format(*wheel.release.python))
    built = sorted(map(capability, wheel.release.builds_for(found.is_arm).get(dotted(wheel.cuda), ())))
    if not found.capabilities and built and wheel.cuda != found.cuda:
        needs.append(f"a GPU of compute capability {dotted(built[0])} to {built[-1][0]}.x")
    return f", given {_listed(needs)}" if needs else ""


def _update_driver(catalog: Catalog, found: Installation, cuda: Version) -> SetupStep:
    floor = missing_driver(catalog, found, cuda)
    if not floor and not cuda and found.release:
        floor = missing_driver(catalog, found, numbers(found.release.pypi_build))
    return SetupStep(f"Update the NVIDIA driver to {floor} or newer." if floor else "Update the NVIDIA driver.")


def _install_toolkit(cuda: Version) -> SetupStep:
    return SetupStep(f"Install the CUDA {dotted(cuda)} toolkit and point CUDA_HOME at it.")


def _toolkit_steps(catalog: Catalog, found: Installation, installer: Installer, wish: Wish) -> list[SetupStep]:
    steps = [_install_toolkit(found.cuda)]
    wheel = None if found.is_vendors else fitting_wheel(catalog, found, replace(wish, toolkit=found.toolkit))
    if wheel and wheel.cuda != found.cuda and (found.toolkit[0] != found.cuda[0] or wheel.cuda == found.toolkit):
        steps += wheel_steps(catalog, found, installer, wheel, force=True, lead="Or keep your toolkit, and install")
    return steps


def _vendor_step(found: Installation, wheel: Wheel | None, faults: list[Fault]) -> SetupStep:
    if found.is_jetson and any(fault.code in _BUILD_FAULTS for fault in faults):
        return JETSON_STEP
    if found.is_amd and found.flavour != "rocm" and any(fault.code in _BUILD_FAULTS for fault in faults):
        return SetupStep(
            "Install PyTorch's ROCm build, from the index for your ROCm release: an AMD GPU needs that one."
        )
    is_known = wheel and any(fault.packages for fault in faults)
    wanted = _listed(_changes(found, wheel)) if wheel and is_known else "a matching set"
    return SetupStep(f"Install {wanted} from the index that your PyTorch came from.")


def no_wheel_step(catalog: Catalog, found: Installation) -> SetupStep:
    served = [gpu.name for gpu in found.gpus if gpu.name and not lack_of_code(catalog, found, gpu)]
    if served and len(found.gpus) > 1:
        return SetupStep(f"No wheel serves all these GPUs: show PyTorch only the {served[0]}, by CUDA_VISIBLE_DEVICES.")
    if not found.capabilities:
        return SetupStep("The catalogue lists no wheel that fits: build PyTorch from source.")
    targets = ";".join(map(dotted, found.capabilities))
    return SetupStep(
        f'The catalogue lists no wheel for this GPU: build PyTorch from source with TORCH_CUDA_ARCH_LIST="{targets}" '
        "and a CUDA that still compiles for it, or use another GPU."
    )
