"""Working out the rules that a wrong solution follows, and showing them."""

import functools
import pickle
import random
import re
from dataclasses import replace
from pathlib import Path

import naive
import pytest
import slips
import solutions
from solutions import CLEAR, COPY, EAST, MISTAKES

import dicedragon as dd
from dicedragon import _native, translation

EDITS = {(problem, name): edits for problem, name, edits in reversed(MISTAKES)}
EDITS |= {("dice", name): edits for name, edits in slips.DICE.items()}
EDITS |= {("dragon", name): edits for name, edits in slips.DRAGON.items()}
SYMPTOMS = {
    *("map-made-sideways", "map-array-too-small", "command-array-too-small", "only-zeros-printed"),
    *("bounds-test-refuses-nothing", "curve-array-too-small", "count-never-set"),
    "no-square-ever-counted",
}
"""The mistakes whose outputs do not settle what the solution's variables hold."""
MAIN = {
    "dice": """
n, m, x, y, k = map(int, input().split())
cells = [list(map(int, input().split())) for _ in range(n)]
for top in solution(n, m, x, y, cells, list(map(int, input().split()))):
    print(top)
""",
    "dragon": "print(solution([tuple(map(int, input().split())) for _ in range(int(input()))]))\n",
}


def check(problem, edits, **options):
    function = solutions.function(solutions.edited(problem, edits))
    return dd.check(problem, function, fix=False, **options)


def check_program(folder, problem, edits, main=None):
    path = folder / "main.py"
    path.write_text(solutions.edited(problem, edits) + (main or MAIN[problem]))
    return dd.check(problem, path, fix=False)


def mistaken(problem, *names):
    return check(problem, {k: v for name in names for k, v in EDITS[problem, name].items()})


def flowing(report):
    return " ".join(str(report).split())


def side_by_side(report):
    """The words of the pictures "should be" and "yours", if the report draws them."""
    found = re.search(
        r"(?ms)^(should be\s+)yours\n(.*?)\n(?:Should be:|Yours|The answer)", str(report)
    )
    if not found:
        return None
    lines, middle = found[2].splitlines(), len(found[1])
    sides = (slice(middle), slice(middle, None))
    return [" ".join(line[side] for line in lines).split() for side in sides]


def is_narrow(report):
    return max(map(_native.width, str(report).splitlines())) <= 100


def test_every_name_has_an_edit_that_shows_it():
    titles = (Path(__file__).parents[1] / "locales/en/mistake-titles.ftl").read_text("utf-8")
    names = set(re.findall(r"(?m)^title-of-(?!something-in-the-)([\w-]+)", titles))
    assert names - {"extra-output", "one-of-several"} == {name for _, name in EDITS}


def test_a_die_that_is_mirrored_throughout_is_right():
    assert check("dice", {"command == 3": "command == 4"})


@pytest.mark.parametrize(("problem", "name", "edits"), MISTAKES, ids=[m[1] for m in MISTAKES])
def test_a_known_mistake_is_caught_shrunk_and_named(problem, name, edits):
    function, calls = solutions.function(solutions.edited(problem, edits)), []
    counted = functools.wraps(function)(lambda *args: calls.append(1) or function(*args))
    report = dd.check(problem, counted, cases=dd.suite(problem, seed=len(name)), fix=False)
    assert report.mistake.name == name
    assert len(calls) - len(report.results) <= 60
    case = report.counterexample.case
    assert len(case.input.split()) <= 30
    assert dd.solve(problem, case.input) == naive.solve(problem, case.input)
    assert dd.check(problem, function, cases=[case], fix=False).verdict == report.verdict


@pytest.mark.parametrize(
    ("problem", "name"),
    [*(("dice", name) for name in slips.DICE), *(("dragon", name) for name in slips.DRAGON)],
)
def test_a_slip_is_named_and_drawn_beside_the_right_run_only_if_it_differs(problem, name):
    report = mistaken(problem, name)
    assert report.mistake.name == name
    assert report.mistake.parts == (report.mistake,)
    if name in SYMPTOMS:
        assert '"yours"' not in flowing(report)
    if panels := side_by_side(report):
        assert panels[0] != panels[1]
    assert is_narrow(report)


