"""A course's own problem is handed out, graded, handed back and exported as a built-in one is."""

import gzip
import html
import pickle
import shutil
import subprocess
import sys
import zipfile

import programs
import pytest
from autograder import gradescope as gradescope
from classroom import CONFINES, contents, linux_only
from classroom import course as course
from importers import attach_in_canvas, upload_to_canvas
from own_problems import (
    DICE_PROGRAM,
    EXAMPLES,
    SUM_PROGRAM,
    WEAR_PROGRAM,
    case_files,
    write,
)

import dicedragon as dd

TOTAL = """\
import dicedragon as dd
def generate(random, size):
    return f"{size}\\n" + " ".join(str(random.randint(1, 999)) for _ in range(size)) + "\\n"
def solve(text):
    return sum(map(int, text.split()[1:]))
problem = dd.Problem("total", solve=solve, generate=generate)
"""
SECRET = {"a.in": "1\n-987654\n", "a.ans": "-987654\n", "b.in": "2\n4 4\n", "b.ans": "8\n"}


def grade(course, problem, *arguments, status=0):
    options = ["-o", "out"] + ["--unconfined"] * (not CONFINES)
    return " ".join(course.run("grade", problem, *arguments, *options, status=status).split())


def page_of(course, student):
    page = (course.out / "students" / f"{student}.html").read_text("utf-8")
    return " ".join(html.unescape(page).split())


def holds_code(files):
    unpacked = (gzip.decompress(it) if it.startswith(b"\x1f\x8b") else it for it in files)
    return any(b"die.replace(bottom=number - 1)" in content for content in unpacked)


def test_a_twist_goes_from_its_folder_to_a_handout_marks_and_an_autograder(course, gradescope):
    shutil.copytree(EXAMPLES / "wear", "wear")
    assert "handed to students" in course.run(
        "export", "wear", "--format", "plain", "--seed", 0, "-o", "handout"
    )
    handout = contents(course.root / "handout")
    statement = (course.root / "handout" / "statement.html").read_text("utf-8")
    assert ("<strong>minus 1</strong>" in statement, "Time limit: 2 s" in statement) == (True, True)

    files = {"kim_1_11_hw.py": WEAR_PROGRAM, "lee_2_12_hw.py": DICE_PROGRAM}
    printed = grade(course, "wear", course.download("class.zip", files))
    assert "and not this twist (1): lee" in printed
    assert "flag:original" in (course.out / "index.html").read_text("utf-8")
    assert page_of(course, "lee-2").count("solves the original problem") == 1
    submit = gradescope(problem=course.root / "wear")

    shutil.rmtree("wear")
    course.run("check", "handout", programs.write(course.root, "mine.py", WEAR_PROGRAM))
    sheet = programs.write(course.root, "sheet.csv", "Student,ID,Section,HW (7)\nK,1,A,\nL,2,A,\n")
    course.run("handback", "out", "--sheet", sheet, "--points", 10, "-o", "back")
    assert list(upload_to_canvas("back").values()) == ["10", "0"]
    assert b"solves the original problem" in attach_in_canvas("back")["2", "12"]
    assert submit({"hw.py": WEAR_PROGRAM})[0] == 100
    score, output = submit({"hw.py": DICE_PROGRAM})
    assert (score, "solves the original problem" in " ".join(output.split())) == (0, True)
    for written in (handout, contents(course.out), contents(submit.source)):
        assert not holds_code(written.values())


def test_a_changed_problem_regrades_everyone_and_a_new_wording_does_not(course):
    write(course.root, {"total/problem.py": TOTAL})
    doubled = SUM_PROGRAM.replace("print(", "print(2 * ")
    grade(course, "total", course.download("a.zip", {"kim.py": SUM_PROGRAM, "lee.py": doubled}))
    before = dd.Gradebook.open("out")
    write(course.root, {"total/statement.md": "# Total\nAdd them up."})
    assert "Ran 0 programs" in grade(course, "total")

    write(course.root, {"total/problem.py": TOTAL.replace("return sum", "return 2 * sum")})
    assert "total has changed" in grade(course, "total")
    assert course.column("score") == {"kim": 0, "lee": 1}
    assert [case.input for case in dd.Gradebook.open("out").cases] == [
        case.input for case in before.cases
    ]
    with pytest.raises(ValueError, match="another version of the problem"):
        before.save("out")


def test_new_limits_and_answers_reach_the_instructors_own_cases(course):
    write(course.root, case_files("total/"))
    write(course.root, {"mine/1.in": "2\n4 4\n", "mine/1.ans": "8\n"})
    grade(course, "total", course.download("a.zip", {"kim.py": SUM_PROGRAM}), "--cases", "mine")
    write(course.root, {"total/domjudge-problem.ini": "timelimit = 5\n"})
    assert "Ran 1 program," in grade(course, "total")
    write(course.root, {"total/b.ans": "9\n"})
    grade(course, "total")
    assert course.column("score") == {"kim": 0}


def test_a_slip_of_the_authors_is_named_before_anything_is_graded_or_written(course):
    write(course.root, {"total/problem.py": TOTAL.replace("return sum(", "return 1 // 0 + sum(")})
    download = course.download("a.zip", {"kim.py": SUM_PROGRAM})
    assert "ZeroDivisionError" in grade(course, "total", download, status=2)
    course.run("export", "total", "--format", "plain", "-o", "out", status=2)
    assert not course.out.exists()


