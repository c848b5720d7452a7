"""Each way of checking, at the usual size and at ten times that."""

import shutil
import tempfile
from pathlib import Path

import programs
import solutions
from grading import grade, write_class
from IPython import InteractiveShell
from judging import PEERS, learner_programs, run, run_dicedragon
from measure import cells, duration, heading, seconds

import dicedragon as dd

SLIP = {solutions.CLEAR: "pass"}
FILLERS = {
    "py": "def unused{0}(a, b):\n    total = a * {0} + b\n    return total % 7\n\n",
    "js": "function unused{0}(a, b) {{\n  const total = a * {0} + b;\n  return total % 7;\n}}\n",
    "c": "int unused{0}(int a, int b) {{\n  int total = a * {0} + b;\n  return total % 7;\n}}\n",
    "java": "class Unused{0} {{\n  int total = {0};\n  int get() {{ return total % 7; }}\n}}\n",
}


def lengthened(extension, text):
    """The text with 2,000 more lines, which nothing calls."""
    return text + "\n" + "".join(map(FILLERS[extension.replace("cpp", "c")].format, range(500)))


def best(work):
    return duration(min(seconds(work) for _ in range(2)))


def files(folder):
    for extension in PEERS:
        texts = [learner_programs("dice", extension, is_right)[0] for is_right in (True, False)]
        texts += [lengthened(extension, text) for text in texts]
        paths = [programs.write(folder, f"{i}/a.{extension}", it) for i, it in enumerate(texts)]
        times = [best(lambda it=it: run_dicedragon(folder, "check", "dice", it)) for it in paths]
        cells(f"`dicedragon check`, .{extension}", *times)


def in_python(folder):
    functions = [solutions.edited("dice", edits) for edits in ({}, SLIP)]
    functions += [lengthened("py", text) for text in functions]
    scripts = [text + programs.DICE.removeprefix(solutions.DICE) for text in functions]
    shell = InteractiveShell.instance()
    shell.run_line_magic("load_ext", "dicedragon")

    def timed_function(text):
        shell.run_cell(text, store_history=True)
        return best(lambda: dd.check("dice", shell.user_ns["solution"]))

    cells("`dd.check`, a function", *map(timed_function, functions))
    cells(
        "`%%check`",
        *(best(lambda it=it: shell.run_cell_magic("check", "dice", it)) for it in scripts),
    )

    run_dicedragon(folder, "export", "dice", "--format", "gradescope", "-o", "a.zip")
    shutil.unpack_archive(folder / "a.zip", folder / "source")

    def timed_submission(text):
        programs.write(folder, "submission/a.py", text)
        return best(lambda: run(folder, "bash", "source/run_autograder"))

    cells("the exported autograder, .py", *map(timed_submission, scripts))


def classes(folder):
    heading("`grade`, Python", "time", "peak memory")
    for count in (200, 2000):
        write_class(folder, {"py": count})
        time, peak = grade(folder, f"results-{count}")
        cells(f"{count} students", duration(time), f"{peak} MB")
    again = [grade(folder, "results-2000") for _ in range(20)]
    for label, (time, peak) in [
        ("the same download again", again[0]),
        ("the 20th time", again[-1]),
    ]:
        cells(label, duration(time), f"{peak} MB")


def main():
    heading("", "right", "wrong", "right, 2,000 lines", "wrong, 2,000 lines")
    for part in (files, in_python, classes):
        with tempfile.TemporaryDirectory() as folder:
            part(Path(folder))
