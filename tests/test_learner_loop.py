"""The learner's loop on the command line: a hint, an input of one's own, a fix, and each save."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import programs
import pytest
from classroom import posix_only

import dicedragon as dd

WRONG = (Path(__file__).parents[1] / "examples" / "wrong.py").read_text("utf-8")
SLIP, MENDED = "n, m, x, y, k =", "n, m, y, x, k ="
RIGHT = WRONG.replace(SLIP, MENDED)
SAMPLES = dd.samples("dice")
OFF_DIAGONAL = "2 1 1 0 1\n0\n0\n2\n"


@pytest.fixture
def program(tmp_path):
    (path := tmp_path / "my dice.py").write_text(WRONG)
    return path


def test_a_hint_gives_the_line_and_the_kind_of_change_and_the_new_text_nowhere(program, tmp_path):
    report = dd.check("dice", program, hint=True)
    report.save(tmp_path / "report.html")
    assert (report.lines, report.fix) == ([6], None)
    assert report.edits[0].hint in " ".join(str(report).split())
    page = (tmp_path / "report.html").read_text("utf-8")
    for form in (str(report), json.dumps(report.to_dict()), page, repr(report.edits)):
        assert MENDED not in form
        assert report.mistake.explanation[:40] not in form
    assert "<details" not in page


def test_the_command_gives_a_hint_even_without_a_fix(cli, program):
    done = cli("check", "dice", program, "--hint", "--no-fix")
    assert (done.returncode, f"6 > {SLIP}" in done.stdout) == (1, True)
    assert MENDED not in done.stdout


def test_a_pass_on_one_case_shows_the_output_and_is_no_verdict(cli, program, tmp_path):
    (tmp_path / "my.in").write_text(SAMPLES[0].input)
    done = cli("check", "dice", program, "--cases", "my.in")
    assert (done.returncode, "AC" in done.stdout) == (0, False)
    assert done.stdout.count(" ".join(SAMPLES[0].answer.split())) == 2
    assert "whole suite" in done.stdout


def test_cases_come_from_several_files_and_from_stdin(cli, program, tmp_path):
    for name, case in zip("abc", SAMPLES, strict=False):
        (tmp_path / f"{name}.in").write_text(case.input)
    words = ["--cases", "a.in", "b.in", "--cases", "-", "--cases", "c.in", "--json", "--no-fix"]
    done = cli("check", "dice", program, *words, stdin=OFF_DIAGONAL)
    verdicts = {it["case"]: it["verdict"] for it in json.loads(done.stdout)["results"]}
    assert verdicts == {"a": "AC", "b": "AC", "c": "AC", "stdin": "WA"}


def test_a_program_after_several_cases_is_not_taken_for_one(cli, program):
    done = cli("check", "dice", "--cases", "a.in", "b.in", program)
    assert (done.returncode, "put --cases last" in done.stderr) == (2, True)


def test_an_input_that_is_only_redirected_is_pointed_out(program, tmp_path):
    (tmp_path / "my.in").write_text(OFF_DIAGONAL)
    command = [sys.executable, "-m", "dicedragon", "check", "dice", program, "--no-fix"]
    with open(tmp_path / "my.in") as file:
        assert b"add --cases -" in subprocess.run(command, stdin=file, capture_output=True).stderr


SAVED_FORMS = {
    "cp949": lambda text: text.replace("\n", "\r\n").encode("cp949"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no-last-line-end": lambda text: text.rstrip().encode(),
}


def with_korean(text):
    """The program from its first line of code, with a Korean comment near the slip."""
    return text[text.index("n, m,") :].replace("cells = ", "# 주사위를 굴리는 지도입니다\ncells = ")


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_fix_is_applied_in_the_files_own_form_and_the_original_kept(cli, program, form):
    original, fixed = (SAVED_FORMS[form](with_korean(text)) for text in (WRONG, RIGHT))
    program.write_bytes(original)
    Path(f"{program}.orig").write_text("an earlier original")
    done = cli("check", "dice", program, "--apply")
    assert (done.returncode, program.read_bytes()) == (0, fixed)
    assert Path(f"{program}.orig.2").read_bytes() == original
    assert Path(f"{program}.orig").read_text() == "an earlier original"


@pytest.mark.skipif(not shutil.which("patch"), reason="patch is not on the path")
@pytest.mark.parametrize("form", ["cp949", "bom"])
def test_patch_takes_the_diff(program, form):
    program.write_bytes(SAVED_FORMS[form](with_korean(WRONG)))
    diff = dd.check("dice", program).fix.diff.encode()
    subprocess.run(["patch", "--binary"], input=diff, cwd=program.parent, check=True)
    assert program.read_bytes() == SAVED_FORMS[form](with_korean(RIGHT))


def test_a_file_that_has_changed_meanwhile_is_left_alone(program, monkeypatch, capsys):
    from dicedragon.checking import repair
    from dicedragon.cli import main

    search = repair.repaired

    def search_while_the_learner_saves(*arguments, **options):
        program.write_text(WRONG + "# A new thought.\n")
        return search(*arguments, **options)

    monkeypatch.setattr(repair, "repaired", search_while_the_learner_saves)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    assert main(["check", "dice", str(program), "--apply"]) == 2
    printed = capsys.readouterr()
    assert ("has changed" in printed.err, MENDED in printed.out) == (True, True)
    assert program.read_text() == WRONG + "# A new thought.\n"
    assert os.listdir(program.parent) == [program.name]


@pytest.mark.parametrize("option", ["--hint", "--no-fix", "--watch"])
def test_apply_refuses_an_option_that_contradicts_it(cli, program, option):
    done = cli("check", "dice", program, "--apply", option)
    assert (done.returncode, option in done.stderr, program.read_text()) == (2, True, WRONG)


@pytest.fixture
def watch(program):
    """Starts `check --watch --json` on the program, and gives its process."""
    processes = []

    def start(*options, problem="dice", path=program):
        command = ["-m", "dicedragon", "check", problem, path, "--watch", "--json", *options]
        processes.append(subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE))
        return processes[-1]

    yield start
    for process in processes:
        process.terminate()
        process.communicate()


def next_report(process):
    return json.loads(process.stdout.readline())


def test_hints_alone_lead_from_three_slips_to_a_pass(program, watch):
    slips = {MENDED: SLIP, "= cells[y][x], 0": "= cells[y][x], 1", "print(top)": "print(bottom)"}
    lines = RIGHT.splitlines()
    for right, wrong in slips.items():
        lines = [line.replace(right, wrong) for line in lines]
    program.write_text("\n".join(lines))
    process, hints = watch("--hint"), 0
    while not (report := next_report(process))["passed"]:
        assert report["fix"] is None
        index = report["lines"][0] - 1
        assert lines[index] != RIGHT.splitlines()[index]
        lines[index] = RIGHT.splitlines()[index]
        program.write_text("\n".join(lines))
        hints += 1
    assert hints == len(slips)


@pytest.mark.parametrize("name", ["Main.java", "a.c", "a.js"])
def test_the_warm_tools_judge_each_version_for_itself(tmp_path, watch, name):
    right = programs.SOURCES[name.rpartition(".")[2]]
    path = programs.write(tmp_path, name, "not a program (")
    (tmp_path / "my.in").write_text(dd.samples("dragon")[0].input)
    process = watch("--no-fix", "--cases", tmp_path / "my.in", problem="dragon", path=path)
    assert next_report(process)["verdict"] == "CE"
    for text, verdict in [(right, "AC"), (right.replace("% 4", "% 3"), "WA")]:
        path.write_text(text, "utf-8")
        assert next_report(process)["verdict"] == verdict


def test_saving_a_module_of_the_program_checks_it_again(program, watch):
    module = program.with_name("solver.py")
    module.write_text(WRONG)
    program.write_text("import solver\n")
    process = watch("--no-fix")
    assert next_report(process)["verdict"] == "WA"
    module.write_text(RIGHT)
    assert next_report(process)["verdict"] == "AC"


@posix_only
def test_a_save_drops_the_check_under_way_and_ctrl_c_ends_the_watch(program):
    program.write_text(WRONG.replace("print(top)", "print(top * top % 7)"))
    command = ["-m", "dicedragon", "check", "dice", program, "--watch"]
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline().startswith("WA")
            program.write_text(RIGHT)
            before = list(iter(lambda: process.stdout.readline().startswith("AC"), True))
        finally:
            process.send_signal(signal.SIGINT)
    assert (len(before) <= 2, process.returncode) == (True, 130)
