"""Checking programs: verdicts, and the habits of real solutions."""

import contextlib
import ctypes
import json
import os
import subprocess
import sys
from pathlib import Path

import programs
import pytest
import solutions
from programs import SANITIZE, SOURCES, not_on_macos, not_on_windows, on_linux, starting_with

import dicedragon as dd

SAMPLES = dd.samples("dragon")[:2]
hangul_class = not_on_windows("Java's command line is in the code page, which may lack Hangul")


@pytest.fixture
def check(tmp_path):
    def run(name, source, cases=SAMPLES, **options):
        path = programs.write(tmp_path, name, source)
        before = path.read_bytes()
        report = dd.check("dragon", path, cases=cases, fix=False, sanitize=SANITIZE, **options)
        assert (path.read_bytes(), os.listdir(tmp_path)) == (before, [name])
        path.unlink()
        return report

    return run


@pytest.mark.parametrize("extension", SOURCES)
def test_a_right_program_passes_under_any_name(check, extension):
    report = check(f"-드래곤 커브 (1).{extension.upper()}", SOURCES[extension])
    assert (report.verdict, report.notes) == ("AC", []), report
    if sys.platform == "linux":
        assert "no network" in report.guarantees
        assert all(0 < result.time < 1 for result in report.results)
        assert 0 < max(result.memory or 0 for result in report.results) < 100


@pytest.mark.parametrize("extension", SOURCES)
def test_a_wrong_program_gets_a_counterexample_and_a_diagnosis(check, extension):
    source = SOURCES[extension].replace("< 100", "< 99").replace("0, 100)", "0, 99)")
    report = check(f"a.{extension}", source, cases=dd.suite("dragon")[:36])
    assert (report.verdict, report.mistake.name) == ("WA", "count-stops-at-98")
    assert len(report.counterexample.case.input.split()) == 5  # The count, and one curve.


@pytest.mark.parametrize("extension", SOURCES)
def test_a_syntax_error_is_a_compile_error_with_the_compilers_message(check, extension):
    report = check(f"Main.{extension}", starting_with(extension, "oops )("))
    assert [result.verdict for result in report.results] == ["CE", "SKIP"]
    assert "oops" in str(report)
    assert "dicedragon-" not in str(report)
    assert "-Wno-" not in report.results[0].stderr


@pytest.mark.parametrize(
    ("extension", "code", "verdict", "cause"),
    [
        ("py", "[][0]", "RE", "IndexError"),
        ("py", "exit(3)", "RE", "exit status 3"),
        ("c", "*(volatile int *)0 = 1;", "RE", "SIGSEGV"),
        pytest.param(
            "cpp",
            "throw 1;",
            "RE",
            "SIGABRT",
            marks=not_on_windows("there abort() is an exit with status 3"),
        ),
        ("java", "args[1] = null;", "RE", "ArrayIndexOutOfBoundsException"),
        ("js", "null.x;", "RE", "TypeError"),
        ("py", "while True: pass", "TLE", "0.3 s"),
        ("py", "import time; time.sleep(999)", "TLE", "0.3 s"),
        ("java", "Thread.sleep(999999);", "TLE", "0.3 s"),
        ("py", "while True: print('x' * 999)", "OLE", "printed"),
        (
            "c",
            "for (;;) fwrite(grid, 1, sizeof grid, stderr);",
            "OLE",
            "printed",
        ),
        ("py", "a = b'x' * 2 * 10**8", "MLE", "150 MB"),
        ("py", "a = [0] * 10**12", "MLE", "150 MB"),
        ("cpp", "for (;;) *(volatile char *)malloc(4000) = 1;", "MLE", "150 MB"),
        ("java", "long[] a = new long[99999999];", "MLE", "150 MB"),
        ("js", "for (const a = []; ; ) a.push(Array(1e5).fill(1.5));", "MLE", "150 MB"),
    ],
)
def test_each_verdict_comes_with_its_cause(check, no_inquiry, extension, code, verdict, cause):
    if verdict == "MLE" and sys.platform == "darwin":
        pytest.skip("memory is not measured on macOS")
    limit = 0.3 if verdict == "TLE" else None
    report = check(
        f"a.{extension}", starting_with(extension, code), time_limit=limit, memory_limit=150
    )
    assert report.verdict == verdict, report
    assert cause in report.results[0].cause


def test_an_endless_loop_is_not_run_on_every_case(check):
    report = check("a.py", "while True: pass", cases=None, time_limit=0.2)
    assert [result.verdict for result in report.results] == ["TLE"] + ["SKIP"] * 89


@contextlib.contextmanager
def on_one_core():
    """Keeps this process, and those that it starts, on one core."""
    if sys.platform == "win32":
        this_process, every_core = ctypes.c_void_p(-1), ctypes.c_size_t(2 ** os.cpu_count() - 1)
        assert ctypes.windll.kernel32.SetProcessAffinityMask(this_process, ctypes.c_size_t(1))
        yield
        ctypes.windll.kernel32.SetProcessAffinityMask(this_process, every_core)
    else:
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, [min(cores)])
        yield
        os.sched_setaffinity(0, cores)


