"""The line and the fix."""

import dataclasses
import re
import shutil

import pytest
from learners import DICE, DRAGON, spoiled
from own_problems import ELEVATOR_PROGRAM, EXAMPLES, SUM_PROGRAM, solve_sum, sum_problem, write

import dicedragon as dd
from dicedragon.checking.repair import repaired
from dicedragon.problems import find_problem
from dicedragon.running.options import Options
from dicedragon.running.programs import Program, open_program
from dicedragon.sources import Source

EXTENSIONS = {"python": "py", "javascript": "js"}
TOOLS = {"c": "gcc", "cpp": "g++", "java": "javac", "javascript": "node"}
BOUNDS = ("nx >= n or ny >= m", "nx > n or ny > m")
UNCLEARED = ("        cells[x][y] = 0\n", "")
FACES = "top, north, east, west, south, bottom"
START = ("x, y, k =", "y, x, k =")


@pytest.fixture(autouse=True)
def no_last_resort(monkeypatch):
    """Bounds a search by its work alone. Under Wine on a busy machine, one can take a minute."""
    monkeypatch.setitem(repaired.__kwdefaults__, "seconds", 3600)


@pytest.fixture
def batches(monkeypatch):
    """The texts and the cases of each batch of candidates that is run."""
    made, try_candidates = [], Program.try_candidates

    def record(program, texts, cases, *rest):
        made.append((texts, cases))
        return try_candidates(program, texts, cases, *rest)

    monkeypatch.setattr(Program, "try_candidates", record)
    return made


def checked(tmp_path, problem, text, language="python"):
    if language in TOOLS and not shutil.which(TOOLS[language]):
        pytest.skip(f"{TOOLS[language]} is not on the path")
    path = tmp_path / f"Main.{EXTENSIONS.get(language, language)}"
    path.write_bytes(text.encode())
    report = dd.check(problem, path)
    assert path.read_bytes() == text.encode()
    return report


@pytest.mark.parametrize(
    ("slips", "lines"),
    [
        ([("west, top, east, bottom", "west, top, east, east")], [11]),
        ([BOUNDS], [7]),
        ([UNCLEARED], [21]),
        ([("[y] = 0", "[y] = 1"), ("print(top)", "print(bottom)")], [22, 23]),
        ([START, BOUNDS, UNCLEARED], [1, 7, 21]),
    ],
)
def test_slips_get_their_lines_and_the_text_that_was_meant(tmp_path, slips, lines):
    report = checked(tmp_path, "dice", spoiled(DICE, *slips))
    assert (report.lines, report.fix.source) == (lines, DICE)


def test_the_hint_for_a_missing_line_does_not_blame_the_line_above(tmp_path):
    path = tmp_path / "main.py"
    path.write_text(spoiled(DICE, UNCLEARED), encoding="utf-8")
    text = " ".join(str(dd.check("dice", path, hint=True)).split())
    assert "Something is missing after line 21." in text
    assert "Work out what to add after line 21" in text


EXCHANGE = DICE[DICE.index("    if cells[x][y] == 0") : DICE.index("    print(top)")]
STEP = DICE[DICE.index("    nx = x +") : DICE.index("    if command == 1")]
IN_BRANCHES = """\
    if command <= 2:
        y += 3 - 2 * command
    else:
        x += 2 * command - 7
    if x < 0 or y < 0 or x >= n or y >= m:
        continue
"""


@pytest.mark.parametrize(
    "slip",
    [
        (EXCHANGE, "    bottom, cells[x][y] = cells[x][y], bottom\n"),
        (EXCHANGE, "    was = bottom\n    bottom = cells[x][y]\n    cells[x][y] = was\n"),
        ("cells = [", "x -= 1\ny -= 1\ncells = ["),
        ("top = north = east = west = south = bottom = 0", f"{FACES} = 1, 2, 3, 4, 5, 6"),
        ("print(top)", "print(bottom)"),
    ],
)
def test_a_diagnosed_mistake_has_its_remedy_among_the_first_edits(tmp_path, batches, slip):
    report = checked(tmp_path, "dice", spoiled(DICE, slip))
    assert report.fix.source.count("cells[x][y] = 0") == 1
    assert report.fix.source in batches[0][0]
    assert [edit.mends for edit in report.edits] == [(report.mistake.name,)]


