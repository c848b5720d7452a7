"""What users have stored must open in every later release. Never change what is pinned here."""

import hashlib
import json
import pickle
import random
import shutil
from pathlib import Path

import pytest
from classroom import course as course
from classroom import table
from test_values import values

import dicedragon as dd


@pytest.fixture
def stored():
    return pickle.loads((Path(__file__).parent / "stored" / "0.1.0.pickle").read_bytes())


def test_pickled_values_open(stored):
    assert list(map(repr, stored["values"])) == list(map(repr, values()))


def test_a_pickled_gradebook_and_its_report_open(stored):
    (row,) = stored["book"].rows
    assert (row["student"], row["student_id"], row["mistake"]) == ("kim", "7", "count-starts-at-1")
    report = stored["book"].graded[0].mark.feedback
    assert report.to_dict()["counterexample"]["got"] == "0\n"
    assert "Squares in row or column 0 are missed" in " ".join(str(report).split())


@pytest.fixture
def rows(course):
    """Those of a results folder and a pickle that 0.1.0 wrote, which are now in out/."""
    shutil.unpack_archive(Path(__file__).parent / "stored" / "0.1.0-results.zip", "out")
    return json.loads((course.out / "rows.json").read_bytes())


def holds(book, rows):
    return [{name: row[name] for name in rows[0]} for row in book.rows] == rows


def test_a_folder_and_a_gradebook_of_the_first_release_open_whole(course, rows):
    pickled = pickle.loads((course.out / "book.pickle").read_bytes())
    pickled.save("other")
    for book in (pickled, dd.Gradebook.open("out"), dd.Gradebook.open("other")):
        assert holds(book, rows)
        assert [row["late"] for row in book.rows] == [False, False, True, False]


def test_a_folder_of_format_1_takes_late_work_and_keeps_its_scoring_and_pages(course, rows):
    half = "print({'3': 4, '1': 5}[input()])"
    course.grade(course.download("late.zip", {"yoo_LATE_4_950_a.py": half}))
    assert course.column("score") == {row["student"]: row["score"] for row in rows} | {"yoo": 0.5}
    assert "Squares in row or column 0" in (course.out / "students/lee-2.html").read_text("utf-8")

    assert "kept no source for 3 students" in course.grade("--seed", 1, status=2)
    course.grade(course.download("again.zip", {"kim_1_960_b.py": half}))
    assert (course.column("score")["kim"], course.column("attempts")["kim"]) == (0.5, 2)
    course.grade(course.download("old.zip", {"=cho.py": "print("}))
    assert course.column("attempts")["=cho"] == 1


def test_a_folder_of_format_1_keeps_its_grades_when_an_edited_sheet_is_moved_away(course, rows):
    (course.out / "grades.csv").write_text("edited")
    assert "has been changed" in course.grade(status=2)
    (course.out / "grades.csv").unlink()
    course.grade()
    assert holds(dd.Gradebook.open("out"), [row | {"file": None} for row in rows])


def test_the_0_that_format_1_gave_to_ungraded_work_is_not_handed_back(course, rows):
    (course.root / "sheet.csv").write_text("Student,ID,Section,HW (1)\nL,2,A,\nP,3,A,\n")
    done = dd.Gradebook.open("out").handback("sheet.csv", "back", points=10, late_penalty=50)
    assert ([row["HW (1)"] for row in table(course.root / "back")], done.unscored) == (
        ["2.5"],
        ["P (3)"],
    )


@pytest.fixture
def facts(course):
    """What 0.2.0 said of the results folder and the pickles that it wrote, now unpacked here.

    The class has a late resubmission, a companion file, a notebook, a copy and a correction.
    """
    shutil.unpack_archive(Path(__file__).parent / "stored" / "0.2.0.zip", course.root)
    return json.loads((course.root / "facts.json").read_bytes())


def unpickled(name):
    """A stored value, once it has been through this release's pickling too."""
    return pickle.loads(pickle.dumps(pickle.loads(Path(f"{name}.pickle").read_bytes())))


def without_notes(rows):
    """A release may reword a note and find more copies, but must lose neither."""
    return [row | {"notes": bool(row["notes"]), "same_as": "lee" in row["same_as"]} for row in rows]


def marks_in(folder):
    return {row["ID"]: row["HW (1)"] for row in table(Path(folder)) if row["HW (1)"]}


def test_a_results_folder_of_the_second_release_opens_whole(course, facts):
    book = dd.Gradebook.open("out")
    assert without_notes(book.rows) == without_notes(facts["opened"])
    assert book.ignored == facts["ignored"]
    printed = course.grade("first.zip", "late.zip")
    assert "Ran 0 programs" in printed
    assert "Options: --time-limit 5 --fix" in printed
    assert without_notes(dd.Gradebook.open("out").rows) == without_notes(facts["opened"])
    assert "With this change" in (course.out / "students" / "lee-2.html").read_text("utf-8")


def test_the_sources_that_the_second_release_stored_are_graded_again(course, facts):
    assert "Ran 5 programs" in course.grade("--regrade")
    assert without_notes(dd.Gradebook.open("out").rows) == without_notes(facts["opened"])


