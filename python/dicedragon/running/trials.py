"""Running many edited texts of a program, quickly and not strictly."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from .._native import Case, first_difference
from .._native.sandbox import Outcome
from .language import Build
from .parallel import in_order
from .runner import Cancelled, Launch

Outputs = list[str | None]
KEPT = 1 << 16


class Trials(NamedTuple):
    build: Build
    outcome: Callable[[Launch, Case, float, Cancelled], Outcome]
    times: Mapping[Case, float]
    """What the program itself took."""
    time_limit: float
    may_batch: bool

    def run(
        self, texts: Sequence[str], cases: Sequence[Case], patience: int, deadline: float
    ) -> list[Outputs]:
        known = sorted(self.times.values())
        usual = known[len(known) * 9 // 10] if known else 0.05
        limits = {
            case: min(self.time_limit, self.build.patience + 5 * self.times.get(case, usual))
            for case in cases
        }

        first_right = len(texts)

        def outputs(number: int, launch: Launch | None, cancelled: Cancelled) -> Outputs:
            nonlocal first_right
            printed: Outputs = []
            wrong = 0
            for case in cases:
                if launch is None or number > first_right:
                    return printed
                outcome = self.outcome(launch, case, limits[case], cancelled)
                output = outcome.stdout if outcome.succeeded else None
                printed.append(output and output[:KEPT])
                wrong += output is None or first_difference(case.answer, output) is not None
                if wrong >= patience or outcome.ending not in ("exit", "signal"):
                    return printed
            if not wrong:
                first_right = min(first_right, number)
            return printed

        def tried(number: int, cancelled: Cancelled) -> Outputs:
            if number > first_right or time.monotonic() > deadline:
                return []
            if batch is not None:
                return outputs(number, batch[number], cancelled)
            build = self.build.another(self.build.code._replace(text=texts[number]))
            if build.error is not None:
                return []
            printed = outputs(number, build.launch, cancelled)
            build.launch.runner.stop()
            return printed

        shop = self.build.shop
        batch = None
        if texts and self.may_batch:
            try:
                batch = shop.before(deadline, lambda: self.build.variants(texts))
            except TimeoutError:
                return [[] for _ in texts]
        everything = list(in_order(tried, range(len(texts)), shop.terms.jobs, shop.is_cancelled))
        return everything[: first_right + 1]
