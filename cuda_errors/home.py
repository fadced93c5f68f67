"""Where a home is, and what lies where inside it."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from cuda_errors.problems import UserError

FORMAT_VERSION = 2
"""The highest that we read. A home keeps the lowest that can hold it, so that earlier releases still open it."""
FORMAT_WITH_CORRECTIONS = 2
HOME_VARIABLE = "CUDA_ERRORS_HOME"

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parent if (_PACKAGE.parent / "workspace.yaml").is_file() else None
SAMPLE = _CHECKOUT / "data" / "sample" if _CHECKOUT else _PACKAGE / "bundled" / "sample"
DAGSTER_SETTINGS = (_CHECKOUT or _PACKAGE / "bundled") / "dagster.yaml"
SAMPLE_SITE = "sample.invalid"


@dataclass(frozen=True)
class Home:
    root: Path

    @classmethod
    def locate(cls, given: str | os.PathLike[str] | None = None) -> "Home":
        """The home that was asked for or the default one, checked but not created."""
        home = cls(Path(given).expanduser().resolve()) if given else cls.default()
        home._check_format()
        return home

    @classmethod
    def default(cls) -> "Home":
        return cls(Path(os.environ.get(HOME_VARIABLE) or _default_root()).expanduser().resolve())

    def create(self) -> "Home":
        is_ours = self._format_file.exists() or (self.raw / "manifest").is_dir()
        replaced = [self.lake, self.staging, self.search, self.report, self.warehouse]
        if not is_ours and (taken := [path.name for path in replaced if path.exists()]):
            raise UserError(
                f"{self.root} is not a cuda-errors home, and a refresh would replace its {', '.join(taken)}. "
                "Give --home a new or empty folder."
            )
        try:
            for folder in (self.inbox, self.raw):
                folder.mkdir(parents=True, exist_ok=True)
            self.require_format(FORMAT_WITH_CORRECTIONS if self.corrections.exists() else 1)
        except OSError as error:
            raise UserError(f"{self.root}: cannot be used as a home: {error.strerror}") from error
        return self

    def require_format(self, version: int) -> None:
        """Call before writing what a release of a lower format would ignore."""
        self._check_format()
        if int(self._format_version() or 0) < version:
            self._format_file.write_text(f"{version}\n")

    def own_entries(self) -> list[Path]:
        """What we write here, which is never input, even when a user imports a folder that holds the home."""
        folders = [self.raw, self.lake, self.quarantine, self.source_state, self.quality, self.staging, self.search]
        files = [self.warehouse, self.sources_file, self.last_refresh, self._format_file]
        return [*folders, self.report, self.dagster, self.catalog, *files]

    def _format_version(self) -> str:
        return self._format_file.read_text(errors="replace").strip() if self._format_file.is_file() else ""

    def _check_format(self) -> None:
        version = self._format_version()
        if version and not version.isdecimal():
            raise UserError(f"{self._format_file}: should hold a number, but holds {version[:20]!r}")
        if version and int(version) > FORMAT_VERSION:
            raise UserError(
                f"{self.root}: this home has format version {version}, written by a newer cuda-errors; "
                f"this release reads up to version {FORMAT_VERSION}. Upgrade cuda-errors, or use another --home."
            )

    @property
    def _format_file(self) -> Path:
        return self.root / "format-version"

    @property
    def inbox(self) -> Path:
        return self.root / "inbox"

    @property
    def raw(self) -> Path:
        return self.root / "raw"

    @property
    def corrections(self) -> Path:
        return self.raw / "corrections.jsonl"

    @property
    def lake(self) -> Path:
        return self.root / "lake"

    @property
    def quarantine(self) -> Path:
        return self.root / "quarantine"

    @property
    def catalog(self) -> Path:
        return self.root / "catalog"

    @property
    def sources_file(self) -> Path:
        return self.root / "sources.toml"

    @property
    def source_state(self) -> Path:
        """Each live source's cursor and health."""
        return self.root / "source-state"

    @property
    def quality(self) -> Path:
        """Check results and Great Expectations' Data Docs."""
        return self.root / "quality"

    @property
    def staging(self) -> Path:
        return self.root / "staging"

    @property
    def staged_warehouse(self) -> Path:
        return self.staging / "warehouse.duckdb"

    @property
    def warehouse(self) -> Path:
        return self.root / "warehouse.duckdb"

    @property
    def search(self) -> Path:
        """One full-text index a build, in a folder named by the build's id."""
        return self.root / "search"

    @property
    def report(self) -> Path:
        return self.root / "report"

    @property
    def last_refresh(self) -> Path:
        return self.root / "last-refresh.json"

    @property
    def running_mark(self) -> Path:
        """There while a run lasts, and after one that was killed."""
        return self.root / ".refreshing"

    @property
    def dagster(self) -> Path:
        return self.root / "dagster"


def _default_root() -> Path:
    if _CHECKOUT and Path.cwd().resolve().is_relative_to(_CHECKOUT):
        return _CHECKOUT / "data"
    return platformdirs.user_data_path("cuda-errors")
