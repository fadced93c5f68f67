"""Tie a version to the name beside it. Regexes read the signs between them, and token patterns judge the words."""

import re
from collections.abc import Iterator

from cuda_errors.extract.environment.names import Name, Post
from cuda_errors.extract.environment.numbers import VERSION, read_version
from cuda_errors.extract.model import VersionMention

# "PyTorch Version (e.g., 1.0): 1.4", "gcc (Ubuntu 9.4.0-1) 9.4.0"
_ASIDE = r"\((?:(?:e\.g|ubuntu|debian|red\ hat|conda|homebrew|if\ |you\ |gpu\?)[^()\n]{0,60}+|[a-z ?/]{1,30}+)\)"
_AFTER_NAME = re.compile(
    rf"""
    (?: [_-]cu1[0-9] | \[[a-z0-9_,-]{{1,30}}\]                          # the name's own ending: `-cu12`, `[all]`,
      | (?<=python)[23](?=[ =:]) | (?<=nccl)2(?=[ =:_])                 # `python3`, `libnccl2`,
      | (?<=cudnn)[6-9](?:-dev)? (?=[ =:_]\ *+[0-9]\.) )?               # `libcudnn8-dev`
    (?P<link>
        (?P<pip> (?:[<>=!~]\S{{1,40}}+)? \ in\ [./c]\S{{1,200}}-packages\ (?:\(from\ [^()\n]{{1,200}}\)\ )? \( )
      | (?: [ \t\xa0]++ | {_ASIDE} | v(?:er)?\. | [a-z\u4e00-\u9fff]++
          | [:=@|,，'’"`*(\[：（_–—→-] | (?<=[-=])> | \(\) | \)(?=\ [iw]a?s\ ) | \#(?=\ ?v|\ ?[0-9]++\.)
          | [/\\]++ (?=v?[0-9])                                         # `cuda/12.1`
          | \.{{4,}}+ | \.(?= _*+version | v[0-9] | [0-9]++\.[0-9] )    # `.... 2.1`, `.__version__`, `cuda.11.8`
        ){{0,24}}+
        (?: (?: (?<=[:)]) | (?<=version) | (?<=version__) ) \)? \s{{1,6}}+ (?:out\ ?\[[0-9]+\]:\ )? ['"]? v?
          | \n[\#\ >-]{{0,8}}version:\ )?                               # on the next line, as in `pip show`
    )
    {VERSION}
    """,
    re.VERBOSE,
)
_NEXT_IN_LIST = re.compile(
    rf"""
    \)? (?: ,?\ (?:and|or|to|vs\.?|nor|but\ not|instead\ of|as\ well\ as|and\ then|then)    # "11.6 and 11.7"
          | , | \ ?/ | \ ?-+> | \ ?→ | \ & | [升降]?级?到 | \ \((?=also|and|or|you\ have) )     # "2.1 -> 2.2"
    \ ? (?: (?:to|with|on|even|also|and|or|version|also\ tried|you\ have)\ )? v? {VERSION}
    """,
    re.VERBOSE,
)
_BEFORE_NAME = re.compile(  # "1.9 of PyTorch", "the 535 NVIDIA driver"
    rf"(?<![\w.+=-]) [vr]? {VERSION} (?:\ (?:version|release|build)s?)? (?:\ of)? (?:\ the)? \ (?:nvidia\ )? $",
    re.VERBOSE,
)
_ENDS_BEFORE_NAME = tuple(f"{end} " for end in (*"0123456789", "version", "release", "build", "of", "the", "nvidia"))
_NAMES_JOINT = re.compile(r" ?/ ?|,? and |, | ?& ?")
_NAME_FOLLOWS = re.compile(r" (?:of |for )?(?:cuda|cudnn|python|(?:py)?torch)\b(?! ?v?[0-9])")  # "2.1 / 12.1 CUDA"
_END_OF_LONGER_NAME = re.compile(r"[a-z][_2-]")  # `opencv-python`, `onnx2torch`
_NOT_WORDS = re.compile(rf"{_ASIDE}|[^a-z(\u4e00-\u9fff]+|\(")
_LABEL = re.compile(r" version *: *")
_LONGEST_LIST = 12


