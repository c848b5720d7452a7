"""When a run within a host may stand for a run in a process of its own."""

from __future__ import annotations

import dataclasses
import itertools
import threading
from collections import Counter
from collections.abc import Callable

from ..result import Result, Verdict
from ..sandboxes.runner import Launch

MAX_HOSTED_SECONDS = 0.5
"""The time that a case may take in a host. A slower one gains little from it."""
CONFIRMATIONS = 2
"""How many failures of a kind are confirmed before more are believed. One is too few: a case that
really fails may leave something behind in the host that fails all those after it."""
SPOT_CHECK_INTERVAL = 32
"""One in this many later failures is confirmed all the same. Each costs a runtime's start."""
_COMPARABLE_FAILURES = ("WA", "RE")
"""The verdicts that do not depend on a limit, and so must be the same in a host."""

RunCase = Callable[[Launch, float], Result]
"""Runs one case with a launch, for at most so many seconds."""


class HostPolicy:
    """A host is believed when a case passes. A case that it fails is run again alone.

    Unless cases earn partial credit, a failure is believed too once others like it have recurred
    outside the host. The first case is always run alone, and a host that ever disagrees with such a
    run is not used again.
    """

    def __init__(self, alone: Launch, hosted: Launch | None, time_limit: float) -> None:
        self._alone, self._hosted, self._time_limit = alone, hosted, time_limit
        self.has_misled = False
        """Whether the host has done what the program alone does not."""
        self._first_case = threading.Lock()
        """The first caller takes this and keeps it, which makes exactly one case the first."""
        self._confirmations: Counter[tuple[Verdict, str]] = Counter()
        self._hosted_failures = itertools.count(1)

    def run(self, run_case: RunCase, seconds: float, for_partial_credit: bool) -> Result:
        hosted = self._hosted
        if hosted is None:
            return run_case(self._alone, seconds)
        # A short try (see `checking.scoring`) has less than the real limit, so being stopped is
        # not yet a failure.
        is_short_try = seconds <= MAX_HOSTED_SECONDS and seconds < self._time_limit
        # At most half the limit, so that a case near it is always timed in its own process.
        hosted_seconds = seconds if is_short_try else min(MAX_HOSTED_SECONDS, seconds / 2)
        if self._first_case.acquire(blocking=False):
            alone = run_case(self._alone, seconds)
            # The host must fail it too, or it might pass every other case that fails alone.
            if alone.verdict in _COMPARABLE_FAILURES:
                self._compare(_try(run_case, hosted, hosted_seconds), alone)
            return alone

        if in_host := _try(run_case, hosted, hosted_seconds):
            passes = in_host.verdict == "AC"
            if passes or (not for_partial_credit and self._may_believe(in_host, is_short_try)):
                return dataclasses.replace(in_host, memory=None)
        alone = run_case(self._alone, seconds)
        self._compare(in_host, alone)
        return alone

    def _compare(self, in_host: Result | None, alone: Result) -> None:
        """Count a failure that is the same in the host and alone, or else give the host up."""
        if in_host and _fail_alike(in_host, alone):
            self._confirmations[alone.kind] += 1
        else:
            self._hosted = None
            # A host that was only too slow or too large is dropped too, but has not misled.
            excused = (alone.verdict, "TLE", "MLE")
            self.has_misled |= in_host is None or in_host.verdict not in excused

    def _may_believe(self, failure: Result, is_short_try: bool) -> bool:
        if failure.verdict == "TLE":
            return is_short_try
        is_spot_check = next(self._hosted_failures) % SPOT_CHECK_INTERVAL == 0
        return self._confirmations[failure.kind] >= CONFIRMATIONS and not is_spot_check


def _try(run_case: RunCase, hosted: Launch, seconds: float) -> Result | None:
    """Run a case in the host. Returns None if the host does not work."""
    try:
        return run_case(hosted, seconds)
    except OSError:
        return None


def _fail_alike(in_host: Result, alone: Result) -> bool:
    is_the_same = (in_host.kind, in_host.output) == (alone.kind, alone.output)
    return is_the_same and alone.verdict in _COMPARABLE_FAILURES
