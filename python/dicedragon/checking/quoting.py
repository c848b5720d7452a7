"""Blocks that quote a learner's code: some marked lines, a change, or the whole source."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from .._native import repair
from ..translation import printable, retranslate, translate
from .blocks import Block, indented, paragraph
from .findings import Code

MAX_LINE_LENGTH = 400
"""A longer line is cut. It is a pasted table or minified code, which nobody reads to its end."""
MAX_SOURCE_LINES = 5000
"""How much of a whole source a page lists, so that the page stays quick to open."""
MAX_HANGING_INDENT = 18
"""The largest indent of a wrapped line's continuation. That is half of a phone's width."""
HANGING_INDENT = 2
"""How much further in than its first line a continuation starts."""
MAX_CHANGE_ROWS = 40
"""Text cuts a longer change, which would push its reason off the screen."""
ROWS_AT_EACH_END = 10
"""How much is kept of the start and of the end of a change that is cut."""
MAX_FILLED_GAP = 2
"""So few lines between two parts of a change are quoted, since a mark would save no room."""
GAP_MARK = "..."
TAB = "    "


class _Row(NamedTuple):
    """One line of code as it is quoted."""

    line: int
    """Its number in the code's text."""
    sign: Literal[" ", ">", "-", "+"]
    """Whether it is context, blamed, removed or added."""
    text: str
    counterpart: str | None = None
    """In a change, the line that it replaces or is replaced by."""
    follows_gap: bool = False
    """Whether lines are left out just above it."""


class _Piece(NamedTuple):
    """A stretch of a row, which a page highlights if it has changed."""

    text: str
    is_changed: bool


def marked_lines(title: str, code: Code, marked: Collection[int], around: int = 1) -> Block:
    """Quote the marked lines, with `around` more on each side."""

    def is_context(row: _Row) -> bool:
        return bool(row.text.strip()) and any(abs(row.line - line) <= around for line in marked)

    rows = [row for row in _all_rows(code, marked) if row.line in marked or is_context(row)]
    return _code_block(title, code, rows)


def whole_source(code: Code | None, marked: Collection[int]) -> Iterator[Block]:
    """Quote the whole source, if there is one. It appears only on a page."""
    if code and code.text.strip():
        rows = list(islice(_all_rows(code, marked), MAX_SOURCE_LINES + 1))
        key = "report-source-start" if len(rows) > MAX_SOURCE_LINES else "report-source"
        title = translate(key, file=retranslate(code.name), count=MAX_SOURCE_LINES)
        yield _code_block(title, code, rows[:MAX_SOURCE_LINES]).on_page_only()


def diff(title: str, code: Code, changed_text: str, cut_key: str) -> Block:
    """Quote the lines that differ between the code and a changed text.

    Text has only the ends of a long change, and then the message `cut_key`. A page has it all.
    """
    rows = list(_changed_rows(_split_lines(code.text), _split_lines(changed_text)))
    whole = _code_block(title, code, rows)
    if len(rows) <= MAX_CHANGE_ROWS:
        return whole
    head, tail = rows[:ROWS_AT_EACH_END], rows[-ROWS_AT_EACH_END:]
    ends = _code_block(title, code, [*head, *_after_gap(tail)])
    remark = paragraph("", translate(cut_key, count=len(rows) - len(head) - len(tail)))
    return whole._replace(text=f"{ends.text}\n{remark.text}")


def insertion_points(text: str, changed_text: str) -> tuple[int, ...]:
    """Return the lines that new ones follow, 0 for the top, or none if any old line changes."""
    ranges = repair.diff_ranges(_split_lines(text), _split_lines(changed_text))
    is_insertion = all(start == end for start, end, *_ in ranges)
    return tuple(start for start, *_ in ranges) if is_insertion else ()


def _split_lines(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text.rstrip())


def _all_rows(code: Code, marked: Collection[int]) -> Iterator[_Row]:
    for line, text in enumerate(_split_lines(code.text), 1):
        yield _Row(line, ">" if line in marked else " ", text)


def _changed_rows(old: list[str], new: list[str]) -> Iterator[_Row]:
    previous_end = None
    for start, end, new_start, new_end in repair.diff_ranges(old, new):
        # The line before shows where new lines go.
        first = start - 1 if start == end and start else start
        has_gap = previous_end is not None and first - previous_end > MAX_FILLED_GAP
        if previous_end is not None and not has_gap:
            first = previous_end
        rows = [_Row(index + 1, " ", old[index]) for index in range(first, start)]
        rows += _replacement_rows(start + 1, old[start:end], new[new_start:new_end])
        yield from _after_gap(rows) if has_gap else rows
        previous_end = end


def _replacement_rows(line: int, removed: list[str], added: list[str]) -> Iterator[_Row]:
    are_paired = len(removed) == len(added)
    for i, text in enumerate(removed):
        yield _Row(line + i, "-", text, added[i] if are_paired else None)
    for i, text in enumerate(added):
        yield _Row(line + i, "+", text, removed[i] if are_paired else None)


def _after_gap(rows: list[_Row]) -> list[_Row]:
    return [rows[0]._replace(follows_gap=True), *rows[1:]]


def _code_block(title: str, code: Code, rows: list[_Row]) -> Block:
    origins = [code.origin(row.line) for row in rows]
    digits = max((len(str(number)) for _, number in origins), default=1)
    lines, views, previous_cell = [], [], ""
    for row, (notebook_cell, number) in zip(rows, origins, strict=True):
        caption = "" if notebook_cell == previous_cell else printable(retranslate(notebook_cell))
        if row.follows_gap and not caption:
            caption = GAP_MARK
        previous_cell = notebook_cell
        pieces = list(_pieces(row))
        text = "".join(piece.text for piece in pieces)
        if caption:
            lines.append(caption)
        lines.append(f"{number:>{digits}} {row.sign} {text}")
        # A line that wraps on a phone must not look less indented than it is.
        hang = min(len(text) - len(text.lstrip()) + HANGING_INDENT, MAX_HANGING_INDENT)
        views.append(
            {"caption": caption, "number": number, "sign": row.sign, "pieces": pieces, "hang": hang}
        )
    return indented(title, lines, kind="code", rows=views, digits=digits)


def _pieces(row: _Row) -> Iterator[_Piece]:
    """Yield a row's text as it is shown, split where it differs from its counterpart."""

    def piece(words: list[str], is_changed: bool) -> _Piece:
        return _Piece(printable("".join(words).replace("\t", TAB)), is_changed)

    words, position = _split_words(row.text), 0
    if row.counterpart is not None:
        for start, end, *_ in repair.diff_ranges(words, _split_words(row.counterpart)):
            yield piece(words[position:start], is_changed=False)
            yield piece(words[start:end], is_changed=True)
            position = end
    yield piece(words[position:], is_changed=False)
    if len(row.text) > MAX_LINE_LENGTH:
        yield _Piece("...", is_changed=False)


def _split_words(line: str) -> list[str]:
    return re.findall(r"\w+|.", line[:MAX_LINE_LENGTH])
