"""The settings of a live Discourse forum."""

import re
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

from msgspec import Meta

from cuda_errors.sources.live.config import SourceConfig, web_address
from cuda_errors.sources.live.token import Token

if TYPE_CHECKING:
    from cuda_errors.sources.live.crawl import Crawl

# People paste the page that they have open.
_PAGE_OF_FORUM = re.compile(r"/(?:(?:latest|top|new|categories)(?:\.json)?|[tc]/.*)$")


class Config(SourceConfig, kw_only=True, frozen=True):
    """A Discourse forum, such as https://discuss.pytorch.org."""

    kind = "discourse"

    url: Annotated[str, Meta(title="URL")]
    api_username: Annotated[
        str, Meta(pattern=r"^[!-~]+$", description="The user whom the API key in --token-env acts as.", title="NAME")
    ] = "system"

    def __post_init__(self) -> None:
        super().__post_init__()
        web_address(self.url)

    @property
    def base_url(self) -> str:
        parts = urlsplit(web_address(self.url))
        return parts._replace(path=_PAGE_OF_FORUM.sub("", parts.path)).geturl()

    @property
    def site(self) -> str:
        return urlsplit(self.base_url).netloc

    @property
    def label(self) -> str:
        return self.site + urlsplit(self.base_url).path

    @property
    def name(self) -> str:
        """Leaves the folder out: two forums on one host would share a site, and so their topic ids."""
        return self.name_for(self.site)

    def fetch(self, crawl: "Crawl") -> None:
        from cuda_errors.sources.discourse.client.crawl import crawl_forum

        crawl_forum(crawl, self.base_url, Token.from_environment(self.token_env), self.api_username)
