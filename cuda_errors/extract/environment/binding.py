"""Tie a version to the name that it belongs to."""

import re
from collections.abc import Iterator

from cuda_errors.catalog.components import Component
from cuda_errors.extract.environment.names import Name
from cuda_errors.extract.environment.numbers import (
    VERSION,
    FoundVersion,
    unpack_cuda,
    unpack_library,
    unpack_python,
    unpack_tag,
)

# Words that may stand between a name and its version without changing whose it is.
_LINK_WORDS = (
    "versions?|verison|vesion|verion|ver|v|release|is|was|are|be|being|to|from|at|as|of|the|a|an|my|its|it|'s|now|still|only"
    "|also|just|currently|current|installed|used|using|use|i|am|'m|have|had|has|been|that|which|here|back|down|up|stable"
    "|nightly|latest|newest|new|old|older|newer|lts|build|package|library|lib|module|toolkit|runtime|binary|binaries|wheel"
    "|upgraded|updated|downgraded|upgrade|update|downgrade|shows?|showed|says|reports?|returns?|prints|gives|found|detected"
    "|number|info|got|pinned|set|r|版本号?|是|为"
)
_LINK = (
    r"(?:[ \t\xa0]++|[:=@|,'\"`*(\[：（_-]|->|=>|→|[–—]|\.(?=_*+version|v[0-9]| ?[0-9]++\.[0-9])|\(\)"
    rf"|(?:{_LINK_WORDS})(?![a-z])\.?(?<![a-uw-z]\.)|ver\.)"
)
_ASIDE = r"(?: ?\((?:e\.g|gpu|cpu|if |you |or |for |ubuntu|debian|gcc|red hat|conda|pip|homebrew|[a-z ]++\))[^()\n]{0,60}+\)?)"
_FORWARD = re.compile(
    rf"(?:[_-]cu1[0-9]|\[[a-z0-9_,-]{{1,30}}\]|(?<=python)[23](?=[ =:])|(?<=cudnn)[6-9](?=[ =:_] *+[0-9]\.)|(?<=nccl)2(?=[ =:_]))?"
    rf"(?P<link>(?:{_ASIDE}|{_LINK}){{0,12}}?(?:(?<=[:)])\s{{1,6}}+['\"]?v?|(?<=version)_*\)?\s{{1,3}}+['\"]?)??){VERSION}"
)
_NEXT_IN_LIST = re.compile(
    r"\)?(?:,? (?:and|or|to|vs\.?|nor|than|but not|instead of|as well as|and then|then|and also)|,| ?/| ?->| ?→| &) ?"
    rf"(?:(?:to|with|on|even|also|version) )?v?{VERSION}"
)
_BACKWARD = re.compile(
    rf"(?<![\w.+=-])v?{VERSION}(?P<link>(?: (?:version|release|build)s?)?(?: of| for)?(?: the)?) (?:nvidia )?$"
)
_OPEN_ENDED = re.compile(
    r"\.?[x*](?![a-z0-9])|\.xx|\+(?![a-z0-9])|\)?,? \(?(?:or|and) (?:later|newer|higher|above|greater|up\b|older|earlier|lower|below)"
    r"| onwards?"
)
_QUANTITY = re.compile(
    r" ?(?:%|[kmgt]i?b\b|[mg]hz|ms\b|sec|min(?:ute)?s?\b|hours?|days?|years?|months?|weeks?|times\b|x? faster|x? slower|fps"
    r"|it/s|bits?\b|-bit)|[sgmkbd]\b|e-?[0-9]|:[0-9]{2}|,[0-9]{3}"
)
_COUNTED = re.compile(
    r"[a-z]| (?:gpus?|devices?|cores?|threads?|streams?|cards?|errors?|warnings?|nodes?|process)|-[0-9]{2}-"
)
_IN_LONGER_NAME = re.compile(r"[a-z][_-]$|[a-z]2$")
_PACKED = {
    "cuda": ((r"[89][0-2]|1[0-3][0-9]", unpack_tag), (r"(?:[89]|1[0-4])0[0-9]0", unpack_cuda)),
    "cuda-driver-api": ((r"(?:[89]|1[0-4])0[0-9]0", unpack_cuda),),
    "cudnn": ((r"[5-8][0-9]{3}|9[0-9]{4}", unpack_library),),
    "nccl": ((r"2[0-9]{3,4}", unpack_library),),
    "python": ((r"27|3[4-9]|31[0-9]", unpack_python),),
}