def test_several_diagnosed_mistakes_are_mended_at_once(tmp_path, batches):
    assert checked(tmp_path, "dice", spoiled(DICE, BOUNDS, UNCLEARED)).fix.source == DICE
    assert DICE in batches[0][0]


def test_a_move_that_was_made_in_branches_is_taken_back(tmp_path):
    diff = checked(tmp_path, "dice", spoiled(DICE, (STEP, IN_BRANCHES))).fix.diff
    added = [line[1:].strip() for line in diff.splitlines()[2:] if line.startswith("+")]
    assert added == ["old_y = y", "old_x = x", "y = old_y", "x = old_x"]


def test_the_diff_is_unified_and_keeps_line_ends(tmp_path):
    text = spoiled(DICE, START).replace("\n", "\r\n")
    fix = checked(tmp_path, "dice", text).fix
    assert fix.source == DICE.replace("\n", "\r\n")
    old, new = text.splitlines(keepends=True), fix.source.splitlines(keepends=True)
    hunk = f"@@ -1,4 +1,4 @@\n-{old[0]}+{new[0]} {old[1]} {old[2]} {old[3]}"
    assert fix.diff == f"--- Main.py\n+++ Main.py\n{hunk}"


@pytest.mark.parametrize(
    ("language", "right", "wrong"),
    [
        ("c", "grid[101][101]", "grid[100][100]"),
        ("cpp", "count = 0", "count"),
        ("java", " < 100", " < 99"),
        ("javascript", ".map(Number)", ""),
    ],
)
def test_every_language_gets_a_fix(tmp_path, language, right, wrong):
    report = checked(tmp_path, "dragon", spoiled(DRAGON[language], (right, wrong)), language)
    assert report.fix.source == DRAGON[language]


TURNS = "turns += [(t + 1) % 4 for t in turns[::-1]]"
CORNERS = "grid[i][j] and grid[i + 1][j] and grid[i][j + 1] and grid[i + 1][j + 1]"
EQUAL_CORNERS = CORNERS.replace("and", "==")
BACKWARDS = "back = turns[:]\n        back.reverse()\n        turns += [(t + 1) % 4 for t in back]"
SLICED = BACKWARDS.replace("back.reverse()", "back = back[::-1]")


@pytest.mark.parametrize(
    ("style", "slip", "reason"),
    [
        ((), ("count += 1", "cuont += 1"), "two names"),
        ((), ("count = 0\n", ""), "before it has a value"),
        ((), ("grid[y][x] = 1\ncount", "grid[row][col] = 1\ncount"), "two names"),
        ((), ("grid[y][x] = 1\ncount", "grid[y][x] == 1\ncount"), "assigns nothing"),
        ((), ("x, y, d, g", "x, y, d. g"), "A dot stands"),
        ((), ("input().split()", "input()"), "not split"),
        ([(TURNS, BACKWARDS)], ("reverse()", "reverse"), "does not call it"),
        ([(TURNS, SLICED)], ("back = back[", "back["), "lost unless it is assigned"),
        ([(CORNERS, EQUAL_CORNERS + " == 1")], (" == 1:", ":"), "Four empty corners"),
    ],
)
def test_a_slip_that_python_lets_through_is_undone_with_its_reason(tmp_path, style, slip, reason):
    program = spoiled(DRAGON["python"], *style)
    report = checked(tmp_path, "dragon", spoiled(program, slip))
    assert report.fix.source == program
    assert [reason in edit.reason for edit in report.edits] == [True]


def test_a_crash_is_mended_though_the_next_crash_hides_that_it_is_gone(tmp_path):
    text = spoiled(DICE, ("x, y = nx, ny", "x, y = nx, nyy"), ("print(top)", "print(topp)"))
    assert checked(tmp_path, "dice", text).fix.source == DICE


def test_a_loop_that_adds_to_its_own_list_goes_through_a_copy(tmp_path):
    program = spoiled(
        DRAGON["java"],
        (
            "for (int i = turns.size() - 1; i >= 0; i--) turns.add((turns.get(i) + 1) % 4);",
            "{\n          int end = turns.size();\n"
            "          for (int t : new ArrayList<>(turns)) turns.add(end, (t + 1) % 4);\n"
            "        }",
        ),
    )
    wrong = spoiled(program, ("new ArrayList<>(turns)", "turns"))
    assert checked(tmp_path, "dragon", wrong, "java").fix.source == program


