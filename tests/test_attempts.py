"""Which of a student's attempts counts."""

import programs
import pytest
from classroom import BROKEN, HALF, RIGHT
from classroom import course as course

import dicedragon as dd

pytestmark = pytest.mark.usefixtures("no_inquiry")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("2026-03-02-10-00-00", "2026-03-02-10-05-00"),
        ("2026-02-28", "2026-03-01"),
        ("9", "10"),
    ],
)
def test_dated_or_numbered_folders_are_attempts_and_the_newest_counts(course, old, new):
    files = {f"kim/{old}/a.py": RIGHT, f"kim/{new}/a.py": BROKEN, "kim/settings.json": ""}
    files |= {f"lee/{old}/a.py": BROKEN, f"lee/{new}/a.py": RIGHT}
    printed = course.grade(course.download("a.zip", files))
    assert "2 students, in the layout attempts" in printed
    assert "Ignored (1): kim/settings.json" in printed
    assert course.column("verdict") == {"kim": "CE", "lee": "AC"}
    assert course.column("attempts") == {"kim": 2, "lee": 2}


@pytest.mark.parametrize(
    ("names", "layout"),
    [
        (["14499", "15685"], None),
        (["01", "02"], None),
        (["1", "src"], None),
        (["2", "1"], "folders"),
    ],
)
def test_folders_that_are_parts_of_the_work_are_one_attempt(course, names, layout):
    files = {
        f"kim/{names[0]}/a.py": BROKEN,
        f"kim/{names[1]}/a.py": programs.PYTHON,
        "lee/a.py": "",
    }
    row = course.book(files, layout=layout).rows[0]
    assert (row["verdict"], row["attempts"]) == ("AC", 1)


def test_on_prairielearn_an_answer_replaces_only_one_to_the_same_question(course):
    files = {
        "ann@x.edu_1_q1_1_1_900_sol.py": BROKEN,
        "ann@x.edu_1_q1_1_2_1000_sol.py": programs.PYTHON,
        "ann@x.edu_1_q2_1_1_1100_sol.py": BROKEN,
        "bob@x.edu_1_q1_1_1_950_sol.py": programs.PYTHON,
        "bob@x.edu_1_q1_1_2_1050_sol.py": BROKEN,
    }
    assert "layout prairielearn" in course.grade(course.download("a.zip", files))
    assert course.column("verdict") == {"ann@x.edu": "AC", "bob@x.edu": "CE"}


@pytest.mark.parametrize(
    ("name", "text", "needs_a_look"),
    [("report.pdf", "%PDF", False), ("hw.zip", "PK", True)],
)
def test_an_attempt_with_no_solution_replaces_nothing_and_is_listed(
    course, name, text, needs_a_look
):
    course.grade(course.download("a.zip", {"kim_1_8_hw.py": RIGHT}))
    printed = course.grade(course.download("b.zip", {f"kim_LATE_1_9_{name}": text}))
    assert "replaces nothing (1): kim" in " ".join(printed.split())
    (row,) = dd.Gradebook.open("out").rows
    assert (row["score"], row["late"], row["attempts"]) == (1, False, 2)
    assert "this earlier one counts" in " ".join(row["notes"].split())
    assert ("flag:attention" in (course.out / "index.html").read_text("utf-8")) == needs_a_look

    course.grade(course.download("c.zip", {"kim_LATE_1_10_hw-1.py": HALF}))
    assert course.column("score") == {"kim": 0}
