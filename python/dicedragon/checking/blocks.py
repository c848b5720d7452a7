"""The pieces that a report is laid out in. Each is text, and a view for `report.html`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from .._native import width, wrap
from ..translation import printable, render, retranslate

WIDTH = 96
INDENT = "   "


class Block(NamedTuple):
    text: str
    """Empty if it appears only on a page."""
    view: dict[str, object]


def as_text(blocks: Iterable[Block]) -> str:
    return "\n\n".join(block.text for block in blocks if block.text)


def as_html(blocks: Iterable[Block]) -> str:
    return render("report.html", blocks=[block.view for block in blocks])


def heading(text: str, about: str, is_good: bool) -> Block:
    """`about` goes at the right."""
    text, about = _clean(text), _clean(about)
    line = f"{_padded(text, 78 - width(about))}  {about}".rstrip()
    view = {"kind": "heading", "text": text, "about": about, "is_good": is_good}
    return Block(line if width(line) <= WIDTH else _filled(f"{text}\n{about}"), view)


def paragraph(lead: str, text: str = "") -> Block:
    """`lead` is in bold, and either may be empty."""
    lead, text = _clean(lead), _clean(text)
    view = {"kind": "paragraph", "lead": lead, "text": text}
    return Block(_filled(f"{lead} {text}".strip()), dict(view))


def listing(title: str, text: str, labels: Sequence[str] = ()) -> Block:
    """Text to copy, such as an input. Each label stands beside its line, and is not copied."""
    lines, labels = _clean(text).rstrip().split("\n"), list(map(_clean, labels))
    column = min(max(map(width, lines)), WIDTH // 2) + 4
    shown = []
    for line, label in zip_longest(lines, labels[: len(lines)], fillvalue=""):
        left, right = wrap(line, WIDTH), wrap(label, WIDTH - column)
        if label and width(line) >= column:
            right = [""] * len(left) + right
        shown += [_padded(a, column) + b for a, b in zip_longest(left, right, fillvalue="")]
    return titled(title, shown, kind="listing", lines=lines, labels=labels)


def messages(title: str, text: str) -> Block:
    """What a tool printed. It is never wrapped, since its carets point at columns."""
    text = _clean(text).rstrip()
    return titled(title, text.split("\n"), kind="messages", text=text)


def table(head: Sequence[str], rows: Iterable[Sequence[object]], marked: int | None) -> Block:
    """`marked` is the index of a row to stress."""
    cells = [[_clean(str(cell)) for cell in row] for row in (map(retranslate, head), *rows)]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    lines = ["  ".join(map(_padded, row, widths)) for row in cells]
    return titled("", lines, kind="table", head=cells[0], rows=cells[1:], marked=marked)


def picture(title: str, text: str, html: str) -> Block:
    """`html` is ours, and is not escaped."""
    title = _clean(title)
    view = {"kind": "picture", "title": title, "html": html}
    return Block(f"{_filled(title)}\n{text}".strip("\n"), dict(view))


def titled(title: str, shown: Iterable[str], /, **view: object) -> Block:
    """Indented lines under a title."""
    title = _clean(title)
    text = "\n".join([_filled(title), *(f"{INDENT}{line}".rstrip() for line in shown)])
    return Block(text.lstrip("\n"), {"title": title, **view})


def _clean(text: str) -> str:
    return printable(retranslate(text))


def _filled(text: str) -> str:
    return "\n".join(wrap(text, WIDTH))


def _padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))