def test_a_declaration_without_a_value_stops_hiding_an_outer_variable(tmp_path):
    program = spoiled(
        DRAGON["c"],
        ("int main", "int x, y;\nvoid mark(void) { grid[y][x] = 1; }\nint main"),
        ("\tgrid[y][x] = 1;", "\tmark();"),
        ("int n, x, y, d, g, count = 0;", "int n, d, g;\n\tint count = 0;"),
    )
    wrong = spoiled(program, ("int n, d", "int n, x, y, d"))
    assert checked(tmp_path, "dragon", wrong, "c").fix.source == program


GUARD = DICE[DICE.index("    if nx < 0") : DICE.index("    if command == 1")]
INSIDE = "0 <= nx < n and 0 <= ny < m"
MOVE_OR_SKIP = f"    if {INSIDE}:\n        x, y = nx, ny\n    else:\n        continue\n"
SKIP_OR_MOVE = f"    if not ({INSIDE}):\n        continue\n    x, y = nx, ny\n"


@pytest.mark.parametrize(
    ("guard", "slip"),
    [
        (MOVE_OR_SKIP, ("    else:\n        continue\n", "")),
        (SKIP_OR_MOVE, (f"({INSIDE})", INSIDE)),
        (GUARD, ("ny >= m", "nx >= n")),
        (SKIP_OR_MOVE, ("    x, y = nx, ny\n", "")),
    ],
    ids=["nothing is skipped", "no brackets", "a pasted clause", "the position is not kept"],
)
def test_a_test_of_the_bounds_is_mended_in_the_learners_style(tmp_path, guard, slip):
    program = spoiled(DICE, (GUARD, guard))
    fixed = checked(tmp_path, "dice", spoiled(program, slip)).fix.source
    assert fixed.replace("x = nx\n    y = ny", "x, y = nx, ny") == program


def test_a_program_with_a_module_beside_it_gets_a_fix(tmp_path):
    (tmp_path / "steps.py").write_text("DOWN = [0, 0, 0, -1, 1]\n")
    right = "from steps import DOWN\n" + DICE.replace("[0, 0, 0, -1, 1]", "DOWN")
    assert checked(tmp_path, "dice", spoiled(right, BOUNDS)).fix.source == right


def test_an_unfinished_program_gets_neither_a_fix_nor_a_line(tmp_path):
    report = checked(tmp_path, "dragon", "n = int(input())\nprint(0)\n")
    assert (report.verdict, report.fix, report.lines) == ("WA", None, [])
    assert "found no small change" in report.fix_note


def test_without_a_fix_the_sure_step_is_shown(tmp_path):
    """The second slip is in a module, which is not edited."""
    take = "def take(cells, x, y):\n    return cells[x][y]\n"
    (tmp_path / "taking.py").write_text(take)
    taken = ("bottom = cells[x][y]\n        cells[x][y] = 0", "bottom = take(cells, x, y)")
    text = "from taking import take\n" + spoiled(DICE, taken, BOUNDS)
    report = checked(tmp_path, "dice", text)
    assert (report.fix, report.lines) == (None, [8])
    assert [edit.source for edit in report.edits] == [text.replace(*reversed(BOUNDS))]
    assert "more is wrong" in report.fix_note


def repair_apart(text, secret=(), **options):
    cases = [*dd.samples("dice"), *secret]
    source = Source("roll.py", text, "python")
    report = dd.check("dice", source, cases=cases, fix=False)
    report = dataclasses.replace(report, counterexample=None, mistake=None)
    with open_program(find_problem("dice"), source, cases, Options()) as program:
        return repaired(program, report, secret=secret, **options)


def test_secret_cases_take_no_part_in_the_search(batches):
    secret = [dd.generate("dice", seed) for seed in range(900, 910)]
    assert repair_apart(spoiled(DICE, START), secret).fix.source == DICE
    assert batches
    assert not {case for _, cases in batches for case in cases} & set(secret)


def test_a_fix_that_fails_a_secret_case_is_withheld():
    secret = [dd.generate("dice", 1, rows=21, columns=2, commands=30)]
    assert repair_apart(spoiled(DICE, BOUNDS) + "assert n < 21\n", secret).fix is None