def test_a_gradebook_takes_late_work_without_the_problems_code(course):
    problem = dd.Problem.open(write(course.root / "total", {"problem.py": TOTAL}))
    download = course.download("a.zip", {"kim.py": SUM_PROGRAM, "lee.py": "print(1)"})
    book = dd.grade(problem, download, confined=CONFINES)
    book.save("out")
    shutil.rmtree("total")
    pickle.loads(pickle.dumps(book)).save("out")
    late = course.download("b.zip", {"yoo.py": f"{SUM_PROGRAM}# Late."})
    assert "Ran 1 program," in grade(course, "total", late)
    assert course.column("score") == {"kim": 1, "lee": 0, "yoo": 1}
    assert dd.Gradebook.open("out").cases == book.cases
    for arguments in (["total", "--seed", 1], ["other"]):
        assert "folder" in grade(course, *arguments, status=2)


@pytest.mark.parametrize("has_sample", [False, True])
def test_a_student_is_shown_no_secret_case_but_still_a_compile_error(course, has_sample):
    sample = {"sample.in": "2\n1 2\n", "sample.ans": "3\n"} if has_sample else {}
    write(course.root / "total", SECRET | sample)
    files = {
        "echo.py": "raise Exception(open(0).read())",
        "sign.py": SUM_PROGRAM.replace("print(sum", "print(abs(sum") + ")",
        "typo.py": "print(",
    }
    grade(course, "total", course.download("a.zip", files), "--fix")
    assert course.column("verdict") == {"echo": "RE", "sign": "WA", "typo": "CE"}
    pages = {student: page_of(course, student) for student in ("echo", "sign", "typo")}
    assert not [student for student, page in pages.items() if "987654" in page]
    assert "SyntaxError" in pages["typo"]
    assert ("It fails on this input" in pages["echo"]) == has_sample
    assert ("secret" in pages["echo"], "secret" in pages["typo"]) == (not has_sample, False)
    assert ("Only secret cases" if has_sample else "Every case of this") in pages["sign"]

    printed = course.run("export", "total", "--format", "plain", "--seed", 0, "-o", "handout")
    assert not [text for text in contents(course.root / "handout").values() if b"987654" in text]
    assert ("It has no cases" in printed) != has_sample


def test_an_autograder_shows_no_secret_case(course, gradescope):
    write(course.root / "total", SECRET | {"sample.in": "2\n1 2\n", "sample.ans": "3\n"})
    submit = gradescope("--partial", problem=course.root / "total")
    leak = "text = open(0).read()\nassert '-' not in text, text\n"
    leak += "print(sum(map(int, text.split()[1:])))"
    score, output = submit({"a.py": leak})
    assert (score, "987654" in output, "Only secret cases" in output) == (66.67, False, True)


@linux_only
def test_no_submission_can_read_the_problems_folder(course):
    folder = write(course.root / "total", case_files())
    thief = f"open({str(folder / 'a.ans')!r})\n{SUM_PROGRAM}"
    grade(course, "total", course.download("a.zip", {"kim.py": thief}))
    assert "PermissionError" in page_of(course, "kim")


STATEMENT = """\
# Sum: 100% of <b>it</b>

Add $a_i$ for 1 ≤ N ≤ 5, with `a_i` in *{1, 2}* <script>fail()</script> \\ ~^

- [first]
- second

| N | sum |
|---|---|
| [1] | 2 |
| [3] | 4 |

```
1 & 2
```
"""


def test_an_authors_statement_is_set_in_every_format_and_stays_text(course, tab):
    write(course.root / "total", case_files())
    assert "write a statement.md" in course.run("statement", "total", status=2)
    write(course.root / "total", {"statement.md": STATEMENT})
    assert "| [1] | 2 |" in course.run("statement", "total")
    course.run("statement", "total", "-o", "total/statement.md", status=2)
    assert (course.root / "total" / "statement.md").read_text("utf-8") == STATEMENT
    course.run("statement", "total", "-o", "a.html")
    tab.goto((course.root / "a.html").as_uri())
    assert tab.locator("h1").all_inner_texts() == ["Sum: 100% of <b>it</b>"]
    assert "<script>fail()</script>" in tab.inner_text("body")
    assert (tab.locator("td").count(), tab.locator(".sample").count()) == (4, 1)


@pytest.mark.parametrize(
    ("problem", "lacking"),
    [
        (EXAMPLES / "wear", {"accepted program"}),
        (EXAMPLES / "elevator", {"input validator"}),
        ("total", {"statement", "samples", "input validator", "accepted program"}),
    ],
)
def test_a_kattis_package_says_what_it_lacks(course, problem, lacking):
    if not shutil.which("gcc"):
        pytest.skip("gcc is not on the path")
    write(course.root / "total", SECRET)
    printed = course.run("export", problem, "--format", "kattis", "-o", "a.zip")
    parts = ("statement", "samples", "input validator", "accepted program")
    assert {part for part in parts if f"has no {part}" in printed} == lacking
    with zipfile.ZipFile("a.zip") as archive:
        assert not [name for name in archive.namelist() if name.endswith(".py")]


def test_verifyproblem_accepts_an_authors_statement(course):
    pytest.importorskip("problemtools")
    if not shutil.which("lualatex"):
        pytest.skip("lualatex is not on the path")
    write(course.root / "total", case_files() | {"statement.md": STATEMENT})
    course.run("export", "total", "--format", "kattis", "-o", "package")
    command = [sys.executable, "-m", "problemtools.verifyproblem", "package", "-p", "statement"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "tested: 0 errors" in done.stdout, done.stdout + done.stderr
