"""The settings of a live GitHub repository."""

import re
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote, urlsplit

from msgspec import Meta, field

from cuda_errors.sources.live.config import SourceConfig, web_address
from cuda_errors.sources.live.token import Token

if TYPE_CHECKING:
    from cuda_errors.sources.live.crawl import Crawl

PUBLIC_API = "https://api.github.com"
_REPOSITORY = re.compile(
    r"(?:(?:https?://)?github\.com/)?([\w-]+/(?!\.+(?:/|$))[\w.-]+?)(?:\.git|/issues)?/?", re.ASCII
)


class Config(SourceConfig, kw_only=True, frozen=True):
    """The issues of a GitHub repository, such as pytorch/pytorch."""

    kind = "github"

    repo: Annotated[str, Meta(title="OWNER/REPO")]
    api_url: Annotated[
        str, Meta(description="The API's address; https://HOST/api/v3 for GitHub Enterprise Server.", title="URL")
    ] = PUBLIC_API
    labels: Annotated[
        str,
        Meta(
            description="Only issues with this label; repeated, with all. For any of them, add a source each.",
            title="NAME",
            extra={"joined_by": ","},
        ),
    ] = field(default="", name="label")

    def __post_init__(self) -> None:
        super().__post_init__()
        web_address(self.api_url)
        _owner_and_name(self.repo)
        if not self.labels.isprintable():
            raise ValueError("the label holds a control character")

    @property
    def part(self) -> str:
        return ",".join(sorted({label.strip() for label in self.labels.split(",")} - {""}))

    @property
    def label(self) -> str:
        return f"{self.site} [{self.part}]" if self.part else self.site

    @property
    def repository(self) -> str:
        return _owner_and_name(self.repo)

    @property
    def site(self) -> str:
        api = urlsplit(web_address(self.api_url))
        return f"{api.netloc if api.path == '/api/v3' else 'github.com'}/{self.repository}"

    @property
    def name(self) -> str:
        return self.name_for(f"{self.site.removeprefix('github.com/')} {quote(self.part, safe=' ,:+#/')}")

    def fetch(self, crawl: "Crawl") -> None:
        from cuda_errors.sources.github.client.crawl import crawl_repository

        api_url = web_address(self.api_url)
        # A token for github.com is sent nowhere else unless token_env names it.
        token = Token.from_environment(self.token_env, *(("GITHUB_TOKEN", "GH_TOKEN") if api_url == PUBLIC_API else ()))
        if not token and api_url == PUBLIC_API:
            crawl.progress("without $GITHUB_TOKEN, GitHub allows 60 requests an hour")
        crawl_repository(crawl, f"{api_url}/repos/{self.repository}", self.part, token)


def _owner_and_name(given: str) -> str:
    if not (match := _REPOSITORY.fullmatch(given)):
        raise ValueError("the repository should be given as OWNER/REPO")
    return match[1].lower()
