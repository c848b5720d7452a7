"""What an exported autograder runs on Gradescope.

setup.sh calls `prepare` once, and run_autograder calls `main` for each submission. That grades it
as `grade` would, and writes Gradescope's results.json.
"""

from __future__ import annotations

import json
import os
import sys
import time
from pathlib import Path

from ..._native import set_locale
from ...checking.blocks import as_text
from ...problems import Problem
from ...problems.case_files import read_cases
from ...running.context import RunContext
from ...running.languages import fill_cache
from ...running.options import Options
from ...running.result import shorten
from ...running.sandboxes.confinement import require_confinement
from ..assignment import Assignment
from ..downloads.download import open_download
from ..judging import find_source, judge_source
from ..outcome import Outcome
from ..results.feedback import describe_outcome

POINTS = 100
"""What the instructor is told to make the assignment worth."""
MAX_MEGABYTES = 550.0
"""The cap on a default memory limit. Gradescope has 768 MB for submission and grader together."""
MAX_FEEDBACK_LENGTH = 30_000
"""How many characters of feedback are sent. A report has fewer, unless it quotes much output."""

Results = dict[str, object]
"""The content of results.json."""


def prepare() -> None:
    """Fill the compilers' cache. Every run starts from setup.sh's image, and keeps nothing."""
    # Loading the cases proves that the package runs here.
    print("dicedragon is ready with", len(_load_assignment(Path()).cases), "cases")
    fill_cache()


def main(root: Path, seconds: float) -> int:
    """Grade the submission. An exception leaves run_autograder's results, which have no score."""
    assignment, secret = _load_assignment(root / "source"), [root / "source", root / "results"]
    require_confinement(secret)
    deadline = time.monotonic() + seconds
    context = RunContext(jobs=1, secret_paths=secret, max_megabytes=MAX_MEGABYTES)
    with open_download(root / "submission") as entries:
        outcome = find_source(assignment, entries, context)
    if outcome.source:
        outcome = assignment.score(judge_source(assignment, outcome, context, deadline))
    feedback = shorten(as_text(describe_outcome(outcome)), MAX_FEEDBACK_LENGTH)
    results = (
        make_unscored_results(feedback)
        if outcome.is_our_fault
        else _make_results(assignment, outcome, feedback)
    )
    new = root / "results" / "new.json"
    new.write_text(json.dumps(results))
    os.replace(new, root / "results" / "results.json")
    if outcome.is_our_fault:
        print(feedback, file=sys.stderr)  # Gradescope shows this to the instructor.
    return int(outcome.is_our_fault)


def make_unscored_results(reason: str) -> Results:
    """Return results with no score, which Gradescope shows as a failed run and not as a 0."""
    return {"output": reason, "output_format": "text"}


def _make_results(assignment: Assignment, outcome: Outcome, feedback: str) -> Results:
    # Work with no program in it gets 0, since a failed run might not show the student what to do.
    score = round((outcome.score or 0) * POINTS, 2)
    test = {
        "name": assignment.problem.name,
        "score": score,
        "max_score": POINTS,
        "status": "passed" if outcome.verdict == "AC" else "failed",
        "output": feedback,
        "output_format": "text",
        "visibility": "visible",
    }
    return {"score": score, "tests": [test], "stdout_visibility": "hidden"}


def _load_assignment(source: Path) -> Assignment:
    settings = json.loads((source / "settings.json").read_bytes())
    set_locale(settings["locale"])
    problem = Problem.from_dict(settings["problem"])
    cases = read_cases(problem, source / "cases", limits=False)
    return Assignment(problem, cases, settings["partial"], Options(**settings["options"]))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), float(sys.argv[2])))
