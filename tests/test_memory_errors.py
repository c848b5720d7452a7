"""C and C++ also run sanitized."""

import json
import shutil
import sys

import programs
import pytest
from programs import starting_with

import dicedragon as dd
from dicedragon.running.languages.c.sanitized import SanitizedBuild

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="tried with GCC's sanitizers")

SAMPLES = dd.samples("dragon")[:2]
INSERTED_LINE = 6
"""The line at which `starting_with` inserts its code."""
VECTOR = "#include <vector>"


@pytest.fixture
def check(tmp_path):
    def run(extension, text, cases=SAMPLES, **options):
        path = programs.write(tmp_path, f"a.{extension}", text)
        return dd.check("dragon", path, cases=cases, fix=False, **options)

    return run


def with_vectors(code):
    return (
        starting_with("cpp", code)
        .replace("#include <iostream>", VECTOR)
        .replace("std::cout << count", 'printf("%d", count)')
        .replace("stdlib.h", "stdio.h")
    )


@pytest.mark.parametrize(
    ("extension", "text", "cause"),
    [
        (
            "c",
            starting_with("c", "volatile int i = 101; x = grid[3][i];"),
            "101 is out of bounds for size 101",
        ),
        (
            "c",
            starting_with("c", "volatile int *p = malloc(5 * sizeof(int)); p[5] = 1;"),
            "5 is out of bounds for size 5",
        ),
        (
            "cpp",
            with_vectors(
                "static std::vector<int> all[10]; volatile int i = 10; x = all[i].size();"
            ),
            "10 is out of bounds for size 10",
        ),
        (
            "cpp",
            with_vectors("std::vector<int> v(3); v.reserve(9); v[4] = 1;"),
            "4 is out of bounds for size 3",
        ),
        (
            "cpp",
            with_vectors("std::vector<int> v(1); int &r = v[0]; v.push_back(1); x = r;"),
            "has been freed",
        ),
    ],
    ids=["row", "malloc", "array of vectors", "vector", "freed"],
)
def test_a_memory_error_that_prints_the_right_answer_is_a_runtime_error(
    check, extension, text, cause
):
    report = check(extension, text)
    assert (report.verdict, report.lines) == ("RE", [INSERTED_LINE]), report
    assert cause in report.results[0].cause
    assert report.results[0].output == "4"


def test_a_short_array_fails_only_where_it_is_overrun_and_only_if_sanitized(check):
    short = programs.C.replace("steps[1024],", "steps[1000], spare[99],")
    cases = [SAMPLES[0], dd.Case("dragon", "1 50 50 0 10")]
    report = check("c", short, cases)
    assert [result.verdict for result in report.results] == ["AC", "RE"]
    assert (report.lines, "index 1000" in report.results[1].cause) == ([11], True)
    harmless = starting_with("c", "volatile int i = 101; x = grid[3][i];")
    assert check("c", harmless, sanitize=False)


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [("count = 0;", "count;", "count"), ("count = 0;", "count = 0; char grid[101][101];", "grid")],
)
def test_an_unset_variable_that_changes_the_answer_fails_with_its_line(check, old, new, name):
    report = check("c", programs.C.replace(old, new))
    assert (report.verdict, report.lines) == ("WA", [5]), report
    assert any(f"`{name}` on line 5 is never given a first value" in note for note in report.notes)


def test_a_sanitized_build_that_hangs_is_not_run_on_every_case(check, monkeypatch):
    runs, run = [], SanitizedBuild._run
    monkeypatch.setattr(SanitizedBuild, "_run", lambda *all: runs.append(all) or run(*all))
    text = "int main(void) {\n#ifndef __OPTIMIZE__\n  for (;;);\n#endif\n}\n"
    assert check("c", text).verdict == "WA"
    assert 1 <= len(runs) < 30


def test_a_memory_error_is_found_after_passing_cases_whose_sanitized_run_hung(check):
    hangs_or_overflows = """
    #ifndef __OPTIMIZE__
        if (y == 77) for (;;);
    #endif
        volatile int column = y == 77 ? 0 : 101; count = grid[3][column];"""
    text = programs.C.replace("steps, &g);", "steps, &g);" + hangs_or_overflows)
    hanging = [dd.Case("dragon", f"1\n{x} 77 0 0\n") for x in range(4)]
    assert check("c", text, cases=[*hanging, SAMPLES[0]]).verdict == "RE"


def test_a_program_that_prints_its_run_time_is_not_told_of_an_unset_variable(check):
    timed = "#include <time.h>\n" + programs.C.replace("return 0;", 'printf(" %ld", clock());')
    report = check("c", timed)
    assert report.verdict == "WA"
    assert not [note for note in report.notes if "never set" in note or "first value" in note]


def test_warnings_that_matter_become_notes(check):
    code = "switch (rand() % 1) { case 0: x = 1; case 1: y = 2; }"
    text = starting_with("cpp", code) + "int unused(int n) { if (n) return 1; }\n"
    notes = check("cpp", text).notes
    assert [("`break`" in note, "line 6" in note) for note in notes[:1]] == [(True, True)]
    assert ["without returning" in note for note in notes[1:]] == [True]


def test_limits_apply_to_the_ordinary_build(check):
    heavy = "static volatile char big[40 << 20]; for (x = 0; x < 40 << 20; x += 4096) big[x] = 1;"
    assert check("c", starting_with("c", heavy), memory_limit=50)


def test_a_compiler_without_sanitizers_says_so(check, tmp_path, monkeypatch):
    real = shutil.which("gcc") or pytest.skip("gcc is not on the path")
    script = f'#!/bin/sh\ncase "$*" in *-fsanitize*|-v*) exit 1;; esac\nexec {real} "$@"'
    programs.write(tmp_path, "bin/gcc", script).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    report = check("c", programs.C)
    assert (report.verdict, ["sanitizers do not work" in note for note in report.notes]) == (
        "AC",
        [True],
    )


def test_a_program_that_imitates_a_sanitizer_breaks_nothing(check):
    scraps = [
        *(
            "ERROR: AddressSanitizer: heap-buffer-overflow ",
            "is located 0 bytes after ",
            "0",
            "9" * 30,
        ),
        *(
            "global variable 'grid' ",
            " of size ",
            "[8, 8) 'steps' ",
            "at offset 3",
            "READ of size 4 ",
        ),
        *(
            "runtime error: index ",
            " out of bounds for size ",
            "Main.c:",
            "\\n #0 0x1 ",
            "<blink>\\033",
        ),
    ]
    code = f"const char *scraps[] = {{{', '.join(map(json.dumps, scraps))}}};".replace("\\\\", "\\")
    code += 'scanf("%d %d %d", &n, &x, &y); srand(101 * x + y);'
    code += f"for (n = 0; n < 300; n++) fputs(scraps[rand() % {len(scraps)}], stderr); abort();"
    report = check("c", starting_with("c", code), dd.suite("dragon")[:30], partial=True)
    assert {result.verdict for result in report.results} == {"RE"}
    assert "<blink>" not in report._repr_html_()
    assert "\033" not in str(report)
