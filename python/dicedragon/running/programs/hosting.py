"""When a run within a host may stand for a run in a process of its own."""

from __future__ import annotations

import contextlib
import dataclasses
import threading
from collections.abc import Callable

from ..result import Result, Verdict
from ..sandboxes.runner import Launch

MAX_HOSTED_SECONDS = 0.5
"""The time that a case may take in a host. A slower one gains little from it."""

RunCase = Callable[[Launch, float], Result]
"""Runs one case with a launch, for at most so many seconds."""


class HostPolicy:
    """A host is believed when a case passes, and when it fails in a way that has been confirmed.

    The first case is run alone, and a host that ever disagrees with such a run is not used again.
    """

    def __init__(self, alone: Launch, hosted: Launch | None, time_limit: float) -> None:
        self._alone, self._hosted, self._time_limit = alone, hosted, time_limit
        self.has_misled = False
        """Whether the host has done what the program alone does not."""
        self._first_case = threading.Lock()
        self._confirmed: set[tuple[Verdict, str]] = {("AC", "")}

    def run(self, run_case: RunCase, seconds: float) -> Result:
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
            if in_host.kind in self._confirmed or (is_short_try and in_host.verdict == "TLE"):
                return dataclasses.replace(in_host, memory=None)

        alone = run_case(self._alone, seconds)
        if in_host and _fail_alike(in_host, alone):
            self._confirmed.add(alone.kind)
        else:
            self._hosted = None
            self.has_misled |= in_host is None or in_host.verdict not in (alone.verdict, "TLE")
        return alone


def _fail_alike(in_host: Result, alone: Result) -> bool:
    is_the_same = (in_host.kind, in_host.output) == (alone.kind, alone.output)
    return is_the_same and alone.verdict in ("WA", "RE")
