"""The pages of a gradebook."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING
from urllib.parse import quote

from ..checking import wording
from ..checking.report import Report
from ..checking.wording import Block, escaped, paragraph
from .assignment import Mark

if TYPE_CHECKING:
    from .gradebook import Gradebook, Graded

COMMONEST = 10


def blocks(mark: Mark) -> Iterator[Block]:
    """What a student is told."""
    if mark.verdict != "SKIP":
        yield wording.headline(mark.verdict, mark.passed, mark.total)
    yield paragraph("Score:", _percent(mark.score))
    told = [] if mark.feedback is None else mark.feedback.notes
    yield from (paragraph("Note:", note) for note in mark.notes if note not in told)
    if mark.feedback is not None:
        yield from wording.explanation(mark.feedback)


def student(problem: str, graded: Graded) -> str:
    about = ", ".join(filter(None, [problem, graded.student_id, graded.mark.file]))
    head = f"<h1>{escaped(graded.student)}</h1><p>{escaped(about)}</p>"
    return head + wording.as_html(blocks(graded.mark))


def index(book: Gradebook, links: Sequence[str]) -> str:
    by_mistake: dict[str, list[Report]] = {}
    for *_, mark in book.graded:
        if mark.mistake and mark.feedback is not None:
            by_mistake.setdefault(mark.mistake.name, []).append(mark.feedback)
    sections = []
    for name, reports in sorted(by_mistake.items(), key=lambda item: -len(item[1]))[:COMMONEST]:
        count = f"{len(reports)} student{'s' * (len(reports) > 1)}"
        lesson = wording.as_html(wording.lesson(reports[0]))
        sections.append(
            f"<details open><summary><b>{name}</b>: {count}</summary>{lesson}</details>"
        )
    mistakes = f"<h2>The most common mistakes</h2>{''.join(sections)}" if sections else ""
    return f"<h1>{book.problem}: grades</h1><p>{summary(book)}.</p>{table(book, links)}{mistakes}"


def summary(book: Gradebook) -> str:
    verdicts = [mark.verdict for *_, mark in book.graded]
    skipped = f", {verdicts.count('SKIP')} not graded" if "SKIP" in verdicts else ""
    return f"{verdicts.count('AC')} of {len(verdicts)} accepted{skipped}"


def table(book: Gradebook, links: Sequence[str] | None) -> str:
    columns = ["student", "id", "language", "verdict", "passed", "score", "mistake", "notes"]
    lines = ["".join(f"<th>{column}</th>" for column in columns)]
    for i, row in enumerate(book.rows):
        name = (
            f"<a href='{quote(links[i])}'>{escaped(row['student'])}</a>"
            if links
            else escaped(row["student"])
        )
        values = [
            row["student_id"],
            row["language"],
            row["verdict"],
            f"{row['passed']}/{row['total']}",
        ]
        values += [_percent(row["score"]), row["mistake"], row["notes"]]
        lines.append(
            f"<td>{name}</td>" + "".join(f"<td>{escaped(value or '')}</td>" for value in values)
        )
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


def _percent(score: float | None) -> str:
    return "none yet" if score is None else f"{round(score * 100, 1):g}%"
