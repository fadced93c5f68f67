"""The spaCy component `cuda_errors_environment`, which reads libraries, versions, GPUs and platforms."""

from dataclasses import dataclass

from spacy.language import Language
from spacy.tokens import Doc

from cuda_errors.catalog import Catalog
from cuda_errors.extract.catalogs import catalog_of
from cuda_errors.extract.environment.gpus import find_gpus
from cuda_errors.extract.environment.libraries import find_libraries
from cuda_errors.extract.environment.names import Post
from cuda_errors.extract.environment.platforms import find_platforms
from cuda_errors.extract.environment.roles import RoleReader
from cuda_errors.extract.environment.versions import find_versions
from cuda_errors.extract.spans import add_mentions

FACTORY = "cuda_errors_environment"


@dataclass
class EnvironmentReader:
    """Reads `code_spans` and `speaker` from `doc.user_data`, where they are given."""

    catalog: Catalog
    spans_key: str | None

    def __call__(self, doc: Doc) -> Doc:
        post = Post(doc, self.catalog)
        roles = RoleReader(post, doc.user_data.get("code_spans") or (), doc.user_data.get("speaker") or "opening")
        versions, versioned = find_versions(post, roles)
        found = [*find_libraries(post, versioned), *versions, *find_gpus(post, roles), *find_platforms(post, roles)]
        add_mentions(doc, found, self.spans_key)
        return doc


@Language.factory(FACTORY, default_config={"home": None, "spans_key": "environment"})
def make_environment_reader(nlp: Language, name: str, home: str | None, spans_key: str | None) -> EnvironmentReader:
    return EnvironmentReader(catalog_of(home), spans_key)
