"""Running the candidate texts of a search for a fix, quickly and not strictly."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence

from ..._native import Case, first_difference
from ..._native.sandbox import Outcome
from ..languages.build import Build
from ..parallel import IsCancelled, map_in_order
from ..sandboxes.runner import Launch

Outputs = list[str | None]
"""What a candidate printed on each case. None stands for a crash, or for a run past a limit."""
Start = Callable[[Launch, Case, float, IsCancelled], Outcome]

MAX_OUTPUT_KEPT = 1 << 16
"""Characters of a wrong output that the search is given. It learns nothing from more."""
SLOWDOWN = 5
"""How many times the program's own time a candidate may take before it counts as endless."""
UNTIMED_SECONDS = 0.05
"""The time that is assumed of a program which has finished no case."""


class Trials:
    """One batch of candidates. `times` are what the program itself took on each case."""

    def __init__(
        self, build: Build, start: Start, times: Mapping[Case, float], time_limit: float
    ) -> None:
        self._build, self._start, self._times, self._time_limit = build, start, times, time_limit
        known = sorted(times.values())
        # A case that the program has not finished is taken to be slower than nine in ten others.
        self._slow_time = known[len(known) * 9 // 10] if known else UNTIMED_SECONDS

    def run(
        self,
        texts: Sequence[str],
        cases: Sequence[Case],
        max_failures: int,
        deadline: float,
        may_batch: bool,
    ) -> list[Outputs]:
        """See `Program.try_candidates`."""
        first_right = len(texts)

        def run_cases(number: int, launch: Launch, is_cancelled: IsCancelled) -> Outputs:
            nonlocal first_right
            outputs: Outputs = []
            failures = 0
            for case in cases:
                if number > first_right:
                    return outputs
                outcome = self._start(launch, case, self._seconds_for(case), is_cancelled)
                output = outcome.stdout if outcome.succeeded else None
                is_right = output is not None and first_difference(case.answer, output) is None
                outputs.append(output if is_right else output and output[:MAX_OUTPUT_KEPT])
                failures += not is_right
                broke_a_limit = outcome.ending not in ("exit", "signal")
                if failures >= max_failures or broke_a_limit:
                    return outputs
            if not failures:
                first_right = min(first_right, number)
            return outputs

        def try_text(number: int, is_cancelled: IsCancelled) -> Outputs:
            if number > first_right or time.monotonic() > deadline:
                return []
            if batch is not None:
                launch = batch[number]
                return run_cases(number, launch, is_cancelled) if launch else []
            build = self._build.build_another(self._build.source._replace(text=texts[number]))
            if build.error is not None:
                return []
            outputs = run_cases(number, build.launch, is_cancelled)
            build.launch.runner.stop()
            return outputs

        batch = None
        if texts and may_batch and time.monotonic() < deadline:
            batch = self._build.build_candidates(texts)
        sandboxes = self._build.sandboxes
        runs = map_in_order(
            try_text, range(len(texts)), sandboxes.context.jobs, sandboxes.is_cancelled
        )
        outputs = list(runs)
        return outputs[: first_right + 1]

    def _seconds_for(self, case: Case) -> float:
        own_time = self._times.get(case, self._slow_time)
        return min(self._time_limit, SLOWDOWN * own_time + self._build.extra_trial_seconds)
