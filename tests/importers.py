"""The rules of Canvas's and Moodle's importers, restated so that the tests can upload to them."""

import csv
import io
import re
import zipfile
from pathlib import Path


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def read_zip(folder):
    with zipfile.ZipFile(Path(folder, "feedback.zip")) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def upload_to_canvas(folder):
    """Every cell that Canvas would post, by the user's id and the column's title."""
    header, *rows = rows_of(Path(folder, "grades.csv").read_text("utf-8"))
    assert header[:2] == ["Student", "ID"] or header[:3] == ["LastName", "FirstName", "ID"]
    assert not any("Points Possible" in row[0] for row in rows)  # That would set the points.
    id, first = header.index("ID"), header.index("Section") + 1
    return {
        (row[id], title): cell
        for row in rows
        for title, cell in zip(header[first:], row[first:], strict=True)
    }


def attach_in_canvas(folder):
    """The content of each comment's file, by the user's id and the id of the file that it is on."""
    attached = {}
    for name, content in read_zip(folder).items():
        parts = name.split("_")
        if not parts[-1].startswith("link"):
            attached[tuple(filter(str.isdigit, parts))[:2]] = content
    return attached


def upload_to_moodle(folder, titles=("Identifier", "Grade", "Last modified (grade)")):
    """The grade of each participant in the upload. Moodle needs the three columns by title."""
    header, *rows = rows_of(Path(folder, "grades.csv").read_text("utf-8-sig"))
    identifier, grade, modified = map(header.index, titles)
    assert modified == len(header) - 1  # A later column would replace the feedback comments.
    return {re.search(r"\d+$", row[identifier])[0]: row[grade] for row in rows}


def attach_in_moodle(folder):
    """The page that each participant would get."""
    attached = {}
    for name, content in read_zip(folder).items():
        _, id, *plugin = name.split("/")[0].split("_")
        assert plugin == ["assignsubmission", "file"]
        attached[id] = " ".join(content.decode().split())
    return attached
