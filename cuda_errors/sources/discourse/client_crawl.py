"""Crawl a Discourse forum."""

from cuda_errors.sources.discourse.client import Config
from cuda_errors.sources.discourse.client_categories import Categories
from cuda_errors.sources.discourse.client_lists import Cursor, Lister
from cuda_errors.sources.discourse.client_pages import ListPages
from cuda_errors.sources.discourse.client_topics import Topics
from cuda_errors.sources.live.api import Access, Response
from cuda_errors.sources.live.crawl import Crawl
from cuda_errors.sources.live.token import Token

_ADVICE = {
    401: "The forum wants a login",
    403: "The forum wants a login or has blocked this crawler; nothing is taken as deleted",
    404: "Is this the address of a Discourse forum?",
}


def crawl_forum(config: Config, crawl: Crawl) -> None:
    token = Token.from_environment(config.token_env)
    headers = {"Api-Key": token.value, "Api-Username": config.api_username} if token else {}
    api = crawl.connect(Access(config.base_url, token, headers, pause_asked=_pause_asked, advice=_ADVICE))
    cursor = crawl.cursor(Cursor)
    pages = ListPages(api, crawl)
    categories = Categories(api, cursor.category_names, crawl.progress)
    lister = Lister(crawl, cursor, pages, categories)
    topics = Topics(api, crawl.ledger, pages, categories, config.base_url)
    api.obey_robots()
    crawl.run(lister.listing(), topics.fetch, list_ahead=True)


def _pause_asked(response: Response) -> float | None:
    seconds = response.field("extras", "wait_seconds") if response.status == 429 else None
    return seconds if isinstance(seconds, int | float) else None
