"""The spaCy component `cuda_errors_environment`, which reads libraries, versions, GPUs and platforms."""

from collections.abc import Iterable
from itertools import chain

from spacy.language import Language
from spacy.tokens import Doc

from cuda_errors.catalog import Catalog, catalog_of
from cuda_errors.extract.environment.gpus import find_gpus
from cuda_errors.extract.environment.libraries import find_libraries
from cuda_errors.extract.environment.names import Post
from cuda_errors.extract.environment.platforms import find_platforms
from cuda_errors.extract.environment.roles import RoleReader
from cuda_errors.extract.environment.versions import find_versions
from cuda_errors.extract.spans import MentionFinder

FACTORY = "cuda_errors_environment"


@Language.factory(FACTORY, default_config={"home": None, "spans_key": "environment"})
def make_environment_reader(nlp: Language, name: str, home: str | None, spans_key: str | None) -> MentionFinder:
    return MentionFinder(_find, catalog_of(home), spans_key)


def _find(docs: list[Doc], catalog: Catalog) -> Iterable[Iterable[object]]:
    """Reads `code_spans` and `speaker` from `doc.user_data`, where they are given."""
    posts = [Post(doc, catalog) for doc in docs]
    roles = [RoleReader(post, doc.user_data) for post, doc in zip(posts, docs, strict=True)]
    versions = list(map(find_versions, posts, roles))
    libraries = list(map(find_libraries, posts))
    return map(chain, libraries, versions, list(map(find_gpus, posts, roles)), list(map(find_platforms, posts, roles)))
