"""Which catalogue a caller of the Python interface means."""

import os

from cuda_errors.catalog import Catalog
from cuda_errors.home import Home


def catalog_of(home: Home | str | os.PathLike[str] | None) -> Catalog:
    """The shipped catalogue, plus the entries of `home` if given."""
    if home is None:
        return Catalog()
    return Catalog.load((home if isinstance(home, Home) else Home.locate(home)).catalog)
