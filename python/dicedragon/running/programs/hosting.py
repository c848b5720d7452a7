"""When a run within a host may stand for a run in a process of its own."""

from __future__ import annotations

import contextlib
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

RunCase = Callable[[Launch, float], Result]
"""Runs one case with a launch, for at most so many seconds."""


class HostPolicy:
    """A host is believed when a case passes. A case that it fails is run again alone.

    Only where no mark depends on it, most failures of a kind that has been confirmed are believed
    too. The first case is always run alone, and a host that ever disagrees with such a run is not
    used again.
    """

    def __init__(self, alone: Launch, hosted: Launch | None, time_limit: float) -> None:
        self._alone, self._hosted, self._time_limit = alone, hosted, time_limit
        self.has_misled = False
        """Whether the host has done what the program alone does not."""
        self._first_case = threading.Lock()
        self._confirmations: Counter[tuple[Verdict, str]] = Counter()
        self._hosted_failures = itertools.count(1)

    def run(self, run_case: RunCase, seconds: float, for_a_mark: bool) -> Result:
        hosted = self._hosted
        if hosted is None or self._first_case.acquire(blocking=False):
            return run_case(self._alone, seconds)
        # Under less than the real limit, a run that is stopped has not failed.
        is_short_try = seconds <= MAX_HOSTED_SECONDS and seconds < self._time_limit
        in_host = None
        with contextlib.suppress(OSError):
            in_host = run_case(
                hosted, seconds if is_short_try else min(MAX_HOSTED_SECONDS, seconds / 2)
            )
            if in_host.verdict == "AC" or (
                not for_a_mark and self._may_believe(in_host, is_short_try)
            ):
                return dataclasses.replace(in_host, memory=None)

        alone = run_case(self._alone, seconds)
        if in_host and _fail_alike(in_host, alone):
            self._confirmations[alone.kind] += 1
        else:
            self._hosted = None
            self.has_misled |= in_host is None or in_host.verdict not in (alone.verdict, "TLE")
        return alone

    def _may_believe(self, failure: Result, is_short_try: bool) -> bool:
        if failure.verdict == "TLE":
            return is_short_try
        is_spot_check = next(self._hosted_failures) % SPOT_CHECK_INTERVAL == 0
        return self._confirmations[failure.kind] >= CONFIRMATIONS and not is_spot_check


def _fail_alike(in_host: Result, alone: Result) -> bool:
    is_the_same = (in_host.kind, in_host.output) == (alone.kind, alone.output)
    return is_the_same and alone.verdict in ("WA", "RE")