def test_a_search_that_the_last_resort_ends_says_so():
    report = repair_apart(spoiled(DICE, BOUNDS), seconds=0)
    assert report.fix is None
    assert "cut short" in report.fix_note


def indented(text):
    return "".join(f"    {line}" for line in text.splitlines(keepends=True))


FIRST_LINE = DICE.splitlines(keepends=True)[0]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("T = int(input())\nfor _ in range(T):\n" + indented(DICE), "no count of cases"),
        (FIRST_LINE + DICE, "reads again"),
        (DICE + DICE, "more than one solution"),
        (DICE + "breakpoint()\n", "keyboard"),
        ("import numpy\n" + DICE, "never used"),
        ("import numpy\n" + DICE + "print(numpy.array(cells))\n", "only a debug print"),
        ("for t in range(int(input())):\n    print(f'#{t}')\n" + indented(DICE), "no count"),
        ("first = input().split()\nstart = first[2]\n" + DICE, "earlier attempt"),
        ("<<<<<<< HEAD\nprint(0)\n=======\n" + DICE + ">>>>>>> main\n", "merge"),
    ],
    ids=[
        *("a count of tests", "a second read", "two solutions", "a breakpoint", "an import"),
        *("an import for a print", "a test's number", "an abandoned start", "a merge conflict"),
    ],
)
def test_what_is_left_from_local_testing_is_removed(tmp_path, text, reason):
    report = checked(tmp_path, "dice", text)
    assert report.fix.source == DICE
    assert [reason in edit.reason for edit in report.edits] == [True]


@pytest.mark.parametrize(
    ("language", "right", "wrong"),
    [
        ("python", "print(count)", "count"),
        ("python", "count = 0", "sys.stdout = open('out.txt', 'w')\ncount = 0"),
        ("javascript", r'split("\n")', r'split("\r\n")'),
    ],
    ids=["an answer that is not printed", "a file for the output", "Windows's line ends"],
)
def test_a_slip_of_input_or_output_is_undone(tmp_path, language, right, wrong):
    program = {"python": "import sys\n"}.get(language, "") + DRAGON[language]
    report = checked(tmp_path, "dragon", spoiled(program, (right, wrong)), language)
    assert report.fix.source == program


def test_a_count_of_tests_is_removed_though_its_format_has_a_variables_name(tmp_path):
    start = ("\tint n, x", '\tint t;\n\tscanf("%d", &t);\n\twhile (t--) {\n\tint n, x')
    text = spoiled(DRAGON["c"], start, ("count);", "count);\n\t}"))
    assert checked(tmp_path, "dragon", text, "c").fix.source == DRAGON["c"]


def test_a_header_that_only_another_compiler_brings_in_is_added(tmp_path):
    program = spoiled(
        DRAGON["c"],
        ("<stdio.h>", "<cstdio>\n#include <cstring>"),
        ("\twhile (n--)", "\tmemset(grid, 0, sizeof grid);\n\twhile (n--)"),
    )
    report = checked(tmp_path, "dragon", program.replace("\n#include <cstring>", ""), "cpp")
    assert (report.verdict, report.fix.source) == ("CE", program)


def test_a_row_that_is_unpacked_as_in_the_first_sample_is_read_whole(tmp_path):
    rows = "cells = []\nfor _ in range(n):\n    {}\n"
    line = DICE.splitlines(keepends=True)[1]
    wrong = rows.format("a, b = map(int, input().split())\n    cells.append([a, b])")
    right = rows.format("cells.append(list(map(int, input().split())))")
    report = checked(tmp_path, "dice", DICE.replace(line, wrong))
    assert report.fix.source == DICE.replace(line, right)


def test_faces_that_overwrite_each_other_get_a_temporary_in_every_roll(tmp_path):
    def one_by_one(roll):
        pairs = zip(roll[1].split(", "), roll[2].split(", "), strict=True)
        return "\n        ".join(f"{target} = {source}" for target, source in pairs)

    report = checked(tmp_path, "dice", re.sub(r"(top, \w+, bottom, \w+) = (.*)", one_by_one, DICE))
    assert report.fix.source.count("saved = top") == 4
    assert ["saved first" in edit.reason for edit in report.edits] == [True]


