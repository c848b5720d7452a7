"""What `check` returns: the findings, with the ways to show and to save them."""

from __future__ import annotations

import os
from dataclasses import asdict
from typing import Any

from ..destinations import validate_destination
from ..translation import render, retranslate, using_locale
from . import wording
from .blocks import as_html, as_text
from .findings import Counterexample, Edit, Findings, Fix, Mistake
from .mistake_titles import mistake_title

__all__ = ["Counterexample", "Fix", "Mistake", "Report"]


class Report(Findings):
    """The outcome of `check`. It is true if every case passed, and prints as a page of text."""

    def assert_passed(self) -> None:
        """Raise an AssertionError with the whole report as its text, unless every case passed."""
        __tracebackhide__ = True  # pytest then points at the caller's line.
        if not self.passed:
            raise AssertionError(str(self))

    def to_dict(self) -> dict[str, Any]:
        """Return the report in types that JSON has."""
        example, mistake, code = self.counterexample, self.mistake, self.code
        return {
            "problem": self.problem,
            "language": self.language,
            "verdict": self.verdict,
            "passed": self.passed,
            "score": self.score,
            "seed": self.seed,
            "results": [
                {**vars(result), "case": result.case.name, "cause": retranslate(result.cause)}
                for result in self.results
            ],
            "counterexample": example and _counterexample_as_dict(example),
            "mistake": mistake
            and {
                **self._mistake_as_dict(mistake),
                "parts": list(map(self._mistake_as_dict, mistake.parts)),
            },
            "observations": list(map(retranslate, self.observations)),
            "file": code and code.name,
            "source": code and code.text,
            "lines": self.lines,
            "fix": self.fix and asdict(self.fix),
            "edits": list(map(self._edit_as_dict, self.edits)),
            "fix_note": retranslate(self.fix_note),
            "backup": self.backup or None,
            "notes": list(map(retranslate, self.notes)),
            "guarantees": list(self.guarantees),
        }

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the report as a page that needs no other file."""
        from . import quoting

        validate_destination(path, ".html")
        with using_locale(self.locale):
            body = as_html(
                [*wording.report_blocks(self), *quoting.whole_source(self.code, self.blamed_lines)]
            )
            page = render("page.html", title=f"{self.problem}: {self.verdict}", body=body)
        with open(path, "w", encoding="utf-8") as file:
            file.write(page)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        with using_locale(self.locale):
            return as_text(wording.report_blocks(self))

    def _repr_html_(self) -> str:
        with using_locale(self.locale):
            return as_html(wording.report_blocks(self))

    def _mistake_as_dict(self, mistake: Mistake) -> dict[str, object]:
        return {
            "name": mistake.name,
            "title": mistake_title(mistake.name),
            "explanation": retranslate(self.shown_explanation(mistake)),
            "confirmed": mistake.is_confirmed,
        }

    def _edit_as_dict(self, edit: Edit) -> dict[str, object]:
        return {
            "lines": self.editor_lines(edit.lines),
            "hint": retranslate(edit.hint),
            "reason": retranslate(edit.reason) or None,
            "source": edit.source or None,
        }


def _counterexample_as_dict(example: Counterexample) -> dict[str, str]:
    return {
        "input": example.case.input,
        "answer": example.case.answer,
        "got": example.got,
        "cause": retranslate(example.result.cause),
        "stderr": example.result.stderr,
    }
