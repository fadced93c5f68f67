"""The settings that every live source has, and how the kinds of source are found."""

import importlib
import re
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, ClassVar
from urllib.parse import urlsplit

from msgspec import Meta, Struct

from cuda_errors import sources

if TYPE_CHECKING:
    from cuda_errors.sources.live.crawl import Crawl

_DEFAULT_PORTS = {"http": 80, "https": 443}
_DAY_SECONDS = 86_400
_VARIABLE_NAME = re.compile(r"[A-Z_][A-Z0-9_]*")


class SourceConfig(Struct, kw_only=True, frozen=True, forbid_unknown_fields=True):
    """One `[[source]]` of sources.toml. A field without a default is an argument of `source add`, the rest options."""

    kind: ClassVar[str]

    rate: Annotated[float, Meta(ge=0.001, description="Requests a second, at most.", title="PER_SECOND")] = 1.0
    max_minutes: Annotated[float, Meta(gt=0, description="How long one refresh may fetch for.", title="N")] = 10.0
    stale_after_hours: Annotated[
        float, Meta(gt=0, description="Report the source as stale after this long without a good fetch.", title="N")
    ] = 48.0
    token_env: Annotated[
        str, Meta(description="The environment variable that holds this source's token.", title="NAME")
    ] = ""
    since: Annotated[
        str, Meta(description="Fetch only threads that were active on or after this day, as YYYY-MM-DD.", title="DATE")
    ] = ""

    def __post_init__(self) -> None:
        if self.since_seconds > datetime.now(UTC).timestamp() + _DAY_SECONDS:
            raise ValueError(f"since is {self.since}, which is in the future")
        if self.token_env and not _VARIABLE_NAME.fullmatch(self.token_env):
            raise ValueError("token_env takes the name of an environment variable, in capitals, never the token")

    @property
    def since_seconds(self) -> float:
        try:
            return max(0, datetime.strptime(self.since or "1970-01-01", "%Y-%m-%d").replace(tzinfo=UTC).timestamp())
        except ValueError:
            raise ValueError("since takes a date as YYYY-MM-DD, such as 2024-01-31") from None

    @property
    def part(self) -> str:
        """The category, tag or label that is fetched, where the source could have been the whole site."""
        return ""

    @property
    def site(self) -> str:
        """The `site` of the threads that this source fetches."""
        raise NotImplementedError

    @property
    def label(self) -> str:
        return self.site

    @property
    def name(self) -> str:
        """Unique in a home, and fit for a file name or an asset key."""
        return self.name_for(self.label)

    def clashes_with(self, other: "SourceConfig") -> bool:
        return self.name == other.name

    def name_for(self, identity: str) -> str:
        spelled = identity.lower().replace("+", "p").replace("#", "sharp")
        return "_".join([self.kind, *re.findall(r"[a-z0-9]+", spelled)])

    def fetch(self, crawl: "Crawl") -> None:
        """Fetch what is new until `crawl` has no budget left. May raise `SourceFault`."""
        raise NotImplementedError


def source_kinds() -> list[str]:
    folders = [folder for root in sources.__path__ for folder in Path(root).iterdir()]
    return sorted(f.name for f in folders if (f / "client.py").is_file() or (f / "client/__init__.py").is_file())


def config_type(kind: str) -> type[SourceConfig]:
    return importlib.import_module(f"cuda_errors.sources.{kind}.client").Config


def web_address(given: str) -> str:
    """`scheme://host[:port][/folder]`, or a ValueError that repeats no secret the address may hold."""
    try:
        parts = urlsplit(given if "://" in given else f"https://{given}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise ValueError("the address has a malformed host or port") from error
    if parts.scheme not in _DEFAULT_PORTS or not re.fullmatch(r"[\w.:-]+", host) or not parts.path.isprintable():
        raise ValueError("the address should look like https://HOST or https://HOST/FOLDER")
    if parts.username is not None or parts.query:
        raise ValueError("the address may hold no user, password or query; tokens come from the environment")
    host = f"[{host}]" if ":" in host else host
    port_suffix = "" if port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{host}{port_suffix}{parts.path.rstrip('/')}"
