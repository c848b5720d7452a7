"""Finding the solution in a folder or a notebook."""

import json
import random

import pytest
from classroom import posix_only

import dicedragon as dd
from dicedragon.problems import find_problem

pytestmark = pytest.mark.usefixtures("no_inquiry")

DICE = """\
n, m, x, y, k = map(int, input().split())
cells = [list(map(int, input().split())) for _ in range(n)]
die = [0] * 6
moves = {1: (0, 1, 3, 1, 0, 5, 4, 2), 2: (0, -1, 2, 1, 5, 0, 4, 3)}
moves |= {3: (-1, 0, 4, 0, 2, 3, 5, 1), 4: (1, 0, 1, 5, 2, 3, 0, 4)}
for command in map(int, input().split()):
    dx, dy, *order = moves[command]
    if 0 <= x + dx < n and 0 <= y + dy < m:
        x, y, die = x + dx, y + dy, [die[face] for face in order]
        die[5], cells[x][y] = (cells[x][y], 0) if cells[x][y] else (die[5], die[5])
        print(die[0])
"""
WRONG = DICE.replace("n, m, x, y", "n, m, y, x")
CRASH = "raise SystemExit(1)\n"
COUNT = """\
def count(curves):
    seen = set()
    for x, y, d, g in curves:
        seen.add(at := x + y * 1j)
        for j in range(2**g):
            seen.add(at := at + (1, -1j, -1, 1j)[(bin(j ^ j >> 1).count("1") + d) % 4])
    return sum(at + 1 in seen and at + 1j in seen and at + 1 + 1j in seen for at in seen)
"""
READ = "print(count([map(int, input().split()) for _ in range(int(input()))]))\n"
DRAGON = COUNT + READ
SUM = "print(sum(map(int, input().split())))\n"


def check(folder, files, path="", problem="dice", **options):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return dd.check(problem, folder / path, cases=dd.suite(problem)[:20], fix=False, **options)


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


@pytest.mark.parametrize(
    ("verdict", "files"),
    [
        ("AC", {"dice-1.py": DICE, "dice.py": WRONG}),
        ("AC", {"a.py": DICE, "dice.py": WRONG}),
        ("AC", {"dice.py": DICE, "__init__.py": "", "venv/lib/site-packages/dice.py": SUM}),
        ("AC", {"test/a.py": DICE, "1000.py": SUM, "big.py": "#" * 2**21, "x.ipynb": "{"}),
        ("AC", {"주사위 굴리기/a.py": DICE, **{f"{n}.py": SUM for n in range(1000, 1040)}}),
        ("WA", {"a.py": WRONG, "b.py": DRAGON, "main.py": SUM}),
        ("RE", {"a.py": CRASH, "b.py": DRAGON}),
        ("RE", {"a.py": CRASH, "test_dice.py": SUM, "env/pyvenv.cfg": "", "env/bin/b.py": SUM}),
        ("CE", {"14499.py": "def", "1000.py": SUM, "build/CMakeFiles/id.c": "int main(){}"}),
        ("RE", {"hw (1).py": CRASH, "hw.py": CRASH * 2}),
    ],
)
def test_the_first_of_these_files_is_found_and_named(tmp_path, verdict, files):
    report, first = check(tmp_path, files), next(iter(files))
    assert (report.verdict, report.to_dict()["source"]) == (verdict, files[first])
    assert f"taken to be {first}," in report.notes[0]


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ({"a.py": CRASH, "b.py": CRASH * 2}, {}, r"a\.py, b\.py.*--file"),
        ({"a.py": CRASH, "b.ipynb": "{"}, {}, "b.ipynb is not a notebook"),
        ({"a.py": DRAGON, "dragon-1.py": CRASH}, {}, "is for dragon, and no solution to dice"),
        ({"README.md": "# Mine"}, {}, r"only README\.md\. Submit"),
        ({"a.pdf": ""}, {}, r"only a\.pdf\. Submit"),
        ({"a.py": DICE}, {"language": "c"}, "no c source"),
        ({"a.py": DICE}, {"file": "b*"}, r"no file matches b\*"),
    ],
)
def test_what_cannot_be_decided_is_an_error_with_a_next_step(tmp_path, files, options, message):
    with pytest.raises(ValueError, match=message):
        check(tmp_path, files, **options)


@pytest.mark.parametrize("path", ["", "src/main.py"])
def test_a_crash_in_a_module_of_the_program_is_quoted_from_that_file(tmp_path, path):
    files = {"src/main.py": "from dragon import count\n" + READ}
    assert check(tmp_path, {**files, "src/dragon.py": COUNT}, path, "dragon")
    files["src/dragon.py"] = COUNT.replace("set()", "[]")
    report = check(tmp_path, files, path, "dragon")
    assert (report.verdict, report.lines, report.to_dict()["file"]) == ("RE", [4], "dragon.py")
    assert "4 >         seen.add" in str(report)


