"""The spaCy component `cuda_errors_environment`, which reads libraries, versions, GPUs and platforms."""

from collections.abc import Iterable
from typing import Any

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


def _find(docs: list[Doc], catalog: Catalog) -> Iterable[list[Any]]:
    found: dict[Post, list[Any]] = {Post(doc, catalog): [] for doc in docs}
    posts = [post for post in found if post.first_place or any(post.names.values())]
    for find in (find_versions, find_gpus):
        for post in posts:
            found[post] += find(post)
    for post in posts:
        roles = RoleReader(post)
        found[post] = [*find_libraries(post), *map(roles.judged, found[post]), *find_platforms(post, roles)]
    return found.values()
