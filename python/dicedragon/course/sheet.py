"""Tables in CSV, as platforms export them and as spreadsheets save them again.

The results folder, its corrections and the sheets of marks are all read and written here.
"""

from __future__ import annotations

import csv
import io
import itertools
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from .._native.files import decode
from ..translation import printable, translate

MAX_BYTES = 64 << 20
MAX_ROWS_ABOVE_HEADER = 20
"""A spreadsheet may put a title or a `sep=;` line above the header."""
MAX_TITLE_LENGTH = 200
"""No column that we look for has a longer title, and the limit keeps a pattern's search short."""
EXCEL_BOM = "\ufeff"
"""Excel reads a file as UTF-8 only if it begins with this."""

_WORKBOOK_SIGNATURES = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
"""The first bytes of an .xlsx file and of an .xls file."""
_NUMBER = re.compile(r"(?:\d{1,9}(?:\.\d*|,\d\d?)?|\.\d+)(?:[eE][+-]?\d\d?)?")

Rows = list[list[str]]


def read_rows(path: Path, is_header: Callable[[list[str]], bool]) -> Rows | None:
    """The header and the rows below it, padded to its length. None if no row is such a header."""
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ValueError(translate("sheet-too-large", file=str(path), most=MAX_BYTES >> 20))
    if content.startswith(_WORKBOOK_SIGNATURES):
        raise ValueError(translate("sheet-workbook", file=str(path)))
    text = decode(content)
    for delimiter in ",;\t":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        try:
            header = next(filter(is_header, itertools.islice(reader, MAX_ROWS_ABOVE_HEADER)), None)
            if header is None:
                continue
            rows = [row for row in reader if "".join(row).strip()]
        except csv.Error as error:
            place = {"file": str(path), "line": reader.line_num}
            raise ValueError(translate("sheet-damaged", fault=str(error), **place)) from None
        if delimiter != ",":  # It was saved in a country where the comma is the decimal sign.
            rows = [[re.sub(r"^(-?\d+),(\d+)$", r"\1.\2", cell) for cell in row] for row in rows]
        return [header, *(row + [""] * (len(header) - len(row)) for row in rows)]
    return None


def format_rows(rows: Iterable[Iterable[object]], *, quote_text: bool = False) -> str:
    """The text of a CSV file."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC if quote_text else csv.QUOTE_MINIMAL)
    writer.writerows(rows)
    return text.getvalue()


def find_column(header: list[str], title_pattern: str) -> int | None:
    """The first column with a matching title. Capitals and stray spaces make no difference."""
    for column, cell in enumerate(header):
        title = " ".join(cell[:MAX_TITLE_LENGTH].split())
        if re.fullmatch(title_pattern, title, re.IGNORECASE):
            return column
    return None


def parse_number(cell: str) -> float | None:
    """The number in a cell, if it has one. 1,000 is none, since it could be one or a thousand."""
    text = cell.strip().removeprefix("'")
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def format_number(number: float) -> str:
    """A mark to two places, without trailing zeros."""
    return f"{number:.2f}".rstrip("0").rstrip(".")


def normalize_id(cell: str) -> str:
    """An id in a form that survives a spreadsheet's taking it for a number: 007 and 7.0 are 7."""
    cell = cell.strip().removeprefix("'")
    match = re.fullmatch(r"(\d+)(?:\.0*)?", cell)
    if match is None:
        return cell
    return match[1].lstrip("0") or "0"


def escape_formula(value: object) -> object:
    """A cell that a spreadsheet will show as it is, and never run as a formula."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith("\t")
    return f"'{text}" if is_formula else text
