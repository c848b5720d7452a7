"""The names under which earlier releases pickled this package's classes and their fields.

`register_old_names` runs when the package is imported, which unpickling does before it looks for a
class. When you move or rename a class that a `Gradebook` or a `Handback` holds, add its old name
here. A named tuple is pickled by position, so give it new fields only at the end, with defaults.
"""

from __future__ import annotations

import dataclasses
import sys
from types import ModuleType
from typing import Any

from ...problems import find_problem
from ...sources import Source
from ..assignment import Assignment
from ..downloads.submission import Student
from ..gradebook import Gradebook
from ..handback import Handback
from ..outcome import Outcome, ReportText, StoredReport
from ..overrides import Overrides
from ..results.class_results import ClassResults
from ..results.records import Attempt, Correction, StudentRecord
from .format1 import convert_pickled_gradebook

_OLD_CLASS_NAMES: dict[str, type] = {
    "assignment.Mark": Outcome,
    "intake.Wishes": Overrides,
    "ledger.Attempt": Attempt,
    "ledger.Correction": Correction,
    "ledger.Ledger": ClassResults,
    "ledger.Record": StudentRecord,
    "mark.Telling": ReportText,
    "mark.Text": Source,
    "mark.Worded": StoredReport,
    "platforms.base.Student": Student,
}
_NEW_FIELD_NAMES = {
    "worded": "stored_report",
    "share": "partial_score",
    "why": "choice_notes",
    "terms": "assignment_digest",
    "_ledger": "_results",
    "_wishes": "_overrides",
    "_told": "_messages",
}


def register_old_names() -> None:
    for old_name, cls in _OLD_CLASS_NAMES.items():
        module_name, _, class_name = f"dicedragon.course.{old_name}".rpartition(".")
        setattr(sys.modules.setdefault(module_name, ModuleType(module_name)), class_name, cls)
    for cls in (ClassResults, Handback, Outcome):
        cls.__setstate__ = _restore_dataclass  # type: ignore[union-attr]
    Assignment.__setstate__ = _restore_assignment  # type: ignore[attr-defined]
    Gradebook.__setstate__ = _restore_gradebook  # type: ignore[attr-defined]


def _restore_dataclass(self: Any, state: dict[str, Any]) -> None:
    """Give new fields their defaults, and drop whatever else was stored, such as cached values."""
    names = {field.name for field in dataclasses.fields(self)}
    self.__init__(**{name: value for name, value in _rename(state).items() if name in names})


def _restore_assignment(self: Assignment, state: dict[str, Any]) -> None:
    """Open a pickled assignment. In earlier releases it held only its problem's name."""
    _restore_dataclass(self, state | {"problem": find_problem(state["problem"])})


def _restore_gradebook(self: Gradebook, state: dict[str, Any]) -> None:
    if "graded" in state:
        state = vars(Gradebook(convert_pickled_gradebook(**state)))
    vars(self).update(_rename(state))


def _rename(state: dict[str, Any]) -> dict[str, Any]:
    return {_NEW_FIELD_NAMES.get(name, name): value for name, value in state.items()}
