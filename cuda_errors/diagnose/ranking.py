"""Rank remedies by what happened in the closest threads that are numerous enough to tell."""

from collections import Counter, defaultdict

import duckdb

from cuda_errors.catalog.compatibility import dotted, numbers
from cuda_errors.catalog.fixes import CATCH_ALLS
from cuda_errors.diagnose.cohort import Cohort, InCommon, Trial
from cuda_errors.diagnose.results import Fix, Match, Quote, VersionMove
from cuda_errors.diagnose.steps import Support
from cuda_errors.marts.build import install_macros
from cuda_errors.plain_text import for_terminal, one_line
from cuda_errors.store.database import sql_text

ENOUGH_THREADS = 3
"""With fewer threads in which something worked, the match is widened."""
_LINKS = 5
_MOVES = 5
_QUOTE = 300
_TELLING_WORDS = 5
# Two threads with such a fix need not have done the same thing.
_VAGUE_FIXES = (*CATCH_ALLS, "change_other_package", "apply_patch", "fix_input", "change_system")
# These name a version, which may be too old for the GPU at hand.
_DATED_FIXES = ("downgrade_pytorch", "upgrade_pytorch", "reinstall_matching_build", "change_cuda_toolkit")
_SCOPES = (
    InCommon(message=True, gpu=True, pytorch=True, cuda=True),
    InCommon(message=True, gpu=True, pytorch=True),
    InCommon(message=True, gpu=True),
    InCommon(message=True, pytorch=True),
    InCommon(message=True),
    InCommon(),
)


def rank_fixes(db: duckdb.DuckDBPyConnection, cohort: Cohort, titles: dict[str, str]) -> tuple[Match | None, list[Fix]]:
    """The chosen scope's remedies, then those seen only in wider scopes."""
    if not cohort.sizes:
        return None, []
    stated = InCommon(True, *(field in cohort.names for field in InCommon._fields[1:]))
    scopes = list(dict.fromkeys(InCommon(*map(min, scope, stated)) for scope in _SCOPES))
    within = {scope: [trial for trial in cohort.trials if trial.in_common.covers(scope)] for scope in scopes}
    sizes = {scope: sum(size for kind, size in cohort.sizes.items() if kind.covers(scope)) for scope in scopes}
    # A scope that already holds every thread gains nothing by widening.
    chosen = next(
        scope for scope in scopes if _successes(within[scope]) >= ENOUGH_THREADS or sizes[scope] == sizes[InCommon()]
    )
    fixes: dict[str, Fix] = {}
    for scope in (scope for scope in scopes if chosen.covers(scope)):
        new = [trial for trial in within[scope] if trial.fix_type not in fixes]
        fixes |= {fix.fix_type: fix for fix in _ranked(db, new, _describe(cohort, scope), titles)}
    is_widened = chosen != scopes[0]
    match = Match(
        scope=_describe(cohort, chosen),
        threads=sizes[chosen],
        widened=is_widened,
        widened_from=_describe(cohort, scopes[0]) if is_widened else None,
    )
    return match, sorted(fixes.values(), key=lambda fix: (fix.usually_fails, not fix.worked))


def supports(cohort: Cohort, fixes: list[Fix], match: Match | None) -> list[Support]:
    """What threads with this very message can add to the steps, in the order of `fixes`."""
    worked = [trial for trial in cohort.trials if trial.verdict == "worked" and trial.in_common.message]
    by_type = _by_type(worked)
    firmly_solved = len({trial.thread for trial in worked if trial.is_firm})
    found = []
    for fix in (fix for fix in fixes if fix.fix_type in by_type and not fix.usually_fails):
        trials, is_vague = by_type[fix.fix_type], fix.fix_type in _VAGUE_FIXES
        firm = [trial for trial in trials if trial.is_firm]
        if fix.fix_type in _DATED_FIXES and "gpu" in cohort.names:
            firm = [trial for trial in firm if trial.in_common.gpu]
        quoted = next((trial for trial in firm if trial.remedy), None)
        if is_vague and quoted:
            alike = [trial for trial in firm if trial is quoted or _agree(trial, quoted)]
            trials = firm = alike
        cited = sorted(trials, key=lambda trial: trial is not quoted)
        is_agreed = len(firm) >= ENOUGH_THREADS and 2 * len(firm) > firmly_solved
        found.append(
            Support(
                fix_type=fix.fix_type,
                threads=len(trials),
                links=[trial.url for trial in cited[:_LINKS]],
                remedy=quoted.remedy if quoted else None,
                is_vague=is_vague,
                may_lead=is_agreed and fix.fix_type not in CATCH_ALLS and match is not None and not match.widened,
            )
        )
    return found