@pytest.mark.parametrize(
    ("problem", "name"),
    [
        ("dice", "start-swapped+cell-not-cleared"),
        ("dice", "faces-start-numbered+west-roll-wrong-face"),
        ("dice", "negative-index-wraps+every-roll-overwrites-a-face"),
        ("dice", "east-roll-wrong-face+north-roll-missing"),
        ("dice", "north-south-swapped+ignored-command-prints+never-copies-back"),
        ("dice", "avoids-last-row+clears-the-bottom+south-roll-wrong-face"),
        ("dragon", "turns-the-other-way+count-starts-at-1"),
        ("dragon", "x-y-swapped+start-not-marked+count-stops-at-98"),
    ],
)
def test_several_mistakes_are_named_together(problem, name):
    report = mistaken(problem, *name.split("+"))
    assert sorted(part.name for part in report.mistake.parts) == sorted(name.split("+"))
    assert report.mistake.name == "+".join(part.name for part in report.mistake.parts)
    assert all(part.explanation in flowing(report) for part in report.mistake.parts)


@pytest.mark.parametrize("seed", range(10))
def test_any_wrong_entry_or_two_of_a_roll_is_inferred(seed):
    choose = random.Random(seed)
    rolls = {"east": EAST, "west": slips.WEST, "north": solutions.NORTH, "south": slips.SOUTH}
    way = choose.choice(list(rolls))
    faces, right = (side.split(", ") for side in rolls[way].split(" = "))
    wrong = list(right)
    for place in choose.sample([0, 1, 2, 3], 1 + seed % 2):
        wrong[place] = choose.choice(sorted({*rolls, "top", "bottom"} - {right[place]}))
    mistake = check("dice", {rolls[way]: f"{', '.join(faces)} = {', '.join(wrong)}"}).mistake
    assert mistake.name.startswith(f"{way}-roll-")
    for face, got, due in zip(faces, wrong, right, strict=True):
        sentence = f"your {face} face gets the old {got} face; it must get the old {due}."
        assert (sentence in mistake.explanation) == (got != due)


def test_a_corner_that_takes_one_loop_variable_twice_is_named():
    mistake = check("dragon", {"grid[i + 1][j + 1]": "grid[i + 1][i + 1]"}).mistake
    assert mistake.name == "bottom-right-corner-misplaced"
    assert "from the square's y, and its y from the square's y" in mistake.explanation


def test_a_wrong_entry_is_found_on_a_mirrored_die():
    edits = {"command == 3": "command == 4", EAST: EAST.removesuffix("bottom") + "east"}
    assert check("dice", edits).mistake.name == "east-roll-wrong-face"


@pytest.mark.parametrize("seed", range(8))
def test_two_like_mistakes_are_told_apart_on_any_seed(seed):
    for problem, name, edits in MISTAKES[1:3]:
        assert check(problem, edits, cases=dd.suite(problem, seed)).mistake.name == name


def test_a_test_of_only_the_wall_ahead_does_not_hide_a_swapped_start():
    ahead = {solutions.TEST: "[c >= m, c < 0, r < 0, r >= n][command - 1]"}
    assert check("dice", ahead | EDITS["dice", "start-swapped"]).mistake.name == "start-swapped"


def test_one_failing_case_is_enough_since_the_program_is_asked_the_rest():
    case = check("dice", {CLEAR: "pass"}).counterexample.case
    report = check("dice", {CLEAR: "pass"}, cases=[case])
    assert report.mistake.name == "cell-not-cleared"


def test_a_slip_that_the_given_cases_hide_is_found_by_asking():
    edits = {"step + 1": "step - 1", "range(0,": "range(1,"}
    inland = [dd.Case("dragon", f"2 {n} 50 {n % 4} 3 {n + 1} 51 0 2") for n in range(15, 85)]
    name = check("dragon", edits, cases=inland).mistake.name
    assert name == "turns-the-other-way+count-starts-at-1"


@pytest.mark.parametrize(
    ("problem", "edits"),
    [
        ("dice", {"r, c = x +": "r, c = m +"}),
        ("dice", {"[1, -1, 0, 0][command - 1]": "[1, -1, 0, 0][command]"}),
        ("dice", {"r >= n": "y >= n"}),
        ("dice", {"return tops": "return []"}),
        ("dragon", {slips.MARK: slips.MARK.replace("1", "0")}),
        ("dragon", {"return count": "return g"}),
        ("dragon", {"grid[i + 1][j + 1]": "grid[i + 1][0]"}),
    ],
)
def test_slips_are_not_piled_up_to_fit_runs_that_show_little(problem, edits):
    assert check(problem, edits).mistake is None


