"""A program in a JVM, a Node or a Python that stays up behaves as in a process of its own."""

import sys

import programs
import pytest
from programs import JAVA, JAVASCRIPT, PYTHON, SANITIZE, not_on_macos, on_linux, starting_with

import dicedragon as dd
from dicedragon.problems import find_problem
from dicedragon.running.context import RunContext
from dicedragon.running.options import Options
from dicedragon.running.programs import open_program
from dicedragon.sources import Source

pytestmark = pytest.mark.usefixtures("no_inquiry")

needs_memory_figures = not_on_macos("memory tells hosted runs apart, and is not measured there")
needs_processor_time = not_on_macos("there a trial's few milliseconds go by the clock")

SAMPLES = dd.samples("dragon")
"""Their first two answers are 4 and 11, so `count == 11` picks out the second case."""
PRINT = "System.out.println(count);"
READ = 'require("fs").readFileSync("/dev/stdin", "utf8")'
SOLVE = f"function solve(text) {{ {JAVASCRIPT.replace(READ, 'text')} }}\n"


@pytest.fixture
def check(tmp_path):
    def run(extension, text, **options):
        path = programs.write(tmp_path, f"Main.{extension}", text)
        return dd.check("dragon", path, cases=SAMPLES, fix=False, **options)

    return run


def hosted(report):
    """A run in a host has no memory of its own to measure."""
    return sum(result.memory is None and result.verdict != "SKIP" for result in report.results)


def java_ending(code):
    return "import java.io.*;\n" + JAVA.replace(PRINT, code)


def python_ending(code):
    """The right program, and then some code that may use its answer, `count`."""
    start, _, answer = PYTHON.rpartition("print")
    return f"import sys\n{start}count = {answer}\nprint(count)\n{code}\n"


PROGRAMS_THAT_A_HOST_CAN_RUN = {
    "static fields": (
        "java",
        JAVA.replace("int count = 0;", "").replace("Main {", "Main { static int count;"),
    ),
    "System.exit": (
        "java",
        java_ending(f"try {{ {PRINT} System.exit(0); }} finally {{ System.out.println(-1L); }}"),
    ),
    "a thread that outlasts main": (
        "java",
        java_ending(
            "int n = count; new Thread(() -> { try { Thread.sleep(20); } catch (Exception e) {} "
            "System.out.println(n); }).start();"
        ),
    ),
    "descriptors, closed": (
        "java",
        java_ending(
            "in.close(); var out = new PrintWriter(new FileOutputStream(FileDescriptor.out));"
            "out.print(count); out.close();"
        ).replace("(System.in)", "(new FileInputStream(FileDescriptor.in))"),
    ),
    "System.out, and then its descriptor": (
        "java",
        java_ending(
            'byte[] digits = ("" + count).getBytes(); System.out.write(digits, 0, 1);'
            "new FileOutputStream(FileDescriptor.out).write(digits, 1, digits.length - 1);"
        ),
    ),
    "System.out, closed": ("java", java_ending(f"{PRINT} System.out.close(); {PRINT}")),
    "attributes of modules": (
        "py",
        "import math, sys\n"
        "assert not hasattr(math, 'seen') and math.pi > 3 and input.__name__ == 'input'\n"
        "math.seen, math.pi, __builtins__.input = True, 0, sys.stdin.readline\n" + PYTHON,
    ),
    "open(0)": ("py", "input = open(0).readline\n" + PYTHON),
    "globals": ("js", JAVASCRIPT.replace("let count = 0", "globalThis.count ||= 0")),
    "readFileSync(0)": ("js", SOLVE + 'solve(require("node:fs").readFileSync(0).toString())'),
    "readline": (
        "js",
        SOLVE
        + 'const all = []; require("readline").createInterface({ input: process.stdin, output: '
        'process.stdout }).on("line", (line) => all.push(line)).on("close", () => {'
        'solve(all.join("\\n")); process.exit(); console.log(1); });',
    ),
    "stdin's events": (
        "js",
        SOLVE + 'let all = ""; process.stdin.on("data", (it) => (all += it));'
        'process.on("exit", () => solve(all)); process.memoryUsage();',
    ),
    "await": (
        "js",
        SOLVE + '(async () => { let all = ""; for await (const line of require("readline")'
        '.createInterface(process.stdin)) all += line + "\\n"; solve(all); })();',
    ),
}


