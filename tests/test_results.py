"""A results folder accumulates, remembers, and loses nothing."""

import gzip
import os
import pickle
import random
import re
import shutil
import subprocess
import sys
import threading

import pytest
from classroom import BROKEN, CASES, HALF, RIGHT, contents, posix_only, table
from classroom import course as course

import dicedragon as dd

pytestmark = pytest.mark.usefixtures("no_inquiry")


def test_a_class_of_120_goes_through_late_work_a_resubmission_and_a_regrade(course):
    # The last passes the first two cases, and not the third, which the regrade adds.
    full = 'print({"3": 4, "4": 11, "10": 8}[input()])'
    kinds = [(full, 1, 1), (HALF, 0.5, 1 / 3), (BROKEN, 0, 0), (RIGHT, 1, 2 / 3)]
    names = [f"{'김이박최정'[i % 5]}{'민서지하도윤'[i % 6]}" for i in range(120)]  # With namesakes.
    work = {i: kinds[i % 4] for i in range(120)}

    def download(name, students, late="", first_id=1000):
        files = {f"{names[i]}{late}_{i + 1}_{first_id + i}_hw.py": work[i][0] for i in students}
        return course.download(name, files)

    def has_scores(which):
        rows = {int(row["student_id"]) - 1: row for row in table(course.out)}
        scores = {i: (row["student"], float(row["score"])) for i, row in rows.items()}
        return scores == {i: (names[i], round(work[i][which], 4)) for i in range(120)}

    first = download("first.zip", range(110))
    assert "first.zip: 110 students, in the layout canvas" in course.grade(first, "--partial")
    course.grade(download("late.zip", range(110, 120), "_LATE", 2000))
    assert has_scores(1)

    work[2] = kinds[0]
    course.grade(download("again.zip", [2], "_LATE", 3000))
    assert "Ran 0 programs" in (printed := course.grade(first))
    assert f"still counts (1): {names[2]}" in printed
    assert has_scores(1)

    for name in ("first.zip", "late.zip", "again.zip"):
        os.remove(name)
    (course.root / "cases" / "2.in").write_text(dd.samples("dragon")[2].input)
    assert "Ran 4 programs" in course.grade("--cases", "cases")
    assert has_scores(2)
    rows = table(course.out)
    assert sum(row["late"] == "True" for row in rows) == 11
    assert [row["student_id"] for row in rows if row["attempts"] != "1"] == ["3"]
    assert len(list(course.out.glob("sources/*/hw.py"))) == 120


RESUBMISSIONS = {
    "canvas": ["kim_1_99_a.py", "kim_1_100_a-1.py"],
    "moodle": ["Kim_1_assignsubmission_file/a.py"] * 2,
    "blackboard": [f"HW_kim_attempt_2027-03-0{day}-10-00-00_a.py" for day in (1, 2)],
    "brightspace": [
        f"1-5 - Kim - {it}/a.py" for it in ("Mar 9, 2027 1230 AM", "Mar 9, 2027 105 AM")
    ],
    "autolab": ["kim@example.org_9_a.py", "kim@example.org_10_a.py"],
}


@pytest.mark.parametrize("platform", RESUBMISSIONS)
def test_the_newest_attempt_counts_though_it_is_graded_first(course, platform):
    old, new = RESUBMISSIONS[platform]
    old = course.download("old.zip", {old: BROKEN})
    new = course.download("new.zip", {new: RIGHT}, time=(2027, 3, 2, 0, 0, 0))
    course.grade(new, old, old)
    assert [(row["verdict"], row["attempts"]) for row in table(course.out)] == [("AC", "2")]


def test_without_ids_the_attempt_first_seen_last_counts(course):
    old, new = (course.download(f"{i}.zip", {"kim.py": it}) for i, it in enumerate([BROKEN, RIGHT]))
    for each in (old, new, old):
        course.grade(each)
    assert (course.column("verdict"), course.column("attempts")) == ({"kim": "AC"}, {"kim": 2})


