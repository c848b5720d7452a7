"""What one attempt earned, in a form that can be stored and shown in any locale."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..checking import blocks, wording
from ..checking.report import Report
from ..running.options import Options
from ..running.result import Verdict
from ..sources.files import is_notebook
from ..sources.source import Source
from ..translation import LOCALES, using_locale

Text = Source


def under(source: Source, options: Options) -> Source:
    """As it is to be run. Only a notebook can name a function of its own accord."""
    function = options.function or (source.function if is_notebook(source.name) else None)
    whole = Source.from_text(source.name, source.text, source.language, function)
    return whole._replace(companions=source.companions, origins=source.origins)


class Telling(NamedTuple):
    text: str
    html: str
    lesson: str
    """The mistake and its counterexample as HTML, with nothing of the student's own."""


class Worded(NamedTuple):
    """A report, but for its notes. Unlike the report, it does not depend on this release."""

    mistake: str | None
    blamed: tuple[int, ...]
    tellings: dict[str, Telling]
    """By locale."""

    @classmethod
    def of(cls, report: Report, source: Text | None) -> Worded:
        report, tellings = replace(report, notes=[]), {}
        for locale in LOCALES:
            with using_locale(locale):
                told = list(wording.explanation(report))
                lesson = blocks.as_html(wording.lesson(report)) if report.mistake else ""
                tellings[locale] = Telling(blocks.as_text(told), blocks.as_html(told), lesson)
        is_in_main = report.code and source and report.code.text == source.text
        mistake = report.mistake.name if report.mistake else None
        return cls(mistake, report.blamed if is_in_main else (), tellings)


@dataclass(frozen=True)
class Mark:
    """All that a student may be shown: nothing in it comes from a secret case but the counts."""

    total: int
    verdict: Verdict = "SKIP"
    passed: int = 0
    score: float | None = 0.0
    """None if it was not graded."""
    file: str | None = None
    language: str | None = None
    notes: Sequence[str] = ()
    feedback: Report | None = None
    """A results folder keeps it only as `worded`."""
    worded: Worded | None = None
    share: float | None = None
    """The partial score, unless the count stopped once the verdict was known."""
    source: Text | None = None
    why: Sequence[str] = ()
    """Notes on how the source was chosen."""
    terms: str = ""
    """Of the assignment that it was judged under."""
    is_our_fault: bool = False

    @property
    def mistake(self) -> str | None:
        return self.worded.mistake if self.worded else None

    @property
    def all_notes(self) -> list[str]:
        return [*self.why, *self.notes]

    def taking(self, other: Mark) -> Mark:
        """The other's outcome, for this file."""
        return replace(
            other, file=self.file, language=self.language, source=self.source, why=self.why
        )


Mark.__module__ = f"{__package__}.assignment"  # Stored pickles look for it there.
