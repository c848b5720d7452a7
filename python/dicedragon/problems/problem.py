"""`Problem`, which puts inputs, answers and fixed cases together, and the ways to name one.

What only a custom problem needs is imported where it is used, so that other checks start sooner.
"""

from __future__ import annotations

import copy
import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .._native import BuiltInInfo, Case, InputError, read_seed
from ..translation import either, translate
from . import validation
from .description import (
    Description,
    FixedCase,
    is_sample,
    validate_limit,
    validate_name,
)
from .facts import ProblemFacts
from .inputs import BuiltInInputs, Inputs, TryInputs, as_text
from .validation import ProblemError

if TYPE_CHECKING:
    from .generator import Generate
    from .reference import Reference, Solve


class Problem(ProblemFacts):
    """A problem that reads stdin and has one right output.

    `solve` gives the answers. It is a function from the input's text to the output's, or the path
    of a program. The inputs are those of the built-in problem that it is `like`, or else those that
    `generate(random, size)` makes for a size from 1 to 100. The limits are in seconds and MB.
    """

    _inputs: Inputs
    _reference: Reference | None

    def __init__(
        self,
        name: str,
        *,
        solve: Solve | None = None,
        generate: Generate | None = None,
        like: str | int | None = None,
        time_limit: float | None = None,
        memory_limit: float | None = None,
    ) -> None:
        description = Description(
            validate_name(name),
            None if like is None else BuiltInInfo(like).name,
            validate_limit("time_limit", time_limit),
            validate_limit("memory_limit", memory_limit),
        )
        self._init_from_description(description)
        if solve is not None:
            self._set_reference(solve, Path.cwd())
        if generate is not None:
            from .generator import GeneratedInputs

            if not callable(generate):
                raise TypeError(f"generate is a {type(generate).__name__}, but must be a function")
            if like is not None or solve is None:
                raise ValueError(
                    translate("problem-two-generators" if like else "problem-no-solve")
                )
            self._inputs = GeneratedInputs(name, generate)

    def _init_from_description(self, description: Description) -> None:
        """Set every attribute, as for a problem that has no code and no cases."""
        self._description, like = description, description.like
        self.is_built_in = False
        self._inputs = BuiltInInputs(like) if like else Inputs()
        self._reference = None
        self._folder: Path | None = None
        self._fixed: Sequence[FixedCase] = ()
        self._fixed_cases: list[Case] | None = None
        self._is_verified = False

    def _set_reference(self, solve: Solve, folder: Path) -> None:
        from .reference import Reference

        self._reference = Reference(solve, folder)

    @classmethod
    def _from_description(cls, description: Description) -> Problem:
        problem = cls.__new__(cls)
        problem._init_from_description(description)
        return problem

    @classmethod
    def _built_in(cls, info: BuiltInInfo) -> Problem:
        problem = cls._from_description(Description(info.name, like=info.name))
        problem.is_built_in = problem._is_verified = True
        return problem

    @classmethod
    def open(cls, folder: str | os.PathLike[str]) -> Problem:
        """Open a folder that holds a problem.py, only tests, or a Kattis package.

        This runs problem.py, unconfined and with your rights. Open only a folder that you trust.
        """
        from .author_code import FILE_NAME, run_author_code
        from .folder import read_folder

        root = Path(os.path.abspath(folder))
        description, fixed = read_folder(root)
        if (root / FILE_NAME).is_file():
            authored = run_author_code(root)
            if not isinstance(authored, Problem) or authored.is_built_in:
                raise ProblemError(translate("faulty-no-problem", file=str(root / FILE_NAME)))
            problem = authored._in_folder(root, description)
        elif fixed:
            problem = cls._from_description(description)
        else:
            raise ValueError(translate("problem-empty-folder", folder=os.fspath(folder)))
        problem._folder, problem._fixed = root, fixed
        unanswered = next((case for case in fixed if case.answer is None), None)
        if unanswered and not problem.can_solve:
            raise ProblemError(translate("faulty-no-answer", file=unanswered.input_file))
        return problem

    def _in_folder(self, folder: Path, from_folder: Description) -> Problem:
        """Return a copy that lies in `folder`, which supplies what the code has not set."""
        set_in_code = {key: value for key, value in self._description._asdict().items() if value}
        problem = self._from_description(from_folder._replace(**set_in_code))
        if self._reference:
            problem._inputs = self._inputs
            problem._set_reference(self._reference.solve, folder)
        return problem

    # What it can do.

    @property
    def can_solve(self) -> bool:
        """Whether it can answer an input that is not among its fixed cases."""
        return self.is_built_in or self._reference is not None

    @property
    def can_generate(self) -> bool:
        return self.can_solve and self._inputs.can_generate

    @property
    def reference_path(self) -> Path | None:
        """The program that gives its answers, if one does."""
        return self._reference.path if self._reference else None

    @property
    def secret_paths(self) -> list[Path]:
        """What no solution may read: its folder and its reference."""
        paths = [self._folder, self._reference.file if self._reference else None]
        return [path for path in paths if path]

    def __repr__(self) -> str:
        like = f", like {self.like}" if self.original else ""
        return f"<Problem {self.name}{like}>"

    # Its cases.

    def case(
        self, text: str | bytes, *, name: str = "", limits: bool = True, answer: str | None = None
    ) -> Case:
        """Return the case of an input.

        A given `answer` is used unchecked, except by a built-in problem, which computes its own.
        """
        parsed = self._inputs.parse(text, name, limits)
        if answer is not None and not self.is_built_in:
            return self._with_answer(parsed, as_text(answer))
        if self.can_solve:
            return self._answered([parsed])[0]
        for fixed in self._fixed_suite():
            if fixed.input == parsed.input:
                return self._with_answer(parsed, fixed.answer)
        raise ValueError(translate("problem-cannot-solve", problem=self.name))

    def samples(self) -> list[Case]:
        """Return the cases that the statement shows: its sample files, or else generated ones."""
        from_files = [case for case in self._fixed_suite() if is_sample(case.name)]
        if from_files or not self.can_solve:
            return from_files
        return _distinct(self._answered(self._inputs.samples()))

    def suite(self, seed: int = 0, *, last: int | None = None) -> list[Case]:
        """Return the cases to check a solution on: the samples, the fixed ones, then random ones.

        `last=n` returns only the last n, and runs the reference on no other generated input. The
        first whole suite raises ValueError if the problem is faulty.
        """
        seed = read_seed(seed)
        if not self._is_verified:
            self._inputs.verify()
        cases = _distinct([*self.samples(), *self._fixed_suite()])
        if self.can_generate:
            taken = {case.input for case in cases}
            made = [case for case in self._inputs.suite(seed) if case.input not in taken]
            cases += self._answered(made[-last:] if last else made)
        if last:
            return cases[-last:]
        if not self._is_verified:
            self._verify(cases)
        return cases

    def generate(self, seed: int, **sizes: int) -> Case:
        """Return one random case."""
        return self.generate_many([seed], **sizes)[0]

    def generate_many(self, seeds: Iterable[int], **sizes: int) -> list[Case]:
        """Return a random case for each seed.

        A reference that is a program solves several at once.
        """
        if not self.can_generate:
            raise ValueError(translate("problem-cannot-generate", problem=self.name))
        return self._answered([self._inputs.generate(read_seed(seed), **sizes) for seed in seeds])

    def shrink(self, start: Case, try_cases: TryInputs) -> Case:
        """Return a small case that fails, starting from one that does."""
        if not self.can_generate:
            return start

        def try_inputs(inputs: list[Case]) -> list[bool]:
            try:
                cases = self._answered(inputs)
            except ProblemError:
                # An input that the reference fails on shows nothing of a solution.
                return [False] * len(inputs)
            return try_cases(cases)

        return self._answered([self._inputs.shrink(start, try_inputs)])[0]

    def _answered(self, inputs: Sequence[Case]) -> list[Case]:
        if self._reference is None:
            return list(inputs)  # A built-in problem's inputs come with their answers.
        return list(map(self._with_answer, inputs, self._reference.answers(self, inputs)))

    def _with_answer(self, parsed: Case, answer: str) -> Case:
        return Case._with_answer(self.name, self.like, parsed.input, parsed.name, answer)

    def _fixed_suite(self) -> list[Case]:
        """Return the fixed cases, each parsed and with its answer confirmed."""
        if self._fixed_cases is None:
            inputs = list(map(self._parse_fixed, self._fixed))
            if self._reference:
                cases = self._answered(inputs)
                for case, fixed in zip(cases, self._fixed, strict=True):
                    if fixed.answer is not None:
                        validation.require_agreement(case, fixed.answer, fixed.answer_file)
            else:
                answers = [fixed.answer or "" for fixed in self._fixed]
                cases = list(map(self._with_answer, inputs, answers))
                validation.require_one_answer_each(cases)
            self._fixed_cases = cases
        return self._fixed_cases

    def _parse_fixed(self, fixed: FixedCase) -> Case:
        try:
            # A twist with no `solve` is an export or a stored copy, whose cases may have been made
            # with --no-limits. So the limits are enforced only if it has one.
            return self._inputs.parse(fixed.input, fixed.name, limits=self.can_solve)
        except InputError as error:
            error.args = (f"{fixed.input_file}: {error}",)
            raise

    def _verify(self, cases: list[Case]) -> None:
        if not cases:
            raise ProblemError(translate("faulty-no-cases", problem=self.name))
        validation.require_varied_answers(self.name, cases)
        if self.like and self._reference:
            validation.require_changed_answers(self.name, self.like, cases)
        self._is_verified = True

    # What students may see of it, and what is stored.

    def without_secrets(self) -> Problem:
        """Return the problem without its secret fixed cases, so that its suites may be shown."""
        if all(fixed.is_public for fixed in self._fixed):
            return self
        if not self._is_verified:
            self.suite()
        public = copy.copy(self)
        kept = [index for index, fixed in enumerate(self._fixed) if fixed.is_public]
        public._fixed = [self._fixed[index] for index in kept]
        public._fixed_cases = [self._fixed_suite()[index] for index in kept]
        return public

    def public_cases(self) -> set[Case]:
        """Return the cases that a student may see, whichever seed a class is graded with."""
        public = self.without_secrets()
        # What two seeds share depends on neither: the samples, edges and public fixed cases.
        return set(public.suite(0)) & set(public.suite(1))

    def to_dict(self) -> dict[str, Any]:
        """Return the problem without its code, in types that JSON has.

        The suite of seed 0 is stored as fixed cases, each flagged as public or secret.
        """
        if self.is_built_in:
            return {"name": self.name}
        public = set(self.without_secrets().suite())
        cases = [[case.name, case.input, case.answer, case in public] for case in self.suite()]
        description = self._description._replace(statements=dict(self._description.statements))
        return {**description._asdict(), "cases": cases}

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Problem:
        """Rebuild what `to_dict` gave. Unless the problem is built in, it has only fixed cases."""
        if "cases" not in stored:
            return find_problem(stored["name"])
        from .folder import parse_description

        problem = cls._from_description(parse_description(stored))
        problem._fixed = [FixedCase(*case) for case in stored["cases"]]
        problem._is_verified = True
        return problem

    def __copy__(self) -> Problem:
        """Copy it with its code, which `__reduce__` would drop."""
        same = self.__class__.__new__(self.__class__)
        vars(same).update(vars(self))
        return same

    def __reduce__(self) -> tuple[Callable[..., Problem], tuple[object]]:
        return Problem.from_dict, (self.to_dict(),)

    # Which other problems a student's files could be for.

    @property
    def original(self) -> Problem | None:
        """The built-in problem that it is a twist of."""
        return BUILT_IN[self.like] if self.like and not self.is_built_in else None

    def could_be_named(self, name: str) -> bool:
        """Return whether a notebook could mean this problem by a name that is not its own.

        A student may have renamed a custom problem's folder, so any name could, except that of a
        problem in `others`.
        """
        return not self.is_built_in and not any(other.is_called(name) for other in self.others)

    @property
    def others(self) -> list[Problem]:
        """The problems whose solutions could be handed in for this one by mistake."""
        if self.like is None:
            return []  # A new problem shares no format with a built-in one.
        return [other for other in BUILT_IN.values() if other.name != self.like]


BUILT_IN = {info.name: Problem._built_in(info) for info in BuiltInInfo.all()}


def find_problem(problem: Problem | str | int) -> Problem:
    """Return the problem that Python code or a stored file names. It never opens a folder."""
    if isinstance(problem, os.PathLike) or (isinstance(problem, str) and os.sep in problem):
        raise ValueError(translate("problem-not-opened", folder=repr(os.fspath(problem))))
    return problem if isinstance(problem, Problem) else BUILT_IN[BuiltInInfo(problem).name]


def open_problem(argument: str) -> Problem:
    """Return the problem that a command line names: a built-in one, or else the one in a folder."""
    for built_in in BUILT_IN.values():
        if built_in.is_called(argument):
            return built_in
    if not os.path.isdir(argument):
        known = [f"'{problem.name}' ({problem.number})" for problem in BUILT_IN.values()]
        allowed = either([*known, translate("problem-a-folder")])
        raise ValueError(
            translate("error-problem", found=validation.quote(argument), known=allowed)
        )
    return Problem.open(argument)


def _distinct(cases: Iterable[Case]) -> list[Case]:
    return list(dict.fromkeys(cases))