def test_an_extension_takes_lateness_away_for_good(course):
    late = course.download("late.zip", {"kim_LATE_1_9_a.py": RIGHT})
    course.grade(late, course.download("extended.zip", {"kim_1_9_a.py": RIGHT}), late)
    assert (course.column("late"), course.column("attempts")) == ({"kim": False}, {"kim": 1})


def test_the_same_id_on_two_platforms_is_two_students(course):
    canvas = course.download("a.zip", {"kim_1_9_a.py": RIGHT})
    course.grade(canvas, course.download("b.zip", {"Lee_1_assignsubmission_file/a.py": RIGHT}))
    assert course.column("student_id") == {"kim": "1", "Lee": "1"}


def test_the_folder_remembers_its_scoring_options_and_locale(course):
    function = "def f(curves): return {3: 4, 4: 12}[len(curves)]"
    first, late = (course.download(f"{it}.zip", {f"{it}.py": function}) for it in ("kim", "lee"))
    course.grade(first, "--partial", "--function", "f", "--locale", "ko")
    dd.set_locale("en")
    assert "Options: --function f" in course.grade(late)
    assert course.column("score") == {"kim": 0.5, "lee": 0.5}
    assert "다음으로 할 일" in (course.out / "students" / "lee.html").read_text("utf-8")

    assert "Ran 0 programs" in course.grade("--no-partial", "--locale", "en")
    assert course.column("score") == {"kim": 0, "lee": 0}
    for page in ("index.html", "students/kim.html"):
        text = (course.out / page).read_text("utf-8")
        assert not any("가" <= letter <= "힣" for letter in text)
    assert "Options" not in course.grade("--reset")
    assert course.column("passed") == {"kim": 0, "lee": 0}


def test_save_merges_under_the_folders_scoring_and_refuses_other_cases(course):
    course.book({"kim.py": HALF}, partial=True).save("out")
    course.book({"lee.py": HALF}, cases=dd.read_cases("dragon", "out/cases")).save("out")
    assert course.column("score") == {"kim": 0.5, "lee": 0.5}
    before = contents(course.out)
    with pytest.raises(ValueError, match="graded on other cases"):
        course.book({"park.py": RIGHT}, cases=CASES[:1]).save("out")
    pickle.loads(pickle.dumps(dd.Gradebook.open("out"))).save("out")
    assert contents(course.out) == before


def test_a_correction_outlasts_a_regrade_and_a_slip_in_it_is_named(course):
    course.grade(course.download("a.zip", {"kim_1_9_a.pdf": "", "kim_2_8_a.py": RIGHT}))
    header = (course.out / "corrections.csv").read_text("utf-8")
    slips = {
        "kim,,1,why": "fits 2 students",
        ",3,1,why": "fits 0 students",
        ",1,80,why": "must be in 0..1",
        ",1,0,8,why": 'is "0,8"',
        ",1,1,": "no reason",
        ",1,1,why\n,01,0,why": "two rows",
    }
    for row, complaint in slips.items():
        (course.out / "corrections.csv").write_text(header + row, "utf-8")
        assert complaint in course.grade(status=2)
    (course.out / "corrections.csv").write_text(header + ",1,80%,<b>on paper</b>, 확인", "utf-8")
    course.grade("--regrade", "a.zip")
    assert [row["score"] for row in table(course.out)] == ["0.8", "1.0"]
    page = (course.out / "students" / "kim-1.html").read_text("utf-8")
    assert ("b&gt;, 확인" in page, "<b>on paper" in page) == (True, False)


def test_copies_are_listed_and_keep_their_marks(course):
    files = {
        "kim.py": "n = input()\nprint(4 if n == '3' else 11)",
        "lee.py": "# Mine.\ncount=input()\n\nprint( 4 if count == '3' else 11 )\n",
        "park.py": RIGHT,
    }
    rows = course.book(files).rows
    assert [(row["same_as"], row["score"]) for row in rows] == [("lee", 1), ("kim", 1), ("", 1)]


