"""The spaCy component `cuda_errors_environment`, which reads libraries, versions, GPUs and platforms."""

from collections.abc import Iterable
from itertools import chain

from spacy.language import Language
from spacy.tokens import Doc

from cuda_errors.catalog import Catalog, catalog_of
from cuda_errors.extract.environment.gpus import find_gpus
from cuda_errors.extract.environment.names import Post
from cuda_errors.extract.environment.platforms import find_platforms
from cuda_errors.extract.environment.roles import RoleReader
from cuda_errors.extract.environment.versions import find_libraries, find_versions
from cuda_errors.extract.spans import MentionFinder

FACTORY = "cuda_errors_environment"


@Language.factory(FACTORY, default_config={"home": None, "spans_key": "environment"})
def make_environment_reader(nlp: Language, name: str, home: str | None, spans_key: str | None) -> MentionFinder:
    return MentionFinder(_find, catalog_of(home), spans_key)


def _find(docs: list[Doc], catalog: Catalog) -> list[Iterable[object]]:
    every = [Post(doc, catalog) for doc in docs]
    posts = [post for post in every if post.first_place or any(post.names.values())]
    versions, gpus = list(map(find_versions, posts)), [list(find_gpus(post)) for post in posts]
    libraries, roles = [list(find_libraries(post)) for post in posts], list(map(RoleReader, posts))
    judged = [[*map(role.judged, v), *map(role.judged, g)] for role, v, g in zip(roles, versions, gpus, strict=True)]
    found = dict(zip(posts, map(chain, libraries, judged, list(map(find_platforms, posts, roles))), strict=True))
    return [found.get(post, ()) for post in every]
