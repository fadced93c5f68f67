"""Tie a version to a name. Regexes read the signs between them, and token patterns judge the words."""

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
        (?: (?: (?<=[:)]) | (?<=version) | (?<=version__) ) \)? \s{{1,6}}+ (?:out\ ?\[[0-9]+\]:\ |\#\ )? ['"]? v?
          | \n[\#\ >-]{{0,8}}version:\ )?                               # on the next line, as in `pip show`
    )
    {VERSION}
    """,
    re.VERBOSE,
)
_VERSION = re.compile(VERSION, re.VERBOSE)
_BEFORE_NAME = re.compile(  # "1.9 of PyTorch", "the 535 NVIDIA driver"
    rf"(?<![\w.+=-]) [vr]? {VERSION} (?:\ (?:version|release|build)s?)? (?:\ of)? (?:\ the)? \ (?:nvidia\ )? $",
    re.VERBOSE,
)
_ENDS_BEFORE_NAME = tuple(f"{end} " for end in (*"0123456789", "version", "release", "build", "of", "the", "nvidia"))
_NAMES_JOINT = re.compile(r" ?/ ?|,? and |, | ?& ?")
_NOT_WORDS = re.compile(rf"{_ASIDE}|[^a-z(\u4e00-\u9fff]+|\(")
_DOT = re.compile(r"\.(?<=[0-9]\.)(?=[0-9])")
_LOOSE_NUMBER = re.compile(rf"(?<![^\s(`]) v? {VERSION}", re.VERBOSE)
_TORCH_TAG = re.compile(r"\+(?:(?:cu[0-9]{2,3}|cpu)(?![a-z0-9.])|rocm[0-9])")
_IN_CODE = re.compile(r"[_/\\]|\.[a-z]")  # `torch.nn`, `cuda/bin`
_SUBJECTS = frozenset({"pytorch", "cuda", "rocm", "driver", "python", "vllm", "transformers", "numpy", "tensorflow"})
_REACH = 244


def versions_beside_names(post: Post) -> Iterator[tuple[Name, VersionMention]]:
    text, row = post.lowered, list[Name]()
    for name in post.names["component"]:
        is_joined = row and row[-1].id != name.id and _NAMES_JOINT.fullmatch(text, row[-1].end, name.start)
        row = [*row[-3:], name] if is_joined else [name]
        match = _AFTER_NAME.match(text, name.end)
        if match and _takes_version(post, name, match):
            matches, joint = [match], post.prose.regex("list_joint").match
            while (gap := joint(text, matches[-1].end())) and (match := _VERSION.match(text, gap.end())):
                matches.append(match)
            yield from _in_parallel(post, row, matches) or ((name, version) for version in _listed(post, name, matches))
        elif text.endswith(_ENDS_BEFORE_NAME, 0, name.start) and (version := _version_before(post, name)):
            yield name, version


def loose_versions(post: Post, taken: set[int]) -> Iterator[VersionMention]:
    """Numbers with no name beside them. One that several names could own comes once for each, the nearest last."""
    for match, owner, rule in _possible_owners(post):
        start = match.start("version")
        version = None if start in taken else read_version(post, match, owner, rule)
        if version and post.around(start, match.end()).say(f"version_{rule}"):
            yield version


def _possible_owners(post: Post) -> Iterator[tuple[re.Match[str], str, str]]:
    text = post.lowered
    for tag in _TORCH_TAG.finditer(text):  # a bare `2.0.1+cu117`
        for match in _loose_numbers(text, tag.start() - 24, tag.start()):
            if match.end("version") == tag.start() and not match["version"].startswith("0."):
                yield match, "pytorch", "wheel_tag"
    for name in post.names["component"]:
        is_clear = not name.is_ambiguous or name.id in {"driver", "transformers"}
        if name.id in _SUBJECTS and is_clear and not _IN_CODE.match(text, name.end):
            for match in _loose_numbers(text, name.end, name.start + _REACH):
                if not _TORCH_TAG.match(text, match.end("version")):
                    yield match, name.id, "refers_back"


def _loose_numbers(text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """Each is read back from its dot, which `re` finds far sooner than a digit."""
    for dot in _DOT.finditer(text, start, end):
        low = max(dot.start() - 4, 0)
        if match := _LOOSE_NUMBER.match(text, low + len(text[low : dot.start()].rstrip("v0123456789"))):
            yield match


def _version_before(post: Post, name: Name) -> VersionMention | None:
    match = _BEFORE_NAME.search(post.lowered, max(0, name.start - 44), name.start)
    if not match or (name.id != "driver" and (name.is_ambiguous or "." not in match["version"])):
        return None
    is_linked = post.around(*match.span("version")).say("version_before_name")
    return read_version(post, match, name.id, "before_name") if is_linked else None


def _in_parallel(post: Post, row: list[Name], matches: list[re.Match[str]]) -> list[tuple[Name, VersionMention]]:
    """`CUDA/cuDNN version: 10.1/7.6.5`, or "torch and torchaudio are 1.5.0 and 0.5.0"; not `pytorch/torchserve:0.4`."""
    text, link = post.lowered, matches[0]["link"]
    is_heading = len(row) > 1 and text[row[-2].end] == "/" and ":" in link and (link != ":" or len(matches) > 1)
    is_led_in = len(link) > 1 or (link == " " and text.startswith("/", matches[0].end()))
    if not (is_heading or (len(matches) == len(row) > 1 and is_led_in)):
        return []
    read = [(n, read_version(post, match, n.id, "parallel")) for n, match in zip(row, matches, strict=False)]
    return [(name, version) for name, version in read if version] if read[0][1] else []


def _listed(post: Post, name: Name, matches: list[re.Match[str]]) -> Iterator[VersionMention]:
    """The name's version, and those listed after it for as long as they are of the same form."""
    link = matches[0]["link"]
    rule = "labelled" if link.startswith(" version") and link[8:].strip(" ") == ":" else "after_name"
    first = read_version(post, matches[0], name.id, rule, link)
    if not first and name.id == "driver" and post.lowered.startswith(("cuda", "nvidia-smi", "nvidia smi"), name.start):
        first = read_version(post, matches[0], "cuda-driver-api", "after_name", link)  # "CUDA driver 11.2"
    if not first:
        return
    yield first
    for match in matches[1:12] if link != "/" else ():
        is_alike = "." in match["version"] or "." not in first.version or first.component == "driver"
        following = read_version(post, match, first.component, "list")
        if not following or not is_alike or post.shows("name_follows", *match.span()):
            return
        yield following


def _takes_version(post: Post, name: Name, match: re.Match[str]) -> bool:
    """False for words between that do not link the two, for a bound, and for the end of another thing's name."""
    before, link = post.lowered[max(0, name.start - 24) : name.start], match["link"]
    if link and not match["pip"] and not post.prose.read(_NOT_WORDS.sub(" ", link).strip()).say("version_link"):
        return False
    if before.endswith(" ") and post.around(name.start, name.end).say("version_bound"):
        return False
    if name.is_ambiguous and name.id == "cuda":
        return post.around(name.start, name.end).say("plain_toolkit")
    if name.is_ambiguous and name.id == "python":
        return link == "" or (link in {" ", " -"} and not before.endswith((".", "-", "_")))  # `py3.8`, not `a.py 3.8`
    if name.is_ambiguous and name.end - name.start == 2 and before.endswith((".", "/", "_")):
        return False  # `model.pt 1.2`, or a folder
    is_in_tags = name.id in {"cuda", "cudnn", "gcc", "driver", "rocm"} and link in {"-", "_", "/"}  # `nvidia-cuda-11.8`
    return is_in_tags or not post.prose.shows("part_of_a_name", before, link)
