"""Mask what varies between two reports of one message."""

import re

_LONGEST = 160
_DTYPES = (
    r"(?:torch\.|c10::|at::|np\.|numpy\.|tf\.)?(?:cuda\.)?(?:b?float(?:8\w*|16|32|64)|u?int(?:8|16|32|64)|complex(?:64|128)"
    r"|(?:Float|Double|Half|Long|Int|Short|Byte|Char|Bool|BFloat16)(?:Tensor)?)|torch\.(?:float|long|half|bool|double)"
)
_MASKS = tuple(
    (re.compile(pattern, re.ASCII), mask)
    for pattern, mask in (
        (r" ?\[repeated \d+x across cluster.*|\^M| \(?(?:(?<=\()\w+ )?at(?: \S*[/\\]\S+:\d+.*|$)", ""),
        (r" ?\((?:while|when) checking arg.*", ""),
        (r"(?<=argument )#\d+(?: \w+(?=[;,]| to | is |$))?", "#"),
        (r"\b[A-Z]\w{0,60}Backward\d?\b", "<node>"),
        (r"\b[a-z]{2,8}://\S+", "<url>"),
        (r"(?<![\w.~/\\-])(?:[A-Za-z]:|[\w.~-]*)(?:[/\\]+[\w.@+~-]+)+[/\\]?(?::\d+)?", "<path>"),
        (r"\b[\w-]+\.(?:py|cpp|cu|cc|h|pth?|bin|json|ckpt|txt|onnx|gguf|safetensors|jpg|png|csv)\b(?::\d+)?", "<path>"),
        (r"\b(?:cuda|cpu|mps|xpu|hip):\d+|(?<=device )(?:cuda|cpu|mps)\b", "<device>"),
        (rf"\b(?:{_DTYPES})\b", "<dtype>"),
        (r"\b0x[0-9a-fA-F]+|\b(?=[a-f-]*\d)[0-9a-f][0-9a-f-]{11,}\b", "#"),
        (r"(?<![\w])-?\d+(?:[.,x]\d+)*(?:e[+-]?\d+)?(?:\+\w+)?(?: ?(?:[KMGT]i?B|bytes)\b)?", "#"),
        (r"(?:torch\.Size)?(?:[(\[]+#(?:[, x]+#)*,?|\(?\[(?=\]))[)\]]+", "[#]"),
        (r"#(?:[, ]+#)+", "#"),
    )
)
_QUOTES = re.compile("['\"`‘’“”*]")
_SENTENCE_END = re.compile(r"(?<=[^. ]{2})[.!?] +(?=[A-Z(])")
_BEFORE_NAME = re.compile(r"[/\\(]|(?<!:):(?!:)")
_LIBRARY_SUFFIX = re.compile(r"(?:(?:32|64)?_[0-9_]+|64|-[0-9a-f]{8}|[-.0-9]*)\.(?:so|dll|dylib|lib)\b.*")


def mask(message: str) -> str:
    """The message's first sentence, without its numbers, shapes, paths, devices, dtypes and quotation marks."""
    text = " ".join(_QUOTES.sub("", message[: _LONGEST * 3]).split())
    if end := _SENTENCE_END.search(text, 20):
        text = text[: end.start()]
    for pattern, replacement in _MASKS:
        text = pattern.sub(replacement, text)
    return text[:_LONGEST].rstrip(" .:,!")


def kept_name(word: str) -> str:
    """A name as it stays in a signature. A library loses its folder, its version and its platform's spelling."""
    name = _BEFORE_NAME.split(word.strip("()[]<>.,:;!"))[-1]
    if name.startswith("-l"):
        return "lib" + name[2:]
    stem = _LIBRARY_SUFFIX.sub("", name)
    return name if stem == name else "lib" + stem.removeprefix("lib")
