"""Code that a student typed into a platform's text box, which a download holds as HTML."""

from __future__ import annotations

import io
import re
from html.parser import HTMLParser

from ..._native.files import decode
from ..._native.syntax import Language
from ...sources.source import MAX_SOURCE_BYTES
from .entries import Entry

TYPED_TEXT = "typed text"
"""The name that a platform gives to the entry that holds a text box's HTML."""


def list_typed_sources(entry: Entry) -> list[Entry]:
    """Offer typed code as a source file in each language, since nothing says which it is in."""
    parser = _LineCollector()
    # A marked section, which no editor writes, is the one thing that the parser raises on.
    parser.feed(decode(entry.read_whole(MAX_SOURCE_BYTES)).replace("<![", "&lt;!["))
    parser.close()
    text = parser.text.getvalue().replace("\xa0", " ").strip()
    if not text:
        return []
    code = f"{text}\n".encode()
    names = [f"text{language.extensions[0]}" for language in Language.all()]
    return [Entry((name,), lambda max_bytes: code[:max_bytes]) for name in names]


class _LineCollector(HTMLParser):
    """Collects the lines that an editor showed, without the headings that a platform adds."""

    def __init__(self) -> None:
        super().__init__()
        self.text = io.StringIO()
        self._is_hidden = False
        self._is_preformatted = False
        self._is_line_empty = True

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._cross_tag(tag, is_entering=True)
        if tag == "br":
            self._write("\n")

    def handle_endtag(self, tag: str) -> None:
        self._cross_tag(tag, is_entering=False)

    def handle_data(self, data: str) -> None:
        if self._is_hidden:
            return
        if self._is_line_empty and not self._is_preformatted:
            # A line break between two tags lays out the HTML, and was never typed.
            data = re.sub(r"^[ \t\r]*\n[ \t\r\n]*", "", data)
        self._write(data)

    def _cross_tag(self, tag: str, *, is_entering: bool) -> None:
        if tag in ("title", "h1", "style", "script"):
            self._is_hidden = is_entering
        elif tag == "pre":
            self._is_preformatted = is_entering
        if tag in ("p", "div", "pre", "li", "tr") and not self._is_line_empty:
            self._write("\n")

    def _write(self, text: str) -> None:
        if text:
            self.text.write(text)
            self._is_line_empty = text.endswith("\n")
