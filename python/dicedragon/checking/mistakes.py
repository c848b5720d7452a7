"""The mistakes that a report names: making them, and weighing them against a fix.

The diagnosis sees only outputs, and two different sources can give the same ones. So a mistake
starts out unconfirmed, and `weigh_edits` confirms or withdraws it once the source has been edited.
"""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from .._native.diagnosis import Diagnosis, NamedMistake
from ..translation import Phrase, translate
from .findings import Findings, Mistake

if TYPE_CHECKING:
    from .extra_runs import Run
    from .findings import AnyFindings

EXTRA_OUTPUT = "extra-output"
"""The name of debug prints, which change no rule of the problem."""


def from_native(named: Sequence[NamedMistake]) -> Mistake | None:
    parts = [
        Mistake(part.name, Phrase.from_native(part.explanation), part.area, part.patch)
        for part in named
    ]
    return join(parts)


def join(parts: Sequence[Mistake]) -> Mistake | None:
    """Return one mistake that stands for all the parts, or None if there are none."""
    if len(parts) < 2:
        return parts[0] if parts else None
    explanation = functools.reduce(
        lambda first, second: translate("mistake-sentences", first=first, second=second),
        (part.explanation for part in parts),
    )
    return Mistake(
        name="+".join(part.name for part in parts),
        explanation=explanation,
        patch=" ".join(part.patch for part in parts),
        joined=tuple(parts),
        is_confirmed=all(part.is_confirmed for part in parts),
    )


def weigh_edits(report: AnyFindings) -> AnyFindings:
    """Confirm the mistakes that a report's edits mend, or withdraw all of its mistakes.

    They are withdrawn if the whole fix has fewer edits than there are mistakes. They then only add
    up to the behaviour of some other mistake, which is not listed.
    """
    if report.mistake is None:
        return report
    parts = report.mistake.parts
    wrong_rules = [part for part in parts if part.name != EXTRA_OUTPUT]
    edits_of_rules = [edit for edit in report.edits if edit.mends != (EXTRA_OUTPUT,)]
    if report.fix and len(edits_of_rules) < len(wrong_rules):
        edits = tuple(replace(edit, mends=()) for edit in report.edits)
        return replace(report, mistake=None, edits=edits)
    mended = {name for edit in report.edits for name in edit.mends}
    weighed = [replace(part, is_confirmed=part.name in mended) for part in parts]
    return replace(report, mistake=join(weighed))


def diagnosis_of(report: Findings) -> Diagnosis | None:
    """Return a report's mistakes as rules that can be run, if this release knows them."""
    return _restore(report.mistake, report.problem) if report.mistake else None


def reproduces(mistake: Mistake, problem: str, runs: Sequence[Run]) -> bool:
    """Return whether a solution with this mistake would have done the same in every run."""
    restored = _restore(mistake, problem)
    return restored is not None and restored.reproduces(runs)


def _restore(mistake: Mistake, problem: str) -> Diagnosis | None:
    return Diagnosis.restore(problem, [part.patch for part in mistake.parts])
