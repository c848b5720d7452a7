"""What works in a learner's own editor and fails on a judge is told as the cause."""

import programs
import pytest

import dicedragon as dd

pytestmark = pytest.mark.usefixtures("no_inquiry")

USER_DIR = """\
import java.io.*;
public class Main {
    public static void main(String[] words) throws Exception {
        System.setIn(new FileInputStream(System.getProperty("user.dir") + "\\\\src\\\\input.txt"));
    }
}
"""
SCANF_S = '#include <stdio.h>\nint main() { int n; scanf_s("%d", &n); }\n'
lacks_scanf_s = programs.not_on_windows("MinGW has scanf_s")


def notes_on(folder, extension, text):
    path = programs.write(folder, f"mine.{extension}", text)
    cases = dd.samples("dragon")[:1]
    return " ".join(dd.check("dragon", path, cases=cases, fix=False, sanitize=False).notes)


@pytest.mark.parametrize(
    ("extension", "text", "cause"),
    [
        ("cpp", "void main() {}\n", "needs `int main`"),
        ("c", '#include <stdio.h>\nvoid main() { printf("%d\\n", 4); }\n', "needs `int main`"),
        ("cpp", "int solution(int n) { return n; }\n", "no `main` function"),
        pytest.param("cpp", SCANF_S, "Use `scanf`", marks=lacks_scanf_s),
        pytest.param("c", SCANF_S, "Use `scanf`", marks=lacks_scanf_s),
        ("cpp", '#include "stdafx.h"\nint main() {}\n', "`stdafx.h` comes with Visual Studio"),
        ("py", "breakpoint()\nprint(input())\n", "`breakpoint()` starts the debugger"),
        ("cpp", "/*\nint main() {}\n*/\n", "Everything in the file is a comment"),
        ("py", '"""\nprint(4)\n"""\n', "Everything in the file is a comment"),
        ("java", USER_DIR, "Read from `System.in`"),
    ],
)
def test_the_habit_behind_a_failure_is_named(tmp_path, extension, text, cause):
    assert cause in notes_on(tmp_path, extension, text)


@pytest.mark.parametrize(
    ("extension", "text"),
    [
        ("c", "// void main() and scanf_s\nint main() { return 3; }\n"),
        ("py", "if False:\n    breakpoint()\nprint(input())\n"),
    ],
)
def test_a_habit_that_did_not_cause_the_failure_is_not(tmp_path, extension, text):
    assert notes_on(tmp_path, extension, text) == ""


READS_IF_THERE = """\
import os
text = open("input.txt").read() if os.path.exists("input.txt") else ""
"""


def test_a_program_that_is_wrong_with_and_without_its_input_file_is_given_the_file(tmp_path):
    assert "It reads a file (input.txt)" in notes_on(
        tmp_path, "py", READS_IF_THERE + "print(len(text))"
    )


def test_an_output_that_changes_by_itself_is_no_sign_of_an_input_file(tmp_path):
    text = 'import time\nif False: open("input.txt")\nprint(time.time_ns())'
    assert "It reads a file" not in notes_on(tmp_path, "py", text)
