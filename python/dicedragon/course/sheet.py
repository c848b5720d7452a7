"""Tables in CSV, as platforms export them and as spreadsheets save them again.

The results folder, its corrections and the sheets of marks are all read and written here.
"""

from __future__ import annotations

import csv
import io
import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from .._native.files import decode
from ..translation import printable, translate

MAX_BYTES = 64 << 20
"""A sheet is read whole. That of a class of thousands has a few megabytes."""
DELIMITERS = ",;\t"
MAX_ROWS_ABOVE_HEADER = 20
"""A spreadsheet may put a title or a `sep=;` line above the header."""
MAX_TITLE_LENGTH = 200
"""No column that we look for has a longer title, and the limit keeps a pattern's search short."""
EXCEL_BOM = "\ufeff"
"""Excel reads a file as UTF-8 only if it begins with this."""

_WORKBOOK_SIGNATURES = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
"""The first bytes of an .xlsx file and of an .xls file."""
_NUMBER = re.compile(r"(?:\d{1,9}(?:\.\d*|,\d\d?)?|\.\d+)(?:[eE][+-]?\d\d?)?")
"""Up to 9 digits, with a decimal point, or with a decimal comma and at most two places."""

Rows = list[list[str]]


def read_rows(path: Path, is_header: Callable[[list[str]], bool]) -> Rows | None:
    """Read the header and the rows below it, padded to its length, or None without a header."""
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ValueError(translate("sheet-too-large", file=str(path), most=MAX_BYTES >> 20))
    if content.startswith(_WORKBOOK_SIGNATURES):
        raise ValueError(translate("sheet-workbook", file=str(path)))
    text = decode(content)
    try:
        places = {delimiter: _find_header(text, delimiter, is_header) for delimiter in DELIMITERS}
        found = [(place, delimiter) for delimiter, place in places.items() if place is not None]
        if not found:
            return None
        # The earliest is taken, since at the wrong delimiter a later row may pass for a header.
        place, delimiter = min(found, key=lambda pair: pair[0])
        header, *rows = itertools.islice(_split(text, delimiter), place, None)
    except csv.Error as error:
        raise ValueError(translate("sheet-damaged", file=str(path), fault=str(error))) from None
    rows = [row for row in rows if "".join(row).strip()]
    if delimiter != ",":  # It was saved in a country where the comma is the decimal sign.
        rows = [[re.sub(r"^(-?\d+),(\d+)$", r"\1.\2", cell) for cell in row] for row in rows]
    return [header, *(row + [""] * (len(header) - len(row)) for row in rows)]


def _find_header(text: str, delimiter: str, is_header: Callable[[list[str]], bool]) -> int | None:
    """Return how many rows lie above the header, if the text has one with this delimiter."""
    top = itertools.islice(_split(text, delimiter), MAX_ROWS_ABOVE_HEADER)
    return next((place for place, row in enumerate(top) if is_header(row)), None)


def _split(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)


def format_rows(rows: Iterable[Iterable[object]], *, quote_text: bool = False) -> str:
    """Return the text of a CSV file."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC if quote_text else csv.QUOTE_MINIMAL)
    writer.writerows(rows)
    return text.getvalue()


def find_columns(header: list[str], patterns: Iterable[str]) -> list[int]:
    """Return the first column whose title matches each pattern, skipping those that match none.

    Capitals and stray spaces make no difference.
    """
    titles = [" ".join(cell[:MAX_TITLE_LENGTH].split()) for cell in header]
    columns = []
    for pattern in patterns:
        matches = [bool(re.fullmatch(pattern, title, re.IGNORECASE)) for title in titles]
        if any(matches):
            columns.append(matches.index(True))
    return columns


def parse_number(cell: str) -> float | None:
    """Read the number in a cell, if it has one. 1,000 gives None, as it could be 1 or 1000."""
    text = cell.strip().removeprefix("'")
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def format_number(number: float) -> str:
    """Write a mark to two places, without trailing zeros."""
    return f"{number:.2f}".rstrip("0").rstrip(".")


def normalize_id(cell: str) -> str:
    """Undo what a spreadsheet does to an id that it takes for a number: 007 and 7.0 are both 7."""
    cell = cell.strip().removeprefix("'")
    match = re.fullmatch(r"(\d+)(?:\.0*)?", cell)
    if match is None:
        return cell
    return match[1].lstrip("0") or "0"


def escape_formula(value: object) -> object:
    """Escape a cell, so that a spreadsheet shows it as it is and never runs it as a formula."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith("\t")
    return f"'{text}" if is_formula else text
