"""A results folder: the stored results of one assignment, and the files that are made from them."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..._native import locale
from ...sources import Source
from ...translation import using_locale
from .. import sheet
from ..compatibility.format1 import read_folder_without_record
from ..filenames import case_files, distinct_stems
from ..manifest import Manifest, Purpose
from ..output import OutputFile, OutputFolder, lock_folder
from . import corrections, pages, storage
from .class_results import ClassResults

SCORE_PLACES = 4
"""The decimal places of a score in grades.csv. Four give a mark out of 100 to two places."""


def read_results(folder: Path) -> ClassResults | None:
    """Read a folder, without its corrections. None means that nothing has been graded into it."""
    manifest = Manifest.read(folder)
    if (folder / storage.FILE_NAME).exists():
        return storage.read(folder / storage.FILE_NAME)
    if manifest is None or manifest.purpose is not Purpose.GRADE:
        return None
    return read_folder_without_record(folder, manifest)


@contextlib.contextmanager
def lock_results_folder(path: Path, problem: str) -> Iterator[OutputFolder]:
    """Take a folder for writing. What would stop the write is raised before anyone is graded."""
    with lock_folder(path, problem, Purpose.GRADE) as folder:
        folder.require_replaceable(["grades.csv", "index.html"])
        yield folder


def write_results(folder: OutputFolder, results: ClassResults) -> ClassResults:
    """Write the results and all their files, and return them with the folder's corrections."""
    results = corrections.apply(replace(results, locale=results.locale or locale()), folder.path)
    with using_locale(results.locale):
        folder.write(_make_files(results), master=(storage.FILE_NAME, storage.pack(results)))
    corrections.create_file_if_missing(results, folder.path)
    return results


def _make_files(results: ClassResults) -> Iterator[OutputFile]:
    yield from case_files("cases", results.assignment.cases)
    students = (record.student for record in results.records)
    stems = distinct_stems(f"{student.name}-{student.id or ''}" for student in students)
    links = [f"students/{stem}.html" for stem in stems]
    for stem, link, standing in zip(stems, links, results.standings, strict=True):
        yield link, pages.render_student(results.assignment.problem.name, standing)
        if standing.outcome.solution:
            yield from _source_files(f"sources/{stem}", standing.outcome.solution)
    yield "index.html", pages.render_gradebook(results, links)
    yield "grades.csv", _format_grades(results)


def _format_grades(results: ClassResults) -> str:
    rows = results.rows
    for row in rows:
        if row["score"] is not None:
            row["score"] = round(row["score"], SCORE_PLACES)
    header = rows[0].keys()
    cells = (map(sheet.escape_formula, row.values()) for row in rows)
    return sheet.EXCEL_BOM + sheet.format_rows([header, *cells], quote_text=True)


def _source_files(folder: str, source: Source) -> Iterator[OutputFile]:
    """Yield a program's files under safe names. One from a notebook gets its language's ending."""
    files = [(os.path.splitext(source.name)[0] + source.extension, source.text), *source.companions]
    stems = distinct_stems(os.path.splitext(name)[0] for name, _ in files)
    for stem, (name, text) in zip(stems, files, strict=True):
        ending = re.search(r"\.[\w+]{1,8}$", name, re.ASCII)
        yield f"{folder}/{stem}{ending[0] if ending else ''}", text
