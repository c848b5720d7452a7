"""A results folder: the ledger of one assignment, and the files that are made from it."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from .._native import locale
from ..translation import translate, using_locale
from . import corrections, filenames, format1, output, pages, sheet, store
from .ledger import Ledger
from .mark import Text


def read(folder: Path) -> Ledger | None:
    """Without its corrections. None if nothing has been graded into it."""
    manifest = output.Manifest.of(folder)
    if (folder / store.NAME).exists():
        return store.read(folder / store.NAME)
    if manifest is None or manifest.holds != output.GRADEBOOK:
        return None
    if manifest.format == 1:
        return format1.from_folder(folder, manifest)
    raise ValueError(translate("folder-missing", file=str(folder / store.NAME)))


@contextlib.contextmanager
def held(path: Path, problem: str) -> Iterator[tuple[output.Folder, Ledger | None]]:
    """Whatever is known to stop a write is raised now, before anyone is graded."""
    with output.held(path, problem, output.GRADEBOOK) as folder:
        ledger = read(path)
        if ledger and ledger.assignment.problem != problem:
            other = ledger.assignment.problem
            raise ValueError(translate("folder-other-problem", folder=str(path), problem=other))
        folder.check(["grades.csv", "index.html"])
        yield folder, ledger


def write(folder: output.Folder, ledger: Ledger) -> Ledger:
    """Gives the ledger as the folder now has it."""
    ledger = corrections.applied(replace(ledger, locale=ledger.locale or locale()), folder.path)
    with using_locale(ledger.locale):
        folder.write(_files(ledger), record=(store.NAME, store.packed(ledger)))
    corrections.begin(ledger, folder.path)
    return ledger


def _files(ledger: Ledger) -> Iterator[tuple[str, str]]:
    yield from filenames.case_files("cases", ledger.assignment.cases)
    names = filenames.distinct(f"{it.student.name}-{it.student.id or ''}" for it in ledger.records)
    links = [f"students/{name}.html" for name in names]
    for name, link, record in zip(names, links, ledger.records, strict=True):
        yield link, pages.student(ledger.assignment.problem, record)
        if record.mark.source:
            yield from _sources(f"sources/{name}", record.mark.source)
    yield "index.html", pages.gradebook(ledger, links)
    rows = [row | {"score": row["score"] and round(row["score"], 4)} for row in ledger.rows]
    cells = (map(sheet.inert, row.values()) for row in rows)
    yield "grades.csv", sheet.written([rows[0], *cells], quoted=True)


def _sources(folder: str, source: Text) -> Iterator[tuple[str, str]]:
    """Under names that are safe on any system. A notebook's program gets its language's ending."""
    files = [(os.path.splitext(source.name)[0] + source.extension, source.text), *source.companions]
    stems = filenames.distinct(os.path.splitext(name)[0] for name, _ in files)
    for stem, (name, text) in zip(stems, files, strict=True):
        ending = re.search(r"\.[\w+]{1,8}$", name, re.ASCII)
        yield f"{folder}/{stem}{ending[0] if ending else ''}", text
