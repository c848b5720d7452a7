"""What grading one attempt found, in a form that can be stored and shown in any locale.

`judging` makes an `Outcome`. It holds the solution's `Source`, so that it can be judged again
without the download, and its report as a `StoredReport`, which later releases can still show.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..checking import blocks, failure_wording
from ..checking.report import Report
from ..running.result import Verdict
from ..sources import Source
from ..translation import LOCALES, using_locale


class ReportText(NamedTuple):
    """A report's explanation, in one locale."""

    text: str
    html: str
    lesson: str
    """The mistake and its counterexample as HTML, without the student's source or messages."""


class StoredReport(NamedTuple):
    """A report without its notes, as finished text that does not depend on this release."""

    mistake: str | None
    blamed_lines: tuple[int, ...]
    by_locale: dict[str, ReportText]

    @classmethod
    def from_report(cls, report: Report, source: Source | None) -> StoredReport:
        report = replace(report, notes=[])
        by_locale = {}
        for locale in LOCALES:
            with using_locale(locale):
                explanation = list(failure_wording.explanation(report))
                by_locale[locale] = ReportText(
                    text=blocks.as_text(explanation),
                    html=blocks.as_html(explanation),
                    lesson=blocks.as_html(failure_wording.lesson(report)) if report.mistake else "",
                )
        # A student's page lists only the main file, so lines of a companion cannot be shown on it.
        is_in_main_file = report.code and source and report.code.text == source.text
        mistake = report.mistake.name if report.mistake else None
        return cls(mistake, report.blamed_lines if is_in_main_file else (), by_locale)


@dataclass(frozen=True)
class Outcome:
    """The verdict, score and notes of one attempt, all of which its student may see.

    It holds no secret input or output. Secret cases affect only the verdict, the counts and notes
    of a fixed form.
    """

    total: int
    """How many cases it was judged on."""
    verdict: Verdict = "SKIP"
    """The verdict, or SKIP if the attempt was not graded."""
    passed: int = 0
    score: float | None = 0.0
    """The score from 0 to 1, or None if the attempt was not graded."""
    file: str | None = None
    """The path of the solution among the student's files."""
    language: str | None = None
    notes: Sequence[str] = ()
    feedback: Report | None = None
    """The report of a failure, under the name that was released. Folders keep `stored_report`."""
    stored_report: StoredReport | None = None
    partial_score: float | None = None
    """The score under `--partial`. It is None if counting stopped once the verdict was known."""
    source: Source | None = None
    choice_notes: Sequence[str] = ()
    """Notes on how the solution was chosen among the student's files."""
    assignment_digest: str = ""
    """The `Assignment.digest` that it was judged under, or "" if it has yet to be judged."""
    is_our_fault: bool = False
    """Whether grading failed for a reason that is not the student's, so that it is tried again."""
    has_no_solution: bool = False
    """Whether the files were read, and hold nothing that is meant for this problem."""
    is_count_unconfirmed: bool = False
    """Whether it failed without `--partial`, where later failures are not confirmed in a fresh
    process. Turning that option on must then judge it again."""
    solves_original: bool = False
    """Whether the problem is a twist, and the program solves its original instead."""

    @property
    def mistake(self) -> str | None:
        return self.stored_report.mistake if self.stored_report else None

    @property
    def solution(self) -> Source | None:
        """The source, unless judging it showed that it is for another problem."""
        return None if self.has_no_solution else self.source

    @property
    def can_replace_earlier(self) -> bool:
        """Whether it may count in place of an earlier attempt. Files with no solution may not."""
        return self.verdict != "SKIP" or self.solution is not None or self.is_our_fault

    @property
    def all_notes(self) -> list[str]:
        return [*self.choice_notes, *self.notes]

    def with_judgement_of(self, other: Outcome) -> Outcome:
        """Return this attempt's file and source, with all that judging found for `other`."""
        return replace(
            other,
            file=self.file,
            language=self.language,
            source=self.source,
            choice_notes=self.choice_notes,
        )
