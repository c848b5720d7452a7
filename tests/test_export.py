import hashlib
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import programs
import pytest
import solutions
from autograder import gradescope as gradescope
from kernels import WITHOUT_LANDLOCK, needs_root

import dicedragon as dd

ADDED_LOOP = re.compile(r"\+ +for i in range\(")
ONE_CASE = ("--cases", "one")


def test_a_plain_export_has_samples_and_distinct_secret_cases(cli, tmp_path, problem):
    for name in ("one", "two"):
        assert cli("export", problem, "--format", "plain", "-o", name).returncode == 0
    assert dd.read_cases(problem, tmp_path / "one" / "sample") == dd.samples(problem)
    cases = dd.read_cases(problem, tmp_path / "one")
    assert len(set(cases)) == len(cases) == len(list((tmp_path / "one").rglob("*.ans"))) == 90
    assert cases != dd.read_cases(problem, tmp_path / "two")


def test_an_autograder_scores_right_wrong_hanging_and_missing_programs(gradescope):
    submit = gradescope("--time-limit", 0.3)
    assert submit({"hw/a.cpp": programs.CPP})[0] == 100
    for files, said in [
        ({"a.py": programs.PYTHON.replace("range(0,", "range(1,")}, "Counting loop starts at 1"),
        ({"a.py": "while True: pass"}, "TLE"),
        ({"a.py": "while True: print('x' * 999)"}, "OLE"),
        ({}, "no source file"),
    ]:
        score, output = submit(files)
        assert (score, said in output) == (0, True), output
        assert not ADDED_LOOP.search(output)


def test_an_autograder_takes_the_instructors_cases_and_options(gradescope, tmp_path):
    programs.write(tmp_path, "cases/1.in", "1 0 0 0 12")
    programs.write(tmp_path, "cases/2.in", "1 5 5 0 2")
    submit = gradescope("--cases", "cases", "--no-limits", "--partial", "--function", "solution")
    capped = solutions.DRAGON.replace("    return count", "    return min(count, 9)")
    assert submit({"a.py": capped})[0] == 50


@pytest.mark.parametrize(
    "prefix", [[], pytest.param(WITHOUT_LANDLOCK, marks=needs_root)], ids=["Landlock", "user"]
)
def test_a_submission_can_neither_read_the_tests_nor_write_the_results(gradescope, prefix):
    submit = gradescope(*ONE_CASE, prefix=prefix)
    assert submit({"a.py": programs.PYTHON})[0] == 100
    for code in [
        "open('ROOT/source/cases/001-sample-1.ans')",
        "open('ROOT/results/results.json', 'w')",
    ]:
        score, output = submit({"a.py": f"{code}\n{programs.PYTHON}"})
        assert (score, "PermissionError" in output) == (0, True)


def test_a_slow_right_program_gets_full_marks_on_the_cases_that_there_is_time_for(gradescope):
    submit = gradescope("--partial", seconds=62)
    slow = f"import time\ntime.sleep(0.3)\n{programs.PYTHON}"
    score, output = submit({"a.py": slow})
    assert (score, "90 of 90" in output) == (100, False), output
    assert re.search(r"time for \d+ of the 90 cases", output)


def test_a_fault_of_ours_gives_no_score_and_says_so_in_the_courses_locale(gradescope, tmp_path):
    submit = gradescope(*ONE_CASE, "--locale", "ko")
    programs.write(tmp_path, "bin/g++", "#!/bin/sh\nexit 127").chmod(0o755)
    score, output = submit({"a.cpp": programs.CPP})
    assert (score, "g++" in output, "채점" in output) == (None, True, True), output
    (submit.source / "settings.json").unlink()
    score, output = submit({"a.py": programs.PYTHON})
    assert (score, "채점되지 않았습니다" in output) == (None, True)


def test_an_autograder_shows_a_fix_when_asked(gradescope):
    wrong = {"a.py": programs.PYTHON.replace("range(0,", "range(1,")}
    assert ADDED_LOOP.search(gradescope("--fix")(wrong)[1])


