"""Knowledge as data: the shipped YAML files under data/, and the entries that a home adds."""

from cuda_errors.catalog.files import Catalog, HomeLike, catalog_of

__all__ = ["Catalog", "HomeLike", "catalog_of"]
