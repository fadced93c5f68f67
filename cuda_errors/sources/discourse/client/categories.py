"""A forum's categories. Both endpoints are optional: without them topics have no category name."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from msgspec import Struct

from cuda_errors.sources.discourse.client.pages import list_path
from cuda_errors.sources.live.api import Api
from cuda_errors.sources.live.faults import RequestFault

_MOST_PAGES = 100


class Category(Struct):
    id: int
    name: str
    slug: str | None = None
    parent_category_id: int | None = None
    topic_count: int | None = None
    subcategory_list: "list[Category] | None" = None

    @property
    def list_path(self) -> str:
        return list_path(f"c/{unquote(self.slug or f'{self.id}-category')}/{self.id}")


class _Flat(Struct):
    categories: list[Category] = []


class _Nested(Struct):
    category_list: _Flat


class Categories:
    def __init__(self, api: Api, names: dict[int, str], progress: Callable[[str], None]) -> None:
        self._api = api
        self._names = names
        """Kept between runs, so that a failing endpoint does not cost topics their category."""
        self._progress = progress

    def name_of(self, category_id: int | None) -> str | None:
        if category_id is None:
            return None
        category = self._from_site.get(category_id) or self._from_tree.get(category_id)
        if category:
            self._names[category_id] = category.name
        return self._names.get(category_id)

    def all(self) -> list[Category]:
        return list({**self._from_tree, **self._from_site}.values())

    def within(self, part: str) -> list[Category]:
        """All of a forum's categories, a category's subcategories, and none for a tag."""
        if not part.startswith("c/"):
            return [] if part else self.all()
        last = part.rpartition("/")[2]
        parents = {c.id for c in self.all() if last in (str(c.id), unquote(c.slug or ""))}
        children = {c.id for c in self.all() if c.parent_category_id in parents}
        return [c for c in self.all() if c.parent_category_id in parents | children]

    @cached_property
    def _from_site(self) -> dict[int, Category]:
        site = self._get("/site.json", _Flat, {})
        return {category.id: category for category in site.categories} if site else {}

    @cached_property
    def _from_tree(self) -> dict[int, Category]:
        """Only forums that load categories lazily page this list; the others repeat its first page."""
        found: dict[int, Category] = {}
        for number in range(1, _MOST_PAGES):
            paging = {"page": number} if number > 1 else {}
            tree = self._get("/categories.json", _Nested, {"include_subcategories": "true", **paging})
            page = {category.id: category for category in _flatten(tree.category_list.categories if tree else [])}
            if page.keys() <= found.keys():
                break
            found |= page
        return found

    def _get(self, path: str, shape: type, parameters: dict[str, Any]) -> Any:
        try:
            return self._api.get(path, shape, parameters).value
        except RequestFault as fault:
            if fault.status != 404:
                self._progress(f"some category names may be missing: {fault}")
            return None


def _flatten(categories: list[Category]) -> Iterator[Category]:
    for category in categories:
        yield category
        yield from _flatten(category.subcategory_list or [])