def test_an_autograder_gives_a_hint_without_the_fix(gradescope):
    output = gradescope("--hint")({"a.py": programs.PYTHON.replace("range(0,", "range(1,")})[1]
    assert ("for i in range(1," in output, bool(ADDED_LOOP.search(output))) == (True, False)


def test_setup_installs_an_archive_only_if_its_digest_is_the_pinned_one(gradescope, tmp_path):
    if not (shutil.which("curl") and shutil.which("xz")):
        pytest.skip("curl and xz are not on the path")
    source = gradescope(*ONE_CASE).source
    tools = dict(line.split(" ", 1) for line in (source / "tools.txt").read_text().splitlines())
    assert re.fullmatch(r"https://nodejs\.org/dist/v24\S+ [0-9a-f]{64}", tools["node"])

    programs.write(tmp_path, "made/tool-1.0/bin/some-tool", "")
    archive = Path(shutil.make_archive(tmp_path / "tool", "xztar", tmp_path / "made", "tool-1.0"))
    prefix, setup = tmp_path / "local", source / "setup.sh"
    prefix.mkdir()
    setup.write_text(setup.read_text().replace("/usr/local", str(prefix)))
    pinned = hashlib.sha256(archive.read_bytes()).hexdigest()
    for digest in ("0" * 64, pinned):
        (source / "tools.txt").write_text(f"some-tool {archive.as_uri()} {digest}\n")
        done = subprocess.run(["bash", setup], capture_output=True, text=True)
        assert (prefix / "bin" / "some-tool").exists() == (done.returncode == 0)
        assert (done.returncode == 0) == (digest == pinned), done.stderr


def test_setup_fails_loudly(gradescope):
    source = gradescope(*ONE_CASE).source
    (source / "dicedragon" / "_native.abi3.so").write_text("damaged")
    done = subprocess.run(["bash", source / "setup.sh"], capture_output=True, text=True)
    assert done.returncode
    assert "setup.sh failed" in done.stderr


def test_a_wheel_must_be_this_version_for_linux(cli, tmp_path):
    arguments = ["export", "dice", "--format", "gradescope", "-o", "a.zip", "--wheel", "a.whl"]
    elf = b"\x7fELF".ljust(18) + b"\x3e\0"
    for version, library, is_taken in [
        ("0.1.0", elf + b"\0GLIBC_2.17", False),
        ("0.2.0", elf + b"\0GLIBC_2.17", False),
        (dd.__version__, b"\xcf\xfa\xed\xfe", False),
        (dd.__version__, elf + b"\0GLIBC_2.39", False),
        (dd.__version__, elf + b"\0GLIBC_2.17", True),
    ]:
        with zipfile.ZipFile(tmp_path / "a.whl", "w") as wheel:
            wheel.writestr(f"dicedragon-{version}.dist-info/WHEEL", "")
            wheel.writestr("dicedragon/_native.abi3.so", library)
        done = cli(*arguments)
        assert (done.returncode == 0, "maturin build" in done.stderr) == (is_taken, not is_taken)
    assert zipfile.ZipFile(tmp_path / "a.zip").read("dicedragon/_native.abi3.so") == library


def test_an_export_does_not_overwrite_another_zip(cli, tmp_path):
    (tmp_path / "a.zip").write_text("mine")
    assert cli("export", "dice", "--format", "gradescope", "-o", "a.zip").returncode == 2
    assert (tmp_path / "a.zip").read_text() == "mine"


def test_a_handout_of_a_built_in_problem_has_its_statement_and_is_checked_against(cli, tmp_path):
    assert "public" in cli("export", "dragon", "--format", "plain", "--seed", 0, "-o", "out").stdout
    assert "Dragon Curves" in (tmp_path / "out" / "statement.html").read_text("utf-8")
    programs.write(tmp_path, "a.py", programs.PYTHON)
    for arguments in (["out", "a.py"], ["dragon", "a.py", "--cases", "out"]):
        done = cli("check", *arguments)
        assert (done.returncode, done.stderr) == (0, "")
