"""A right program passes however it is written and laid out, and a case fails only by itself."""

import os
import shutil

import programs
import pytest
from programs import JAVASCRIPT, PYTHON, SANITIZE, on_linux, starting_with
from test_choice import COUNT, READ

import dicedragon as dd

pytestmark = pytest.mark.usefixtures("no_inquiry")

SAMPLES = dd.samples("dragon")[:2]
sanitized = on_linux("tried with GCC's sanitizers")


@pytest.fixture
def check(tmp_path):
    def run(files, cases=SAMPLES, **options):
        main, *_ = [programs.write(tmp_path, name, text) for name, text in files.items()]
        return dd.check("dragon", main, cases=cases, fix=False, sanitize=SANITIZE, **options)

    return run


@pytest.mark.parametrize(
    "statement",
    ["from helper import (\n    count,\n)", "import sys; import helper; count = helper.count"],
)
def test_an_import_is_followed_however_it_is_laid_out(check, statement):
    assert check({"main.py": f"{statement}\n{READ}", "helper.py": COUNT})


SOLVE = programs.C.replace("int main(void)", "int solve(void)")


def test_a_companion_whose_main_is_commented_out_is_linked(check):
    main = '#include "dragon.h"\nint main(void) { return solve(); }'
    library = SOLVE + "/*\nint main() { solve(); }\n*/\n// int main() {}"
    assert check({"main.c": main, "dragon.h": "int solve(void);", "dragon.c": library})


def test_a_file_is_linked_for_what_it_defines_whatever_it_is_called(check, tmp_path):
    files = {
        "main.cpp": '#include "problems.h"\nint main() { return solve(); }',
        "problems.h": "int solve(void); int other(void);",
        "P15685.cpp": SOLVE,
        "P15685_old.cpp": SOLVE.replace("% 4", "% 3"),
        "P14499.cpp": "int grid[20][20]; int other(void) { return unfinished; }",
    }
    assert check(files)
    assert dd.check("dragon", tmp_path, cases=SAMPLES, fix=False, sanitize=SANITIZE)


@pytest.mark.parametrize(
    "ending",
    [
        "class IO: write = open(1, 'w').write\nIO.write(str(answer))",
        "import asyncio\nasync def main(): print(await asyncio.to_thread(str, answer))\n"
        "asyncio.run(main())",
        "import os, sys; print(answer, flush=True); os._exit(0)",
        "import sys; sys.stderr.write('x' * 20_000_000); print(answer)",
    ],
    ids=["unflushed class attribute", "asyncio", "os._exit", "much stderr"],
)
def test_python_ends_as_the_interpreter_ends_it(check, ending):
    report = check({"a.py": COUNT + READ.replace("print", "answer = ") + ending})
    assert report, report


@pytest.mark.parametrize("path", ['"dev/stdin"', '"./dev/stdin"', '__dirname + "/dev/stdin"'])
def test_stdin_has_the_relative_name_that_it_has_on_the_judge(check, path):
    report = check({"a.js": JAVASCRIPT.replace('"/dev/stdin"', path)})
    assert (report.verdict, report.notes) == ("AC", []), report


@pytest.mark.parametrize(("partial", "count"), [(True, 60), (False, 12)])
def test_what_one_failing_case_leaves_in_a_host_fails_no_other(check, partial, count):
    cases = dd.suite("dragon")[:count]
    spoil = (
        "if (count == 11) Array.prototype.isSpoilt = true; console.log([].isSpoilt ? -1 : count)"
    )
    text = JAVASCRIPT.replace("console.log(count)", spoil)
    report = check({"a.js": text}, cases, partial=partial)
    assert [run.verdict == "AC" for run in report.results] == [c.answer != "11\n" for c in cases]


ADDRESSES = """#include <algorithm>
#include <map>
#include <string>
#include <vector>
"""