def test_a_mistake_that_fresh_inputs_refute_is_not_named():
    cases = dd.suite("dice")
    wrong = solutions.function(solutions.edited("dice", {CLEAR: "pass"}))
    known = [case._variables for case in cases]

    def solution(n, m, x, y, cells, commands):
        is_known = (n, m, x, y, cells, commands) in known
        return (
            wrong(n, m, x, y, cells, commands) if is_known else naive.dice(cells, (x, y), commands)
        )

    assert dd.check("dice", solution, cases=cases, fix=False).mistake is None


def test_a_solution_that_fails_on_one_input_only_gets_no_name():
    case = dd.Case("dragon", "1 0 0 3 2")

    def solution(curves):
        return 0 if curves == case.args[0] else naive.dragon(curves)

    assert dd.check("dragon", solution, cases=[case], fix=False).mistake is None


def test_explanations_that_no_input_tells_apart_are_both_given():
    mistake = check("dragon", {slips.BACK: "steps[-1:]"}).mistake
    assert mistake.name == "something-in-the-turning"
    assert "No input tells these" in mistake.explanation
    assert "(2)" in mistake.explanation


@pytest.mark.parametrize("edits", [{"tops = []": "tops = [][n]"}, {"return tops": "print(tops)"}])
def test_a_solution_that_never_answers_shows_nothing_of_its_rules(edits):
    assert check("dice", edits).mistake is None


@pytest.mark.parametrize(
    ("problem", "edits", "most", "seen"),
    [
        (
            "dice",
            {"append(top)": "append(top % 9)"},
            14,
            "no cell over 8 pass. One with a cell of 9 fails.",
        ),
        ("dice", {"in commands:": "in commands[:999]:"}, 1010, "One with K = 1000 fails"),
        (
            "dice",
            {"in commands:": "in commands[:100]:"},
            110,
            "K up to 100 pass. One with K = 101 fails.",
        ),
        ("dragon", {"range(g)": "range(min(g, 9))"}, 5, "One with generation 10 fails"),
        ("dragon", {"in curves:": "in curves[:18]:"}, 77, "One with 19 curves fails"),
        (
            "dragon",
            {"return count": "return count + (len(curves) > 1)"},
            9,
            "a single curve pass. One with 2 curves fails.",
        ),
    ],
)
def test_another_mistake_is_shrunk_and_described_but_not_named(problem, edits, most, seen):
    report = check(problem, edits)
    assert report.mistake is None
    assert len(report.counterexample.case.input.split()) <= most
    assert report.counterexample.got != report.counterexample.case.answer
    assert seen in report.observations[0]
    assert seen in flowing(report)
    assert is_narrow(report)


def test_tracking_the_top_face_alone_is_caught_and_shrunk():
    def solution(cells, start, commands):
        after = {
            1: (4, 4, 1, 6, 4, 3),
            2: (3, 3, 6, 1, 3, 4),
            3: (5, 1, 5, 5, 6, 2),
            4: (2, 6, 2, 2, 1, 5),
        }
        top, numbers, tops = 1, [0] * 7, []
        for command, step in zip(commands, dd.Board(cells, start).trace(commands), strict=True):
            if step.moved:
                (r, c), top = step.position, after[command][top - 1]
                numbers[7 - top], cells[r][c] = (
                    (cells[r][c], 0) if cells[r][c] else [numbers[7 - top]] * 2
                )
                tops.append(numbers[top])
        return tops

    report = dd.check("dice", solution, fix=False)
    assert (report.verdict, report.mistake) == ("WA", None)
    assert len(report.counterexample.case.input.split()) <= 30


@pytest.mark.parametrize(
    ("problem", "name", "noise"),
    [
        ("dice", "cell-not-cleared", {"x, y = r, c": "x, y = r, c; print('at', x, y)"}),
        ("dice", "start-swapped", {"    tops = []": "    tops = []; [print(*it) for it in cells]"}),
        ("dice", "always-swaps", {"tops.append(top)": "tops += [command, top]"}),
        ("dragon", "not-reversed", {"    return": "    [print(*it) for it in grid]\n    return"}),
        ("dragon", "end-not-marked", {"    return": "    print('answer:', end='')\n    return"}),
    ],
)
def test_a_mistake_is_named_through_debug_prints(tmp_path, problem, name, noise):
    report = check_program(tmp_path, problem, EDITS[problem, name] | noise)
    assert report.mistake.name == f"{name}+extra-output"
    assert re.search(r"(?m)^should be\b", str(report))