@needs_memory_figures
@pytest.mark.parametrize("habit", PROGRAMS_THAT_A_HOST_CAN_RUN)
def test_a_host_gives_each_case_a_fresh_start(check, habit):
    report = check(*PROGRAMS_THAT_A_HOST_CAN_RUN[habit])
    assert (report.verdict, hosted(report)) == ("AC", 3), report


@needs_memory_figures
@pytest.mark.parametrize(
    ("extension", "text"),
    [
        pytest.param(
            "java",
            JAVA.replace("(System.in)", '(new java.io.FileInputStream("/dev/stdin"))'),
            marks=programs.not_on_windows("Java has no /dev/stdin there"),
        ),
        ("java", JAVA.replace(PRINT, f"{PRINT} Runtime.getRuntime().exit(0);")),
        ("js", starting_with("js", 'require("crypto").randomInt(9); process.memoryUsage();')),
        pytest.param("py", "import decimal\n" + PYTHON, marks=on_linux("only Linux has forks")),
        ("mjs", 'import fs from "fs";' + JAVASCRIPT.replace('require("fs")', "fs")),
    ],
    ids=["/dev/stdin", "Runtime.exit", "crypto", "decimal", "a module"],
)
def test_a_program_that_a_host_cannot_serve_runs_alone(check, extension, text):
    report = check(extension, text)
    assert (report.verdict, hosted(report)) == ("AC", 0), report


@needs_memory_figures
@pytest.mark.parametrize(
    ("extension", "text", "verdict"),
    [
        ("java", JAVA.replace(PRINT, f"{PRINT} System.exit(count == 11 ? 3 : 0);"), "RE"),
        (
            "java",
            java_ending(
                "PrintWriter out = new PrintWriter(System.out); out.print(count);"
                "if (count != 11) out.flush();"
            ),
            "WA",
        ),
        ("js", JAVASCRIPT + "if (count == 11) process.exitCode = 1;", "RE"),
        ("js", JAVASCRIPT + "if (count == 11) setTimeout(() => null.x);", "RE"),
        ("py", python_ending("if count == 11: exit(3)"), "RE"),
        ("py", python_ending("if count == 11: sys.stdout = object()"), "RE"),
        ("py", python_ending("if count == 11: sys.stdout = open(1, 'w')"), "WA"),
        pytest.param(
            "py",
            python_ending(
                "if count == 11: exec('import threading as t; t.Timer(0.05, print, [0]).start()')"
            ),
            "WA",
            marks=on_linux("only Linux has forks"),
        ),
    ],
    ids=[
        "status",
        "unflushed",
        "exitCode",
        "late error",
        "exit",
        "no flush method",
        "stdout reopened",
        "exec",
    ],
)
def test_a_host_passes_nothing_that_would_fail_alone(check, extension, text, verdict):
    first, second, *_ = check(extension, text).results
    assert (first.verdict, second.verdict) == ("AC", verdict)
    assert second.memory, "the failure was not confirmed in a process of its own"


def program_of(tmp_path, extension, text):
    programs.write(tmp_path, f"a.{extension}", "")
    given = Source.from_text(f"a.{extension}", text)
    return open_program(
        find_problem("dragon"), given, SAMPLES, Options(sanitize=SANITIZE), RunContext(jobs=1)
    )


def verdicts_of(tmp_path, text, cases):
    """The verdicts of a Python program's cases, which run one after another."""
    with program_of(tmp_path, "py", text) as program:
        return [result.verdict for result in program.run(cases, 5, for_partial_credit=True)]


