"""Tie a version to the name that it belongs to."""

import re
from collections.abc import Iterator

from cuda_errors.catalog.components import Component
from cuda_errors.extract.environment.names import Name
from cuda_errors.extract.environment.numbers import VERSION, FoundVersion
from cuda_errors.extract.environment.validity import read_version

# Words that may stand between a name and its version without changing whose it is.
_LINK_WORDS = (
    "versions?|verison|verson|vesion|verion|versio|v|release|is|was|are|were|be|being|to|from|at|as|of|the|a|an|my"
    "|its|it|now|still|only|also|just|currently|current|installed|install|used|using|use|i|we|am|'m|have|had|has|been"
    "|that|which|here|back|down|up|stable|nightly|preview|latest|newest|new|old|older|newer|lts|build|package|library"
    "|lib|module|toolkit|runtime|binary|binaries|wheel|upgraded|updated|downgraded|upgrade|update|downgrade|went"
    "|changed|bumped|itself|like|shows?|showed|says|reports?|returns?|prints|gives|outputs?|found|detected|number|info"
    "|got|pinned|set|both|already|r|one|image|container|game ready|studio|tag|branch"
)
_LINK = (
    r"(?:[ \t\xa0]++|'s\b|# ?(?=v|[0-9]++\.)|[:=@|,'\"`*(\[：（_/\\–—→-]|(?<=[-=])>"
    r"|\.(?=_*+version|v[0-9]|[0-9]++\.[0-9])|\(\)|\.{4,}+|\)(?= [iw]a?s )"
    r"|(?:of|on|in|for) (?:my|our|the|this|that) [a-z]++(?: [a-z]++)?? (?:is|was)\b"
    rf"|ver\.|v\.|(?:ver|{_LINK_WORDS})(?![a-z])|的?版本号?|[是为])"
)
_ASIDE = r"\((?:(?:e\.g|ubuntu|debian|red hat|conda|homebrew|if |you |gpu\?)[^()\n]{0,60}+|[a-z ?/]{1,30}+)\)"
_NAME_ENDING = (
    r"[_-]cu1[0-9]|\[[a-z0-9_,-]{1,30}\]|(?<=python)[23](?=[ =:])|(?<=cudnn)[6-9](?:-dev)?(?=[ =:_] *+[0-9]\.)"
    r"|(?<=nccl)2(?=[ =:_])"
)
_NEXT_LINE = r"(?:(?<=[:)])|(?<=version)|(?<=version__))\)?\s{1,6}+(?:out ?\[[0-9]+\]: )?['\"]?v?|\nversion: "
_PIP_LOCATION = r"(?:[<>=!~][^ \n]{1,40}+)? in [./c][^ \n]{1,200}-packages (?:\(from [^()\n]{1,200}\) )?\("
_FORWARD = re.compile(
    rf"(?:{_NAME_ENDING})?(?P<link>{_PIP_LOCATION}|(?:(?>{_ASIDE}|{_LINK})){{0,14}}?(?:{_NEXT_LINE})??){VERSION}"
)
_NUMBER_AHEAD = re.compile(r"[^0-9\n]{0,90}+\n?[^0-9\n]{0,12}+[0-9]")
_NEXT_IN_LIST = re.compile(
    r"\)?(?:,? (?:and|or|to|vs\.?|nor|but not|instead of|as well as|and then|then)|,| ?/| ?-+>| ?→| &"
    r"| \((?=also|and|or|you have)) ?"
    rf"(?:(?:to|with|on|even|also|and|or|version|also tried|you have) )?v?{VERSION}"
)
_NAMES_JOINT = re.compile(r" ?/ ?|,? and |, | ?& ?")
_BACKWARD = re.compile(
    rf"(?<![\w.+=-])[vr]?{VERSION}(?P<link>(?: (?:version|release|build)s?)?(?: of)?(?: the)?) (?:nvidia )?$"
)
_LEADS_TO_VERSION = re.compile(
    r"\b(?:the|an?|my|with|using|use|have|installed|install|to|and|latest|ready|studio|for|on|is|version) $|[,/] $"
)
_NAME_FOLLOWS = re.compile(r" (?:of |for )?(?:cuda|cudnn|python|(?:py)?torch)\b(?! ?v?[0-9])")
_IN_LONGER_NAME = re.compile(r"[a-z][_-]$|[a-z]2$")
_BOUND_BEFORE = re.compile(r"(?:(?:later|newer|older|higher|lower|greater|earlier) than|at least|prior to) $")
_PLAIN_TOOLKIT = re.compile(r"(?:^|[,.;:(\n]|\b(?:the|my|local|system|with|and|but|nvidia|installed)) ?$")
_LABEL = re.compile(r" version *: *")
_LONGEST_LIST = 12


