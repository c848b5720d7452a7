import gzip
import html
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile

import programs
import pytest
import solutions
from classroom import contents, linux_only, table
from kernels import WITHOUT_LANDLOCK, needs_root
from test_confinement import eventually

import dicedragon as dd

pytestmark = linux_only

WRONG = programs.PYTHON.replace("range(0,", "range(1,")
SAMPLES = dd.samples("dragon")


@pytest.fixture
def folder(tmp_path):
    def make(files):
        for name, source in files.items():
            programs.write(tmp_path / "class", name, source)
        return tmp_path / "class"

    return make


def test_a_class_gets_scores_and_feedback(folder, tmp_path):
    files = {
        "right.c": programs.C,
        "wrong.py": WRONG,
        "also.py": WRONG,
        "hangs.py": "while 1: 0",
        "typo.py": "print(",
    }
    book = dd.grade("dragon", folder(files), time_limit=0.3)
    assert [
        (row["student"], row["verdict"], row["score"], row["mistake"]) for row in book.rows
    ] == [
        ("also", "WA", 0, "count-starts-at-1"),
        ("hangs", "TLE", 0, None),
        ("right", "AC", 1, None),
        ("typo", "CE", 0, None),
        ("wrong", "WA", 0, "count-starts-at-1"),
    ]
    book.save(tmp_path / "out")
    assert dd.read_cases("dragon", tmp_path / "out" / "cases") == book.cases != dd.suite("dragon")


def test_partial_scores_functions_and_larger_cases(folder, monkeypatch):
    monkeypatch.setattr("dicedragon.course.public_report.PUBLIC_SEEDS", 2)
    cases = [*SAMPLES[:3], dd.generate("dragon", 1, generation=14)]
    (row,) = dd.grade(
        "dragon", folder({"a.py": solutions.DRAGON}), cases=cases, partial=True, function="solution"
    ).rows
    assert (row["verdict"], row["passed"], row["total"], row["score"]) == ("RE", 3, 4, 0.75)
    assert "larger than the statement's limits" in row["notes"]


@pytest.mark.parametrize("seed", [0, 987654321])
def test_a_student_is_shown_nothing_secret(folder, tmp_path, seed):
    leaks = {
        "echo.py": "print(open(0).read())",
        "stderr.py": "raise Exception(open(0).read())",
        "module.py": "__import__(open(0).read())",
    }
    book = dd.grade("dice", folder(leaks), seed=seed)
    book.save(tmp_path / "out")
    secret = set(book.cases) - set(dd.suite("dice", 5))
    shown = " ".join(
        html.unescape(page.read_text("utf-8")) for page in (tmp_path / "out").rglob("*.html")
    )
    shown = " ".join((shown + str(book.rows)).replace("\\n", " ").split())
    assert "It fails on this input" in shown
    assert "987654321" not in shown
    assert not [
        case for case in secret if len(case.input) > 30 and " ".join(case.input.split()) in shown
    ]


def test_a_failure_on_secret_cases_alone_is_searched_for_on_further_public_seeds(folder):
    rare = next(case for case in dd.suite("dragon", 3) if case.name == "generation-4")
    first_curve = rare.args[0][0]
    assert all(first_curve not in case.args[0] for case in dd.suite("dragon", 0))
    source = programs.PYTHON.replace("    count = 0", f"    count = int({first_curve} in curves)")
    book = dd.grade(
        "dragon",
        folder({"a.py": source}),
        cases=[dd.Case("dragon", "2 50 50 0 0 {} {} {} {}".format(*first_curve))],
    )
    assert book.graded[0].mark.feedback.counterexample.case.args[0] == [first_curve]


def test_a_partial_score_is_of_every_case_that_would_pass(folder):
    hangs = "n = input()\nwhile n == '4': pass\nprint({'3': 4, '10': 8, '1': 0}[n])"
    path = folder({"constant.py": "print(4)", "empty.py": "", "hangs.py": hangs})
    cases = [SAMPLES[1], SAMPLES[3], SAMPLES[0], SAMPLES[2], dd.Case("dragon", "1 5 5 0 0")]
    rows = dd.grade("dragon", path, cases=cases, partial=True, time_limit=0.3).rows
    assert [row["score"] for row in rows] == [0, 0, 0.6]
    assert "a fixed output, or zeros alone" in rows[0]["notes"]


def test_a_fix_is_shown_only_if_it_is_asked_for(folder):
    path, cases = folder({"a.py": WRONG}), [dd.Case("dragon", "1 0 0 3 2")]
    plain, helped = (dd.grade("dragon", path, cases=cases, **it) for it in ({}, {"fix": True}))
    assert plain.graded[0].mark.feedback.fix is None
    fixed = helped.graded[0].mark.feedback.fix.source
    assert fixed.replace("range(0, ", "range(") == programs.PYTHON.replace("range(0, ", "range(")
    assert "With this change" in helped.graded[0].mark.stored_report.by_locale["en"].text


def test_a_hint_is_remembered_and_stores_no_fix_until_one_is_asked_for(folder, cli, tmp_path):
    def stored():
        return gzip.decompress((tmp_path / "out" / "gradebook.json.gz").read_bytes()).decode()

    programs.write(tmp_path, "corner.in", "1 0 0 3 2")
    cli("grade", "dragon", folder({"a.py": WRONG}), "-o", "out", "--cases", "corner.in", "--hint")
    assert "--hint" in cli("grade", "dragon", "-o", "out").stdout
    assert "Hint" in (tmp_path / "out" / "students" / "a.html").read_text("utf-8")
    assert not re.search(r"range\((0, )?100", stored())
    cli("grade", "dragon", "-o", "out", "--fix")
    assert re.search(r"range\((0, )?100", stored())


