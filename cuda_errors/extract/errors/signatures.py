"""Mask what varies between two reports of one message."""

import re

_LONGEST = 160
# Signature ids depend on these masks and their order. Each has what replaces a match, and a regex.
_MASKS = {
    "ray_repeats_and_source_place": ("", r"""
        \ ?\[repeated\ \d+x\ across\ cluster.* | \^M
        | \ \(? (?:(?<=\()\w+\ )? at (?: \ \S*[/\\]\S+:\d+.* | $ )      # at /src/Tensor.cpp:41
    """),
    "argument_check": ("", r"\ ?\((?:while|when)\ checking\ arg.*"),
    "argument": ("#", r"(?<=argument\ ) \#\d+ (?: \ \w+ (?=[;,]|\ to\ |\ is\ |$) )?     # argument #2 weight"),
    "autograd_node": ("<node>", r"\b [A-Z]\w{0,60} Backward\d? \b       # AddBackward0"),
    "url": ("<url>", r"\b [a-z]{2,8} :// \S+"),
    "path": ("<path>", r"""
        (?<![\w.~/\\-]) (?: [A-Za-z]: | [\w.~-]* )                      # C: or a first folder
        (?: [/\\]+ [\w.@+~-]+ )+ [/\\]? (?::\d+)?                       # /data/run.py:7
    """),
    "file_name": ("<path>", r"""
        \b [\w-]+ \. (?:py|cpp|cu|cc|h|pth?|bin|json|ckpt|txt|onnx|gguf|safetensors|jpg|png|csv) \b (?::\d+)?
    """),
    "device": ("<device>", r"\b(?:cuda|cpu|mps|xpu|hip):\d+ | (?<=device\ )(?:cuda|cpu|mps)\b   # cuda:0, device cpu"),
    "dtype": ("<dtype>", r"""
        \b(?: (?:torch\.|c10::|at::|np\.|numpy\.|tf\.)? (?:cuda\.)?
              (?: b?float(?:8\w*|16|32|64) | u?int(?:8|16|32|64) | complex(?:64|128)            # torch.float32
                | (?:Float|Double|Half|Long|Int|Short|Byte|Char|Bool|BFloat16)(?:Tensor)? )     # torch.cuda.HalfTensor
            | torch\.(?:float|long|half|bool|double) )\b
    """),
    "address_or_id": ("#", r"\b0x[0-9a-fA-F]+ | \b(?=[a-f-]*\d) [0-9a-f][0-9a-f-]{11,} \b       # 0x7f3a, a UUID"),
    "number": ("#", r"""
        (?<![\w]) -?\d+ (?:[.,x]\d+)* (?:e[+-]?\d+)? (?:\+\w+)?         # -1, 2x3, 1e-5, 2.1+cu118
        (?: \ ?(?:[KMGT]i?B|bytes)\b )?                                 # 1.5 GiB
    """),
    "shape": ("[#]", r"(?:torch\.Size)? (?: [(\[]+ \# (?:[, x]+\#)* ,? | \(?\[(?=\]) ) [)\]]+  # [#, #], []"),
    "row_of_numbers": ("#", r"\# (?:[, ]+\#)+"),
}  # fmt: skip
_QUOTES = re.compile("['\"`‘’“”*]")
_SENTENCE_END = re.compile(r"(?<=[^. ]{2})[.!?] +(?=[A-Z(])")
_BEFORE_NAME = re.compile(r"[/\\(]|(?<!:):(?!:)")
_LIBRARY_SUFFIX = re.compile(r"(?:(?:32|64)?_[0-9_]+|64|-[0-9a-f]{8}|[-.0-9]*)\.(?:so|dll|dylib|lib)\b.*")  # `.so.12`


def mask(message: str) -> str:
    """The message's first sentence, without its numbers, shapes, paths, devices, dtypes and quotation marks."""
    text = " ".join(_QUOTES.sub("", message[: _LONGEST * 3]).split())
    if end := _SENTENCE_END.search(text, 20):
        text = text[: end.start()]
    for replacement, regex in _MASKS.values():
        text = re.sub(regex, replacement, text, flags=re.ASCII | re.VERBOSE)
    return text[:_LONGEST].rstrip(" .:,!")


def kept_name(word: str) -> str:
    """A name as it stays in a signature. A library loses its folder, its version and its platform's spelling."""
    name = _BEFORE_NAME.split(word.strip("()[]<>.,:;!"))[-1]
    if name.startswith("-l"):
        return "lib" + name[2:]
    stem = _LIBRARY_SUFFIX.sub("", name)
    return name if stem == name else "lib" + stem.removeprefix("lib")