def test_a_results_folder_of_format_2_is_rebuilt_from_its_one_record(course, facts):
    Path("new").mkdir()
    shutil.copy("out/gradebook.json.gz", "new")
    course.run("grade", "dragon", "-o", "new", "--unconfined")
    assert without_notes(dd.Gradebook.open("new").rows) == without_notes(facts["graded"])
    assert "count-starts-at-1" in Path("new/students/lee-2.html").read_text("utf-8")


@pytest.mark.parametrize("name", ["opened", "graded"])
def test_a_gradebook_that_the_second_release_pickled_opens_and_saves_whole(course, facts, name):
    book = unpickled(name)
    book.save("new")
    for each in (book, dd.Gradebook.open("new")):
        assert without_notes(each.rows) == without_notes(facts[name])
        assert each.ignored == facts["ignored"]
        assert "2 of 6 accepted" in each._repr_html_()
    book.save("out")
    assert without_notes(dd.Gradebook.open("out").rows) == without_notes(facts["opened"])


def test_marks_that_the_second_release_pickled_keep_their_reports(facts):
    marks = {graded.student: graded.mark for graded in unpickled("marks")}
    assert (marks["lee"].mistake, marks["lee"].score) == ("count-starts-at-1", 0.5)
    assert "With this change" in str(marks["lee"].feedback)
    assert marks["yoo"].feedback.lines == [1]


def test_marks_are_handed_back_as_the_second_release_did_and_into_its_folder(
    course, facts, monkeypatch
):
    # It was pickled on Linux, and Python on Windows refuses that system's kind of path.
    monkeypatch.setattr("pathlib.PosixPath", type(Path()))
    stored, before = unpickled("handback"), marks_in("back")
    assert {name: getattr(stored, name) for name in facts["handback"]} == facts["handback"]
    assert "Kim (1)" in repr(stored)
    done = unpickled("opened").handback("sheet.csv", "back", late_penalty=20)
    assert {name: getattr(done, name) for name in facts["handback"]} == facts["handback"]
    assert marks_in("back").items() <= before.items()


def test_a_report_that_the_second_release_pickled_keeps_its_fix_and_its_mistakes(facts):
    report = unpickled("report")
    now, then = report.to_dict(), facts["report"]
    for key in ("problem", "verdict", "score", "lines", "source", "counterexample"):
        assert now[key] == then[key]
    assert now["fix"].items() >= then["fix"].items()
    assert [result["verdict"] for result in now["results"]] == [
        result["verdict"] for result in then["results"]
    ]
    assert [part.name for part in report.mistake.parts] == ["start-swapped", "cell-not-cleared"]
    for shown in (" ".join(str(report).split()), report._repr_html_()):
        assert "The start is read as column, row" in shown
        assert "Your die is at (0, 1), off" in shown


def test_a_results_folder_of_format_1_takes_a_rerun(cli, tmp_path):
    case = b"1\n0 0 3 2\n"
    files = {"cases/001-corner.in": [hashlib.sha256(case).hexdigest()]}
    for folder in ("out/cases", "class"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "out/cases/001-corner.in").write_bytes(case)
    manifest = {"format": 1, "problem": "dragon", "files": files}
    (tmp_path / "out/.dicedragon.json").write_text(json.dumps(manifest))
    (tmp_path / "class/a.py").write_text("print(1)")
    done = cli("grade", "dragon", "class", "-o", "out", "--unconfined")
    assert done.stdout.startswith("1 of 1 accepted")


@pytest.mark.parametrize(
    ("problem", "sizes", "digest"),
    [
        ("dice", {}, "498604e6ea8345be"),
        ("dragon", {}, "76195dfa27dcad7c"),
        ("dice", {"rows": 100, "columns": 7, "commands": 5000}, "5bdb07ab8b220eca"),
        ("dragon", {"curves": 30, "generation": 14}, "1362290e622f94d2"),
        ("dragon", {"generation": 12}, "1625ff1a3a341625"),
    ],
)
def test_a_seed_gives_the_case_that_it_always_has(problem, sizes, digest):
    inputs = [dd.generate(problem, seed, **sizes).input for seed in [*range(100), 2**64 - 1]]
    assert hashlib.sha256("".join(inputs).encode()).hexdigest()[:16] == digest


def test_a_damaged_folder_of_format_1_is_refused_or_keeps_its_scores(course, rows):
    chance, outcomes = random.Random(0), set()
    junk = [b"", b'"', b"\xff", b"null", b"<td>", b"</p>"]
    for path in [*sorted(course.out.glob("*/*")), *sorted(course.out.glob("*.*"))] * 5:
        whole = path.read_bytes()
        at = chance.randrange(len(whole))
        path.write_bytes(whole[:at] + chance.choice(junk) + whole[at + chance.choice([1, 99]) :])
        try:
            assert course.column("score") == {row["student"]: row["score"] for row in rows}
            outcomes.add("opened")
        except ValueError:
            outcomes.add("refused")
        path.write_bytes(whole)
    assert outcomes == {"opened", "refused"}
