"""NVIDIA GPU models, by architecture and compute capability."""

import re
from functools import lru_cache

from msgspec import Struct

from cuda_errors.catalog.files import Catalog, Entry
from cuda_errors.catalog.names import check_names

NUMBERED_MODEL = re.compile(
    r"""
    (?: (?P<series> rtx | gtx | gts | gt | mx | nvs | fx ) (?:\(tm\)|™)? [ _-]{0,2} (?P<pro> pro[ _-]? )? )?
    (?P<letters> g[bhpv] | [abchklmptv] | (?<=rtx\ )a\  | (?<=tesla\ )[a-z]- )?  # `A100`, `RTX A 6000`, `Tesla K-80`
    (?P<number> [0-9]{1,4}+ )
    (?P<suffix> [ _-]? (?:ti[ _-]?super|ti|super|(?:sff\ )?ada)                 # `4070 Ti Super`
              | (?<=090)\ d(?![a-z/:']) | mx | xm | [a-z] )?                    # `4090 D`, `940MX`, `L40S`
    (?: '?s | pcie | sxm[0-9]? | nvl | gpus? | laptop )?                        # what people join on: `H100NVL`
    """,
    re.VERBOSE,
)
"""The grammar of most models' names, in lower case."""
_NOT_THE_MODEL = re.compile(
    r"\b(?:nvidia|geforce|tesla|quadro|grid|gpu|laptop|mobile|generation|pcie|sxm\d?|nvl|hbm\de?|\d+ ?gi?b)\b"
)


class GpuGroup(Entry, frozen=True, kw_only=True):
    """Models that share an architecture and a compute capability."""

    family: str
    compute_capability: str
    models: tuple[str, ...]
    """Such as `A100` for every "NVIDIA A100-SXM4-80GB"."""
    ambiguous: tuple[str, ...] = ()
    """Those of `models` that also mean other things (`T4`, `L2`): they count only near a word about GPUs."""
    other_names: dict[str, str] = {}  # noqa: RUF012  (msgspec copies the default)
    """Another name, and the model that it means."""
    examples: dict[str, str]
    """Text, and the model that it names."""

    def __post_init__(self) -> None:
        if not re.fullmatch(r"\d{1,2}\.\d", self.compute_capability):
            raise ValueError('compute_capability: should look like "8.6", in quotes')
        check_names("models", tuple(model for model in self.models if not re.fullmatch(r"\d{3}MX?", model)))
        check_names("other_names", tuple(self.other_names))
        for field, models in (("ambiguous", self.ambiguous), ("other_names", self.other_names.values())):
            if unknown := sorted(set(models) - set(self.models)):
                raise ValueError(f"{field}: {unknown[0]!r} is not among the entry's models")


class Gpu(Struct, frozen=True):
    name: str
    family: str | None = None
    compute_capability: str | None = None
    is_ambiguous: bool = False


def gpu_key(name: str) -> str:
    """The same for every spelling of a name: `RTX 3080 Ti`, `rtx3080-ti`."""
    return re.sub(r"[\s_-]+", "", name.lower())


@lru_cache(maxsize=8)
def gpu_groups(catalog: Catalog) -> dict[str, GpuGroup]:
    return catalog.entries("gpus", GpuGroup)


@lru_cache(maxsize=8)
def gpus(catalog: Catalog) -> dict[str, Gpu]:
    """Every model, under the `gpu_key` of each of its names. `RTX 3090` is also `3090`, and `RTX A6000` `A6000`."""
    named: dict[str, Gpu] = {}
    for group in gpu_groups(catalog).values():
        for model in group.models:
            named[gpu_key(model)] = Gpu(model, group.family, group.compute_capability, model in group.ambiguous)
        named |= {gpu_key(name): named[gpu_key(model)] for name, model in group.other_names.items()}
    return {re.sub(r"^(?:rtx|gtx|gts|gt)", "", key): gpu for key, gpu in named.items()} | named


def find_gpu(catalog: Catalog, name: str) -> Gpu | None:
    """The model that a person means by `3090`, `rtx3090` or `NVIDIA A100-SXM4-80GB`; None if it is unknown."""
    return gpus(catalog).get(gpu_key(_NOT_THE_MODEL.sub(" ", name.lower().replace("_", " "))))