def test_an_unused_import_and_the_order_of_functions_hide_no_copy(course):
    read, show = (
        "def read():\n    return input()\n",
        "def show(n):\n    print(4 if n == '3' else 11)\n",
    )
    files = {
        "kim.py": f"{read}{show}show(read())",
        "lee.py": f"import os\n{show}{read}show(read())",
    }
    assert [row["same_as"] for row in course.book(files).rows] == ["lee", "kim"]


def test_a_program_that_two_hand_in_runs_once_and_names_neither(course):
    download = course.download("a.zip", {"kim.py": BROKEN, "lee.py": BROKEN})
    assert "Ran 1 program," in course.grade(download)
    assert "kim" not in (course.out / "students" / "lee.html").read_text("utf-8")
    assert "lee.py" not in (course.out / "students" / "kim.html").read_text("utf-8")


def test_what_was_our_fault_is_graded_by_the_next_run(course, monkeypatch):
    if not shutil.which("gcc"):
        pytest.skip("gcc is not on the path")
    program = '#include <stdio.h>\nint main() { puts(getchar() == \'3\' ? "4" : "11"); }'
    with monkeypatch.context() as patch:
        patch.setenv("PATH", "")
        printed = course.grade(course.download("a.zip", {"kim.c": program}), "--no-sanitize")
    assert ("1 student has no score" in printed, course.column("score")) == (True, {"kim": None})
    course.grade()
    assert course.column("score") == {"kim": 1}


@posix_only
def test_nothing_in_a_folder_made_beforehand_is_open_to_others(course):
    (course.out / "students").mkdir(0o777, parents=True)
    course.grade(course.download("a.zip", {"kim.py": RIGHT}))
    assert [path for path in course.out.rglob("*") if path.stat().st_mode & 0o077] == []


def test_an_unwritable_folder_is_found_before_grading(course):
    download = course.download("a.zip", {"kim.py": f"open({str(course.root / 'ran')!r}, 'w')"})
    (course.out / ".dicedragon.lock").mkdir(parents=True)  # Root can write whatever its mode.
    assert "cannot be written to" in course.grade(download, "--unconfined", status=2)
    assert not (course.root / "ran").exists()


def test_no_other_command_writes_over_a_gradebook(course):
    course.grade(course.download("a.zip", {"kim_1_9_a.py": RIGHT}))
    (course.root / "sheet.csv").write_text("Student,ID,Section,HW (1)\nKim,1,A,\n")
    before = contents(course.out)
    check = ["check", "dragon", "out/sources/kim-1/a.py", "--cases", "cases"]
    for page in ("out/index.html", "out/students/kim-1.html"):
        for command in (check, ["statement", "dragon"], ["show", "dragon", "cases/0.in"]):
            assert "belongs to a gradebook" in course.run(*command, "-o", page, status=2)
    course.run("export", "dragon", "--format", "plain", "-o", "out", status=2)
    course.run("handback", "out", "--sheet", "sheet.csv", "--points", 5, "-o", "out", status=2)
    course.grade("out", status=2)
    assert contents(course.out) == before
    for _ in range(2):  # A page of the instructor's own is theirs to replace.
        course.run(*check, "-o", "out/report.html")


def test_a_file_that_another_program_holds_open_is_named_and_no_grade_is_lost(course, monkeypatch):
    def replace_as_on_windows(source, target, replace=os.replace):
        if target.name == "grades.csv":
            raise PermissionError(13, "Access is denied", source, None, target)
        replace(source, target)

    course.grade(course.download("a.zip", {"kim.py": RIGHT}))
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", replace_as_on_windows)
        printed = course.grade(course.download("b.zip", {"lee.py": RIGHT}), status=2)
    assert "grades.csv: Access is denied" in printed
    course.grade()
    assert [row["student"] for row in table(course.out)] == ["kim", "lee"]


def test_writers_of_one_folder_wait_for_each_other(course):
    books = [course.book({f"{name}.py": RIGHT}) for name in "abcd"]
    threads = [threading.Thread(target=book.save, args=["out"]) for book in books]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert list(course.column("score")) == list("abcd")


