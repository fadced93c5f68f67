"""The settings of a live Stack Exchange tag."""

import re
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, field

from cuda_errors.sources.live.config import SourceConfig, web_address
from cuda_errors.sources.live.token import Token

if TYPE_CHECKING:
    from cuda_errors.sources.live.crawl import Crawl

PUBLIC_API = "https://api.stackexchange.com/2.3"
_OWN_DOMAINS = ("stackoverflow", "superuser", "serverfault", "askubuntu", "stackapps")


class Config(SourceConfig, kw_only=True, frozen=True):
    """The questions with one tag on Stack Overflow or a sister site, such as pytorch."""

    kind = "stackexchange"

    tag: Annotated[str, Meta(title="TAG")]
    given_site: Annotated[
        str, Meta(description="The site's short name or host, such as askubuntu or ai.stackexchange.com.", title="SITE")
    ] = field(default="stackoverflow", name="site")
    api_url: Annotated[str, Meta(description="The API's address.", title="URL")] = PUBLIC_API

    def __post_init__(self) -> None:
        super().__post_init__()
        web_address(self.api_url)
        if not re.fullmatch(r"[\w.+#-]+", self.tag) or self.tag != self.tag.lower():
            raise ValueError("the tag should be one word in lower case, such as pytorch; add a source for each tag")
        if not re.fullmatch(r"[a-z0-9-]+(?:\.[a-z0-9-]+)*", self.given_site):
            raise ValueError("the site should be a short name such as askubuntu, or a host such as askubuntu.com")

    @property
    def api_site(self) -> str:
        """The short name by which the API knows the site."""
        return self.given_site.removesuffix(".com").removesuffix(".stackexchange")

    @property
    def site(self) -> str:
        if self.api_site.endswith(".net"):
            return self.api_site
        has_own_domain = self.api_site.rpartition(".")[2] in _OWN_DOMAINS
        return self.api_site + (".com" if has_own_domain else ".stackexchange.com")

    @property
    def label(self) -> str:
        return f"{self.site} [{self.tag}]"

    def fetch(self, crawl: "Crawl") -> None:
        from cuda_errors.sources.stackexchange.client.api import Site
        from cuda_errors.sources.stackexchange.client.crawl import crawl_tag

        api_url = web_address(self.api_url)
        key = Token.from_environment(self.token_env, *(("STACKEXCHANGE_KEY",) if api_url == PUBLIC_API else ()))
        if not key and api_url == PUBLIC_API:
            crawl.progress("without $STACKEXCHANGE_KEY, Stack Exchange allows 300 requests a day")
        crawl_tag(crawl, Site(crawl, api_url, key, self.api_site), self.tag)
