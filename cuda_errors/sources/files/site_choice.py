"""Decide which site each record of a file belongs to."""

from contextlib import suppress
from pathlib import Path

from cuda_errors.problems import UserError
from cuda_errors.sources import json_text, registry
from cuda_errors.sources.files.content import Unreadable
from cuda_errors.sources.files.findings import Value
from cuda_errors.sources.files.formats import values_in
from cuda_errors.sources.sites import site_of_folder


class SiteChoice:
    def __init__(self, path: Path, given: str | None) -> None:
        self._path = path
        self._given = given
        self._named_in_file: dict[str, set[str]] = {}

    def site_of(self, source: str, body: bytes) -> str:
        """Raises ValueError if this record's site cannot be told, and UserError if no record's can."""
        reader = registry.readers()[source]
        if reader.site_in_is_certain and (own := reader.site_in(body)):
            return own
        # A Posts.xml row has no links, and reading the whole dump again would find none.
        may_have_links = not body.startswith(b'{"Id":')
        if reader.site_in_is_certain and may_have_links and len(sites := self._sites_in_file(source)) == 1:
            return min(sites)
        for site in (self._given, site_of_folder(self._path.absolute().parent)):
            if site and ("/" in site) == reader.site_has_path:
                return site
        if own := reader.site_in(body):
            return own
        sites = self._sites_in_file(source) if may_have_links else set()
        if len(sites) == 1:
            return min(sites)
        if sites:
            raise ValueError("the record names no site and the file has several; put it in its own file, with --site")
        example = "github.com/OWNER/REPO" if reader.site_has_path else "HOST, or put it in a folder named like the host"
        raise UserError(f"{self._path}: cannot tell which site this file is from. Pass --site {example}.")

    def _sites_in_file(self, source: str) -> set[str]:
        """Costs a second pass, which only a record without a site of its own sets off."""
        if source not in self._named_in_file:
            sites = self._named_in_file[source] = set()
            with suppress(Unreadable):
                for value in values_in(self._path, ()):
                    if isinstance(value, Value) and (site := _own_site(source, value.body)):
                        sites.add(site)
        return self._named_in_file[source]


def _own_site(source: str, body: bytes) -> str | None:
    reader = registry.readers()[source]
    with suppress(ValueError):
        return reader.site_in(body) if reader.kind_of(json_text.members(body)) else None
    return None
