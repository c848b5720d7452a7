"""A homework of several problems becomes one mark and one piece of feedback for each student."""

import programs
import pytest
from classroom import BROKEN, CONFINES, HALF, RIGHT
from classroom import course as course
from importers import attach_in_canvas, attach_in_moodle, upload_to_canvas, upload_to_moodle

import dicedragon as dd

DICE, DRAGON = programs.DICE, programs.PYTHON


def grade_both(course, *downloads):
    """Grade the downloads for each problem, into a folder of its name."""
    for problem in ("dice", "dragon"):
        for number, case in enumerate(dd.samples(problem)):
            programs.write(course.root, f"{problem}-cases/{number}.in", case.input)
        options = ["--cases", f"{problem}-cases"] + ["--unconfined"] * (not CONFINES)
        course.run("grade", problem, *downloads, "-o", problem, *options)


def correct(folder, row):
    with open(f"{folder}/corrections.csv", "a", encoding="utf-8") as corrections:
        corrections.write(f"{row}\n")


def canvas_sheet(course, count):
    rows = "".join(f"S{id},{id},A,3,\n" for id in range(1, count + 1))
    header = "Student,ID,Section,Quiz (70),HW (71)\n    Points Possible,,,5,100\n"
    return programs.write(course.root, "sheet.csv", header + rows)


def test_a_canvas_homework_with_late_work_a_waiver_and_a_missing_part(course):
    on_time = {
        "both_1_11_dice.py": DICE,
        "both_1_12_dragon.py": DRAGON,
        "half_2_21_hw.py": DRAGON,
        "unread_5_51_dice.py": DICE,
        "unread_5_52_dragon.zip": "no zip",
    }
    late = {
        "late_LATE_3_31_dice.py": DICE,
        "late_LATE_3_32_dragon.py": DRAGON,
        "ill_LATE_4_41_dice.py": DICE,
        "ill_LATE_4_42_dragon.py": DRAGON,
    }
    grade_both(course, course.download("a.zip", on_time), course.download("b.zip", late))
    correct("dice", ",4,on-time,In hospital")
    options = ["--weights", "40,60", "--late-penalty", 20, "--column", "HW", "-o", "back"]
    printed = course.run("handback", "dice", "dragon", "--sheet", canvas_sheet(course, 6), *options)

    marks = {"1": "100", "2": "60", "3": "80", "4": "100"}
    assert upload_to_canvas("back") == {(id, "HW (71)"): mark for id, mark in marks.items()}
    printed = " ".join(printed.split())
    assert "not handed in (1): S2 (2): dice" in printed
    assert "not graded, so no mark was written (1): S5 (5)" in printed
    assert "Late penalty applied (1): S3 (3)" in printed
    assert printed.index("Grades > Import") < printed.index("Re-Upload Submissions")

    files = {ids: content.decode() for ids, content in attach_in_canvas("back").items()}
    assert list(files) == [("1", "11"), ("2", "21"), ("3", "31"), ("4", "41"), ("5", "51")]
    assert files["2", "21"].startswith(DRAGON)
    for told in ("homework: 60 of 100", "No solution to this problem", "60 of 60 points"):
        assert told in files["2", "21"]
    assert "32 of 40 points, after a late penalty of 20%" in files["3", "31"]
    assert "In hospital" in files["4", "41"]


