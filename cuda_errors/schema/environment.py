"""The tables of libraries, versions, GPUs and platforms that extraction writes."""

from cuda_errors.schema.table import MENTION_KEY, MENTION_PLACE, THREAD_KEY, Column, Table

COMPONENT = Column("component", "VARCHAR", "The catalogue's id for the component.", catalog_section="components")
ROLE = Column(
    "role",
    "VARCHAR",
    "`asker` is the failing set-up; `working` is stated to work afterwards.",
    values=("asker", "other_reporter", "advice", "working"),
)


def _text(name: str, meaning: str) -> Column:
    return Column(name, "VARCHAR", meaning, nullable=True)


def _version_part(name: str, position: str) -> Column:
    return Column(name, "BIGINT", f"The version's {position} number, for sorting.", nullable=True, minimum=0)


LIBRARY_MENTIONS = Table(
    "library_mentions",
    "a library named or imported",
    (*MENTION_PLACE, COMPONENT),
    key=(*MENTION_KEY, "component"),
    parent="posts",
    caveats="Only a library's first mention in each post is kept. A report's `cuDNN version: N/A` is no mention.",
)

VERSION_MENTIONS = Table(
    "version_mentions",
    "a component's version",
    (
        *MENTION_PLACE,
        COMPONENT,
        Column("version", "VARCHAR", "The bare version, to the precision given: `v2.1.0+cu118` is `2.1.0`."),
        _version_part("version_major", "first"),
        _version_part("version_minor", "second"),
        _version_part("version_patch", "third"),
        ROLE,
        Column(
            "cuda_kind",
            "VARCHAR",
            "For `cuda`: `build` is what the wheel was built with, `toolkit` the local install.",
            nullable=True,
            values=("build", "toolkit", "unknown"),
        ),
        _text("build", "For PyTorch's packages: `cu121`, `cpu` or `rocm6.2`, where the text states it."),
    ),
    key=(*MENTION_KEY, "component", "version"),
    parent="posts",
)

GPU_MENTIONS = Table(
    "gpu_mentions",
    "a GPU model",
    (
        *MENTION_PLACE,
        Column("gpu", "VARCHAR", "The bare model, such as `A100` or `RTX 3090`."),
        _text("gpu_family", "The architecture, such as Ampere."),
        _text("compute_capability", "Such as `8.6`."),
        ROLE,
    ),
    key=(*MENTION_KEY, "gpu"),
    parent="posts",
)

THREAD_ENVIRONMENTS = Table(
    "thread_environments",
    "a thread, with the asker's failing set-up",
    (
        *THREAD_KEY,
        _text("pytorch_version", "PyTorch."),
        _text("pytorch_build", "`cuda`, `cpu`, `rocm` or `xpu`: what that PyTorch was built for."),
        _text("torchvision_version", "torchvision."),
        _text("python_version", "Python."),
        _text("cuda_version", "The wheel's CUDA, else one of unknown kind, else the toolkit's."),
        _text("cuda_build_version", "The CUDA that the wheel was built with."),
        _text("cuda_toolkit_version", "The locally installed CUDA toolkit."),
        _text("cuda_driver_api_version", "The newest CUDA that the driver supports."),
        _text("driver_version", "The NVIDIA driver."),
        _text("cudnn_version", "cuDNN."),
        _text("gpu", "The GPU model."),
        _text("gpu_family", "The GPU's architecture."),
        _text("compute_capability", "The GPU's compute capability."),
        _text("os", "`linux`, `windows` or `macos`."),
        _text("platform", "Such as `wsl`, `docker`, `colab` or `jetson`."),
        _text("rocm_version", "AMD's ROCm."),
        _text("gfx_target", "The instruction set of an AMD GPU, such as `gfx1100`."),
    ),
    key=("site", "thread_id"),
    parent="threads",
    one_row_a_thread=True,
    caveats="What the asker did not state is null.",
)

TABLES = (LIBRARY_MENTIONS, VERSION_MENTIONS, GPU_MENTIONS, THREAD_ENVIRONMENTS)