def _agree(one: Trial, other: Trial) -> bool:
    return one.remedy == other.remedy or (one.subtype is not None and one.subtype == other.subtype)


def rank_moves(cohort: Cohort) -> list[VersionMove]:
    """Commonest first; moves to one minor version count together."""
    links: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for move in cohort.moves:
        version = dotted(numbers(move.to_version)[: 1 if move.component == "driver" else 2]) or move.to_version
        links[move.component, move.direction, version].append(move.url)
    moves = [
        VersionMove(
            component=component, direction=direction, to_version=version, threads=len(urls), links=urls[:_LINKS]
        )
        for (component, direction, version), urls in links.items()
    ]
    return sorted(moves, key=lambda move: -move.threads)[:_MOVES]


def _successes(trials: list[Trial]) -> int:
    return len({trial.thread for trial in trials if trial.verdict == "worked"})


def _describe(cohort: Cohort, scope: InCommon) -> str:
    if not scope.message:
        return "this type of error"
    shared = [name for field, name in cohort.names.items() if getattr(scope, field)]
    return "this message" + (f" on {', '.join(shared)}" if shared else "")


def _ranked(db: duckdb.DuckDBPyConnection, trials: list[Trial], scope: str, titles: dict[str, str]) -> list[Fix]:
    by_type = _by_type(trials)
    if not by_type:
        return []
    counts = [
        f"({sql_text(name)}, {verdicts['worked']}, {sum(trial.is_firm for trial in tried)}, "
        f"{verdicts['worked_for_others']}, {verdicts['failed']})"
        for name, tried in by_type.items()
        for verdicts in [Counter(trial.verdict for trial in tried)]
    ]
    columns = "fix_type, worked, worked_firmly, worked_for_others, failed"
    sql = f"SELECT fix_type FROM (VALUES {', '.join(counts)}) t({columns}) ORDER BY fix_order({columns}), fix_type"
    install_macros(db, sql)
    return [_fix(name, titles.get(name, name), by_type[name], scope) for (name,) in db.execute(sql).fetchall()]


def _by_type(trials: list[Trial]) -> dict[str, list[Trial]]:
    by_type: dict[str, list[Trial]] = defaultdict(list)
    for trial in trials:
        by_type[trial.fix_type].append(trial)
    return by_type


def _fix(name: str, title: str, trials: list[Trial], scope: str) -> Fix:
    worked, for_others, failed = (
        [trial for trial in trials if trial.verdict == verdict] for verdict in ("worked", "worked_for_others", "failed")
    )
    cited = worked or for_others or failed
    telling = (trial for trial in cited if len(trial.sentence.split()) >= _TELLING_WORDS)
    quoted = next((trial for trial in cited if trial.is_firm and trial.remedy), None) or next(telling, cited[0])
    return Fix(
        fix_type=name,
        title=title,
        worked=len(worked),
        failed=len(failed),
        worked_for_others=len(for_others),
        usually_fails=len(failed) >= 2 * (len(worked) + len(for_others)),
        latest=max(trial.posted_at for trial in cited).date(),
        links=[trial.url for trial in cited[:_LINKS]],
        failed_links=[trial.url for trial in failed[:_LINKS]],
        quote=Quote(
            text=for_terminal(quoted.remedy) if quoted.remedy else one_line(quoted.sentence, _QUOTE),
            url=quoted.url,
            author=quoted.author,
            license=quoted.license,
        ),
        scope=scope,
    )
