"""The shorthand of the phrases in the `cues` and `fixes` sections: regular expressions with `<terms>` in them."""

import re
from collections.abc import Iterable

_TERMS = {
    "few": r"(?:[a-z0-9_.'=-]+ ){0,3}",
    "near": r"[^;]{0,45}?",
    "adverbs": r"(?:(?:now|just|really|actually|finally|also|indeed|all|already|completely|totally|fully|entirely"
    r"|definitely|successfully|apparently|eventually|even|quite|yet|still|been|being|seems? to|appears? to) )*",
    "problem": r"(?:problems?|issues?|errors?|bugs?|crash(?:es|ing)?|exceptions?|warnings?|failures?|ooms?|leaks?"
    r"|hangs?|segfaults?|asserts?|assertions?|messages?|troubles?|nans?|freezes?|timeouts?|mismatch|glitch(?:es)?)",
    "well": r"(?:fine|well|great|perfect(?:ly)?|correctly|properly|smoothly|normally|nicely|beautifully|flawlessly"
    r"|wonderfully|cleanly|happily|ok(?:ay)?|good|as (?:expected|intended|it should|wanted|desired|advertised))",
    "runs": r"(?:work(?:s|ed|ing)?|runs?|ran|running|trains|trained|training|compil(?:es|ed|ing)|builds|built"
    r"|load(?:s|ed|ing)|imports|imported|installs|installed|starts|launches|finish(?:es|ed)|complete[sd]|converges"
    r"|renders|links|executes|executed|functions|functioning|behaves|serving|opens)",
    "lower": r"(?:reduc\w+|lower\w*|decreas\w+|smaller|shrink\w*|shr[ua]nk|halv\w+|cut(?:ting)?|dropp?(?:ed|ing)?"
    r"|limit(?:ed|ing)?|fewer|less|shorte\w+|(?:turn|scal|bring|brought|dial|go|went)\w* down)",
    "change": r"(?:chang\w+|switch\w*|swap\w*|replac\w+|sets?|setting|us(?:e|ed|ing)|tr(?:y|ied|ying)|adjust\w*"
    r"|mov(?:e|ed|ing)|go(?:ing)?|went|pick\w*|cho(?:ose|se|osing)|tak(?:e|ing)|took|grab\w*)",
    "install": r"(?:(?:re-?)?install(?:ed|ing)?|reinstallation|pip_install)",
    "upgrade": r"(?:upgrad(?:e|ed|ing)|updat(?:e|ed|ing)|bump(?:ed|ing)?)",
    "downgrade": r"(?:down-?grad(?:e|ed|ing)|revert(?:ed|ing)?|roll(?:ed|ing)? ?back"
    r"|(?:go|going|went|switch\w*|mov\w+|fall\w*|fell|dropp?\w*|chang\w+) (?:back|down) to)",
    "torch": r"(?:(?:py|lib)?torch(?![\w]|\.[a-z_]|[ -](?:lightning|geometric|scatter|sparse|util|ext"
    r"|layer|model|code|tensor|script)))",
    "package": r"(?:torch(?:vision|audio|text|metrics|[-_](?:geometric|scatter|sparse|xla))|transformers|numpy|scipy"
    r"|pillow|opencv|protobuf|setuptools|triton|xformers|flash[-_ ]?att\w+|flashinfer|bitsandbytes|deepspeed|apex"
    r"|accelerate|peft|diffusers|lightning|vllm|sglang|tensorflow|keras|jax(?:lib)?|onnx\w*|tensorrt|cudnn|nccl|mkl"
    r"|mmcv|monai\w*|nnunet\w*|timm|ultralytics|cupy|numba|pandas|fastai|gcc|g\+\+|clang|msvc|visual studio|cmake"
    r"|ninja|glibc|libstdc\+\+|python|fabric ?manager)",
    "gpu": r"(?:gpus?|cuda|cpu|device|graphics card|video card)",
}
_TERM = re.compile(r"<([a-z]+)>")


def any_of(phrases: Iterable[str]) -> str:
    """One regular expression that matches any of the phrases, with their terms written out."""
    return "(?:" + "|".join(_TERM.sub(lambda term: _TERMS[term[1]], phrase) for phrase in phrases) + ")"


def check_phrases(field: str, phrases: Iterable[str]) -> None:
    """Raise a `ValueError` that names the field and the first phrase that cannot be used."""
    for phrase in phrases:
        if unknown := set(_TERM.findall(phrase)) - _TERMS.keys():
            raise ValueError(f"{field}: unknown term <{min(unknown)}> in {phrase!r}; the terms are {', '.join(_TERMS)}")
        try:
            # One character stands for a term: compiling every phrase in full would slow each start-up.
            matches_nothing = re.compile(f"(?:{_TERM.sub('x', phrase)})").match("")
        except re.error as error:
            raise ValueError(f"{field}: {phrase!r} is not a regular expression: {error}") from error
        if matches_nothing:
            raise ValueError(f"{field}: {phrase!r} matches empty text")
