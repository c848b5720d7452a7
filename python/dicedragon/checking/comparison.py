"""Blocks that set what a solution printed beside the answer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from .._native import first_difference
from ..running.result import Result
from ..translation import translate
from .blocks import Block, table

CONTEXT_LINES = 5
"""How many lines are shown on each side of the first difference."""
MAX_CELL_LENGTH = 32
"""Two cells of this length, a number and a remark fill one line of a report."""
MAX_OUTPUT_LENGTH = 60
"""The length of a cell that has its row to itself, and holds a whole output."""
ELLIPSIS = "..."


class _Position(NamedTuple):
    """Where a word is in a text, counted from 0."""

    line: int
    word: int


def around_first_difference(result: Result) -> Block:
    """Return a table of the lines of the answer and of the output, where they begin to differ."""
    expected, got = _lines_of_words(result.case.answer), _lines_of_words(result.output)
    is_word_a_line = all(len(words) == 1 for words in expected)
    if is_word_a_line:
        # The output is laid out like the answer, a word a line. The judge ignores line breaks.
        got = [[word] for words in got for word in words]
    index = first_difference(result.case.answer, result.output) or 0
    in_expected, in_got = _locate(expected, index), _locate(got, index)

    rows = []
    first_offset = -min(CONTEXT_LINES, in_expected.line)
    for offset in range(first_offset, CONTEXT_LINES + 1):
        cells = [_cell(expected, in_expected, offset), _cell(got, in_got, offset)]
        if any(cells):
            cells = [cell or translate("report-nothing") for cell in cells]
            remark = "" if offset else translate("report-first-difference")
            rows.append((in_expected.line + offset + 1, *cells, remark))

    # The numbers are called lines only if they are the lines that were printed, too.
    printed = [line.split() for line in result.output.rstrip().splitlines()]
    if got == printed and in_got.line == in_expected.line:
        unit = translate("report-line")
    else:
        unit = translate("report-word" if is_word_a_line else "report-expected-line")
    head = [unit, translate("report-expected"), translate("report-got"), ""]
    return table("", head, rows, -first_offset)


def each_output(results: Sequence[Result]) -> Iterator[Block]:
    """Yield a table of the answer and the output for each case that was run, right or wrong."""
    for number, result in enumerate(results, 1):
        if result.verdict in ("SKIP", "CE"):
            continue
        index = first_difference(result.case.answer, result.output) or 0
        expected, got = (
            _abridge(text.split(), index, MAX_OUTPUT_LENGTH) or translate("report-nothing")
            for text in (result.case.answer, result.output)
        )
        outcome = translate(f"verdict-{result.verdict}" if result.failed else "report-case-right")
        title = translate("report-case", case=result.case.name or number, outcome=outcome)
        rows = [(translate("report-expected"), expected, ""), (translate("report-got"), got, "")]
        yield table(title, (), rows, 1 if result.failed else None)


def _lines_of_words(text: str) -> list[list[str]]:
    return [words for line in text.split("\n") if (words := line.split())]


def _locate(lines: list[list[str]], index: int) -> _Position:
    """Find the word with this index. One that is past the end begins a line after the last."""
    for line, end in enumerate(accumulate(map(len, lines))):
        if index < end:
            return _Position(line, index - (end - len(lines[line])))
    return _Position(len(lines), 0)


def _cell(lines: list[list[str]], difference: _Position, offset: int) -> str:
    """Return the line `offset` lines from the difference, or "" if the text has none there."""
    line = difference.line + offset
    if not 0 <= line < len(lines):
        return ""
    return _abridge(lines[line], 0 if offset else difference.word, MAX_CELL_LENGTH)


def _abridge(words: list[str], focus: int, length: int) -> str:
    """Join words into at most `length` characters, keeping the word at `focus` in view."""
    text = " ".join(words)
    focus_start = len(" ".join(words[:focus]))
    # If the word is past the middle, the start is cut so that it lies a third of the way in.
    if len(text) > length and focus_start > length // 2:
        text = ELLIPSIS + text[focus_start - length // 3 :]
    return text if len(text) <= length else text[: length - len(ELLIPSIS)] + ELLIPSIS