class Binder:
    """Reads the versions beside the names of one text."""

    def __init__(self, lowered: str, components: dict[str, Component]) -> None:
        self._text = lowered
        self._components = components

    def bind(self, names: list[Name], taken: set[int]) -> Iterator[tuple[Name, FoundVersion]]:
        """`taken` holds where versions already read start, and grows. A name's own number beats one before it."""
        unbound: list[Name] = []
        for name in names:
            matches = self._numbers_after(name)
            found = self._in_parallel(name, unbound, matches) or [(name, v) for v in self._own(name, matches)]
            if not found:
                unbound.append(name)
            for owner, version in found:
                if version.start not in taken:
                    taken.add(version.start)
                    yield owner, version
        for name in unbound:
            earlier = self._before(name)
            if earlier and earlier.start not in taken:
                taken.add(earlier.start)
                yield name, earlier

    def read(self, match: re.Match[str], component: str, rule: str, link: str = " ") -> FoundVersion | None:
        return read_version(match, self._components[component], f"version.{rule}", link)

    def _numbers_after(self, name: Name) -> list[re.Match[str]]:
        match = _FORWARD.match(self._text, name.end) if _NUMBER_AHEAD.match(self._text, name.end) else None
        if not match or not self._takes_version(name, match["link"]):
            return []
        matches = [match]
        while len(matches) < _LONGEST_LIST and (match := _NEXT_IN_LIST.match(self._text, match.end())):
            matches.append(match)
        return matches

    def _in_parallel(
        self, last: Name, unbound: list[Name], matches: list[re.Match[str]]
    ) -> list[tuple[Name, FoundVersion]]:
        """`CUDA/cuDNN version: 10.1/7.6.5`, or "torch and torchaudio are 1.5.0 and 0.5.0"."""
        if not matches:
            return []
        owners = [last]
        for name in reversed(unbound[-3:]):
            if name.id == owners[0].id or not _NAMES_JOINT.fullmatch(self._text, name.end, owners[0].start):
                break
            owners.insert(0, name)
        link = matches[0]["link"]
        is_image_tag = link == ":" and len(matches) == 1  # `pytorch/torchserve:0.4.2`
        is_heading = len(owners) > 1 and self._text[owners[-2].end] == "/" and ":" in link and not is_image_tag
        is_led_in = len(link) > 1 or (link == " " and self._text.startswith("/", matches[0].end()))
        if len(owners) == 1 or not (is_heading or (len(matches) == len(owners) and is_led_in)):
            return []
        read = [(name, self.read(match, name.id, "parallel")) for name, match in zip(owners, matches, strict=False)]
        return [(name, version) for name, version in read if version] if read[0][1] else []

    def _own(self, name: Name, matches: list[re.Match[str]]) -> Iterator[FoundVersion]:
        if not matches:
            return
        link = matches[0]["link"]
        first = self.read(matches[0], name.id, "labelled" if _LABEL.fullmatch(link) else "after_name", link)
        if not first and name.id == "driver" and re.match("cuda|nvidia.smi", self._text[name.start : name.end]):
            first = self.read(matches[0], "cuda-driver-api", "after_name", link)  # "CUDA driver 11.2"
        if not first:
            return
        yield first
        for match in matches[1:] if link != "/" else ():
            same_form = (
                ("." in match["version"]) == ("." in first.version)
                or first.component == "driver"
                or ("." in match["version"] and first.component == "cuda")
            )
            following = self.read(match, first.component, "list")
            if not following or not same_form or _NAME_FOLLOWS.match(self._text, match.end()):
                return
            yield following

    def _takes_version(self, name: Name, link: str) -> bool:
        """False for a bound, and for the end of another thing's name, as in `opencv-python 3.4.2`."""
        before = self._text[max(0, name.start - 24) : name.start]
        if _BOUND_BEFORE.search(before):
            return False
        if name.id == "cuda" and name.is_ambiguous:
            return _PLAIN_TOOLKIT.search(before) is not None
        if name.id == "python" and name.is_ambiguous:
            return link == "" or (link in {" ", " -"} and not before.endswith((".", "-", "_")))
        if name.is_ambiguous and name.end - name.start == 2 and before.endswith((".", "/", "_")):
            return False  # `model.pt 1.2`, or a folder
        if ("/" in link or "\\" in link) and link not in {"/", "\\", "/v", "\\v", "\\\\v"} and link[-1] != "(":
            return False
        if not _IN_LONGER_NAME.search(before[-2:]):
            return True
        if link == "" or "version" in link:
            return not re.search(r"nvidia[_-][a-z]+[_-]$", before)
        return link in {"-", "_", "/"} and name.id in {"cuda", "cudnn", "gcc", "driver"}

    def _before(self, name: Name) -> FoundVersion | None:
        if self._text[name.start - 1 : name.start] != " " or (name.is_ambiguous and name.id != "driver"):
            return None
        match = _BACKWARD.search(self._text, max(0, name.start - 44), name.start)
        if not match or ("." not in match["version"] and name.id != "driver"):
            return None
        if not match["link"] and not _LEADS_TO_VERSION.search(self._text, max(0, match.start() - 12), match.start()):
            return None
        if self._text[name.end : name.end + 1] in {"-", "_"}:
            return None
        return self.read(match, name.id, "before_name")
