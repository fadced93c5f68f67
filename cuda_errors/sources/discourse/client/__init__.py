"""The settings of a live Discourse forum."""

import re
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote, unquote, urlsplit

from msgspec import Meta

from cuda_errors.sources.live.config import SourceConfig, web_address
from cuda_errors.sources.live.token import Token

if TYPE_CHECKING:
    from cuda_errors.sources.live.crawl import Crawl

# People paste the page that they have open.
_PAGE_OF_FORUM = re.compile(
    r"""(?:
        /(?P<part>(?:c|tags?)/.+?) (?:/all)? (?:/l/[a-z]+(?:/[a-z]+)?)?  # a category or tag, in any of its views
      | /(?:latest|top|new|hot|unread|categories|tags|t/.*)
    ) (?:\.json|\.rss)? $""",
    re.VERBOSE,
)


class Config(SourceConfig, kw_only=True, frozen=True):
    """A Discourse forum, such as https://discuss.pytorch.org, or the address of one of its categories or tags."""

    kind = "discourse"

    url: Annotated[str, Meta(title="URL")]
    api_username: Annotated[
        str, Meta(pattern=r"^[!-~]+$", description="The user whom the API key in --token-env acts as.", title="NAME")
    ] = "system"

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.part.isprintable() or ".." in self.part.split("/"):
            raise ValueError("the address should look like https://HOST/c/CATEGORY/ID or https://HOST/tag/TAG")

    @property
    def base_url(self) -> str:
        parts = urlsplit(web_address(self.url))
        return parts._replace(path=_PAGE_OF_FORUM.sub("", parts.path)).geturl()

    @property
    def part(self) -> str:
        page = _PAGE_OF_FORUM.search(urlsplit(web_address(self.url)).path)
        return unquote(page["part"] or "") if page else ""

    @property
    def site(self) -> str:
        return urlsplit(self.base_url).netloc

    @property
    def label(self) -> str:
        return self.site + urlsplit(self.base_url).path + (f"/{self.part}" if self.part else "")

    @property
    def name(self) -> str:
        return self.name_for(f"{self.site} {quote(self.part)}")

    def clashes_with(self, other: SourceConfig) -> bool:
        """Two forums on one host would share a site, and so their topic ids."""
        if isinstance(other, Config) and other.site == self.site:
            return other.name == self.name or urlsplit(other.base_url).path != urlsplit(self.base_url).path
        return other.name == self.name

    def fetch(self, crawl: "Crawl") -> None:
        from cuda_errors.sources.discourse.client.crawl import crawl_forum

        crawl_forum(crawl, self.base_url, self.part, Token.from_environment(self.token_env), self.api_username)
