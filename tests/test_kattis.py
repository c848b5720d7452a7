"""Problem packages, as Kattis's own tool and DOMjudge's importer see them."""

import random
import shutil
import subprocess
import sys
import zipfile

import programs
import pytest

import dicedragon as dd


@pytest.fixture
def package(cli, tmp_path, problem):
    if not shutil.which("g++"):
        pytest.skip("g++ is not on the path")
    assert cli("export", problem, "--format", "kattis", "-o", problem).returncode == 0
    return tmp_path / problem


def test_verifyproblem_finds_no_error(package):
    pytest.importorskip("problemtools")
    if not shutil.which("lualatex"):
        pytest.skip("lualatex is not on the path")
    command = [sys.executable, "-m", "problemtools.verifyproblem", "--threads", "2", package]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "tested: 0 errors" in done.stdout, done.stdout + done.stderr
    assert "No validator rejects" not in done.stdout
    assert (done.stdout.count("OK: AC"), done.stdout.count("OK: WA")) == (1, 3)


@pytest.mark.skipif(sys.platform == "win32", reason="its C library hides a CR from the validator")
def test_the_validator_takes_exactly_the_legal_inputs_in_the_statements_layout(package, problem):
    validator = package.parent / "validate"
    source = package / "input_validators" / "validate" / "validate.cpp"
    subprocess.run(["g++", source, "-o", validator], check=True)

    def is_legal(text):
        try:
            return dd.Case(problem, text).input == text
        except dd.InputError:
            return False

    def dice(rows, columns, commands):
        row = " ".join("0" * columns) + "\n"
        return f"{rows} {columns} 0 0 {commands}\n{row * rows}{' '.join('1' * commands)}\n"

    sizes = [(20, 20, 1000), (21, 1, 1), (1, 21, 1), (1, 1, 1001), (1, 1, 0), (0, 1, 1)]
    texts = [dice(*each) for each in sizes]
    texts += [f"{count}\n" + "5 5 0 0\n" * count for count in (0, 20, 21)]
    texts += [f"1\n{x} {y} {d} 0\n" for x in (0, 100) for y in (0, 100) for d in range(4)]
    texts += ["1\n50 50 0 10\n", "1\n50 70 0 11\n", "1\n101 5 2 0\n", "1\n5 101 1 0\n", ""]
    rng, words = random.Random(1), ["", " ", "\n", "\r\n", "-1", "+1", "00", "9" * 30, *"0123459"]
    small = [case.input for case in dd.suite(problem) if len(case.input) < 60]
    for text in rng.choices(small, k=300):
        at = rng.randrange(len(text) + 1)
        texts.append(text[:at] + rng.choice(words) + text[at + rng.randint(0, 1) :])
    assert 20 < sum(map(is_legal, texts)) < 300
    for text in texts:
        done = subprocess.run(validator, input=text.encode(), capture_output=True)
        assert done.returncode == (42 if is_legal(text) else 43), text


def test_a_zip_has_what_domjudge_reads_at_its_root(cli, tmp_path):
    options = ["--time-limit", 3, "--memory-limit", 256, "--locale", "ko"]
    for _ in range(2):  # The second replaces the first.
        assert cli("export", "dice", "--format", "kattis", "-o", "a.zip", *options).returncode == 0
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    assert files["domjudge-problem.ini"] == "timelimit = 3\n"
    assert "memory: 256\n" in files["problem.yaml"]
    assert "시간 제한: 3초. 메모리 제한: 256 MB" in files["problem.html"]
    assert "Rolling a Die" in files["problem_statement/problem.en.tex"]
    assert sum(name.startswith("data/") and name.endswith(".in") for name in files) == 90


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["-o", "My_Problem"], "only a-z"),
        (["-o", "wide"], "exists already"),
        (["-o", "new", "--partial"], "--partial"),
        (["-o", "new", "--cases", "wide", "--no-limits"], "breaks the statement"),
        (["-o", "new", "--cases", "public"], "not one of the samples"),
    ],
)
def test_a_package_that_a_judge_would_refuse_is_not_written(cli, tmp_path, options, said):
    programs.write(tmp_path, "wide/1.in", "1 0 0 0 12")
    programs.write(tmp_path, "public/1.in", dd.samples("dragon")[0].input)
    before = sorted(tmp_path.rglob("*"))
    done = cli("export", "dragon", "--format", "kattis", *options)
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr
    assert sorted(tmp_path.rglob("*")) == before