KILLED = """
import itertools, os, pickle, shutil, sys
book = pickle.load(open("late.pickle", "rb"))
for step in itertools.count():
    shutil.copytree("out", f"killed/{step}")
    if os.fork() == 0:
        left = iter(range(step))
        def die(event, _):
            if event in ("os.rename", "os.remove", "os.rmdir") and next(left, None) is None:
                os._exit(9)
        sys.addaudithook(die)
        book.save(f"killed/{step}")
        os._exit(0)
    if os.wait()[1] == 0:
        break
"""


@posix_only
@pytest.mark.parametrize("release", ["this", "0.1.0"])
def test_a_merge_that_is_killed_at_any_step_loses_no_grade(course, release):
    if release == "this":
        course.book({"kim_1_901_a.py": BROKEN, "lee_2_902_a.py": RIGHT}).save("out")
    else:
        shutil.unpack_archive(os.path.dirname(__file__) + "/stored/0.1.0-results.zip", "out")
    before = course.column("score")
    cases = dd.Gradebook.open("out").cases
    program = "print({'3': 4, '4': 11, '1': 1}[input()])"
    late = course.book({"kim_1_950_b.py": program, "new_9_951_a.py": program}, cases=cases)
    (course.root / "late.pickle").write_bytes(pickle.dumps(late))
    subprocess.run([sys.executable, "-c", KILLED], check=True)

    after, folders = before | {"kim": 1, "new": 1}, list((course.root / "killed").iterdir())
    assert len(folders) > 8
    for course.out in folders:
        assert course.column("score") in (before, after)
        late.save(course.out)
        assert course.column("score") == after
    assert all(contents(folder) == contents(folders[0]) for folder in folders)


def test_a_damaged_folder_is_refused_or_opens_whole(course):
    course.book({"kim.py": RIGHT, "lee.py": BROKEN}).save("out")
    rows, chance = dd.Gradebook.open("out").rows, random.Random(0)
    for name in ("gradebook.json.gz", ".dicedragon.json", "corrections.csv"):
        path, refusals = course.out / name, 0
        whole = path.read_bytes()
        for _ in range(30):
            at = chance.randrange(len(whole))
            path.write_bytes(
                whole[:at] + chance.choice([b"", b'"' + whole[at + 1 :], whole[at + 2 :]])
            )
            try:
                assert dd.Gradebook.open("out").rows == rows
            except ValueError:
                refusals += 1
        assert refusals
        path.write_bytes(whole)
    os.remove("out/gradebook.json.gz")
    assert "is missing" in course.grade("book.zip", status=2)


def test_an_edited_record_is_refused_though_its_hash_is_dropped(course):
    course.book({"kim.py": BROKEN}).save("out")
    path = course.out / "gradebook.json.gz"
    *lines, _ = gzip.decompress(path.read_bytes()).splitlines()
    path.write_bytes(gzip.compress(b"\n".join(lines).replace(b'"score": 0.0', b'"score": 1.0')))
    with pytest.raises(ValueError, match="has been edited"):
        dd.Gradebook.open("out")


def test_a_folder_whose_json_was_edited_is_refused_or_opens_whole(course):
    course.book({"kim.py": RIGHT, "lee.py": BROKEN}).save("out")
    rows, chance = dd.Gradebook.open("out").rows, random.Random(0)
    values = ["null", "7", "-1", '"x"', '"../x"', "[]", "{}", "true", "[" * 5000]
    for name, (opened, closed) in {
        "gradebook.json.gz": (gzip.decompress, gzip.compress),
        ".dicedragon.json": (bytes, bytes),
    }.items():
        path = course.out / name
        whole = path.read_bytes()
        text = opened(whole).decode()
        scalars = list(re.finditer(r'(?<=: )(?:"[^"\\]*"|[\w.]+)', text))
        for scalar in chance.choices(scalars, k=40):
            edited = text[: scalar.start()] + chance.choice(values) + text[scalar.end() :]
            path.write_bytes(closed(edited.encode()))
            try:
                assert dd.Gradebook.open("out").rows == rows
            except ValueError as error:
                assert error.args[0].key.startswith("folder-")
        path.write_bytes(whole)
