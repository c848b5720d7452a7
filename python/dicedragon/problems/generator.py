"""The inputs of a new problem, which its author's `generate(random, size)` makes."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from .._native import Case, shrink_choices
from ..translation import translate
from .choices import Choice, Recorder, Replayer, Sites, TooManyDraws
from .inputs import Inputs, TryInputs, as_text
from .validation import ProblemError, describe_error

Generate = Callable[[Random, int], str]
Recording = tuple[str, list[Choice]]
"""An input's text, and the choices that made it."""

MAX_SIZE = 100
"""Authors are promised a size from 1 to this."""
SUITE_SIZE = 90
"""How many cases a suite has, which is as many as that of a built-in problem."""
SHARE_AT_MAX_SIZE = 0.05
"""The share of inputs that have the largest size, where arrays overflow and time runs out."""
TRIES_PER_CASE = 3
"""How often a case of a suite is drawn until it is new. A small size may have few inputs."""
SAMPLE_SIZES = (3, 8)
"""The samples of a problem whose folder has none are small enough to follow by hand."""
TINY_SIZES = (1, 2, 3, 4, 6, 9) * 8
"""The sizes of the small inputs, eight of each, that are tried before shrinking. One that fails is
a better start, and each costs a run."""
VERIFY_SIZES = (10, 50, MAX_SIZE)
"""The sizes at which a generator must show that it uses its `random`."""
VERIFY_SEEDS = 8
"""How many seeds are compared. Even with only two inputs of a size, so many seldom agree."""
SPARE_DRAWS = 1000
"""What a replay may draw beyond twice its choices, before it counts as endless."""


class GeneratedInputs(Inputs):
    """Makes inputs with an author's generator, and shrinks one by editing its random choices."""

    can_generate = True

    def __init__(self, problem: str, generate: Generate) -> None:
        self._problem, self._generate = problem, generate
        self._origins: dict[int, tuple[str, int]] = {}
        """The seed and the size of each input that was made, by the hash of its text."""

    def samples(self) -> list[Case]:
        numbered = enumerate(SAMPLE_SIZES, 1)
        return [self._case(f"sample-{number}", "sample", size) for number, size in numbered]

    def suite(self, seed: int) -> list[Case]:
        cases: dict[Case, None] = {}
        for index in range(SUITE_SIZE):
            name, size = f"random-{len(cases) + 1}", _size_at(index / (SUITE_SIZE - 1))
            tries = (self._case(name, f"{seed} {index} {n}", size) for n in range(TRIES_PER_CASE))
            if new := next((case for case in tries if case not in cases), None):
                cases[new] = None
        return list(cases)

    def generate(self, seed: int, **sizes: int) -> Case:
        size = sizes.pop("size", _size_at(Random(seed).random()))
        if sizes:
            raise TypeError(f"{next(iter(sizes))!r} is not a size of {self._problem}: it has size")
        if not isinstance(size, int) or not 1 <= size <= MAX_SIZE:
            limits = {"found": repr(size), "min": 1, "max": MAX_SIZE}
            raise ValueError(translate("error-out-of-range", field="size", **limits))
        return self._case(f"seed-{seed}", str(seed), size)

    def shrink(self, start: Case, try_inputs: TryInputs) -> Case:
        sites: Sites = {}

        def record(seed: str, size: int) -> Recording | None:
            return self._record(Recorder(Random(seed), sites), size)

        def replay(choices: list[Choice]) -> Recording | None:
            replayer = Replayer(choices, sites, 2 * len(choices) + SPARE_DRAWS)
            return self._record(replayer, size=1)  # The choices replace this size.

        def try_texts(texts: list[str]) -> list[bool]:
            return try_inputs([self.parse(text, "counterexample") for text in texts])

        # Record the choices that made the failing input. A fixed case has none, so only a tiny
        # input can take its place.
        origin = self._origins.get(hash(start.input))
        recording = record(*origin) if origin else None
        if recording is None or recording[0] != start.input:
            recording = (start.input, [])
        tiny = filter(None, (record(f"tiny {n}", size) for n, size in enumerate(TINY_SIZES)))
        smallest = shrink_choices(recording, list(tiny), replay, try_texts)
        return self.parse(smallest, "counterexample")

    def _case(self, name: str, seed: str, size: int) -> Case:
        text = self._text(Random(seed), size)
        self._origins[hash(text)] = seed, size
        return self.parse(text, name)

    def _record(self, recorder: Recorder, size: int) -> Recording | None:
        """Generate an input, or return None if the generator fails, as it may on edited choices."""
        try:
            return self._text(recorder, recorder.choose_size(size, MAX_SIZE)), recorder.recorded
        except (ProblemError, TooManyDraws):
            return None

    def _text(self, random: Random, size: int) -> str:
        names = {"problem": self._problem, "size": size}
        try:
            text = self._generate(random, size)
        except (Exception, SystemExit) as error:
            message = translate("faulty-generator-crashes", error=describe_error(error), **names)
            raise ProblemError(message) from error
        if not isinstance(text, str):
            raise ProblemError(
                translate("faulty-generator-type", type=type(text).__name__, **names)
            )
        return as_text(text)

    def verify(self) -> None:
        """Raise unless the inputs follow from `random`, and from nothing else."""

        def text(seed: int, size: int) -> str:
            return self._text(Random(seed), size)

        if any(text(seed, size) != text(seed, size) for seed, size in enumerate(VERIFY_SIZES)):
            raise ProblemError(translate("faulty-generator-unsteady", problem=self._problem))
        seeds = range(1, VERIFY_SEEDS)
        if all(text(seed, size) == text(0, size) for size in VERIFY_SIZES for seed in seeds):
            raise ProblemError(translate("faulty-generator-constant", problem=self._problem))


def _size_at(share: float) -> int:
    """Return the size a `share` of the way through a suite. Most are small, and so are quick."""
    progress = min(1.0, share / (1 - SHARE_AT_MAX_SIZE))
    return 1 + round((MAX_SIZE - 1) * progress**2)
