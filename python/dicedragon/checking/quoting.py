"""Blocks that quote a learner's code: marked lines, and a change."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..translation import printable, retranslate, translate
from .blocks import Block, titled
from .findings import Code

LONGEST_LINE, DEEPEST_HANG = 400, 18
MOST_LINES = 5000
"""Of a whole source, on a page."""


class Row(NamedTuple):
    line: int
    """Of the code's text."""
    sign: str
    """`>` if it is blamed, `-` or `+` in a change, and otherwise a space."""
    text: str
    twin: str | None = None
    """What it replaces or is replaced by."""


def source(title: str, code: Code, marked: Collection[int], around: int = 1) -> Block:
    """The marked lines, with `around` more on each side."""
    rows = [
        row
        for row in _rows(code, marked)
        if row.line in marked
        or (row.text.strip() and any(abs(row.line - each) <= around for each in marked))
    ]
    return _block(title, code, rows)


def whole(code: Code | None, marked: Collection[int]) -> Iterator[Block]:
    """For a page alone."""
    if code and code.text.strip():
        rows = list(islice(_rows(code, marked), MOST_LINES + 1))
        key = "report-source-start" if len(rows) > MOST_LINES else "report-source"
        title = translate(key, file=retranslate(code.name), count=MOST_LINES)
        yield _block(title, code, rows[:MOST_LINES])._replace(text="")


def diff(title: str, code: Code, changed: str) -> Block:
    """The lines that differ between the code and a changed text."""
    return _block(title, code, list(_changes(_lines(code.text), _lines(changed))))


def _lines(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text.rstrip())


def _rows(code: Code, marked: Collection[int]) -> Iterator[Row]:
    for line, text in enumerate(_lines(code.text), 1):
        yield Row(line, ">" if line in marked else " ", text)


def _changes(old: list[str], new: list[str]) -> Iterator[Row]:
    for tag, start, end, new_start, new_end in _steps(old, new):
        gone, come = old[start:end], new[new_start:new_end]
        if tag == "equal":
            continue
        if not gone and start:  # New lines need a landmark.
            yield Row(start, " ", old[start - 1])
        for sign, texts, others in (("-", gone, come), ("+", come, gone)):
            for i, text in enumerate(texts):
                yield Row(start + i + 1, sign, text, others[i] if len(gone) == len(come) else None)


def _block(title: str, code: Code, rows: list[Row]) -> Block:
    origins = [code.origin(row.line) for row in rows]
    digits = max((len(str(number)) for _, number in origins), default=1)
    lines, views, last_cell = [], [], ""
    for row, (cell, number) in zip(rows, origins, strict=True):
        caption, last_cell = "" if cell == last_cell else printable(retranslate(cell)), cell
        pieces = [(_shown(it), is_new) for it, is_new in _split(row.text[:LONGEST_LINE], row.twin)]
        pieces += [("...", False)] * (len(row.text) > LONGEST_LINE)
        text = "".join(piece for piece, _ in pieces)
        lines += [caption] * bool(caption) + [f"{number:>{digits}} {row.sign} {text}"]
        # A line that wraps on a phone must not look less indented than it is.
        hang = min(len(text) - len(text.lstrip()) + 2, DEEPEST_HANG)
        views.append(
            {"caption": caption, "number": number, "sign": row.sign, "pieces": pieces, "hang": hang}
        )
    return titled(title, lines, kind="code", rows=views, digits=digits)


def _split(text: str, twin: str | None) -> list[tuple[str, bool]]:
    """A line in pieces, with whether each is words that its twin lacks."""
    if twin is None:
        return [(text, False)]
    ours, theirs = (re.findall(r"\w+|.", each[:LONGEST_LINE]) for each in (text, twin))
    steps = _steps(ours, theirs)
    return [("".join(ours[start:end]), tag != "equal") for tag, start, end, *_ in steps]


def _steps(old: list[str], new: list[str]) -> Sequence[tuple[str, int, int, int, int]]:
    from difflib import SequenceMatcher

    return SequenceMatcher(None, old, new).get_opcodes()


def _shown(text: str) -> str:
    return printable(text.replace("\t", "    "))