@pytest.mark.parametrize(
    ("setting", "use"),
    [
        ("sys.setrecursionlimit(9000)", "(down := lambda n: n and down(n - 1))(2000)"),
        pytest.param(
            "sys.set_int_max_str_digits(0)",
            "str(10**5000)",
            marks=pytest.mark.skipif(sys.version_info < (3, 10, 7), reason="it has no such limit"),
        ),
        ("import math; math.table = []", "import math; math.table"),
        ("__builtins__.table = []", "table"),
        ("import collections.abc", "import collections; collections.abc"),
        pytest.param(
            "import decimal; decimal.getcontext().prec = 50",
            "import decimal; assert decimal.getcontext().prec == 50",
            marks=on_linux("only Linux has forks"),
        ),
    ],
    ids=["recursion", "digits", "attribute", "builtin", "submodule", "decimal"],
)
def test_no_python_case_passes_by_what_an_earlier_one_has_set(tmp_path, setting, use):
    text = python_ending(f"if count == 4: {setting}\nelse: {use}")
    assert verdicts_of(tmp_path, text, [SAMPLES[0], *SAMPLES[:2]]) == ["AC", "AC", "RE"]


def test_no_python_case_fails_by_what_an_earlier_one_has_set(tmp_path):
    text = "import math\nassert math.pi\n" + python_ending("if count == 11: math.pi = 0; 1 / 0")
    first, failing = SAMPLES[:2]
    with program_of(tmp_path, "py", text) as program:
        results = list(program.run([first, failing, first, failing, failing, first], 5))
    assert [result.verdict for result in results] == ["AC", "RE", "AC", "RE", "RE", "AC"]
    assert results[-1].memory is None, "the host was given up"


def test_a_host_that_passes_what_the_first_case_fails_alone_is_not_believed(tmp_path):
    text = python_ending("assert '_host' in sys.modules")
    assert verdicts_of(tmp_path, text, SAMPLES) == ["RE"] * len(SAMPLES)


@on_linux("only Linux tells the peak of a host")
def test_a_peak_of_memory_between_two_looks_breaks_the_limit_in_a_host_too(check):
    usual = check("py", PYTHON).results[0].memory
    text = python_ending("if count == 11: b'x' * (8 << 20)")
    first, second, *_ = check("py", text, memory_limit=usual + 5).results
    assert (first.verdict, second.verdict) == ("AC", "MLE")


@pytest.mark.parametrize(
    ("code", "verdict"), [("while True: pass", "TLE"), ("print('x' * 9_000_000)", "OLE")]
)
def test_pythons_host_holds_a_case_to_the_limits(check, code, verdict):
    text = python_ending(f"if count == 11:\n    {code}")
    first, second, *_ = check("py", text, time_limit=0.3).results
    assert (first.verdict, second.verdict) == ("AC", verdict)


SMUGGLERS = {
    "js": 'const p = require("path"); console.error(p.seen); p.seen = "the secret";' + JAVASCRIPT,
    "py": "import collections\n"
    + python_ending(
        "print(vars(collections.Counter).get('seen'), file=sys.stderr)\n"
        "collections.Counter.seen = 'the secret'"
    ),
}


@pytest.mark.parametrize("extension", SMUGGLERS)
def test_a_host_that_has_seen_secret_cases_is_ended_before_feedback(tmp_path, extension):
    with program_of(tmp_path, extension, SMUGGLERS[extension]) as program:
        assert "the secret" in list(program.run(SAMPLES, 5))[-1].stderr
        program.stop_hosts()
        assert "the secret" not in next(program.run(SAMPLES, 5)).stderr


@on_linux("only Linux grades")
def test_no_student_meets_what_another_has_left_in_a_host(tmp_path):
    leaves = python_ending("import collections; collections.Counter.seen = True")
    finds = python_ending("import collections; assert not hasattr(collections.Counter, 'seen')")
    programs.write(tmp_path, "class/a.py", leaves)
    programs.write(tmp_path, "class/b.py", finds)
    rows = dd.grade("dragon", tmp_path / "class", cases=SAMPLES, jobs=1).rows
    assert [row["verdict"] for row in rows] == ["AC", "AC"]


