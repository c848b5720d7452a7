"""Notes on what works in a learner's own editor or debugger, and fails on a judge.

Each function here matches a failure's own message against the source, and needs no further run.
`habits.HabitFinder` asks for their notes. To add one, write such a function, list it in `notes`,
and give it a phrase in `locales/*/editor-habits.ftl`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..._native.syntax import without_comments
from ...sources import Source
from ...translation import Phrase, key_of, translate
from ..result import Result

_MAIN_IS_UNDEFINED = re.compile(r"(?i)undefined (?:reference|symbol)[\s\S]{0,60}main\b")
_VOID_MAIN = re.compile(r"\bvoid\s+main\s*\(")
_MAIN_MUST_RETURN_INT = re.compile(r"main\W{1,3}must return")
_MICROSOFT_FUNCTION = re.compile(
    r"(?:error|undefined reference).*\b_?(?P<plain>scanf|sscanf|fscanf|printf|freopen|fopen)_s\b"
)
_MICROSOFT_HEADER = re.compile(r"(?i)error.*\b(?P<name>(?:stdafx|pch|conio|windows|tchar)\.h)\b")
_DEBUGGER_CALLS = ("breakpoint", "set_trace")
_DEBUGGER_SIGNS = re.compile(r"\(Pdb\)|BdbQuit|[\\/](?:pdb|bdb)\.py")
_FILE_NOT_FOUND = re.compile(r"FileNotFoundException|NoSuchFileException")


def notes(source: Source, failure: Result) -> Iterator[Phrase]:
    finders = (
        _no_main,
        _void_main,
        _microsoft_header,
        _microsoft_function,
        _debugger,
        _project_folder,
    )
    return filter(None, (find(source, failure) for find in finders))


def _no_main(source: Source, failure: Result) -> Phrase | None:
    """Some sites call a function of the learner's, and supply `main` themselves."""
    is_missing = failure.verdict == "CE" and _MAIN_IS_UNDEFINED.search(failure.stderr)
    return translate("note-no-main") if is_missing and not source.outline.has_main() else None


def _void_main(source: Source, failure: Result) -> Phrase | None:
    """C++ refuses it. C compiles it, and the exit status is then whatever a register held."""
    is_refused = failure.verdict == "CE" and _MAIN_MUST_RETURN_INT.search(failure.stderr)
    has_stray_status = source.language == "c" and key_of(failure.cause) == "cause-status"
    if not (is_refused or has_stray_status):
        return None
    code = without_comments(source.language, source.text)
    return translate("note-void-main") if _VOID_MAIN.search(code) else None


def _microsoft_header(source: Source, failure: Result) -> Phrase | None:
    found = _MICROSOFT_HEADER.search(failure.stderr) if failure.verdict == "CE" else None
    return translate("note-microsoft-header", name=found["name"]) if found else None


def _microsoft_function(source: Source, failure: Result) -> Phrase | None:
    found = _MICROSOFT_FUNCTION.search(failure.stderr) if failure.verdict == "CE" else None
    return translate("note-microsoft-function", name=found["plain"]) if found else None


def _debugger(source: Source, failure: Result) -> Phrase | None:
    if not _DEBUGGER_SIGNS.search(failure.output + failure.stderr):
        return None
    names = source.outline.name_counts()
    call = next((name for name in _DEBUGGER_CALLS if name in names), None)
    return translate("note-debugger", name=call) if call else None


def _project_folder(source: Source, failure: Result) -> Phrase | None:
    if not _FILE_NOT_FOUND.search(failure.stderr):
        return None
    is_used = any(string.text == "user.dir" for string in source.outline.strings())
    return translate("note-project-folder") if is_used else None
