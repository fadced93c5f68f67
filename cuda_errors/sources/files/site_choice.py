"""Decide which site each record of a file belongs to."""

from collections.abc import Iterator
from contextlib import suppress

from cuda_errors.model import Record
from cuda_errors.sources import json_text, registry
from cuda_errors.sources.files.archives import InputFile
from cuda_errors.sources.files.findings import Unreadable, Value
from cuda_errors.sources.files.formats import values_in
from cuda_errors.sources.files.wrappers import unwrap
from cuda_errors.sources.sites import normalize_site, repository_site, site_of_folder


class NoSite(Unreadable):
    """No record of the file can be placed."""


class SiteChoice:
    def __init__(self, file: InputFile, given: str | None) -> None:
        self._file = file
        self._given = normalize_site(given) if given else None
        self._given_repository = repository_site(given) if given else None
        self._folder = site_of_folder(file.folder)
        self._named_in_file: dict[str, set[str]] = {}

    def site_of(self, source: str, value: Value) -> str:
        """Raises ValueError if this record's site cannot be told, and NoSite if no record's can."""
        reader = registry.readers()[source]
        if reader.site_in_is_certain and (own := self._own_or_only(source, value)):
            return own
        for site in (self._given, self._given_repository, self._folder):
            if site and ("/" in site) == reader.site_has_path:
                return site
        if own := self._own_or_only(source, value):
            return own
        if self._named_in_file.get(source):
            raise ValueError("the record names no site and the file has several; put it in its own file, with --site")
        example = "github.com/OWNER/REPO" if reader.site_has_path else "HOST, or put it in a folder named like the host"
        raise NoSite(f"cannot tell which site this file is from. Pass --site {example}.")

    def doubt(self, record: Record) -> str | None:
        """A warning if the folder's name decided against what the record itself suggests."""
        if self._given is None and record.site == self._folder:
            own = registry.readers()[record.source].site_in(record.body)
            if own and own != record.site:
                return f"it looks like {own} but is filed under {record.site}, its folder's name; see --site"
        return None

    def _own_or_only(self, source: str, value: Value) -> str | None:
        if not value.may_name_site:
            return None
        if own := registry.readers()[source].site_in(value.body):
            return own
        sites = self._sites_in_file(source)
        return min(sites) if len(sites) == 1 else None

    def _sites_in_file(self, source: str) -> set[str]:
        """Costs a second pass, which only a record without a site of its own sets off."""
        if source not in self._named_in_file:
            sites = self._named_in_file[source] = set()
            with suppress(Unreadable):
                for value in values_in(self._file, ()):
                    if isinstance(value, Value):
                        sites.update(_own_sites(source, value.body))
        return self._named_in_file[source]


def _own_sites(source: str, body: bytes) -> Iterator[str]:
    reader = registry.readers()[source]
    with suppress(ValueError):
        members = json_text.members(body)
        if inner := unwrap(members):
            yield from (site for record in inner for site in _own_sites(source, record))
        elif reader.kind_of(members) and (site := reader.site_in(body)):
            yield site
