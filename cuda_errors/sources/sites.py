"""Site names: as a user types them, and as folders carry them."""

import re
from functools import lru_cache
from pathlib import Path

from cuda_errors.plain_text import one_line
from cuda_errors.problems import UserError

_LABEL = r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"
_HOST = re.compile(rf"(?P<name>localhost|(?:{_LABEL}\.){{1,10}}{_LABEL})(?::[0-9]{{1,5}})?")
_ADDRESS = re.compile(r"(?:https?://)?(?P<host>[^/?#]*)(?P<path>[^?#]*).*")
_REPOSITORY = re.compile(r"(?:/repos(?=/[^/]+/[^/]))?/([a-z0-9_-]+/[a-z0-9_.-]+?)(?:\.git)?(?:/.*)?")
_GITHUB_HOSTS = ("github.com", "www.github.com", "api.github.com")

# Not every top-level domain: `.zip`, `.new`, `.data`, `.py` and `.sh` end far more folders than forums.
_HOST_ENDINGS = re.compile(
    "com|org|net|edu|gov|info|io|ai|co|dev|app|cloud|tech|xyz|community|forum|group|science|example|invalid"
    "|at|au|be|br|ca|ch|cn|cz|de|dk|es|eu|fi|fr|gg|hk|ie|il|it|jp|kr|nl|no|nz|pl|pt|ru|se|sg|tv|tw|ua|uk|us|vn"
)
# Checkouts are often kept under a folder named for their code host.
_CODE_HOSTS = ("github.com", "gitlab.com", "bitbucket.org", "codeberg.org", "huggingface.co")


def is_host(text: str) -> bool:
    return _HOST.fullmatch(text) is not None


def repository_site(text: str) -> str | None:
    """`HOST/owner/repo` from the address of a repository or an issue, on GitHub or on a GitHub Enterprise host."""
    address = _ADDRESS.fullmatch(text.strip().lower())
    repository = address and is_host(address["host"]) and _REPOSITORY.fullmatch(address["path"].removeprefix("/api/v3"))
    if not (address and repository):
        return None
    host = "github.com" if address["host"] in _GITHUB_HOSTS else address["host"]
    return f"{host.removeprefix('api.') if address['path'].startswith('/repos/') else host}/{repository[1]}"


def normalize_site(text: str) -> str:
    """`discuss.pytorch.org` or `github.com/owner/repo`, in lower case, from a host or any URL on that site."""
    address = _ADDRESS.fullmatch(text.strip().lower())
    if address and address["host"] in _GITHUB_HOSTS:
        if repository := repository_site(text):
            return repository
    elif address and is_host(address["host"]):
        return address["host"]
    raise UserError(
        f"'{one_line(text, 80)}' is not a site. Give a host such as discuss.pytorch.org, or github.com/OWNER/REPO."
    )


@lru_cache(maxsize=256)
def site_of_folder(folder: Path) -> str | None:
    """The name of this folder, or of the nearest above it, that is named like a host.

    Stack Exchange's archives unpack into folders such as `stackoverflow.com-Posts`.
    """
    for part in reversed(folder.parts):
        host = _HOST.fullmatch(part.lower().removesuffix("-posts"))
        if host and host[0] not in _CODE_HOSTS and _HOST_ENDINGS.fullmatch(host["name"].rpartition(".")[2]):
            return host[0]
    return None
