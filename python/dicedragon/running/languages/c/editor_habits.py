"""Notes on C and C++ that works in Visual Studio or on another site, and fails on a judge.

Each function here matches a failure's own message against the source, and needs no further run. To
add one, list it in `notes`, and give it a phrase in `locales/*/editor-habits.ftl`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...._native.syntax import without_comments
from ....sources import Source
from ....translation import Phrase, key_of, translate
from ...result import Result

_MAIN_IS_UNDEFINED = re.compile(r"(?i)undefined (?:reference|symbol)[\s\S]{0,60}main\b")
_VOID_MAIN = re.compile(r"\bvoid\s+main\s*\(")
_MAIN_MUST_RETURN_INT = re.compile(r"main\W{1,3}must return")
_MICROSOFT_FUNCTION = re.compile(
    r"(?:error|undefined reference).*\b_?(?P<plain>scanf|sscanf|fscanf|printf|freopen|fopen)_s\b"
)
_MICROSOFT_HEADER = re.compile(r"(?i)error.*\b(?P<name>(?:stdafx|pch|conio|windows|tchar)\.h)\b")


def notes(source: Source, failure: Result) -> Iterator[Phrase]:
    finders = (_no_main, _void_main, _microsoft_header, _microsoft_function)
    return filter(None, (find(source, failure) for find in finders))


def _no_main(source: Source, failure: Result) -> Phrase | None:
    """A note on a missing `main`, which some sites supply. An empty file has its own note."""
    is_missing = failure.verdict == "CE" and _MAIN_IS_UNDEFINED.search(failure.stderr)
    if not is_missing or source.outline.has_main() or source.outline.is_empty():
        return None
    return translate("note-no-main")


def _void_main(source: Source, failure: Result) -> Phrase | None:
    """A note on `void main`, which C++ refuses, and which gives C an arbitrary exit status."""
    is_refused = failure.verdict == "CE" and _MAIN_MUST_RETURN_INT.search(failure.stderr)
    if not (is_refused or key_of(failure.cause) == "cause-status"):
        return None
    code = without_comments(source.language, source.text)
    return translate("note-void-main") if _VOID_MAIN.search(code) else None


def _microsoft_header(source: Source, failure: Result) -> Phrase | None:
    found = _MICROSOFT_HEADER.search(failure.stderr) if failure.verdict == "CE" else None
    return translate("note-microsoft-header", name=found["name"]) if found else None


def _microsoft_function(source: Source, failure: Result) -> Phrase | None:
    found = _MICROSOFT_FUNCTION.search(failure.stderr) if failure.verdict == "CE" else None
    return translate("note-microsoft-function", name=found["plain"]) if found else None