def test_a_roll_with_two_wrong_faces_is_mended_to_undo_its_opposite(tmp_path):
    wrong = spoiled(DICE, ("= west, top, east, bottom", "= west, north, east, south"))
    assert checked(tmp_path, "dice", wrong).fix.source == DICE


def test_two_wrong_faces_are_mended_where_a_roll_lists_all_six(tmp_path):
    die = ", ".join(f"die[{face}]" for face in range(6))
    orders = ["d, a, b, c, e, f", "b, c, d, a, e, f", "e, b, f, d, c, a", "f, b, e, d, a, c"]
    rolls = "".join(
        f"    if command == {command}:\n        {die} = {order}\n"
        for command, order in enumerate(orders, 1)
    )
    program = spoiled(
        DICE,
        (DICE[DICE.index("    if command == 1") : DICE.index("    if cells")], "ROLLS"),
        ("top = north = east = west = south = bottom = 0", "die = [0] * 6"),
        ("ROLLS", f"    a, b, c, d, e, f = {die}\n{rolls}"),
        ("(top)", "(die[0])"),
    ).replace("bottom", "die[2]")
    wrong = spoiled(program, ("d, a, b, c", "d, a, c, d"))
    assert checked(tmp_path, "dice", wrong).fix.source == program


def test_a_roll_that_is_wrong_throughout_is_written_to_undo_its_opposite(tmp_path):
    south = "top, south, bottom, north = north, top, south, bottom"
    wrong = spoiled(DICE, (south, "top, east, west, south = bottom, south, top, west"))
    report = checked(tmp_path, "dice", wrong)
    assert "top, north, bottom, south = north, bottom, south, top" in report.fix.source


def test_a_stray_swap_is_deleted_and_not_made_idle(tmp_path):
    west = "top, west, bottom, east = east, top, west, bottom\n"
    wrong = spoiled(DICE, (west, west + "        north, south = south, north\n"))
    assert checked(tmp_path, "dice", wrong).fix.source == DICE


def test_of_two_programs_in_a_file_the_draft_is_the_one_to_go(tmp_path):
    draft = "#include <stdio.h>\nint main(void) {\n}\n"
    attempt = '#include <stdio.h>\nint main(void) {\n\tgetchar();\n\tputs("77");\n}\n'
    report = checked(tmp_path, "dragon", draft + attempt, "c")
    assert [edit.source.strip() for edit in report.edits] == [attempt.strip()]


def test_a_fix_for_java_that_does_not_compile_still_warns_of_its_package(tmp_path):
    text = "package com.company;\nimport org.omg.CORBA.Any;\n" + DRAGON["java"]
    report = checked(tmp_path, "dragon", text, "java")
    assert (report.verdict, report.lines) == ("CE", [2])
    assert ["no package" in note for note in report.notes] == [True]


def test_an_exchange_that_is_wrong_throughout_gets_the_whole_rule(tmp_path):
    backwards = (
        "bottom = cells[x][y]\n        cells[x][y] = 0",
        "cells[x][y] = bottom\n        bottom = 0",
    )
    wrong = spoiled(DICE, ("cells[x][y] = bottom", "bottom = 0"), backwards)
    assert checked(tmp_path, "dice", wrong).fix.source == DICE


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("curves = [(3, 3, 0, 1)]\nprint(len(curves))\n", "never reads stdin"),
        ("count = int(input())\nif count < 0:\n    print(count)\n", "prints nothing"),
    ],
)
def test_a_program_that_reads_or_prints_nothing_is_told_so(tmp_path, text, note):
    path = write(tmp_path, {"main.py": text}) / "main.py"
    assert [note in each for each in dd.check("dragon", path, fix=False).notes] == [True]


def test_a_program_that_reads_and_prints_a_constant_is_not_told_that_it_never_reads(tmp_path):
    path = write(tmp_path, {"main.py": "import sys\nsys.stdin.read()\nprint(4)\n"}) / "main.py"
    assert dd.check("dragon", path, fix=False).notes == []


def test_a_fix_warns_of_an_input_file_that_a_crash_had_hidden(tmp_path):
    start = "import sys\nimport no_such_module\nsys.stdin = open('input.txt')\n"
    report = checked(tmp_path, "dice", start + DICE)
    assert "open('input.txt')" in report.fix.source
    assert any("It reads a file (input.txt)" in note for note in report.notes)


