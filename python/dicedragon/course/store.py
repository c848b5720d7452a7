"""A ledger as the one file of a results folder from which the others are made."""

from __future__ import annotations

import gzip
import hashlib
import json
import zlib
from dataclasses import fields
from pathlib import Path
from typing import Any

from .._native import Case
from ..running.options import Options
from ..translation import Phrase, translate
from .assignment import Assignment
from .ledger import Attempt, Ledger, Record
from .mark import Mark, Telling, Text, Worded
from .platforms.base import Student

NAME = "gradebook.json.gz"
_SHARED = ("worded", "source")
"""The large parts of a mark, which are stored once however many attempts have them."""


def packed(ledger: Ledger) -> bytes:
    shared: dict[str, int] = {}

    def mark(it: Mark) -> dict[str, Any]:
        stored = {each.name: getattr(it, each.name) for each in fields(it)} | {"feedback": None}
        for name in (name for name in _SHARED if stored[name]):
            stored[name] = shared.setdefault(json.dumps(_plain(stored[name])), len(shared))
        return stored

    assignment = ledger.assignment
    whole = {
        **{name: getattr(assignment, name) for name in ("problem", "partial", "file")},
        "options": vars(assignment.options),
        "cases": [(case.name, case.input) for case in assignment.cases],
        "locale": ledger.locale,
        "ignored": ledger.ignored,
        "records": [
            (student, [it._asdict() | {"mark": mark(it.mark)} for it in attempts])
            for student, attempts, _ in ledger.records
        ],
    }
    text = "\n".join([json.dumps(_plain(whole)), *shared]).encode()
    return gzip.compress(b"\n".join([text, _seal(text)]), 6, mtime=0)


def read(path: Path) -> Ledger:
    content = path.read_bytes()
    try:
        lines = _unsealed(gzip.decompress(content)).splitlines()
        return _ledger(*(json.loads(line, object_hook=_heard) for line in lines))
    except (
        *(OSError, EOFError, zlib.error),
        *(ValueError, LookupError, TypeError, AttributeError, RecursionError),
    ):
        sources = str(path.with_name("sources"))
        raise ValueError(
            translate("folder-record-damaged", file=str(path), sources=sources)
        ) from None


def _seal(text: bytes) -> bytes:
    """The last line. Nothing else checks a ledger's types, so it must be as it was written."""
    return json.dumps(hashlib.sha256(text).hexdigest()).encode()


def _unsealed(content: bytes) -> bytes:
    text, _, last = content.rstrip().rpartition(b"\n")
    if not last.startswith(b'"'):  # The first records of this format have no seal.
        return content
    if last != _seal(text):
        raise ValueError
    return text


def _ledger(whole: dict[str, Any], *shared: Any) -> Ledger:
    def mark(stored: dict[str, Any]) -> Mark:
        if stored["worded"] is not None:
            mistake, blamed, tellings = shared[stored["worded"]]
            tellings = {locale: Telling(*each) for locale, each in tellings.items()}
            stored["worded"] = Worded(mistake, tuple(blamed), tellings)
        if stored["source"] is not None:
            stored["source"] = Text(*_frozen(shared[stored["source"]]))
        return Mark(**stored)

    problem = whole["problem"]
    cases = [Case(problem, text, name=name, limits=False) for name, text in whole["cases"]]
    options = Options(**whole["options"])
    records = [
        Record(Student(*student), tuple(Attempt(**it | {"mark": mark(it["mark"])}) for it in tries))
        for student, tries in whole["records"]
    ]
    assignment = Assignment(problem, cases, whole["partial"], options, whole["file"])
    return Ledger(assignment, records, whole["locale"], whole["ignored"])


def _plain(value: Any) -> Any:
    """In types that JSON has. A phrase keeps its key, so that it can be worded again."""
    if isinstance(value, Phrase):
        return {"phrase": [str(value), value.key, _plain(value.arguments)]}
    if isinstance(value, dict):
        return {name: _plain(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return value if isinstance(value, str | int | float | None) else str(value)


def _heard(value: dict[str, Any]) -> object:
    return Phrase(*value["phrase"]) if isinstance(value.get("phrase"), list) else value


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
