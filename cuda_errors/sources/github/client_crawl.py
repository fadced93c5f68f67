"""Crawl a repository's issues through GitHub's REST API."""

import time

from cuda_errors.sources.github.client import PUBLIC_API, Config
from cuda_errors.sources.github.client_issues import Issues
from cuda_errors.sources.github.client_lists import Cursor, Lister
from cuda_errors.sources.live.api import Access, Response
from cuda_errors.sources.live.config import web_address
from cuda_errors.sources.live.crawl import Crawl
from cuda_errors.sources.live.token import Token

_SECONDARY_LIMIT_SECONDS = 60
_ADVICE = {
    401: "Check the token",
    404: "Check the repository's name; a private one needs a token that may read it",
}


def crawl_repository(config: Config, crawl: Crawl) -> None:
    api_url = web_address(config.api_url)
    # A token for github.com is sent nowhere else unless token_env names it.
    token = Token.from_environment(config.token_env, *(("GITHUB_TOKEN", "GH_TOKEN") if api_url == PUBLIC_API else ()))
    headers = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"}
    if token:
        headers["Authorization"] = f"Bearer {token.value}"
    elif api_url == PUBLIC_API:
        crawl.progress("without $GITHUB_TOKEN, GitHub allows 60 requests an hour")
    base_url = f"{api_url}/repos/{config.repository}"
    api = crawl.connect(Access(base_url, token, headers, pause_asked=_pause_asked, advice=_ADVICE))
    issues = Issues(api, crawl)
    crawl.run(Lister(api, crawl, crawl.cursor(Cursor), issues).listing(), issues.fetch)


def _pause_asked(response: Response) -> float | None:
    reset = response.headers.get("x-ratelimit-reset", "")
    if response.headers.get("x-ratelimit-remaining") == "0" and reset.isdecimal():
        return max(float(reset) - time.time(), 0) + 1
    if response.status == 429 or (response.status == 403 and "rate limit" in str(response.field("message")).lower()):
        return _SECONDARY_LIMIT_SECONDS
    return None
