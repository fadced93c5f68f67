"""Make one ranked list of steps from the findings, the catalogue's advice and the evidence."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from cuda_errors.catalog.advice import LONGEST_STEP, Action
from cuda_errors.diagnose.ending import Ending
from cuda_errors.diagnose.results import Step
from cuda_errors.diagnose.setups.results import SetupCheck
from cuda_errors.diagnose.situations import Bearing, Fit
from cuda_errors.plain_text import one_line, with_breaks_marked

_LEADING = 3
_MOST_QUOTES = 3
_FEWEST_TO_BACK = 2
_INSTALLS = {
    "upgrade_pytorch",
    "downgrade_pytorch",
    "reinstall_matching_build",
    "update_driver",
    "change_cuda_toolkit",
}


class Support(NamedTuple):
    """A kind of fix that worked in threads with the same message."""

    fix_type: str
    threads: int
    links: list[str]
    remedy: str | None
    """The words of the first link's post, if it is firm evidence."""
    is_vague: bool
    may_lead: bool


class Plan(NamedTuple):
    action: Action
    steps: list[Step]
    fix_types: list[str | None]
    """For each step, the kind of fix that it is."""
    situation: str | None
    """The id of the catalogue's leading situation."""
    is_specific: bool
    """A finding or a situation narrower than the error's type stands behind the first step."""


def plan(ending: Ending, fits: Sequence[Fit], setup: SetupCheck) -> Plan:
    """A finding leads unless the job ended over something that no installation would mend."""
    settled = fits[-1] if fits else None
    action: Action = settled.situation.action if settled else "none" if ending.looks_well else "unknown"
    action = next((fit.situation.action for fit in fits if fit.situation.action != "unknown"), action)
    is_specific = any(fit.bearing < Bearing.GENERAL for fit in fits)
    is_vague = not is_specific and (ending.root is None or ending.root.role not in ("cause", "error"))
    findings_lead = bool(setup.steps) and (is_vague or action in ("fix_environment", "unknown"))
    is_installing = findings_lead and any(step.command for step in setup.steps)
    advice = [
        (Step(text=remedy.text, command=remedy.command, source="catalogue"), remedy.fix)
        for fit in fits
        for remedy in fit.remedies
        if not (is_installing and remedy.fix in _INSTALLS)
    ]
    found: list[tuple[Step, str | None]] = [
        (Step(text=text, command=command, source="finding"), None) for text, command in setup.steps
    ]
    listed = found + advice if findings_lead else advice[:_LEADING] + found + advice[_LEADING:]
    return Plan(
        action="fix_environment" if findings_lead else action,
        steps=[step for step, _ in listed],
        fix_types=[fix for _, fix in listed],
        situation=fits[0].situation.id if fits else None,
        is_specific=is_specific or findings_lead,
    )


def with_support(planned: Plan, supports: Sequence[Support]) -> list[Step]:
    """Threads back the steps of their kind and add their own, but never push one out of the first three."""
    steps = list(planned.steps)
    has_finding = any(step.source == "finding" for step in steps)
    leading: list[Step] = []
    quoted: list[Step] = []
    for support in supports:
        if has_finding and support.fix_type in _INSTALLS:
            continue
        may_lead = support.may_lead and not planned.is_specific and not leading
        if support.fix_type in planned.fix_types and not support.is_vague:
            place = planned.fix_types.index(support.fix_type)
            if support.threads >= _FEWEST_TO_BACK:
                steps[place] = _backed(steps[place], support)
            if may_lead and place < _LEADING:
                leading.append(steps[place])
        # One message has many situations, so another thread's words may be about a different one.
        elif support.remedy and (support.may_lead or not planned.is_specific or len(steps) >= _LEADING):
            words = one_line(with_breaks_marked(support.remedy), 250)
            step = _backed(Step(text=f"“{words}”", source="evidence"), support)
            if all(step.links[0] != other.links[0] for other in leading + quoted if other.links):
                (leading if may_lead and len(steps) < _LEADING else quoted).append(step)
    return leading + [step for step in steps if step not in leading] + quoted[:_MOST_QUOTES]


def _backed(step: Step, support: Support) -> Step:
    count = f"{support.threads:,} thread" + "s" * (support.threads != 1)
    # A quotation is one thread's words; the others share only its kind.
    claim = "This kind of fix worked" if step.source == "evidence" and support.threads > 1 else "Worked"
    text = f"{step.text} ({claim} in {count}.)"
    fits = len(text) + len(step.command or "") < LONGEST_STEP
    return replace(step, text=text if fits else step.text, links=support.links)
