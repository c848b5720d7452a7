"""What a check found, as plain data that can be pickled.

`judge` makes the `Findings` and `repair` adds to them. `Report` is the subclass that can show them.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeVar

from .._native import Case
from ..running.result import Result, Verdict, first_failure
from ..sources.source import NOT_RUN_PREFIX, Origin, Source
from .scoring import partial_score

if TYPE_CHECKING:
    AnyFindings = TypeVar("AnyFindings", bound="Findings")


@dataclass(frozen=True)
class Counterexample:
    """A small input on which the solution fails."""

    result: Result
    """The run that confirmed it."""

    @property
    def case(self) -> Case:
        return self.result.case

    @property
    def got(self) -> str:
        return self.result.output


@dataclass(frozen=True)
class Mistake:
    """A wrong rule that explains a solution's outputs, or several such rules joined into one."""

    name: str
    """The mistake's stable name. The names of several at once are joined by "+"."""
    explanation: str
    area: str = ""
    """The part of the problem's rules that it gets wrong."""
    patch: str = ""
    """The wrong rule, encoded for `Diagnosis.restore` to simulate. It changes no source."""
    joined: tuple[Mistake, ...] = ()
    """The mistakes that it is made of, if it is several."""
    is_confirmed: bool = False
    """Whether an edit of the source confirms it. Otherwise only the outputs match it."""

    @property
    def parts(self) -> tuple[Mistake, ...]:
        """The single mistakes."""
        return self.joined or (self,)


@dataclass(frozen=True)
class Fix:
    """A change with which the solution has passed every case."""

    diff: str
    """The change in the unified format."""
    source: str
    """The whole file, with the change."""
    encoding: str = "utf-8"
    """The file's own encoding, in which to write `diff` for `patch`, or `source` in its place."""


@dataclass(frozen=True)
class Edit:
    """One change to the source: a part of a fix or, where none was found, a first step towards one.

    Such a step has made the solution clearly better on the cases, though not yet right.
    """

    lines: tuple[int, ...]
    """The lines of `code.text` that it changes, from 1. For a new line, the one that it follows."""
    source: str
    """The whole file, with this edit alone. In a hint, this and `reason` are empty."""
    reason: str
    """Why it is made, in a sentence."""
    hint: str
    """The kind of change, in a sentence that gives no code away."""
    mends: tuple[str, ...] = ()
    """The names of the diagnosed mistakes that this edit corrects."""
    insertion_points: tuple[int, ...] = ()
    """If it only adds lines, the lines that they follow, with 0 for the top of the file."""


@dataclass(frozen=True)
class Code:
    """The text that a report quotes."""

    name: str
    text: str
    origins: tuple[Origin, ...] = ()

    def origin(self, line: int) -> Origin:
        """Return the cell and the line number at which its author sees a line of `text`."""
        return self.origins[line - 1] if line <= len(self.origins) else ("", line)


@dataclass(frozen=True, repr=False)
class Findings:
    """All that is known of one solution.

    Each new field needs a default, so that the pickles of earlier releases still open.
    """

    problem: str
    language: str
    results: list[Result]
    counterexample: Counterexample | None
    mistake: Mistake | None
    notes: list[str]
    guarantees: list[str]
    """What confinement kept the solution from doing; empty if it was not confined."""
    observations: Sequence[str] = ()
    """What the runs show about when it is right and when it is wrong."""
    code: Code | None = None
    blamed_lines: tuple[int, ...] = ()
    """The lines of `code.text` that are at fault, from 1."""
    fix: Fix | None = None
    seed: int | None = None
    """The seed of the fresh suite, if the results are of one."""
    edits: tuple[Edit, ...] = ()
    """The edits of the fix in the order of the text, or without a fix the first steps."""
    fix_note: str = ""
    """Why a search has given no whole fix, if one was made."""
    is_hint_only: bool = False
    """Whether the new text of a fix is withheld."""
    has_few_cases: bool = False
    """Whether the cases are a few of the user's own, so that a pass proves little."""
    path: str = ""
    """The file that the fix is for, if the solution was read from one."""
    backup: str = ""
    """Where the original is kept, once the fix has been written to `path`."""
    locale: str | None = None
    """The locale that the report is always shown in, or None for the current one."""

    @property
    def first_failure(self) -> Result | None:
        return first_failure(self.results)

    @property
    def shown_failure(self) -> Result | None:
        """The failure that the report describes: the counterexample's, or else the first."""
        return self.counterexample.result if self.counterexample else self.first_failure

    @property
    def verdict(self) -> Verdict:
        """AC, or the verdict of the first case that failed."""
        return self.first_failure.verdict if self.first_failure else "AC"

    @property
    def passed(self) -> bool:
        return self.verdict == "AC"

    @property
    def score(self) -> float:
        """The share of cases passed, from 0 to 1. The same output on every case earns none."""
        return partial_score(self.results)

    @property
    def lines(self) -> list[int]:
        """The source lines that it blames, as the author's editor numbers them."""
        return self.editor_lines(self.blamed_lines)

    def editor_lines(self, lines: Iterable[int]) -> list[int]:
        """Return the numbers that lines of `code.text` have in the author's editor or notebook."""
        return [self.code.origin(line)[1] for line in lines] if self.code else []

    def shown_explanation(self, mistake: Mistake) -> str:
        """Return a mistake's explanation, or "" in a hint, since it tells how to correct it.

        It stays in the data, from which a gradebook makes the instructor's page.
        """
        return "" if self.is_hint_only else mistake.explanation

    def as_hint(self: AnyFindings) -> AnyFindings:
        """Return a copy that keeps a fix's lines and kinds of change, but not its new text."""
        edits = tuple(replace(edit, source="", reason="") for edit in self.edits)
        return replace(self, fix=None, edits=edits, is_hint_only=True)

    def with_code(
        self: AnyFindings,
        source: Source,
        blamed_lines: Iterable[int] = (),
        fix: Fix | None = None,
        file: str = "",
    ) -> AnyFindings:
        """Return a copy that quotes `source`, or its companion `file`, and blames some lines of it.

        `NOT_RUN_PREFIX` is removed from the code and the fix, since the author never wrote it.
        """
        code = Code(source.name, source.text.replace(NOT_RUN_PREFIX, ""), source.origins)
        if file:
            code = Code(file, dict(source.companions).get(file, ""))
        fix = fix and Fix(
            fix.diff.replace(NOT_RUN_PREFIX, ""), fix.source.replace(NOT_RUN_PREFIX, "")
        )
        return replace(self, code=code, blamed_lines=tuple(sorted(set(blamed_lines))), fix=fix)

    def __setstate__(self, state: dict[str, object]) -> None:
        """Open a pickle, even one from a release in which `blamed_lines` was called `blamed`."""
        if "blamed" in state:
            state["blamed_lines"] = state.pop("blamed")
        vars(self).update(state)


# These were defined in `report`, and keep that module's name so that pickles stay compatible.
Counterexample.__module__ = Mistake.__module__ = f"{__package__}.report"
