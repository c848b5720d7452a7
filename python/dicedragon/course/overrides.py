"""The settings that one `grade` gives, which replace those that a results folder remembers."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple, get_args

from ..translation import translate, using_locale
from .assignment import Assignment, CountedAttempt
from .results.class_results import ClassResults


class Overrides(NamedTuple):
    """The settings that were given. One that is None stays as it is remembered."""

    options: dict[str, Any]
    """Fields of `Options`, by name."""
    partial: bool | None = None
    file: str | None = None
    """A glob for the solution's name, or "" to forget the remembered one."""
    locale: str | None = None
    new_cases: Assignment | None = None
    """An assignment whose problem, cases and seed are to replace the remembered ones."""
    reset: bool = False
    """Whether to start from the default scoring and options, and not from the remembered ones."""
    regrade: bool = False
    """Whether to judge again even the attempts that have not changed."""
    counted_attempt: CountedAttempt | None = None
    """This sets `Assignment.count`. It cannot have that name, which is a method of every tuple."""

    def apply(self, results: ClassResults) -> ClassResults:
        """Return the results under the changed assignment. Raises for an invalid setting."""
        if self.counted_attempt not in (None, *get_args(CountedAttempt)):
            raise ValueError(translate("course-bad-count", found=repr(self.counted_attempt)))
        assignment = results.assignment
        cases_from = self.new_cases or assignment
        if self.reset:
            assignment = Assignment(assignment.problem, assignment.cases)
        options = {name: value for name, value in self.options.items() if value is not None}
        if options.get("fix"):
            options.setdefault("hint", False)  # A remembered hint would withhold the fix.
        assignment = replace(
            assignment,
            problem=cases_from.problem,
            cases=cases_from.cases,
            seed=cases_from.seed,
            options=replace(assignment.options, **options),
            partial=assignment.partial if self.partial is None else self.partial,
            file=assignment.file if self.file is None else self.file or None,
            count=self.counted_attempt or assignment.count,
        )
        if self.regrade:
            results = results.map_outcomes(lambda outcome: replace(outcome, assignment_digest=""))
        with using_locale(self.locale):  # This refuses a locale that we lack.
            return replace(results, assignment=assignment, locale=self.locale or results.locale)
