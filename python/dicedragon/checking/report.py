"""What `check` returns."""

from __future__ import annotations

import os
from typing import Any

from ..destinations import ending_of
from ..translation import render, retranslate
from . import quoting, wording
from .blocks import as_html, as_text
from .findings import Counterexample, Findings, Fix, Mistake

__all__ = ["Counterexample", "Fix", "Mistake", "Report"]


class Report(Findings):
    """The outcome of `check`. It is true if every case passed, and prints as a page of text."""

    def assert_passed(self) -> None:
        """Raise an AssertionError with the whole report as its text, unless every case passed."""
        __tracebackhide__ = True  # For pytest.
        if not self.passed:
            raise AssertionError(str(self))

    def to_dict(self) -> dict[str, Any]:
        """The report in types that JSON has."""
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
            "counterexample": example
            and {
                "input": example.case.input,
                "answer": example.case.answer,
                "got": example.got,
                "cause": retranslate(example.result.cause),
                "stderr": example.result.stderr,
            },
            "mistake": mistake and {**_named(mistake), "parts": list(map(_named, mistake.parts))},
            "observations": list(map(retranslate, self.observations)),
            "file": code and code.name,
            "source": code and code.text,
            "lines": self.lines,
            "fix": self.fix and {"diff": self.fix.diff, "source": self.fix.source},
            "notes": list(map(retranslate, self.notes)),
            "guarantees": list(self.guarantees),
        }

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the report as a page that needs no other file."""
        ending_of(path, ".html")
        body = as_html([*wording.blocks(self), *quoting.whole(self.code, self.blamed)])
        page = render("page.html", title=f"{self.problem}: {self.verdict}", body=body)
        with open(path, "w", encoding="utf-8") as file:
            file.write(page)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return as_text(wording.blocks(self))

    def _repr_html_(self) -> str:
        return as_html(wording.blocks(self))


def _named(mistake: Mistake) -> dict[str, str]:
    return {"name": mistake.name, "explanation": retranslate(mistake.explanation)}