def test_to_print_an_input_is_no_sure_step_for_a_program_that_prints_nothing(tmp_path):
    assert checked(tmp_path, "dragon", "n = int(input())\ngrid = [[0] * 101]\n").edits == ()


def test_a_loop_that_holds_the_window_open_is_removed(tmp_path):
    text = spoiled(DRAGON["c"], ("count);\n", "count);\n\twhile (1);\n"))
    assert checked(tmp_path, "dragon", text, "c").fix.source == DRAGON["c"]


def test_a_stray_statement_is_deleted_and_not_made_idle_by_moving_the_print(tmp_path):
    corner = "grid[99][99] and grid[99][100] and grid[100][99] and grid[100][100]"
    text = spoiled(DRAGON["python"], ("print(count)", f"count += {corner}\nprint(count)"))
    assert checked(tmp_path, "dragon", text).fix.source == DRAGON["python"]


def test_a_stray_assignment_after_a_comma_is_deleted(tmp_path):
    text = spoiled(DRAGON["c"], ("turns[0] = d;", "turns[0] = d, g = 0;"))
    assert checked(tmp_path, "dragon", text, "c").fix.source == DRAGON["c"]


def test_a_step_that_is_missing_in_the_branch_of_each_direction_is_one_edit(tmp_path):
    start, end = DICE.index("    if cells[x][y] == 0"), DICE.index("    print(top)")
    exchange = indented(DICE[start:end])
    rolled = re.sub(r"(?m)^ +top, .*\n", lambda roll: roll[0] + exchange, DICE[:start])
    program = rolled + DICE[end:]
    report = checked(tmp_path, "dice", program.replace("            cells[x][y] = 0\n", ""))
    assert (report.fix.source, len(report.edits)) == (program, 1)


def test_a_slip_behind_left_overs_is_mended_too_and_shown_on_its_own_line(tmp_path):
    loop = "주사위를 굴리는 문제\nfor _ in range(int(input())):\n"
    report = checked(tmp_path, "dice", loop + indented(spoiled(DICE, BOUNDS)))
    assert (report.verdict, report.fix.source) == ("CE", "# 주사위를 굴리는 문제\n" + DICE)
    notes, _, bounds = report.edits
    assert (notes.lines, bounds.lines, bounds.source) == ((1,), (9,), loop + indented(DICE))


def test_an_ordinary_syntax_error_is_left_to_the_compiler(tmp_path):
    report = checked(tmp_path, "dice", DICE.replace("else:", "else"))
    assert (report.verdict, report.edits, report.fix_note) == ("CE", (), "")


def test_a_long_program_gets_its_fix(tmp_path):
    helpers = "".join(f"def f{i}(a, b):\n    c = a + {i}\n    return c * b\n\n" for i in range(500))
    assert checked(tmp_path, "dice", helpers + spoiled(DICE, BOUNDS)).fix.source == helpers + DICE


def test_a_left_over_that_crashes_is_removed_though_the_next_crashes_too(tmp_path):
    start = "import sys\nimport no_such_module\nsys.stdin = open('/no/such/input.txt')\n"
    assert checked(tmp_path, "dice", start + DICE).fix.source == "import sys\n" + DICE


def test_a_fix_for_a_new_problem_has_passed_500_fresh_cases(tmp_path, monkeypatch):
    ran, run = {}, Program.run

    def record(program, cases, *rest, **options):
        ran.setdefault(program.source.text, set()).update(cases)
        return run(program, cases, *rest, **options)

    monkeypatch.setattr(Program, "run", record)
    problem = sum_problem(solve=lambda text: f"The sum is {solve_sum(text)}")
    right = SUM_PROGRAM.replace("print(", "print('The sum is ', ")
    report = checked(tmp_path, problem, right.replace("The sum", "the summ"))
    assert report.fix.source == right
    assert len(ran[right] - set(problem.suite())) >= 500


def folder_of_sums(tmp_path, count):
    inputs = [f"2\n{number} {3 * number}\n" for number in range(1, count + 1)]
    files = {f"{i}.in": text for i, text in enumerate(inputs)}
    files |= {f"{i}.ans": solve_sum(text) for i, text in enumerate(inputs)}
    return dd.Problem.open(write(tmp_path / "sums", files))


