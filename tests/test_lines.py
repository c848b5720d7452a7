"""The line of a failure, and the real cause."""

import sys

import programs
import pytest
import solutions
from programs import JAVASCRIPT, SANITIZE, SOURCES, starting_with

import dicedragon as dd

pytestmark = pytest.mark.usefixtures("no_inquiry")

SAMPLES = dd.samples("dragon")[:2]
FIRST = {"py": 1, "c": 6, "cpp": 6, "java": 4, "js": 1}
"""The line of the code that a program starts with."""


@pytest.fixture
def check(tmp_path):
    def run(extension, text, **options):
        path = programs.write(tmp_path, f"mine.{extension}", text)
        return dd.check("dragon", path, cases=SAMPLES, fix=False, sanitize=SANITIZE, **options)

    return run


@pytest.mark.skipif(sys.platform == "darwin", reason="needs addr2line")
@pytest.mark.parametrize(
    ("extension", "code", "verdict"),
    [
        *((extension, "oops oops oops;", "CE") for extension in SOURCES),
        ("py", "int('x')", "RE"),
        (
            "c",
            "volatile int zero = 0; zero = rand() / zero;",
            "RE",
        ),
        ("cpp", "std::string().at(3);", "RE"),
        ("java", 'Integer.parseInt("x");', "RE"),
        ("js", "null.x;", "RE"),
        ("py", "while True: pass", "TLE"),
        ("c", "while (1) rand();", "TLE"),
        ("java", "while (args.length == 0) Math.random();", "TLE"),
        ("js", "for (let i = 0; i < 1; ) Math.random();", "TLE"),
    ],
)
def test_a_failure_is_blamed_on_its_line(check, extension, code, verdict):
    gap = "\n\n"
    report = check(
        extension,
        gap + starting_with(extension, code),
        time_limit=0.4 if verdict == "TLE" else None,
    )
    assert (report.verdict, report.lines) == (verdict, [FIRST[extension] + len(gap)]), report
    assert code[:30] in str(report)


@pytest.mark.parametrize(
    ("extension", "text", "note"),
    [
        pytest.param(
            "cpp",
            "#include <algorithm>\n" + starting_with("cpp", "std::ranges::fill(steps, 0);"),
            None,
            marks=pytest.mark.skipif(not programs.has_cpp20(), reason="this g++ has no C++20"),
        ),
        ("c", programs.CPP, "ran as C++"),
        ("js", starting_with("js", "process.memoryUsage().rss.toFixed();"), None),
        ("py", starting_with("py", "# open('input.txt')\n'''open(\"in.txt\")'''"), None),
        (
            "c",
            starting_with(
                "c", 'freopen("input.txt", "r", stdin); scanf("%*[ ]\\n"); char *s = "a.b";'
            ),
            "reads a file (input.txt) and",
        ),
    ],
    ids=["C++20", "C++ as C", "memoryUsage", "a comment", "a format"],
)
def test_a_right_program_gets_only_true_notes(check, extension, text, note):
    report = check(extension, text)
    assert report, report
    assert [note in each for each in report.notes] == ([True] if note else [])


@pytest.mark.parametrize(
    ("extension", "text", "note"),
    [
        (
            "c",
            starting_with("c", 'freopen("output.txt", "w", stdout);'),
            "writes to a file (output.txt)",
        ),
        ("py", programs.PYTHON.replace("int(input())", 'int(input("N="))'), 'prompt "N="'),
        ("c", starting_with("c", 'printf("N? ");'), 'prompt "N?"'),
        ("js", JAVASCRIPT.replace(".trim()", ""), "Call trim()"),
        ("py", solutions.DRAGON, "--function solution"),
        ("py", "# to do\n", "Everything in the file is a comment"),
        ("cpp", "", "no code in it"),
    ],
    ids=["output.txt", "input(prompt)", "printf(prompt)", "trim", "solution", "empty", "empty C++"],
)
def test_a_habit_that_fails_gets_its_note(check, extension, text, note):
    report = check(extension, text)
    assert not report
    assert any(note in each for each in report.notes), report


@pytest.mark.parametrize(
    ("code", "version"),
    [
        ("from itertools import batched", (3, 12)),
        ('f"{ {"a": 1}["a"] }"', (3, 12)),
        ("type Grid = list", (3, 12)),
        ("import heapq; heapq.heappush_max", (3, 14)),
    ],
)
def test_what_is_newer_than_this_python_is_named_as_that(check, code, version):
    report = check("py", starting_with("py", code))
    needed = ["needs Python {}.{}".format(*version) in note for note in report.notes]
    assert needed == ([True] if sys.version_info < version else [])


@pytest.mark.parametrize(
    "files",
    [
        {
            "main.py": "from lib import die\n" + programs.PYTHON,
            "lib/die.py": "import script",
            "script.py": "",
        },
        {
            "main.cpp": '#include "die.h"\n' + starting_with("cpp", "roll();"),
            "die.h": "void roll();",
            "die.cpp": "void roll() {}",
        },
        {
            "Main.java": starting_with("java", "new Die();"),
            "Die.java": "class Die {}",
            "Other.java": "?",
        },
        {"main.js": 'require("./die").roll();' + JAVASCRIPT, "die.js": "exports.roll = () => 0;"},
    ],
    ids=lambda files: next(iter(files)),
)
def test_a_program_may_be_several_files(tmp_path, files):
    main, *_ = [programs.write(tmp_path, name, text) for name, text in files.items()]
    report = dd.check("dragon", main, cases=SAMPLES, sanitize=SANITIZE)
    assert (report.verdict, report.notes) == ("AC", []), report