def test_a_moodle_homework_with_late_work_a_waiver_and_a_missing_part(course):
    work = {
        "Both_501": {"dice.py": DICE, "dragon.py": DRAGON},
        "Half_502": {"dice.py": DICE},
        "Late_503": {"dice.py": DICE, "dragon.py": DRAGON},
        "Ill_504": {"dice.py": DICE, "dragon.py": DRAGON},
        "Zero_505": {"hw.py": BROKEN},
    }
    files = {
        f"{folder}_assignsubmission_file/{name}": text
        for folder, own in work.items()
        for name, text in own.items()
    }
    grade_both(course, course.download("a.zip", files))
    correct("dragon", ",504,on-time,In hospital")
    sheet = "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,"
    sheet += "Last modified (submission),Last modified (grade),Feedback comments\n"
    for name, id in (folder.split("_") for folder in work):
        status = "Submitted for grading" + " - 2 hours late" * (name in ("Late", "Ill"))
        sheet += f'Participant {id},{name},{status},,20.00,Yes,"1 March 2027, 9:00 AM",-,Old\n'
    programs.write(course.root, "sheet.csv", sheet)
    options = ["--sheet", "sheet.csv", "--late-penalty", 10, "-o", "back"]
    printed = " ".join(course.run("handback", "dragon", "dice", *options).split())

    marks = {"501": "20", "502": "10", "503": "18", "504": "20", "505": "0"}
    assert upload_to_moodle("back") == marks
    assert "not handed in (1): Half (502): dragon" in printed
    assert "check it afterwards (1): Zero (505)" in printed
    assert printed.index("Upload grades.csv") < printed.index("Only then upload feedback.zip")
    pages = attach_in_moodle("back")
    assert {id: f"{mark} of 20 points" in pages[id] for id, mark in marks.items()} == dict.fromkeys(
        marks, True
    )
    assert [id for id, page in pages.items() if "In hospital" in page] == ["504"]


def test_a_second_problem_cannot_overwrite_the_marks_of_the_first(course):
    grade_both(course, course.download("a.zip", {"kim_1_9_hw.py": BROKEN}))
    options = ["--sheet", canvas_sheet(course, 1), "--column", "HW", "-o", "back"]
    course.run("handback", "dice", *options)
    assert "name all their results folders" in " ".join(
        course.run("handback", "dragon", *options, status=2).split()
    )


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["out", "out"], "given twice"),
        (["out", "--weights", "40,60"], "a weight for each"),
        (["out", "--weights", "half"], "numbers between commas"),
        (["out", "--weights", "0"], "but must be"),
        (["out", "--weights", "nan"], "but must be"),
    ],
)
def test_folders_and_weights_must_make_sense(course, arguments, said):
    course.book({"kim_1_9_hw.py": RIGHT}).save("out")
    sheet = canvas_sheet(course, 1)
    assert said in course.run("handback", *arguments, "--sheet", sheet, "-o", "back", status=2)
    assert not (course.root / "back").exists()


def test_the_best_attempt_counts_after_the_late_penalty_and_the_folder_remembers(course):
    first = {"again_1_1_a.py": RIGHT, "worse_2_2_a.py": RIGHT, "better_3_3_a.py": HALF}
    course.grade(course.download("a.zip", first), "--partial", "--count", "best")
    later = {
        "again_LATE_1_4_a.py": f"{RIGHT}# Now with a comment.",
        "worse_2_5_a.py": HALF,
        "better_LATE_3_6_a.py": RIGHT,
    }
    assert "--count best" in course.grade(course.download("b.zip", later))
    assert course.column("score") == {"again": 1, "worse": 1, "better": 1}

    def marks(penalty):
        book = dd.Gradebook.open("out")
        book.handback(canvas_sheet(course, 3), "back", column="HW", late_penalty=penalty)
        return list(upload_to_canvas("back").values())

    assert (marks(20), marks(60)) == (["100", "100", "80"], ["100", "100", "50"])
    course.grade("--count", "newest")
    assert marks(20) == ["80", "50", "80"]


def test_a_waiver_leaves_the_score_to_the_grader(course):
    course.grade(course.download("a.zip", {"kim_LATE_1_1_a.py": HALF}), "--partial")
    correct("out", ",1,On time,Extension")
    course.grade(course.download("b.zip", {"kim_LATE_1_2_a.py": RIGHT}))
    dd.Gradebook.open("out").handback(canvas_sheet(course, 1), "back", column="71", late_penalty=50)
    assert list(upload_to_canvas("back").values()) == ["100"]
    assert "Submitted late. | The instructor has waived" in course.column("notes")["kim"]