@pytest.fixture
def busy_machine():
    command = [sys.executable, "-c", "for _ in range(10**10): pass"]
    with on_one_core():
        hogs = [subprocess.Popen(command) for _ in range(5)]
        yield
    for hog in hogs:
        hog.kill()
        hog.wait()


@not_on_macos("there programs are timed by the clock")
def test_a_busy_machine_makes_neither_a_program_nor_a_function_slow(check, busy_machine):
    work = "import time\nend = time.process_time() + 0.15\nwhile time.process_time() < end: pass"
    assert check("a.py", starting_with("py", work), cases=SAMPLES[:1], time_limit=0.4)
    assert dd.check("dragon", lambda curves: exec(work) or 4, cases=SAMPLES[:1], time_limit=0.4)


@not_on_macos("memory is not measured there")
def test_memory_is_the_programs_own_and_not_the_callers(check):
    ballast = b"x" * 300_000_000
    assert check("a.c", programs.C).results[0].memory < 20
    del ballast


HANGUL = programs.JAVA.replace("class Main", "class 드래곤커브")


@pytest.mark.parametrize(
    ("name", "source", "note"),
    [
        pytest.param(
            "a.java",
            "package boj.삼성;\n// public class Not {\n" + HANGUL,
            "no package line",
            marks=hangul_class,
        ),
        pytest.param("a.java", HANGUL.encode("cp949"), "named Main", marks=hangul_class),
        (
            "a.java",
            programs.JAVA.replace("public class", "class Helper {}\nclass").encode("utf-8-sig"),
            None,
        ),
        (
            "a.java",
            starting_with("java", 'System.setIn(new java.io.FileInputStream("res/in.txt"));'),
            "res/in.txt",
        ),
        (
            "a.py",
            starting_with("py", "import sys; sys.stdin = open('../input.txt')"),
            "a judge would fail it",
        ),
        ("a.py", starting_with("py", "import sys; sys.stdin = open('주사위')"), "주사위"),
        ("a.py", starting_with("py", "# sys.stdin = open('input.txt')"), None),
        ("a.py", starting_with("py", "# 드래곤 커브를 그린다").encode("cp949"), None),
        ("a.py", ("# coding: cp949\n# 커브\n" + programs.PYTHON).encode("cp949"), None),
        ("a.py", programs.PYTHON.replace("\n", "\r\n").encode("utf-16"), None),
        ("a.c", starting_with("c", 'freopen("input.txt", "r", stdin);'), "input.txt"),
        (
            "a.c",
            starting_with("c", '\n#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif'),
            None,
        ),
        ("a.cpp", "#include <bits/stdc++.h>\n" + starting_with("cpp", 'system("pause");'), None),
        ("a.cpp", starting_with("cpp", "// 드래곤 커브").encode("cp949"), None),
        (
            "a.js",
            programs.JAVASCRIPT.replace('"/dev/stdin"', '__dirname + "/input.txt"'),
            "input.txt",
        ),
        ("a.js", programs.JAVASCRIPT.replace('"/dev/stdin"', "0").encode("utf-8-sig"), None),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_habit_of_right_programs_is_accepted(check, name, source, note):
    report = check(name, source)
    assert report, report
    assert [note in each for each in report.notes] == ([True] if note else [])


@pytest.mark.parametrize(
    "ending",
    [
        "if __name__ == '__main__': print(solve(open(0)))",
        "import __main__; print(__main__.solve(open('/dev/stdin')), '\\n\\n ')",
        "import io, os; print(solve(io.BytesIO(os.read(0, os.fstat(0).st_size))), end='')",
        pytest.param(
            "import threading, time\nthreading.stack_size(1 << 28)\n"
            "threading.Thread(target=lambda: (time.sleep(0.02), print(solve(sys.stdin)))).start()",
            marks=not_on_windows("it refuses a stack of that size"),
        ),
        pytest.param(
            "import resource as r; r.setrlimit(r.RLIMIT_STACK, (1 << 29, -1))\n"
            "print(solve(sys.stdin))",
            marks=on_linux("others refuse a stack of that size"),
        ),
        "import atexit; atexit.register(print, solve(sys.stdin)); exit()",
        "import random; random.random(); print(solve(sys.stdin)); sys.exit(0); print(1)",
        "out = open(1, 'w'); out.write(str(solve(sys.stdin)))",
        "import io; sys.stdout = io.TextIOWrapper(sys.stdout.detach()); print(solve(sys.stdin))",
        "class Out:\n def __del__(self): print(solve(sys.stdin))\nout = Out()",
        "import os; assert not os.listdir(); open(str(os.getpid()), 'w'); print(solve(sys.stdin))",
    ],
)
def test_a_python_script_keeps_its_meaning(check, ending):
    reader = (
        "import sys\nsolve = lambda lines: solution([map(int, x.split()) for x in lines][1:])\n"
    )
    report = check("random.py", solutions.DRAGON + reader + ending, cases=dd.samples("dragon"))
    assert report, report


@pytest.mark.parametrize(
    ("name", "code", "verdict", "said"),
    [
        ("a.py", "import numpy", "RE", "Only the standard library"),
        ("a.js", "require('lodash');", "RE", "Only the standard library"),
        pytest.param("a.c", "int\xa0z;", "CE", "no-break spaces", marks=on_linux("Clang takes it")),
        pytest.param(
            "a.cpp", 'scanf_s("%d", &n);', "CE", "scanf_s", marks=not_on_windows("MinGW has it")
        ),
        ("내 풀이.py", "1 / 0", "RE", 'File "내 풀이.py", line 1, in <module>'),
    ],
)
def test_a_habit_that_fails_is_explained(check, no_inquiry, name, code, verdict, said):
    report = check(name, starting_with(name.rpartition(".")[2], code))
    assert report.verdict == verdict
    assert said in str(report)


def test_output_left_from_debugging_is_told_as_the_cause(check):
    report = check("a.py", starting_with("py", "print('debug', 1)"))
    assert (report.verdict, "The extra output is the cause" in str(report)) == ("WA", True)


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Mine"}, *code]})


def test_a_notebook_stands_for_its_check_cell_or_its_code(check):
    assert check("a.ipynb", notebook("import dicedragon", f"%%check dragon\n{programs.PYTHON}"))
    assert check(
        "a.ipynb", notebook("%load_ext x\n!ls", "%%bash\nls -l", f"%%time\n{programs.PYTHON}")
    )
    assert check("a.ipynb", notebook(solutions.DRAGON), function="solution")
    with pytest.raises(ValueError, match="not a notebook"):
        check("a.ipynb", "{}")


def test_a_check_cell_names_its_language(check, tmp_path):
    programs.write(tmp_path, "needs.cpp", "").unlink()
    assert (
        check("a.ipynb", notebook(f"%%check dragon --language cpp\n{programs.CPP}")).language
        == "cpp"
    )


def test_a_function_in_a_file_is_called_and_its_prints_ignored(check, tmp_path):
    source = solutions.DRAGON + "print('hello')\nif __name__ == '__main__': 1 / 0\n"
    assert check("a.py", source, function="solution")
    assert "no function solve" in str(check("a.py", source, function="solve"))
    assert "f(curves) or f(n, curves)" in check("a.py", "def f(): pass", function="f").notes[0]
    wrong = programs.write(tmp_path, "b.py", solutions.edited("dice", {solutions.CLEAR: "pass"}))
    assert (
        dd.check("dice", wrong, function="solution", fix=False).mistake.name == "cell-not-cleared"
    )


@pytest.mark.parametrize(
    "script",
    [
        None,
        pytest.param("#!/bin/sh\necho broken >&2; exit 1", marks=not_on_windows("it has no sh")),
    ],
)
def test_a_missing_or_broken_compiler_is_no_verdict(tmp_path, monkeypatch, script):
    (tmp_path / "a.cpp").write_text(programs.CPP)
    if script:
        programs.write(tmp_path, "bin/g++", script).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    advice = {"darwin": "xcode-select", "win32": "winget"}.get(sys.platform, r"apt install g\+\+")
    with pytest.raises(OSError, match=advice):
        dd.check("dragon", tmp_path / "a.cpp")


def test_the_command_checks_and_sets_its_status(cli, tmp_path):
    programs.write(tmp_path, "right", programs.DICE)
    programs.write(tmp_path, "wrong.py", programs.DICE.replace("x, y, k", "y, x, k"))
    programs.write(tmp_path, "cases/big.in", dd.generate("dice", 1, rows=50, commands=10**4).input)
    options = ["--language", "python", "--cases", "cases", "--no-limits", "--stress", 5, "--json"]
    right = cli("check", "dice", "right", *options)
    assert (right.returncode, right.stderr, len(json.loads(right.stdout)["results"])) == (0, "", 6)
    wrong = cli("check", "dice", "wrong.py", "-o", "report.html")
    assert (wrong.returncode, wrong.stderr) == (1, "")
    assert "Start row and column swapped" in wrong.stdout
    assert "Start row and column swapped" in (tmp_path / "report.html").read_text("utf-8")
    for arguments in (["cases/big.in"], ["absent.py"], ["cases"], ["wrong.py", "--cases", "cases"]):
        assert cli("check", "dice", *arguments).returncode == 2


def test_the_wrong_example_passes_the_samples_and_is_diagnosed():
    example = Path(__file__).parents[1] / "examples" / "wrong.py"
    assert dd.check("dice", example, cases=dd.samples("dice"))
    assert dd.check("dice", example).mistake.name == "start-swapped"