@sanitized
@pytest.mark.parametrize(
    ("extension", "code"),
    [
        ("cpp", "std::fill(&grid[0][0], &grid[101][0], 0);"),
        ("cpp", "std::fill(grid[0], grid[101], 0);"),
        (
            "cpp",
            "std::vector<int> s(3), none; std::map<int, int> m; int *p = &m[7];"
            "std::reverse(&s[0], &s[s.size()]); std::sort(&none[0], &none[0]);",
        ),
        ("c", "for (int *p = &grid[0][0]; p < &grid[101][0]; p++) *p = 0;"),
    ],
    ids=["array", "row", "vector", "C"],
)
def test_the_address_of_an_arrays_end_is_no_memory_error(check, extension, code):
    text = (ADDRESSES if extension == "cpp" else "") + starting_with(extension, code)
    report = check({f"a.{extension}": text})
    assert (report.verdict, report.notes) == ("AC", []), report


@sanitized
@pytest.mark.parametrize(
    "error", ["volatile int i = 101; x = grid[3][i];", "volatile int *p = &grid[101][0]; *p = 0;"]
)
def test_a_real_memory_error_beside_such_an_address_fails_and_is_called_luck(check, error):
    report = check({"a.c": starting_with("c", f"volatile int *end = &grid[101][0]; {error}")})
    assert (report.verdict, report.lines) == ("RE", [6]), report
    assert any("may accept it by luck" in note for note in report.notes)


@sanitized
def test_a_memory_error_in_a_wrong_program_is_not_called_luck(check):
    text = starting_with("c", "volatile int i = 101; x = grid[3][i];").replace("% 4", "% 3")
    assert not any("luck" in note for note in check({"a.c": text}).notes)


@pytest.mark.parametrize(
    ("extension", "code"),
    [
        ("py", "[][0]  # MemoryError"),
        ("py", "raise ValueError('no MemoryError')"),
        ("js", "null.x; // heap out of memory"),
        ("java", 'if (args != null) throw new Error("OutOfMemoryError");'),
    ],
)
def test_a_crash_that_only_mentions_memory_is_a_runtime_error(check, extension, code):
    assert check({f"a.{extension}": starting_with(extension, code)}).verdict == "RE"


@on_linux("the compiler is wrapped in a shell script")
def test_c_may_call_an_undeclared_function_where_the_compiler_has_made_that_an_error(
    check, tmp_path, monkeypatch
):
    real = shutil.which("gcc") or pytest.skip("gcc is not on the path")
    strict = f"""#!/bin/sh
        case "$*" in -v*) exit 1;; esac
        exec {real} -Werror=implicit-function-declaration "$@"
    """
    programs.write(tmp_path, "bin/gcc", strict).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:{os.environ['PATH']}")
    report = check({"a.c": starting_with("c", "memset(grid, 0, sizeof grid);")})
    assert (report.verdict, report.language) == ("AC", "c"), report


def test_a_program_that_passes_only_answers_of_zeros_earns_nothing():
    def no_die(cells, start, commands):
        return [0] * len(dd.Board(cells, start).run(commands))

    report = dd.check("dice", no_die, partial=True, fix=False)
    assert sum(result.verdict == "AC" for result in report.results) > 10
    assert report.score == 0


def test_a_source_with_no_extension_is_known_by_its_text(check):
    assert check({"15685. dragon curve": PYTHON})
    with pytest.raises(ValueError, match="no whole program"):
        check({"notes": "Remember the corners."})


@pytest.mark.parametrize(
    "ending",
    [
        "out = open(1, 'w'); out.write(answer)",
        "import gc; out = open(1, 'w'); out.write(answer); gc.freeze()",
        "class Last:\n    def __del__(self): print(answer)\nlast = Last()",
        "def steps():\n    try: yield\n    finally: print(answer)\nleft = steps(); next(left)",
        "import atexit; atexit.register(print, answer)",
        "import threading; threading.Timer(0.01, print, [answer]).start()",
        "import io, sys; print(answer); sys.stdout = io.StringIO()",
        "import sys; print(answer); sys.stdout.close()",
    ],
)
def test_python_prints_all_that_it_would_print_as_it_shuts_down(check, ending):
    assert check({"main.py": f"answer = {{'3': '4', '4': '11'}}[input()]\n{ending}"})


def test_a_java_package_below_the_main_files_own_is_compiled(check):
    main = "package a; import a.util.Turn;" + programs.JAVA.replace("% 4", "% Turn.WAYS")
    turn = "package a.util; public class Turn { public static final int WAYS = 4; }"
    assert check({"Main.java": main, "util/Turn.java": turn})