def test_submissions_cannot_read_each_other(folder):
    path = folder({"right.py": programs.PYTHON})
    folder({"copier.py": f"exec(open({str(path / 'right.py')!r}).read())"})
    verdicts = [
        [row["verdict"] for row in dd.grade("dragon", path, cases=SAMPLES, confined=c).rows]
        for c in (True, False)
    ]
    assert verdicts == [["RE", "AC"], ["AC", "AC"]]


@pytest.mark.parametrize("extension", programs.SOURCES)
def test_every_language_runs_unconfined_too(folder, extension):
    path = folder({f"a.{extension}": programs.SOURCES[extension]})
    assert dd.grade("dragon", path, cases=SAMPLES, confined=False).rows[0]["verdict"] == "AC"


def test_limits_hold_unconfined_too(folder):
    path = folder({"a.py": "import time; time.sleep(99)", "b.py": "while 1: print('x' * 9999)"})
    rows = dd.grade("dragon", path, cases=SAMPLES, confined=False, time_limit=0.3).rows
    assert [row["verdict"] for row in rows] == ["TLE", "OLE"]


def test_a_missing_compiler_leaves_that_row_without_a_score(folder, monkeypatch):
    path = folder({"a.py": programs.PYTHON})
    (path / "b.java").write_text(programs.JAVA)
    monkeypatch.setenv("PATH", "")
    a, b = dd.grade("dragon", path, cases=SAMPLES).rows
    assert (a["score"], b["verdict"], b["score"]) == (1, "SKIP", None)
    assert "apt install default-jdk" in b["notes"]


def test_names_stay_text_in_the_spreadsheet_and_the_pages(folder, tmp_path, tab):
    names = ["=1+1", "@x", "<img src=x onerror=alert(1)>", "김민수", "a,b\"c'", "A?b#c", "a b c"]
    dd.grade(
        "dragon", folder({f"{name}.py": "print(4)" for name in names}), cases=SAMPLES[:1]
    ).save(tmp_path / "out")
    assert (tmp_path / "out" / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert {row["student"] for row in table(tmp_path / "out")} == {"'=1+1", "'@x", *names[2:]}
    for name in names:
        tab.goto((tmp_path / "out" / "index.html").as_uri())
        tab.get_by_role("link", name=name, exact=True).click()
        assert tab.inner_text("h1") == name


def test_a_rerun_reuses_the_cases_and_replaces_only_its_own_files(folder, cli, tmp_path):
    path, out = folder({"a.py": "print(4)", "gone.py": "print("}), tmp_path / "class" / "out"
    programs.write(out, ".keep", "mine")
    assert cli("grade", "dragon", "class", "-o", out, "--partial").returncode == 0
    cases, scores = contents(out / "cases"), [row["score"] for row in table(out)]
    (path / "gone.py").unlink()
    assert cli("grade", "dragon", "class", "-o", out, "--partial").returncode == 0
    assert (contents(out / "cases"), [row["score"] for row in table(out)]) == (cases, scores)
    assert sorted(os.listdir(out / "students")) == ["a.html", "gone.html"]
    assert (out / ".keep").read_text() == "mine"

    assert "for the dragon problem" in cli("grade", "dice", "class", "-o", out).stderr
    with open(out / "grades.csv", "a") as file:
        file.write("an adjustment by hand")
    before = contents(out)
    done = cli("grade", "dragon", "class", "-o", out)
    assert (done.returncode, contents(out)) == (2, before)
    assert "grades.csv has been changed" in done.stderr


@pytest.mark.parametrize("name", ["index.html", "students/a.html", "students"])
def test_a_file_that_is_not_ours_is_never_overwritten(folder, tmp_path, name):
    book = dd.grade("dragon", folder({"a.py": "print(4)"}), cases=SAMPLES[:1])
    programs.write(tmp_path / "out", name, "mine")
    with pytest.raises(FileExistsError, match="is not dicedragon's"):
        book.save(tmp_path / "out")
    assert list(contents(tmp_path / "out").values()) == [b"mine"]


def test_an_interrupted_run_writes_nothing(folder, tmp_path):
    folder({f"{i}.py": "import time; open('began', 'w'); time.sleep(60)" for i in range(5)})
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    command = [sys.executable, "-m", "dicedragon", "grade", "dragon", "class", "-o", "out"]
    with subprocess.Popen(
        command, cwd=tmp_path, env={**os.environ, "TMPDIR": str(scratch)}
    ) as grader:
        assert eventually(lambda: list(scratch.rglob("began")))
        grader.send_signal(signal.SIGTERM)
    assert (grader.returncode, os.listdir(scratch), (tmp_path / "out").exists()) == (130, [], False)


@needs_root
def test_without_landlock_it_refuses_until_the_solver_is_closed_to_other_users(folder, tmp_path):
    with tempfile.TemporaryDirectory() as packages:
        shutil.copytree(os.path.dirname(dd.__file__), f"{packages}/dicedragon")
        command = [*WITHOUT_LANDLOCK, sys.executable, "-m", "dicedragon", "grade", "dragon"]
        command += [folder({"a.py": "print("}), "-o", tmp_path / "out"]
        os.chmod(packages, 0o755)
        refused = subprocess.run(command, cwd=packages, capture_output=True, text=True)
        assert refused.returncode == 2
        assert all(way in refused.stderr for way in ("Linux", "WSL2", "--unconfined", "chmod 700"))
        os.chmod(packages, 0o700)
        assert subprocess.run(command, cwd=packages).returncode == 0