class Binder:
    """Reads the versions beside the names of one text."""

    def __init__(self, lowered: str, components: dict[str, Component]) -> None:
        self._text = lowered
        self._components = components

    def bind(self, names: list[Name], taken: set[int]) -> Iterator[tuple[Name, FoundVersion]]:
        """`taken` holds where versions already read start, and grows. A name's own number beats one before it."""
        unbound = []
        for name in names:
            found = list(self._after(name))
            if not found:
                unbound.append(name)
            for version in found:
                if version.start not in taken:
                    taken.add(version.start)
                    yield name, version
        for name in unbound:
            earlier = self._before(name)
            if earlier and earlier.start not in taken:
                taken.add(earlier.start)
                yield name, earlier

    def _after(self, name: Name) -> Iterator[FoundVersion]:
        match = _FORWARD.match(self._text, name.end)
        if not match or not self._is_own_name(name, match["link"]):
            return
        first = self.read(match, name.id, "version.after_name", match["link"])
        if not first:
            return
        yield first
        for _ in range(12):
            match = _NEXT_IN_LIST.match(self._text, match.end())
            if not match or not self._continues_list(match, first):
                return
            if not (following := self.read(match, first.component, "version.list", " ")):
                return
            yield following

    def _is_own_name(self, name: Name, link: str) -> bool:
        """False for the end of another package's name, as in `opencv-python 3.4.2`."""
        before = self._text[max(0, name.start - 2) : name.start]
        if name.id == "python" and name.is_ambiguous:
            return link in {"", " ", " -", "-"} and not before.endswith(".")
        if not _IN_LONGER_NAME.search(before):
            return True
        if link == "" or "version" in link:
            return True
        return link in {"-", "_"} and name.id in {"cuda", "cudnn", "gcc", "driver"}

    def _continues_list(self, match: re.Match[str], first: FoundVersion) -> bool:
        same_form = ("." in match["version"]) == ("." in first.version) or first.component in {"driver", "cuda"}
        return same_form and not re.match(
            r" (?:of |for )?(?:cuda|cudnn|python|(?:py)?torch)\b(?! ?v?[0-9])",
            self._text[match.end() : match.end() + 20],
        )

    def _before(self, name: Name) -> FoundVersion | None:
        if self._text[name.start - 1 : name.start] != " " or (name.is_ambiguous and name.id != "driver"):
            return None
        line_start = self._text.rfind("\n", max(0, name.start - 60), name.start) + 1
        match = _BACKWARD.search(self._text, max(line_start, name.start - 60), name.start)
        if not match or ("." not in match["version"] and name.id != "driver"):
            return None
        if not match["link"] and not re.search(
            r"\b(?:the|an?|my|with|using|use|have|installed|install|to|and|latest|for|on|is) $",
            self._text[max(0, match.start() - 12) : match.start()],
        ):
            return None
        if self._text[name.end : name.end + 1] in {"-", "_"} or match["link"] == " for" and name.id != "cuda":
            return None
        return self.read(match, name.id, "version.before_name", " ")

    def read(self, match: re.Match[str], component: str, rule: str, link: str) -> FoundVersion | None:
        """The match's version, unless it is a bound, a quantity, or no release of this component."""
        version, (start, end) = match["version"], match.span("version")
        if _OPEN_ENDED.match(self._text, match.end()) or _QUANTITY.match(self._text, match.end()):
            return None
        if component == "driver" and "cuda" in self._text[max(0, match.start() - 12) : match.start()]:
            component = "driver" if self._components["driver"].could_be(version) else "cuda-driver-api"
        if version.isdigit():
            version = self._whole_number(version, component, link, match.end())
        if not version or not self._components[component].could_be(version):
            return None
        return FoundVersion(start, end, rule, component, version, build=match["local"])

    def _whole_number(self, digits: str, component: str, link: str, end: int) -> str:
        """A number without a dot is a version only right beside its name: `CUDA 12`, but not `cuda:1`."""
        for form, unpack in _PACKED.get(component, ()):
            if re.fullmatch(form, digits) and (len(digits) > 3 or link in {"", "-", "_"}):
                return unpack(digits)
        if _COUNTED.match(self._text, end):
            return ""
        if component == "cuda" and link in {"-", "_"} and (minor := re.match(r"-([0-9])\b", self._text[end : end + 3])):
            return f"{digits}.{minor[1]}"  # apt's `cuda-11-8`
        is_beside = link in {"", " ", "-", " v", "==", " r"} or "version" in link
        return digits if is_beside or component == "driver" or (link == "=" and int(digits) > 7) else ""
