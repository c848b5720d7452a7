"""Tables in CSV, as platforms export them and as spreadsheets save them again."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from .._native.files import decode
from ..translation import printable, translate

LARGEST = 64 << 20
MOST_TITLE_ROWS = 20

Rows = list[list[str]]


def read(path: Path, is_header: Callable[[list[str]], bool]) -> Rows | None:
    """The header, and the rows below it, none of them shorter. None if no row is such a header."""
    with path.open("rb") as file:
        content = file.read(LARGEST + 1)
    if len(content) > LARGEST:
        raise ValueError(translate("sheet-too-large", file=str(path), most=LARGEST >> 20))
    if content.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise ValueError(translate("sheet-workbook", file=str(path)))
    text = decode(content)
    for delimiter in ",;\t":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        top = (row for _, row in zip(range(MOST_TITLE_ROWS), reader, strict=False))
        try:
            header = next(filter(is_header, top), None)
            rows = [] if header is None else [row for row in reader if "".join(row).strip()]
        except csv.Error as error:
            fault = translate(
                "sheet-damaged", file=str(path), line=reader.line_num, fault=str(error)
            )
            raise ValueError(fault) from None
        if header is not None:
            if delimiter != ",":  # It was saved where the comma is the decimal sign.
                rows = [[re.sub(r"^(-?\d+),(\d+)$", r"\1.\2", it) for it in row] for row in rows]
            return [header, *(row + [""] * (len(header) - len(row)) for row in rows)]
    return None


def written(rows: Iterable[Iterable[object]], *, quoted: bool = False) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC if quoted else csv.QUOTE_MINIMAL).writerows(rows)
    return f"\ufeff{text.getvalue()}"  # Excel reads UTF-8 only after this mark.


def column_of(header: list[str], title: str) -> int | None:
    """`title` is a pattern. Capitals and stray spaces make no difference."""
    cells = (" ".join(cell[:200].split()) for cell in header)
    return next((i for i, cell in enumerate(cells) if re.fullmatch(title, cell, re.I)), None)


def number(cell: str) -> float | None:
    """None for 1,000, which could be one or a thousand."""
    match = re.fullmatch(r"'?((?:\d{1,9}(?:\.\d*|,\d\d?)?|\.\d+)(?:[eE][+-]?\d\d?)?)", cell.strip())
    return float(match[1].replace(",", ".")) if match else None


def same_id(cell: str) -> str:
    """An id without what a spreadsheet does to one that it takes for a number."""
    cell = cell.strip().removeprefix("'")
    match = re.fullmatch(r"(\d+)(?:\.0*)?", cell)
    return match[1].lstrip("0") or "0" if match else cell


def inert(value: object) -> object:
    """A cell that a spreadsheet will not take for a formula."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip()[:1] in ("=", "+", "-", "@") or text[:1] == "\t" else text