def test_without_a_generator_the_search_sees_two_thirds_of_the_cases(tmp_path, batches):
    report = checked(
        tmp_path, folder_of_sums(tmp_path, 21), SUM_PROGRAM.replace("))))", "))) + 1)")
    )
    assert report.fix.source == SUM_PROGRAM
    assert len({case for _, cases in batches for case in cases}) == 14


def test_with_too_few_cases_there_is_no_fix_and_the_report_says_why(tmp_path):
    report = checked(
        tmp_path, folder_of_sums(tmp_path, 19), SUM_PROGRAM.replace("))))", "))) + 1)")
    )
    assert report.fix is None
    assert "at least 20 cases" in str(report).replace("\n", " ")


def test_a_comparison_is_mended_and_not_made_up_for_by_shifting_an_input(tmp_path):
    elevator = dd.Problem.open(EXAMPLES / "elevator")
    report = checked(tmp_path, elevator, ELEVATOR_PROGRAM.replace("> capacity", ">= capacity"))
    assert report.fix.source == ELEVATOR_PROGRAM


def test_a_long_answer_does_not_keep_a_fix_from_being_found(tmp_path):
    files = {f"{i}.in": f"{15_000 + i}\n" for i in range(20)}
    files |= {f"{i}.ans": " ".join(map(str, range(15_000 + i))) for i in range(20)}
    problem = dd.Problem.open(write(tmp_path / "counting", files))
    right = "n = int(input())\nprint(' '.join(map(str, range(n))))\n"
    assert checked(tmp_path, problem, right.replace("(n)", "(1, n)")).fix.source == right


@pytest.mark.parametrize(
    ("language", "start", "named"),
    [
        ("java", "public static void main(String[] args)", "public void run()"),
        ("c", "int main(void)", "int dragon_curve()"),
    ],
)
def test_a_solution_under_another_name_becomes_main(tmp_path, language, start, named):
    report = checked(tmp_path, "dragon", spoiled(DRAGON[language], (start, named)), language)
    assert report.fix.source == DRAGON[language].replace("(void)", "()")
    assert ["never runs" in edit.reason for edit in report.edits] == [True]
    assert "it has no `" in str(report).lower()


def test_a_solution_that_nothing_calls_is_called(tmp_path):
    text = "def solve():\n" + indented(DICE)
    assert checked(tmp_path, "dice", text).fix.source == text + "\nsolve()\n"


def test_a_loop_that_reads_the_map_for_nothing_is_removed(tmp_path):
    reading = "{0} = []\nfor _ in range(n):\n    {0}.append(list(map(int, input().split())))\n"
    program = DICE.replace(DICE.splitlines(keepends=True)[1], reading.format("cells"))
    wrong = program.replace("cells = []", reading.format("rows") + "cells = []")
    fixed = checked(tmp_path, "dice", wrong).fix.source
    assert fixed.replace("rows = []\n", "") == program


def test_a_program_in_comments_replaces_the_scratch_work_below_it(tmp_path):
    comments = "".join(f"# {line}" for line in DRAGON["python"].splitlines(keepends=True))
    report = checked(tmp_path, "dragon", comments + "sample = [1, 2]\nprint(sample[::-1])\n")
    assert report.fix.source == DRAGON["python"]


def test_a_second_test_that_leaves_a_case_out_becomes_a_plain_else(tmp_path):
    wrong = spoiled(DICE, ("else:\n        bottom", "elif bottom != 0:\n        bottom"))
    assert checked(tmp_path, "dice", wrong).fix.source == DICE


def test_a_number_is_quoted_where_the_cells_are_kept_as_text(tmp_path):
    program = spoiled(
        DICE,
        ("list(map(int, input().split())) for", "input().split() for"),
        ("bottom = 0", "bottom = '0'"),
        ("[y] == 0", "[y] == '0'"),
        ("[y] = 0", "[y] = '0'"),
    )
    report = checked(tmp_path, "dice", spoiled(program, ("[y] == '0'", "[y] == 0")))
    assert report.fix.source == program
    assert ["kept as text" in edit.reason for edit in report.edits] == [True]
