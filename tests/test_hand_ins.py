"""Right work keeps its marks however it is handed in, under `grade` and in an autograder."""

import json
import subprocess
import sys
import unicodedata

import programs
import pytest
from autograder import gradescope as gradescope
from classroom import CASES, HALF, RIGHT, linux_only, tarred
from classroom import course as course
from test_machine_faults import SLOW_TO_RUN, is_run, kill_while_it_runs

import dicedragon as dd
from dicedragon.course import judging

pytestmark = pytest.mark.usefixtures("no_inquiry")


def notebook(*sources):
    cells = [{"cell_type": "code", "source": source} for source in sources]
    return json.dumps({"cells": cells})


DRAFT = programs.DICE.replace("cells[x][y] = 0", "pass")
ONLY_ZEROS = programs.DICE.replace("tops.append(top)", "tops.append(0)")
HAND_INS = {
    "notes-in-a-cell": ({"hw.ipynb": notebook("first try: roll it east!", programs.DICE)}, 1, ""),
    "draft-first": ({"hw.ipynb": notebook(DRAFT, programs.DICE)}, 1, "cell 2"),
    "cell-each": ({"hw.ipynb": notebook(programs.PYTHON, programs.DICE)}, 1, "cell 2"),
    "write-up": ({"hw.md": f"# Homework\n\n```python\n{programs.DICE}```\n"}, 1, ""),
    "no-extension": ({"14499. 주사위 굴리기": programs.DICE}, 1, ""),
    "tar": ({"handin.tgz": tarred({"hw/a.py": programs.DICE}, is_compressed=True)}, 1, ""),
    "twin-names": (
        {"풀이.py": "print(", unicodedata.normalize("NFD", "풀이.py"): programs.DICE},
        1,
        "",
    ),
    "other-problem": ({"hw.py": programs.PYTHON}, None, "hw.py is for dragon"),
    "only-zeros": ({"hw.py": ONLY_ZEROS}, 0, "zeros alone"),
}
"""Files that are handed in for dice, their score, and something that their student is told."""


@pytest.fixture
def dice_cases(tmp_path):
    """The samples, and a case whose answer is only zeros."""
    for number, case in enumerate([*dd.samples("dice"), dd.Case("dice", "1 2 0 0 2 0 0 1 2")]):
        programs.write(tmp_path, f"dice-cases/{number}.in", case.input)
    return "dice-cases"


def test_grade_finds_each_solution_and_gives_marks_only_for_one(course, dice_cases):
    files = {
        f"{student}/{name}": content
        for student, (own, _, _) in HAND_INS.items()
        for name, content in own.items()
    }
    rows = dd.grade(
        "dice",
        course.download("class.zip", files),
        cases=dd.read_cases("dice", dice_cases),
        partial=True,
        confined=sys.platform == "linux",
    ).rows
    assert len(rows) == len(HAND_INS)
    for row in rows:
        _, score, told = HAND_INS[row["student"]]
        assert (row["score"], told in row["notes"]) == (score, True), row


def test_an_autograder_finds_each_solution_and_gives_marks_only_for_one(gradescope, dice_cases):
    submit = gradescope("--partial", "--cases", dice_cases, problem="dice")
    for name, (files, score, told) in HAND_INS.items():
        points, output = submit(files)
        assert (points, told in " ".join(output.split())) == (100 * (score or 0), True), name
        assert score is not None or "Run your program" not in output


@pytest.mark.parametrize(
    ("name", "text"), [("hw-1.py", programs.DICE), ("dice-1.py", "print(")], ids=["runs", "named"]
)
def test_a_later_upload_of_only_the_other_problem_replaces_nothing(course, name, text):
    course.grade(course.download("a.zip", {"kim_1_8_hw.py": RIGHT}), "--partial")
    late = course.download("b.zip", {f"kim_LATE_1_9_{name}": text, f"lee_2_7_{name}": text})
    assert "replaces nothing (1): kim" in " ".join(course.grade(late).split())
    assert course.column("score") == {"kim": 1, "lee": None}
    page = " ".join((course.out / "students" / "lee-2.html").read_text("utf-8").split())
    assert ("is for dice" in page, "Run your program" in page) == (True, False)
    assert "Ran 0 programs" in course.grade()


def test_a_file_that_is_named_for_the_other_problem_decides_nothing_for_its_copies(course):
    files = {"kim/dice/a.py": "print(", "lee/a.py": "print(", "yoo/b.py": "print("}
    assert [row["verdict"] for row in course.book(files).rows] == ["SKIP", "CE", "CE"]


def test_failures_that_were_only_counted_are_run_again_once_they_decide_a_mark(course):
    course.grade(course.download("a.zip", {"kim.py": HALF, "lee.py": RIGHT}))
    assert "Ran 1 program," in course.grade("--partial")
    assert course.column("score") == {"kim": 0.5, "lee": 1}


def test_a_passing_fault_of_the_machine_is_outlasted_within_one_command(course, monkeypatch):
    faults = [OSError("out of memory")]

    def open_program(*arguments, real=judging.open_program):
        if faults:
            raise faults.pop()
        return real(*arguments)

    monkeypatch.setattr(judging, "open_program", open_program)
    assert [row["score"] for row in course.book({"kim.py": RIGHT}).rows] == [1]
    assert not faults


@linux_only
def test_a_run_that_the_system_kills_is_stored_as_no_mark_and_is_graded_later(course):
    programs.write(course.root, "class/kim.c", SLOW_TO_RUN)
    programs.write(course.root, "one/1.in", CASES[0].input)
    command = [sys.executable, "-m", "dicedragon", "grade", "dragon", "class", "-o", "out"]
    with subprocess.Popen([*command, "--cases", "one", "--no-sanitize"]) as grader:
        assert kill_while_it_runs(grader, is_run, 20)
    assert (course.column("verdict"), course.column("score")) == ({"kim": "SKIP"}, {"kim": None})
    course.grade()
    assert course.column("score") == {"kim": 1}


def test_a_run_that_the_system_kills_gets_no_score_from_an_autograder(gradescope):
    submit = gradescope("--cases", "one", "--no-sanitize")
    grader = submit.start({"a.c": SLOW_TO_RUN})
    assert kill_while_it_runs(grader, is_run, 20)
    score, output = submit.finish(grader)
    assert (score, "no fault of the submission" in " ".join(output.split())) == (None, True)
