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
UNTIMED_SECONDS = 0.02
"""The time that is assumed of a program which has finished no case."""
PROMISING_CASES = 4
PROMISING_FACTOR = 4
"""A candidate that is right on its first `PROMISING_CASES` gets this many times as long afterwards.
Few endless loops get so far, and the fix must not be lost because one of its runs was slow."""


class Trials:
    """The candidates of one program. `times` are what the program itself took on each case."""

    def __init__(
        self, build: Build, start: Start, times: Mapping[Case, float], time_limit: float
    ) -> None:
        self._build, self._start, self._times, self._time_limit = build, start, times, time_limit
        self._launches: dict[int, Launch | None] = {}
        """The texts that were built in batches, by their hashes. The search tries some again."""

    def run(
        self,
        texts: Sequence[str],
        cases: Sequence[Case],
        max_failures: int,
        deadline: float,
        may_batch: bool,
    ) -> list[Outputs]:
        """See `Program.try_candidates`."""
        # Texts after the first that gets every case right are not needed, and stop early.
        first_right = len(texts)
        allowances = self._allowances(cases)

        def run_cases(number: int, launch: Launch, is_cancelled: IsCancelled) -> Outputs:
            nonlocal first_right
            outputs: Outputs = []
            failures = 0
            for case, seconds in zip(cases, allowances, strict=True):
                if number > first_right:
                    return outputs
                if len(outputs) >= PROMISING_CASES and not failures:
                    seconds *= PROMISING_FACTOR
                outcome = self._start(launch, case, min(seconds, self._time_limit), is_cancelled)
                output = outcome.stdout if outcome.succeeded else None
                is_right = output is not None and first_difference(case.answer, output) is None
                if output is not None and not is_right:
                    output = output[:MAX_OUTPUT_KEPT]
                outputs.append(output)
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

        batch = self._build_batch(texts) if may_batch and time.monotonic() < deadline else None
        sandboxes = self._build.sandboxes
        runs = map_in_order(
            try_text, range(len(texts)), sandboxes.context.jobs, sandboxes.is_cancelled
        )
        outputs = list(runs)
        return outputs[: first_right + 1]

    def _build_batch(self, texts: Sequence[str]) -> list[Launch | None] | None:
        """As `Build.build_candidates`, but no text is built twice."""
        if new_texts := [text for text in texts if hash(text) not in self._launches]:
            launches = self._build.build_candidates(new_texts)
            if launches is None:
                return None
            self._launches.update(zip(map(hash, new_texts), launches, strict=True))
        return [self._launches[hash(text)] for text in texts]

    def _allowances(self, cases: Sequence[Case]) -> list[float]:
        """The seconds that a candidate gets for each case, unless it is promising."""
        known = sorted(self._times.values())
        # A case that the program has not finished is taken to be slower than nine in ten others.
        slow_time = known[len(known) * 9 // 10] if known else UNTIMED_SECONDS
        own_times = (self._times.get(case, slow_time) for case in cases)
        return [SLOWDOWN * own_time + self._build.extra_trial_seconds for own_time in own_times]
