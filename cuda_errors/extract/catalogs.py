"""Which catalogue a caller of the Python interface means."""

import os

from cuda_errors.catalog import Catalog
from cuda_errors.home import Home

HomeLike = Home | str | os.PathLike[str] | None


def catalog_of(home: HomeLike) -> Catalog:
    """The shipped catalogue, plus the entries of `home` if given."""
    if home is None:
        return Catalog()
    return Catalog.load((home if isinstance(home, Home) else Home.locate(home)).catalog)
