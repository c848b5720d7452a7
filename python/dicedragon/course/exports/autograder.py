"""What an exported autograder runs on Gradescope."""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path

from ..._native import set_locale
from ...checking.case_files import read_cases
from ...running.languages import fill_cache
from ...running.options import Options
from ...running.result import shorten
from ...running.sandboxes.confinement import require_confinement
from .. import download, feedback
from ..assignment import Assignment
from ..mark import Mark

POINTS = 100
MEMORY = 550.0
"""The default limit in MB. Gradescope has 768 for the submission and the grader together."""

Results = dict[str, object]


def prepare() -> None:
    """Run by setup.sh. Every run starts from its image, so only a cache filled now is kept."""
    # Loading the cases solves each one, which proves that the package runs here.
    print("dicedragon is ready with", len(_load(Path()).cases), "cases")
    fill_cache()


def main(root: Path, seconds: float) -> int:
    """Any exception leaves the results that run_autograder wrote, which have no score."""
    assignment, secret = _load(root / "source"), [root / "source", root / "results"]
    require_confinement(secret)
    with download.opened(root / "submission") as entries:
        mark = assignment.mark(
            entries, confined=True, secret=secret, budget=seconds, most_memory=MEMORY
        )
    told = shorten(feedback.as_text(mark), 30_000)
    results = unscored(told) if mark.is_our_fault else _scored(assignment, mark, told)
    new = root / "results" / "new.json"
    new.write_text(json.dumps(results))
    os.replace(new, root / "results" / "results.json")
    if mark.is_our_fault:
        print(told, file=sys.stderr)  # Gradescope shows this to the instructor.
    return int(mark.is_our_fault)


def unscored(reason: str) -> Results:
    """Gradescope has no empty score. Results without one fail the run, which is not a mark."""
    return {"output": reason, "output_format": "text"}


def _scored(assignment: Assignment, mark: Mark, told: str) -> Results:
    # Work with no program to grade must show its next step, which a failed run might not.
    score = round((mark.score or 0) * POINTS, 2)
    test = {
        "name": assignment.problem,
        "score": score,
        "max_score": POINTS,
        "status": "passed" if mark.verdict == "AC" else "failed",
        "output": told,
        "output_format": "text",
        "visibility": "visible",
    }
    return {"score": score, "tests": [test], "stdout_visibility": "hidden"}


def _load(source: Path) -> Assignment:
    settings = json.loads((source / "settings.json").read_bytes())
    set_locale(settings["locale"])
    cases = read_cases(settings["problem"], source / "cases", limits=False)
    return Assignment(
        settings["problem"], cases, settings["partial"], Options(**settings["options"])
    )


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), float(sys.argv[2])))
