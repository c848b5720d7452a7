"""The pieces that a report or a student's feedback is laid out in.

Each function here makes one kind of `Block`, both as text and as the values from which
`templates/report.html` draws it. They escape control characters, and put messages into the
current locale.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from .._native import width, wrap
from ..translation import printable, render, retranslate

TEXT_COLUMNS = 96
"""Where text wraps. With its indent, a line then fits 100 columns, as the pictures do."""
HEADING_COLUMNS = 80
"""A heading is narrower, so that it stays on one line of the smallest usual terminal."""
INDENT = "   "
COLUMN_GAP = "  "
LABEL_GAP = "    "


class Block(NamedTuple):
    """One part of a report, such as a paragraph or a table, in both of its forms."""

    text: str
    """The block as plain text. It is empty for a block that appears only on a page."""
    view: dict[str, object]
    """The block's `kind`, and the values that the template needs for that kind."""

    def on_page_only(self) -> Block:
        return self._replace(text="")


def as_text(blocks: Iterable[Block]) -> str:
    return "\n\n".join(block.text for block in blocks if block.text)


def as_html(blocks: Iterable[Block]) -> str:
    return render("report.html", blocks=[block.view for block in blocks])


def heading(text: str, subject: str, is_good: bool) -> Block:
    """Make a line with a verdict at the left, and what was judged at the right."""
    text, subject = _displayable(text), _displayable(subject)
    subject_with_gap = COLUMN_GAP + subject
    line = (_pad(text, HEADING_COLUMNS - width(subject_with_gap)) + subject_with_gap).rstrip()
    view = {"kind": "heading", "text": text, "subject": subject, "is_good": is_good}
    return Block(line if width(line) <= TEXT_COLUMNS else _fill(f"{text}\n{subject}"), view)


def paragraph(lead: str, text: str = "") -> Block:
    """Make running text that begins with `lead` in bold. Either part may be empty."""
    lead, text = _displayable(lead), _displayable(text)
    return Block(_fill(f"{lead} {text}".strip()), {"kind": "paragraph", "lead": lead, "text": text})


def listing(title: str, text: str, labels: Sequence[str] = ()) -> Block:
    """Make text to be copied, such as an input. A label beside a line is not copied."""
    lines, labels = _displayable(text).rstrip().split("\n"), list(map(_displayable, labels))
    label_column = min(max(map(width, lines)), TEXT_COLUMNS // 2) + len(LABEL_GAP)
    rows = []
    for line, label in zip_longest(lines, labels[: len(lines)], fillvalue=""):
        left, right = wrap(line, TEXT_COLUMNS), wrap(label, TEXT_COLUMNS - label_column)
        if label and width(line) >= label_column:  # There is no room beside it, so it goes below.
            right = [""] * len(left) + right
        for line_part, label_part in zip_longest(left, right, fillvalue=""):
            rows.append(_pad(line_part, label_column) + label_part)
    return indented(title, rows, kind="listing", lines=lines, labels=labels)


def messages(title: str, text: str) -> Block:
    """Show what a tool printed. It is never wrapped, since its carets point at columns."""
    text = _displayable(text).rstrip()
    return indented(title, text.split("\n"), kind="messages", text=text)


def table(
    title: str, head: Sequence[str], rows: Iterable[Sequence[object]], marked_row: int | None
) -> Block:
    """Make a table, whose `head` may be empty. Its last column is a remark on the marked row."""
    head = list(map(_displayable, head))
    body = [[_displayable(str(cell)) for cell in row] for row in rows]
    cells = [head, *body] if head else body
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    lines = [COLUMN_GAP.join(map(_pad, row, widths)) for row in cells]
    return indented(title, lines, kind="table", head=head, rows=body, marked=marked_row)


def picture(title: str, text: str, html: str) -> Block:
    """Show a drawing. Its `html` must be our own, since it is not escaped."""
    title = _displayable(title)
    view: dict[str, object] = {"kind": "picture", "title": title, "html": html}
    return Block(f"{_fill(title)}\n{text}".strip("\n"), view)


def folded(summary: str, contents: Sequence[Block]) -> Block:
    """Group blocks that a page shows only after a click on `summary`. Text always shows them."""
    views = [block.view for block in contents]
    view: dict[str, object] = {"kind": "folded", "summary": _displayable(summary), "blocks": views}
    return Block("\n".join(block.text for block in contents), view)


def indented(title: str, lines: Iterable[str], /, **view: object) -> Block:
    """Make a block whose text is indented lines under a title."""
    title = _displayable(title)
    text = "\n".join([_fill(title), *(f"{INDENT}{line}".rstrip() for line in lines)])
    return Block(text.lstrip("\n"), {"title": title, **view})


def _fill(text: str) -> str:
    return "\n".join(wrap(text, TEXT_COLUMNS))


def _displayable(text: str) -> str:
    return printable(retranslate(text))


def _pad(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))