@needs_processor_time
@pytest.mark.parametrize("extension", programs.SOURCES)
def test_other_texts_are_tried_in_a_batch_until_one_is_right(tmp_path, extension):
    right = programs.SOURCES[extension]
    # Java's compiler rejects code after `while (true)`.
    loops = {"py": "while 1: pass", "java": "while (Math.abs(1) > 0);"}
    endless = starting_with(extension, loops.get(extension, "while (1);"))
    texts = [right.replace("% 4", "% 3"), f"{right} oops oops", endless, right]
    with program_of(tmp_path, extension, right) as program:
        wrong, broken, stopped, same = program.try_candidates([*texts, *texts], SAMPLES[:2])
    assert len(wrong) == 1 and wrong[0].strip() != "4"
    assert not any(broken)
    assert stopped == [None]
    assert [output.strip() for output in same] == ["4", "11"]


MERGEABLE_PROGRAM = r"""#include <stdio.h>
#define EACH(i) for (int i = 0; i < 2; i++)
const int SIZE = 3, table[SIZE] = {1, 2, 3};
int twice(int n) { return 2 * n; }
int main() {
    int sum = table[1], last[2] = {4, 5};
    EACH(i) { sum += last[i]; }
    switch (sum % 2) { case 0: sum += 10; case 1: sum += 20; }
    if (sum > 99) sum = 0; else sum = twice(sum);
    printf("%d", sum);
}"""
EDITS = [
    ("", "", "62"),
    ("{1, 2, 3}", "{1, 4, 3}", "66"),
    ("SIZE = 3", "SIZE = 4", "62"),
    ("2 * n", "3 * n", "93"),
    ("table[1]", "table[0]", "80"),
    ("table[1]", "table[0] + missing", None),
    ("{4, 5}", "{6, 5}", "66"),
    ("EACH(i) {", "EACH(i) if (i) {", "54"),
    ("sum += last[i];", "int sum = 0; sum += last[i];", "64"),
    ("case 1: sum += 20;", "case 1: break; sum += 20;", "22"),
    ("sum > 99", "sum > 9", "0"),
]


@needs_processor_time
@pytest.mark.parametrize("jump", ["", "goto on; on:;"], ids=["merged", "with a label"])
def test_each_text_of_a_c_batch_does_what_it_would_alone(tmp_path, jump):
    text = MERGEABLE_PROGRAM.replace("printf(", f"{jump} printf(")
    texts = [text.replace(old, new) for old, new, _ in EDITS] + [
        text.replace("printf(", "int a; printf(")
    ]
    with program_of(tmp_path, "c", text) as program:
        outputs = program.try_candidates(texts, SAMPLES[:1])
    assert outputs == [[output] if output else [] for *_, output in EDITS] + [["62"]]


@needs_memory_figures
def test_a_stream_that_one_case_closed_is_not_closed_again_under_a_later_one(tmp_path):
    text = starting_with("java", "System.gc(); Thread.sleep(5);").replace(
        PRINT, f"{PRINT} in.close();"
    )
    with program_of(tmp_path, "java", text) as program:
        results = list(program.run(SAMPLES * 2, 5))
    assert [(result.verdict, result.memory) for result in results[1:]] == [("AC", None)] * 7


def test_a_batch_is_given_up_at_its_deadline_and_the_program_still_runs(tmp_path):
    with program_of(tmp_path, "c", programs.C) as program:
        assert program.try_candidates([programs.C] * 3, SAMPLES, deadline=0) == [[], [], []]
        assert {result.verdict for result in program.run(SAMPLES, 5)} == {"AC"}
        assert program.notes(None) == []


@on_linux("only Linux grades")
def test_a_compiler_that_is_shared_keeps_submissions_apart(tmp_path):
    programs.write(tmp_path, "class/a/Main.java", JAVA + "class Helper { static int n; }")
    programs.write(tmp_path, "class/b/Main.java", starting_with("java", "Helper.n++;"))
    programs.write(tmp_path, "class/c/Main.java", JAVA)
    rows = dd.grade("dragon", tmp_path / "class", cases=SAMPLES, jobs=1).rows
    assert [row["verdict"] for row in rows] == ["AC", "CE", "AC"]
