"""The fixed forms in which tools print a version: collect_env, nvidia-smi, nvcc, wheel tags and error messages."""

import re
from functools import cache, lru_cache
from typing import Literal

from cuda_errors.catalog.components import components
from cuda_errors.catalog.files import Catalog, Entry
from cuda_errors.problems import UserError

_PLACEHOLDERS = {
    "<version>": r"([0-9]{1,3}(?:\.[0-9]{1,4}){1,3})",
    "<driver>": r"([0-9]{3}\.[0-9]{2,3}(?:\.[0-9]{2})?)(?![0-9])",
    "<colon>": r" {0,40}: ?",
    # What may stand between code and the value that it printed: a few words, or more code and then other values.
    "<answer>": r"""(?s:[^\n]{0,27}?|.{0,15}?|.{0,240}?(?=\n)(?:\nout ?\[[0-9]+\]:)?"""
    r"""(?:[\s#>'"(,]{1,8}(?:[0-9][\w.+]*+|true|false)){0,3}?)[\s#>'"(`,]{1,8}(?<![\w\]]\()""",
    "<end>": r"""(?=[\s'"`,)+]|\.?$|\. )""",
}


class VersionForm(Entry, frozen=True, kw_only=True):
    """The id is `rule.detail`, and the mention's `rule_id` is `version.rule`. Forms are matched in lower-case text."""

    component: str
    cuda_kind: Literal["build", "toolkit"] | None = None
    starts: str
    """The literal text with which the form starts."""
    then: str
    """A regex for what follows. Its one group, which `<version>` or `<driver>` can stand for, is the version."""
    needs: str = ""
    """Literal text that must be somewhere in the same post."""
    examples: dict[str, str | None]

    @property
    def rule_id(self) -> str:
        return f"version.{self.id.partition('.')[0]}"

    @property
    def regex(self) -> re.Pattern[str]:
        return _compiled(self.starts, self.then)


@cache
def _compiled(starts: str, then: str) -> re.Pattern[str]:
    for placeholder, regex in _PLACEHOLDERS.items():
        then = then.replace(placeholder, regex)
    return re.compile(re.escape(starts) + then)


@lru_cache(maxsize=8)
def version_forms(catalog: Catalog) -> list[VersionForm]:
    """Only a home's forms are compiled here: most texts need few, and a cold start pays for each."""
    forms = list(catalog.entries("tool_output", VersionForm).values())
    for form in forms:
        for file in (file for file, text in catalog.home_files if form.id in text):
            if fault := _fault(form, catalog):
                raise UserError(f"{file}: tool_output entry {form.id}: {fault}")
    return forms


def _fault(form: VersionForm, catalog: Catalog) -> str | None:
    if form.component not in components(catalog):
        return f"component: no component has the id {form.component!r}"
    if not form.starts or form.starts != form.starts.lower():
        return "starts: should be lower-case text"
    try:
        return None if form.regex.groups == 1 else "then: should have one group, for the version"
    except re.error as error:
        return f"then: not a valid regex: {error}"
