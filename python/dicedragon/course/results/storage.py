"""The one file of a results folder from which all the others are made.

It is gzipped lines of JSON. The first line has the assignment and the records. Each further line is
a source or a report, which outcomes refer to by number, so that copies are stored once. The last
line is a hash of the rest: nothing else checks the values' types, so an edited file is refused.
"""

from __future__ import annotations

import gzip
import hashlib
import json
import zlib
from dataclasses import fields
from pathlib import Path
from typing import Any

from ..._native import Case
from ...problems import Problem, find_problem
from ...running.options import Options
from ...sources import Source
from ...translation import Phrase, translate
from ..assignment import Assignment
from ..downloads.submission import Student
from ..outcome import Outcome, ReportText, StoredReport
from .class_results import ClassResults
from .records import Attempt, StudentRecord

FILE_NAME = "gradebook.json.gz"
GZIP_LEVEL = 6
"""The default of the gzip command. Python's own default of 9 is slower, and saves little."""

_KEYS = {
    "outcome": "mark",
    "stored_report": "worded",
    "partial_score": "share",
    "choice_notes": "why",
    "assignment_digest": "terms",
}
"""The file's key for each field of an attempt or an outcome, where it is not the field's name."""
_FIELDS = {key: name for name, key in _KEYS.items()}
_GZIP_ERRORS = (OSError, EOFError, zlib.error)
_CONTENT_ERRORS = (ValueError, LookupError, TypeError, AttributeError, RecursionError)

Json = dict[str, Any]


def pack(results: ClassResults) -> bytes:
    """Return the content of the file. Corrections are left out, since they have their own."""
    shared_lines: dict[str, int] = {}

    def share(value: Source | StoredReport | None) -> int | None:
        if value is None:
            return None
        return shared_lines.setdefault(json.dumps(_to_json(value)), len(shared_lines))

    def pack_attempt(attempt: Attempt) -> Json:
        outcome = {field.name: getattr(attempt.outcome, field.name) for field in fields(Outcome)}
        outcome["feedback"] = None
        outcome["stored_report"] = share(attempt.outcome.stored_report)
        outcome["source"] = share(attempt.outcome.source)
        return _rename(attempt._asdict() | {"outcome": _rename(outcome, _KEYS)}, _KEYS)

    first_line = {
        **_pack_assignment(results.assignment),
        "locale": results.locale,
        "ignored": results.ignored,
        "records": [
            (record.student, list(map(pack_attempt, record.attempts))) for record in results.records
        ],
    }
    text = "\n".join([json.dumps(_to_json(first_line)), *shared_lines]).encode()
    # With no time in it, the same results always give the same bytes.
    return gzip.compress(b"\n".join([text, _hash_line(text)]), compresslevel=GZIP_LEVEL, mtime=0)


def read(path: Path) -> ClassResults:
    content = path.read_bytes()
    try:
        lines = _verify(gzip.decompress(content)).splitlines()
        first_line, *shared = (json.loads(line, object_hook=_restore_phrase) for line in lines)
        return _unpack(first_line, shared)
    except (*_GZIP_ERRORS, *_CONTENT_ERRORS):
        sources = str(path.with_name("sources"))
        message = translate("folder-record-damaged", file=str(path), sources=sources)
        raise ValueError(message) from None


def _hash_line(text: bytes) -> bytes:
    return json.dumps(hashlib.sha256(text).hexdigest()).encode()


def _verify(content: bytes) -> bytes:
    """Return the content without its last line, which must be the hash of the rest."""
    text, _, last_line = content.rstrip().rpartition(b"\n")
    if last_line != _hash_line(text):
        raise ValueError
    return text


def _unpack(first_line: Json, shared: list[Any]) -> ClassResults:
    def unpack_attempt(stored: Json) -> Attempt:
        attempt = _rename(stored, _FIELDS)
        outcome = _rename(attempt["outcome"], _FIELDS)
        if outcome["stored_report"] is not None:
            mistake, lines, texts = shared[outcome["stored_report"]]
            by_locale = {locale: ReportText(*text) for locale, text in texts.items()}
            outcome["stored_report"] = StoredReport(mistake, tuple(lines), by_locale)
        if outcome["source"] is not None:
            outcome["source"] = Source(*_to_tuples(shared[outcome["source"]]))
        attempt["outcome"] = Outcome(**outcome)
        return Attempt(**attempt)

    records = [
        StudentRecord(Student(*student), tuple(map(unpack_attempt, attempts)))
        for student, attempts in first_line["records"]
    ]
    assignment = _unpack_assignment(first_line)
    return ClassResults(assignment, records, first_line["locale"], first_line["ignored"])


def _pack_assignment(assignment: Assignment) -> Json:
    return {
        "problem": assignment.problem.to_dict(),
        "partial": assignment.partial,
        "file": assignment.file,
        "count": assignment.count,
        "seed": assignment.seed,
        "options": vars(assignment.options),
        "cases": [(case.name, case.input, case.answer) for case in assignment.cases],
    }


def _unpack_assignment(stored: Json) -> Assignment:
    """Read the assignment. Version 0.2.0 stored a problem's name, and no answers, count or seed."""
    named = stored["problem"]
    problem = find_problem(named) if isinstance(named, str) else Problem.from_dict(named)

    def unpack_case(name: str, text: str, answer: str | None = None) -> Case:
        return problem.case(text, name=name, limits=False, answer=answer)

    return Assignment(
        problem,
        [unpack_case(*case) for case in stored["cases"]],
        partial=stored["partial"],
        options=Options(**stored["options"]),
        file=stored["file"],
        count=stored.get("count", "newest"),
        seed=stored.get("seed"),
    )


def _rename(values: Json, new_names: dict[str, str]) -> Json:
    return {new_names.get(name, name): value for name, value in values.items()}


def _to_json(value: Any) -> Any:
    """Put a value into types that JSON has. A phrase keeps its key, to be retranslated."""
    if isinstance(value, Phrase):
        return {"phrase": [str(value), value.key, _to_json(value.arguments)]}
    if isinstance(value, dict):
        return {name: _to_json(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_to_json, value))
    return value if isinstance(value, str | int | float | None) else str(value)


def _restore_phrase(value: Json) -> object:
    return Phrase(*value["phrase"]) if isinstance(value.get("phrase"), list) else value


def _to_tuples(value: Any) -> Any:
    """Turn nested lists into tuples, since a source must be hashable."""
    return tuple(map(_to_tuples, value)) if isinstance(value, list) else value
