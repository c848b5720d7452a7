"""What one student handed in, as the files that a solution is looked for among."""

from __future__ import annotations

import hashlib
import io
import os
import re
from collections.abc import Iterable
from html.parser import HTMLParser

from .._native import Statement
from .._native.files import decode
from .._native.syntax import Language
from ..sources.files import Files, is_source, max_bytes
from ..sources.source import MAX_SOURCE_BYTES
from .download import Entry, in_zip

LARGEST_ZIP = 32 << 20
MOST_ZIPS = 4
TYPED = "typed text"
"""The name of an entry that holds a text box's content, as HTML."""
_USUAL = re.compile(
    "(?i)(test_?)?(main|solution|solve|answer|index|src|tests?|build|include|v?env|__init__|백준|"
    + "|".join(f"{each.name}|(boj_?)?{each.number}" for each in Statement.all())
    + r")(_?test)?([-_ (]+\d\)?)?"
)


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def is_program(name: str) -> bool:
    return is_source(name) or is_zip(name)


def is_usual(name: str) -> bool:
    """Whether it is what people call the parts of their work, and so no person's name."""
    return bool(_USUAL.fullmatch(os.path.splitext(name)[0]))


def files(entries: Iterable[Entry]) -> Files:
    """Zips are opened if there is no source beside them, and typed text is read if none within."""
    found = [entry for entry in entries if entry.read]
    if not _has_source(found) and sum(is_zip(entry.name) for entry in found) <= MOST_ZIPS:
        found = [inner for entry in found for inner in _unzipped(entry)]
    if not _has_source(found):
        found = [version for entry in found for version in _typed(entry)]
    return {entry.name: entry.start for entry in found}


def digest(entries: Iterable[Entry], version: int | None) -> str:
    """The same for one attempt, whichever download it comes in."""
    whole = hashlib.sha256(repr(version).encode())
    for entry in sorted((entry for entry in entries if entry.read), key=lambda it: it.parts):
        try:
            content = entry.start(LARGEST_ZIP if is_zip(entry.name) else max_bytes(entry.name))
        except ValueError:
            content = b""
        whole.update(ascii((entry.name, len(content))).encode() + content)
    return whole.hexdigest()[:32]


def _has_source(entries: list[Entry]) -> bool:
    return any(is_source(entry.name) for entry in entries)


def _unzipped(entry: Entry) -> list[Entry]:
    """Zips within it are left closed."""
    if not is_zip(entry.name):
        return [entry]
    inside = in_zip(io.BytesIO(entry.content(LARGEST_ZIP)), entry.name)
    return [Entry((*entry.parts, *each.parts), each.read) for each in inside if each.read]


def _typed(entry: Entry) -> list[Entry]:
    """Nothing says which language the text is in, so it is offered as each."""
    if entry.name != TYPED:
        return [entry]
    box = _TextBox()
    # A marked section, which no editor writes, is the one thing that the parser raises on.
    box.feed(decode(entry.content(MAX_SOURCE_BYTES)).replace("<![", "&lt;!["))
    box.close()
    code = (box.text.getvalue().replace("\xa0", " ").strip() + "\n").encode()
    names = [f"text{language.extensions[0]}" for language in Language.all()]
    return [Entry((name,), lambda most: code[:most]) for name in names if code.strip()]


class _TextBox(HTMLParser):
    """The lines that an editor showed, without the headings that a platform puts above them."""

    def __init__(self) -> None:
        super().__init__()
        self.text = io.StringIO()
        self._is_hidden, self._is_line_empty, self._is_preformatted = False, True, False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._pass(tag, is_inside=True)
        if tag == "br":
            self._write("\n")

    def handle_endtag(self, tag: str) -> None:
        self._pass(tag, is_inside=False)

    def handle_data(self, data: str) -> None:
        is_between_lines = self._is_line_empty and not self._is_preformatted
        if not self._is_hidden:
            self._write(re.sub(r"^[ \t\r]*\n[ \t\r\n]*", "", data) if is_between_lines else data)

    def _pass(self, tag: str, *, is_inside: bool) -> None:
        if tag in ("title", "h1", "style", "script"):
            self._is_hidden = is_inside
        elif tag == "pre":
            self._is_preformatted = is_inside
        if tag in ("p", "div", "pre", "li", "tr") and not self._is_line_empty:
            self._write("\n")

    def _write(self, text: str) -> None:
        if text:
            self.text.write(text)
            self._is_line_empty = text.endswith("\n")
