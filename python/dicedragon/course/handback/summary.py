"""What an instructor is told once marks are ready to upload."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from pathlib import Path

from ...translation import printable, translate


@dataclass(repr=False)
class Handback:
    """What `handback` did. Each list is of students, as "name (id)"."""

    folder: Path
    advice: str = ""
    """The steps to take on the platform, in order."""
    filled: list[str] = field(default_factory=list)
    """Those who get a mark."""
    replaced: list[str] = field(default_factory=list)
    """Those who had another mark in the sheet. Each entry gives the old mark and the new."""
    penalised: list[str] = field(default_factory=list)
    may_be_late: list[str] = field(default_factory=list)
    """Those whom the sheet shows as late, but for whom an earlier attempt counts as on time."""
    missing: list[str] = field(default_factory=list)
    """Those who get 0 for a problem that they did not hand in. Each entry names the problem."""
    zeros: list[str] = field(default_factory=list)
    """Those whose mark of 0 the platform may skip."""
    only_in_sheet: list[str] = field(default_factory=list)
    only_in_gradebook: list[str] = field(default_factory=list)
    unscored: list[str] = field(default_factory=list)
    """Those with work that could not be graded."""
    partial: list[str] = field(default_factory=list)
    """Those whose partial mark is withheld, since the assignment is complete or incomplete."""
    excused: list[str] = field(default_factory=list)
    locked: list[str] = field(default_factory=list)
    """Those whose mark the platform will not let be changed."""
    without_feedback: list[str] = field(default_factory=list)

    def __repr__(self) -> str:
        lines = [translate("handback-filled", count=len(self.filled), folder=str(self.folder))]
        for name in (each.name for each in fields(self) if each.name != "filled"):
            students = getattr(self, name)
            if isinstance(students, list) and students:
                key = f"handback-{name.replace('_', '-')}"
                lines.append(translate(key, count=len(students), students="; ".join(students)))
        return printable("\n".join([*lines, self.advice]))
