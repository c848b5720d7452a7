"""A `random.Random` that writes down a generator's choices, or gives it edited ones.

`generator` hands these to an author's `generate` while a counterexample is shrunk. The edits are
made in `src/problem/choices`. Every method of `random.Random` draws through the four that are
replaced here.

A site is a place in the generator that draws, identified by its innermost `SITE_DEPTH` calls.
"""

from __future__ import annotations

import functools
import random
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from types import FrameType
from typing import Any

Choice = tuple[int, int]
"""The id of the site that drew it, and its value, where 0 is the simplest."""
Sites = dict[object, int]
"""The id of each site that has drawn something."""

SITE_DEPTH = 4
"""How many calls tell one site from another, so that each use of an author's helper is its own."""
ZEROS_AFTER_CHOICES = 20
"""How often a site that has run out of choices is given 0. Random values follow, since a loop that
waits for a new value would never end."""
VALUE_BITS = 63
"""A choice has to fit in 64 bits, so a larger number is written down as several."""
FLOAT_STEPS = 1 << 53
"""`random.random` gives a multiple of one over this."""


class TooManyDraws(BaseException):
    """A replay has drawn so much that it counts as endless. `except Exception` lets this by."""


class Recorder(random.Random):
    """Passes on the numbers that `source` draws, and keeps them in `recorded`."""

    def __new__(cls, *_: object) -> Any:
        return super().__new__(cls)  # Python 3.10 would take the arguments for a seed.

    def __init__(self, source: random.Random, sites: Sites) -> None:
        super().__init__(0)
        self._source, self._sites = source, sites
        self.recorded: list[Choice] = []

    def random(self) -> float:
        steps = self._choose(FLOAT_STEPS, lambda: int(self._source.random() * FLOAT_STEPS))
        return steps / FLOAT_STEPS

    def getrandbits(self, k: int, /) -> int:
        return self._choose(1 << k, lambda: self._source.getrandbits(k))

    def _randbelow(self, n: int) -> int:
        return self._choose(n, lambda: self._source.randrange(n))

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        """Record a range with negative numbers as a side of 0 and a distance from it.

        Lowering a choice then moves towards 0, and not towards the lowest number.
        """
        if stop is None or step != 1 or not start < min(0, stop):
            return super().randrange(start, stop, step)
        origin = min(0, stop - 1)
        # The number is drawn once for both choices, and only if a replay needs it.
        offset = functools.cache(lambda: self._source.randrange(start, stop) - origin)
        is_below = self._choose(2, lambda: int(offset() < 0), part="side") or origin == stop - 1
        room = origin - start if is_below else stop - 1 - origin
        distance = self._choose(room + 1, lambda: abs(offset()))
        return origin - distance if is_below else origin + distance

    def choose_size(self, size: int, most: int) -> int:
        """Write the generator's `size` down as a choice like any other."""
        return 1 + self._choose(most, lambda: size - 1)

    def _choose(self, bound: int, draw: Callable[[], int], part: str = "") -> int:
        """Choose and record a number below `bound`. `draw` gives the one that `source` would.

        A call that makes two choices names the `part` of one, so that each has a site of its own.
        """
        site = self._site(part)
        chunk_shifts = range(0, max(1, (bound - 1).bit_length()), VALUE_BITS)
        number = min(self._number_for(site, chunk_shifts, draw), bound - 1)
        self.recorded += [(site, (number >> shift) % (1 << VALUE_BITS)) for shift in chunk_shifts]
        return number

    def _number_for(self, site: int, chunk_shifts: range, draw: Callable[[], int]) -> int:
        return draw()

    def _site(self, part: str) -> int:
        """Return the id of the site that is drawing now."""
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_globals.get("__name__") in (__name__, random.__name__):
            frame = frame.f_back
        calls: list[object] = [part]
        for _ in range(SITE_DEPTH):
            if frame is None or frame.f_globals.get("__package__") == __package__:
                break
            calls.append((id(frame.f_code), frame.f_lasti))
            frame = frame.f_back
        return self._sites.setdefault(tuple(calls), len(self._sites))


class Replayer(Recorder):
    """Replays choices: each site gets, in order, the values that were recorded for it."""

    def __init__(self, choices: Iterable[Choice], sites: Sites, max_draws: int) -> None:
        super().__init__(random.Random(0), sites)
        self._max_draws = max_draws
        self._values: dict[int, deque[int]] = defaultdict(deque)
        self._extra_draws: dict[int, int] = defaultdict(int)
        for site, value in choices:
            self._values[site].append(value)

    def _number_for(self, site: int, chunk_shifts: range, draw: Callable[[], int]) -> int:
        if len(self.recorded) >= self._max_draws:
            raise TooManyDraws
        if values := self._values[site]:
            return sum(values.popleft() << shift for shift in chunk_shifts if values)
        self._extra_draws[site] += 1
        return 0 if self._extra_draws[site] <= ZEROS_AFTER_CHOICES else draw()
