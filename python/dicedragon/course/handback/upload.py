"""Matching a homework's results with a platform's sheet, and writing the two files to upload."""

from __future__ import annotations

from pathlib import Path

from ...checking.blocks import Block, as_text, heading, paragraph
from ...translation import translate, using_locale
from ..downloads.submission import Student
from ..manifest import Purpose
from ..output import OutputFile, pack_zip, write_folder
from ..platforms import MARK_SHEETS, PLATFORMS
from ..platforms.base import Platform
from ..platforms.mark_sheet import Feedback, MarkSheet, SheetRow
from ..results.feedback import describe_standing, format_points
from ..results.pages import Section, render_sections
from ..sheet import format_number, normalize_id
from .homework import Homework, Mark, Part, require_positive
from .summary import Handback


def hand_back(
    homework: Homework, path: Path, out: Path, column: str | None, points: float | None
) -> Handback:
    """Write the marks for the sheet at `path`, and the feedback, into the folder `out`."""
    if points is not None:
        require_positive("points", points)
    platform, sheet = _read_sheet(homework.students, path, column)

    def key_of(student: Student) -> str | None:
        return sheet.key_of(student) if student.platform in (platform.name, "") else None

    graded_keys, sheet_keys = set(map(key_of, homework.students)), {row.key for row in sheet.rows}
    if graded_keys.isdisjoint(sheet_keys):
        raise ValueError(translate("handback-nobody", file=str(path), advice=platform.advice))
    worth = _find_worth(sheet, path, points)
    records_by_problem = [
        {key_of(record.student): record for record in results.records}
        for results in homework.problems
    ]

    upload = _Upload(sheet, Handback(out), homework.problems[0].locale)
    # A row may have been pasted twice.
    for row in {normalize_id(row.id): row for row in sheet.rows}.values():
        records = [records.get(row.key) for records in records_by_problem]
        mark = homework.find_mark(records, worth, is_late=row.is_late) if any(records) else None
        upload.add(row, mark)
    upload.summary.only_in_gradebook = [
        f"{student.name} ({student.id or '-'})"
        for student in homework.students
        if key_of(student) not in sheet_keys
    ]
    write_folder(out, "+".join(sorted(homework.names)), Purpose.HANDBACK, upload.make_files())
    upload.summary.advice = upload.describe_steps()
    return upload.summary


def _read_sheet(
    students: list[Student], path: Path, column: str | None
) -> tuple[Platform, MarkSheet]:
    """Read the sheet. It must be from the students' own platform, since ids hold only there."""
    known = {student.platform for student in students}
    names = [name for name in PLATFORMS if name in known]
    if not names and any(student.id for student in students):
        names = list(MARK_SHEETS)  # Their ids may be from any platform.
    if not names:
        raise ValueError(translate("handback-no-ids"))
    for name in names:
        if name in MARK_SHEETS and (sheet := MARK_SHEETS[name].read(path, column, students)):
            return PLATFORMS[name], sheet
    advice = " ".join(PLATFORMS[name].advice for name in names)
    raise ValueError(translate("handback-wrong-sheet", file=str(path), advice=advice))


def _find_worth(sheet: MarkSheet, path: Path, points: float | None) -> float:
    worth = points or sheet.points
    if not worth:
        raise ValueError(translate("handback-no-points", file=str(path)))
    if sheet.refuses_extra_points and sheet.points and worth > sheet.points:
        raise ValueError(translate("handback-too-many-points", most=format_number(sheet.points)))
    return worth


class _Upload:
    """The marks and the feedback so far, and the summary of who got them."""

    def __init__(self, sheet: MarkSheet, summary: Handback, locale: str | None) -> None:
        self.summary = summary
        self._sheet = sheet
        self._locale = locale
        self._marks: list[tuple[SheetRow, float]] = []
        self._attachments: list[OutputFile] = []
        self._has_partial_marks = False

    def add(self, row: SheetRow, mark: Mark | None) -> None:
        """Give a row its mark and feedback, or note why it is left alone."""
        label = f"{row.name} ({row.id})"
        if mark is None:
            self.summary.only_in_sheet.append(label)
        elif row.is_excused:
            self.summary.excused.append(label)
        elif row.is_locked:
            self.summary.locked.append(label)
        else:
            has_mark = self._add_mark(row, label, mark)
            with using_locale(self._locale):
                feedback = _make_feedback(mark, in_points=has_mark)
            if attachment := self._sheet.make_attachment(row, feedback):
                self._attachments.append(attachment)
            else:
                self.summary.without_feedback.append(label)

    def make_files(self) -> list[OutputFile]:
        files: list[OutputFile] = [("grades.csv", self._sheet.format_upload(self._marks))]
        if self._attachments:
            files.append(("feedback.zip", pack_zip(self._attachments)))
        return files

    def describe_steps(self) -> str:
        has_zip = bool(self._attachments)
        steps = self._sheet.list_steps(has_zip=has_zip, has_partial_marks=self._has_partial_marks)
        numbered = (f"  {number}. {step}" for number, step in enumerate(steps, 1))
        return "\n".join([translate("handback-steps"), *numbered])

    def _add_mark(self, row: SheetRow, label: str, mark: Mark) -> bool:
        """Add a mark if it can be sent, and say whether it was."""
        summary, points = self.summary, mark.points
        if points is None:
            summary.unscored.append(label)
            return False
        is_partial = 0 < points.earned < points.worth
        if is_partial and self._sheet.is_pass_fail:
            summary.partial.append(label)
            return False
        self._has_partial_marks |= is_partial
        self._marks.append((row, points.earned))
        summary.filled.append(label)
        if row.current_mark is not None and row.current_mark != points.earned:
            old, new = format_number(row.current_mark), format_number(points.earned)
            summary.replaced.append(f"{label}: {old} -> {new}")
        if any(part.penalty and part.points for part in mark.parts):
            summary.penalised.append(label)
        if mark.may_be_late:
            summary.may_be_late.append(label)
        if missing := [part.problem for part in mark.parts if part.is_missing]:
            summary.missing.append(f"{label}: {', '.join(missing)}")
        if points.earned == 0 and self._sheet.may_skip_zeros:
            summary.zeros.append(label)
        return True


def _make_feedback(mark: Mark, *, in_points: bool) -> Feedback:
    """Word a student's feedback. Unless it is `in_points`, each score is a percentage."""
    has_several = len(mark.parts) > 1
    sections = [
        Section(part.problem, _describe_part(part, in_points=in_points), part.standing)
        for part in mark.parts
    ]
    lead: list[Block] = []
    if has_several:
        total = format_points(mark.points) if mark.points and in_points else None
        lead.append(paragraph(translate("feedback-total"), total or translate("feedback-no-score")))
    blocks = list(lead)
    for section in sections:
        if has_several:
            blocks.append(paragraph(f"== {section.problem} =="))
        blocks += section.blocks
    page = render_sections(mark.student, lead, sections)
    return Feedback(as_text(blocks), page, mark.newest_attempts)


def _describe_part(part: Part, *, in_points: bool) -> list[Block]:
    if part.standing and not (part.is_missing and in_points):
        return list(describe_standing(part.standing, part.points if in_points else None))
    blocks = [heading(translate("feedback-missing"), "", False)]
    if in_points:
        score = translate("feedback-points", earned="0", worth=format_number(part.worth))
        blocks.append(paragraph(translate("feedback-score"), score))
    return [*blocks, paragraph(translate("feedback-next"), translate("next-missing"))]