def test_a_run_time_that_is_printed_is_only_noise(tmp_path):
    main = MAIN["dice"] + "import time\nprint(time.time_ns() % 999_983)\n"
    report = check_program(tmp_path, "dice", {COPY: "pass"}, main)
    assert report.mistake.name == "never-copies-back+extra-output"
    assert not report.notes


def test_an_answer_that_changes_is_noted_and_not_named(tmp_path):
    report = check_program(
        tmp_path,
        "dragon",
        {"return count": "return random.randrange(999_999)", "def ": "import random\ndef "},
    )
    assert (report.mistake, [translation.key_of(it) for it in report.notes]) == (
        None,
        ["note-unsteady"],
    )


def test_a_marker_for_an_ignored_command_is_no_debug_output():
    report = check("dice", slips.when_ignored("tops.append(-1)"))
    assert (report.mistake.name, report.notes) == ("ignored-command-prints", [])


def test_a_wrong_roll_is_drawn_at_that_roll_before_any_output_is_wrong():
    report = check("dice", {slips.WEST: slips.WEST.removesuffix("bottom") + "south"})
    step = int(re.search(r"first differs at command (\d+)", flowing(report))[1])
    commands = report.counterexample.case.args[2]
    assert commands[step - 1] == 2
    assert step < len(commands)
    assert re.search(r"Your east face is \d, and should be \d", flowing(report))


def test_the_commonest_real_bug_is_drawn_within_100_columns():
    report = mistaken("dragon", "count-wraps-past-x-100")
    assert is_narrow(report)
    assert "Yours wrongly counts 1 square, by top-left corner: (100, " in flowing(report)


def test_a_counterexample_keeps_a_wrong_curve_on_the_grid():
    x, y, d, g = mistaken("dragon", "turns-the-other-way").counterexample.case.args[0][0]
    turns = [d]
    for _ in range(g):
        turns += [(turn - 1) % 4 for turn in reversed(turns)]
    for turn in turns:
        x, y = x + [1, 0, -1, 0][turn], y + [0, -1, 0, 1][turn]
        assert min(x, y) >= 0


def test_a_counterexample_has_its_numbers_labelled():
    report = mistaken("dice", "start-swapped")
    _, (row, column), commands = report.counterexample.case.args
    assert f"start at row {row}, column {column}, 1 command" in str(report)
    way = ["east", "west", "north", "south"][commands[0] - 1]
    assert re.search(rf"(?m)^ +{commands[0]} +{way}$", str(report))
    assert "where they are read" in report.mistake.explanation


def test_a_stored_report_speaks_its_readers_language(problem):
    report = pickle.loads(
        pickle.dumps(mistaken(problem, MISTAKES[-1 if problem == "dragon" else 0][1]))
    )
    with translation.using_locale("ko"):
        assert "실수가 있는 것처럼 동작합니다" in str(report)
        assert "올바른 상태" in str(report)
        assert is_narrow(report)


@pytest.mark.parametrize("patch", ["gone/0", "9=000000", "0=999999", "start-swapped/0"])
def test_a_stored_patch_that_no_longer_fits_is_not_drawn(patch):
    report = mistaken("dice", "cell-not-cleared")
    stale = replace(report, mistake=replace(report.mistake, patch=patch))
    assert "What should happen" in str(stale)


def test_a_saved_report_opens_at_the_first_step_where_the_state_differs(tab, tmp_path):
    report = mistaken("dice", "ignored-command-rolls")
    report.save(tmp_path / "report.html")
    tab.goto((tmp_path / "report.html").as_uri())
    steps = enumerate(report.counterexample.case.simulate(), 1)
    first = next(number for number, step in steps if not step.moved and number > 1)
    assert tab.get_by_role("slider").input_value() == str(first)
    assert tab.get_by_text("yours", exact=True).first.is_visible()
    assert tab.locator("pre").first.inner_text() == report.counterexample.case.input.strip()