def versions_after_names(post: Post) -> Iterator[tuple[Name, VersionMention]]:
    text, row = post.lowered, list[Name]()
    for name in post.names["component"]:
        is_joined = row and row[-1].id != name.id and _NAMES_JOINT.fullmatch(text, row[-1].end, name.start)
        row = [*row[-3:], name] if is_joined else [name]
        match = _AFTER_NAME.match(text, name.end)
        if match and _takes_version(post, name, match):
            matches = [match]
            while len(matches) < _LONGEST_LIST and (match := _NEXT_IN_LIST.match(text, match.end())):
                matches.append(match)
            yield from _in_parallel(post, row, matches) or ((name, version) for version in _listed(post, name, matches))


def version_before_name(post: Post, name: Name) -> VersionMention | None:
    text = post.lowered
    if not text.endswith(_ENDS_BEFORE_NAME, 0, name.start) or text.startswith(("-", "_"), name.end):
        return None
    match = _BEFORE_NAME.search(text, max(0, name.start - 44), name.start)
    if not match or (name.id != "driver" and (name.is_ambiguous or "." not in match["version"])):
        return None
    version = read_version(match, post.components[name.id], "before_name")
    return version if version and post.around(*match.span("version")).say("version_before_name") else None


def _in_parallel(post: Post, row: list[Name], matches: list[re.Match[str]]) -> list[tuple[Name, VersionMention]]:
    """`CUDA/cuDNN version: 10.1/7.6.5`, or "torch and torchaudio are 1.5.0 and 0.5.0"; not `pytorch/torchserve:0.4`."""
    text, link = post.lowered, matches[0]["link"]
    is_heading = len(row) > 1 and text[row[-2].end] == "/" and ":" in link and (link != ":" or len(matches) > 1)
    is_led_in = len(link) > 1 or (link == " " and text.startswith("/", matches[0].end()))
    if not (is_heading or (len(matches) == len(row) > 1 and is_led_in)):
        return []
    read = [(n, read_version(match, post.components[n.id], "parallel")) for n, match in zip(row, matches, strict=False)]
    return [(name, version) for name, version in read if version] if read[0][1] else []


def _listed(post: Post, name: Name, matches: list[re.Match[str]]) -> Iterator[VersionMention]:
    """The name's version, and those listed after it for as long as they are of the same form."""
    known, link = post.components, matches[0]["link"]
    first = read_version(matches[0], known[name.id], "labelled" if _LABEL.fullmatch(link) else "after_name", link)
    if not first and name.id == "driver" and re.match("cuda|nvidia.smi", post.lowered[name.start : name.end]):
        first = read_version(matches[0], known["cuda-driver-api"], "after_name", link)  # "CUDA driver 11.2"
    if not first:
        return
    yield first
    for match in matches[1:] if link != "/" else ():
        is_alike = "." in match["version"] or "." not in first.version or first.component == "driver"
        following = read_version(match, known[first.component], "list")
        if not following or not is_alike or _NAME_FOLLOWS.match(post.lowered, match.end()):
            return
        yield following


def _takes_version(post: Post, name: Name, match: re.Match[str]) -> bool:
    """False for words between that do not link the two, for a bound, and for the end of another thing's name."""
    before, link = post.lowered[max(0, name.start - 24) : name.start], match["link"]
    if not match["pip"] and not post.prose.read(_NOT_WORDS.sub(" ", link).strip()).say("version_link"):
        return False
    if before.endswith(" ") and post.around(name.start, name.end).say("version_bound"):
        return False
    if name.is_ambiguous and name.id == "cuda":
        return post.around(name.start, name.end).say("plain_toolkit")
    if name.is_ambiguous and name.id == "python":
        return link == "" or (link in {" ", " -"} and not before.endswith((".", "-", "_")))  # `py3.8`, not `a.py 3.8`
    if name.is_ambiguous and name.end - name.start == 2 and before.endswith((".", "/", "_")):
        return False  # `model.pt 1.2`, or a folder
    if link.endswith(("/", "\\", "/v", "\\v")) and link.strip("/\\v"):
        return False  # `torch-build/2.1`
    if not _END_OF_LONGER_NAME.fullmatch(before[-2:]):
        return True
    if link == "" or "version" in link:
        return not re.search(r"nvidia[_-][a-z]+[_-]$", before)
    return link in {"-", "_", "/"} and name.id in {"cuda", "cudnn", "gcc", "driver", "rocm"}
