"""Rank remedies by what happened in the closest threads that are numerous enough to tell."""

from collections import defaultdict
from collections.abc import Sequence

from cuda_errors.catalog.compatibility import dotted, numbers
from cuda_errors.catalog.fixes import FixType
from cuda_errors.diagnose.cohort import Cohort, Likeness, Trial
from cuda_errors.diagnose.results import Fix, Match, Quote, VersionMove
from cuda_errors.plain_text import one_line

ENOUGH_THREADS = 3
"""With fewer threads in which something worked, the match is widened."""
_LINKS = 5
_MOVES = 5
_QUOTE = 300
_TELLING_WORDS = 5
_SCOPES = (
    Likeness(message=True, gpu=True, pytorch=True, cuda=True),
    Likeness(message=True, gpu=True, pytorch=True),
    Likeness(message=True, gpu=True),
    Likeness(message=True, pytorch=True),
    Likeness(message=True),
    Likeness(),
)


def rank_fixes(cohort: Cohort, fix_types: dict[str, FixType], usual: Sequence[str]) -> tuple[Match | None, list[Fix]]:
    """The chosen scope's remedies, then those seen only in wider scopes. `usual` settles ties."""
    if not cohort.sizes:
        return None, []
    stated = Likeness(True, *(field in cohort.names for field in Likeness._fields[1:]))
    scopes = list(dict.fromkeys(Likeness(*map(min, scope, stated)) for scope in _SCOPES))
    within = {scope: [trial for trial in cohort.trials if trial.likeness.covers(scope)] for scope in scopes}
    sizes = {scope: sum(size for kind, size in cohort.sizes.items() if kind.covers(scope)) for scope in scopes}
    # A scope that already holds every thread gains nothing by widening.
    chosen = next(
        scope for scope in scopes if _successes(within[scope]) >= ENOUGH_THREADS or sizes[scope] == sizes[Likeness()]
    )
    fixes: dict[str, Fix] = {}
    for scope in (scope for scope in scopes if chosen.covers(scope)):
        for fix in _ranked(within[scope], _describe(cohort, scope), fix_types, usual):
            fixes.setdefault(fix.fix_type, fix)
    is_widened = chosen != scopes[0]
    match = Match(
        scope=_describe(cohort, chosen),
        threads=sizes[chosen],
        widened=is_widened,
        widened_from=_describe(cohort, scopes[0]) if is_widened else None,
    )
    return match, sorted(fixes.values(), key=lambda fix: (fix.usually_fails, not fix.worked))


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


def _describe(cohort: Cohort, scope: Likeness) -> str:
    if not scope.message:
        return "this type of error"
    shared = [name for field, name in cohort.names.items() if getattr(scope, field)]
    return "this message" + (f" on {', '.join(shared)}" if shared else "")


def _ranked(trials: list[Trial], scope: str, fix_types: dict[str, FixType], usual: Sequence[str]) -> list[Fix]:
    by_type: dict[str, list[Trial]] = defaultdict(list)
    for trial in trials:
        by_type[trial.fix_type].append(trial)

    def order(name: str) -> tuple[float, int, int]:
        place = usual.index(name) if name in usual else len(usual)
        return -_merit(by_type[name]), place, sum(trial.verdict == "failed" for trial in by_type[name])

    titles = {name: fix_types[name].title if name in fix_types else name for name in by_type}
    return [_fix(name, titles[name], by_type[name], scope) for name in sorted(by_type, key=order)]


def _merit(trials: list[Trial]) -> float:
    """Successes, with the same message's counted double, times the smoothed share of tries that worked."""
    worked = [trial for trial in trials if trial.verdict == "worked"]
    failed = sum(trial.verdict == "failed" for trial in trials)
    for_others = len(trials) - len(worked) - failed
    successes = sum(1 + trial.likeness.message for trial in worked) + for_others / 2
    return successes * (len(worked) + 1) / (len(worked) + failed + 2)


def _fix(name: str, title: str, trials: list[Trial], scope: str) -> Fix:
    worked, for_others, failed = (
        [trial for trial in trials if trial.verdict == verdict] for verdict in ("worked", "worked_for_others", "failed")
    )
    cited = worked or for_others or failed
    quoted = next((trial for trial in cited if len(trial.sentence.split()) >= _TELLING_WORDS), cited[0])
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
            text=one_line(quoted.sentence, _QUOTE), url=quoted.url, author=quoted.author, license=quoted.license
        ),
        scope=scope,
    )
