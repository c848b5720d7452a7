"""Telling a solution that is too slow from one that never ends, by letting it run on a little."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ..running.result import Result
from ..translation import translate
from .extra_runs import FINISHED, ExtraRuns

EXTRA_SECONDS = 3.0
"""How long a run may go on past the time limit, though never for more than the limit again."""
SHORT_LIMIT_SECONDS = 3.0
"""Up to this time limit, a second run is no long wait, and is always made."""
SLOW_SHARE = 1 / 50
"""A run that takes this share of the limit is slow: a plain solution takes a tenth of that."""


class Timing(NamedTuple):
    """What a longer run has shown of a solution that broke the time limit."""

    failure: Result
    """The run that was stopped, with the line where its time goes if that was found."""
    note: str
    has_ended: bool = False


def rerun_with_more_time(runs: ExtraRuns, failure: Result) -> Timing:
    """Find out whether the case of a run that was stopped at the limit ends soon after."""
    limit = runs.solution.time_limit
    seconds = limit + min(limit, EXTRA_SECONDS)
    is_worth_the_wait = limit <= SHORT_LIMIT_SECONDS or _may_depend_on_size(runs, failure)
    longer = runs.run_for(failure.case, seconds) if is_worth_the_wait else None
    if longer is None or longer.verdict not in FINISHED:
        waited = seconds if longer and longer.verdict == "TLE" else limit
        return Timing(failure, translate("note-not-ended", seconds=f"{waited:.3g}"))

    # Whatever part of a program takes over half its time is running at the halfway mark.
    halfway = runs.run_for(failure.case, longer.time / 2)
    if halfway and halfway.verdict == "TLE" and halfway.line:
        failure = replace(failure, line=halfway.line, file=halfway.file, stderr=halfway.stderr)
    note = translate(
        "note-slow",
        outcome=longer.verdict,
        time=f"{longer.time:.3g}",
        limit=f"{limit:.3g}",
    )
    if failure.line:
        note = translate("note-slow-line", timing=note)
    return Timing(failure, note, has_ended=True)


def _may_depend_on_size(runs: ExtraRuns, failure: Result) -> bool:
    """Return whether the runs that ended were on smaller cases, or were slow too.

    If neither is so, the solution has all but certainly hung.
    """
    sizes = [result.case._size for result in runs.results if result.verdict in FINISHED]
    was_slow = runs.slowest_seconds > SLOW_SHARE * runs.solution.time_limit
    return was_slow or (bool(sizes) and max(sizes) < failure.case._size)