@posix_only
def test_a_link_out_of_the_folder_is_no_companion(tmp_path):
    (tmp_path / "theirs.py").write_text(COUNT)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "squares.py").symlink_to(tmp_path / "theirs.py")
    files = {"main.py": "from squares import count\n" + READ}
    assert check(tmp_path / "mine", files, "main.py", "dragon").verdict == "RE"


@pytest.mark.parametrize(("code", "verdict"), [(DICE, "AC"), (DICE.replace("[0])", "[6])"), "RE")])
def test_the_program_in_a_write_up_is_found_and_keeps_its_line_numbers(tmp_path, code, verdict):
    text = f"# Dice\n```\n4 2 0 0 8\n```\n```python\ndie.pop()\n```\n~~~py\n{code}~~~\nDone."
    report = check(tmp_path, {"README.md": text, "LICENSE": "Use it (freely)."})
    assert (report.verdict, report.lines) == (verdict, [] if report else [19])


def test_a_sketch_in_a_write_up_does_not_rival_a_source(tmp_path):
    report = check(tmp_path, {"README.md": f"```\n{SUM}```", "a.py": CRASH})
    assert "taken to be a.py," in report.notes[0]


def test_a_cell_with_a_typo_is_a_compile_error_and_is_not_skipped_as_prose(tmp_path):
    cells = ["import sys", DICE.replace("* 6", "* 6)")]
    assert check(tmp_path, {"hw.ipynb": notebook(*cells)}, "hw.ipynb").verdict == "CE"


def test_a_glob_overrides_the_choice(tmp_path, cli):
    assert not check(tmp_path, {"src/old.py": WRONG, "dice.py": DICE}, file="o*.py")
    done = cli("check", "dice", ".", "--file", "src/*", "--no-fix")
    assert (done.returncode, "old.py, dice" in done.stdout) == (1, True)


@pytest.mark.parametrize(
    "cells",
    [
        ["%%check dice\n" + WRONG, "%%check 14499\n" + DICE, "%%check dragon\n" + DRAGON],
        ["%%check dice\n" + DICE, "%%check dice --lang\n"],
        ["%%writefile a.py\n" + WRONG, "%%writefile a.py\n" + DICE, "dd.check('dice', 'a.py')"],
        ["%%writefile a.py\n" + DICE[:42], "%%writefile -a a.py\n" + DICE[42:], "print(1)"],
        ["%%writefile a.py\n" + DICE, "%%writefile b.py\n" + DRAGON],
        ["Notes: the die starts with 0 on every face.", DICE, "TODO tidy up!"],
        [WRONG, DICE],
        [DICE, DRAGON],
        ["import sys\ninput = sys.stdin.readline", DRAGON, DICE + "sys.exit()", "print(die)"],
        [DRAGON, *DICE.split("die = [0] * 6\n")[:1], "die = [0] * 6", DICE.split("* 6\n")[1], SUM],
        ["!pip install dicedragon\nimport dicedragon as dd, os; n = os.sep", DICE, "dd.Dice()"],
        [
            "from google.colab import drive\ndrive.mount('/content/drive')",
            "import os, sys\nos.chdir('/content/drive')\nsys.stdin = open('/content/drive/1.txt')",
            "import dicedragon\nfor command in dicedragon.samples('dice'):\n    print(command)",
            DICE,
        ],
    ],
)
def test_a_right_notebook_passes(tmp_path, cells):
    assert check(tmp_path, {"hw.ipynb": notebook(*cells)}, "hw.ipynb")


@pytest.mark.parametrize("function", [None, "count"])
def test_a_notebook_that_checks_its_own_function_passes(tmp_path, function):
    cells = ["import dicedragon as dd", COUNT, "it = dd.check('dragon', count)\nit.assert_passed()"]
    assert check(tmp_path, {"hw.ipynb": notebook(*cells)}, "hw.ipynb", "dragon", function=function)


def test_no_notebook_gives_anything_but_a_source_or_a_clear_error():
    from dicedragon.sources.reading import read_sources

    pieces = ["%%check", "%%writefile", "%%time", " dice", " a.py", " -a", " --language", " c", ";"]
    pieces += ["\n", "\r", "\0", "\ud800", "import dicedragon", "!", "%ls", "if 1:", " ", "'", "\\"]
    choose = random.Random(0).choices
    for _ in range(500):
        cells = ["".join(choose(pieces, k=6)) for _ in range(3)]
        files = {"a.ipynb": lambda _, cells=cells: notebook(*cells).encode()}
        for source in read_sources(find_problem("dice"), files, "a.ipynb", None, None):
            assert len(source.origins) == source.text.count("\n")
