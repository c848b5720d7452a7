"""A report says only what is true of the source, and says the same however busy the machine is."""

import re
from dataclasses import replace

import naive
import programs
import pytest
import solutions
from programs import not_on_macos, on_linux
from test_diagnosis import MAIN, check, flowing, mistaken, side_by_side

import dicedragon as dd
from dicedragon.checking import extra_runs
from dicedragon.checking.findings import Edit, Fix
from dicedragon.checking.mistakes import weigh_edits

ROTATING = """\
def solution(curves):
    marked = set()
    for x, y, d, g in curves:
        points = [(x, y), (x + [1, 0, -1, 0][d], y + [0, -1, 0, 1][d])]
        for _ in range(g):
            u, v = points[0]
            points += [(u - (b - v), v + (a - u)) for a, b in reversed(points[:-1])]
        marked.update((a, b) for a, b in points if 0 <= a <= 100 and 0 <= b <= 100)
    return sum({(a + 1, b), (a, b + 1), (a + 1, b + 1)} <= marked for a, b in marked)
"""
DIAGONAL_FIRST = "grid[i][j] and grid[i + 1][j + 1] and grid[i + 1][j] and grid[i][j + 1]"


def check_text(folder, text, name="main.py", problem="dragon", **options):
    return dd.check(problem, programs.write(folder, name, text), **options)


@pytest.mark.parametrize("turned", ["points[:-1]", "points[1:]"])
def test_listed_mistakes_are_not_piled_up_to_imitate_a_wrong_pivot(turned):
    solution = solutions.function(ROTATING.replace("points[:-1]", turned))
    report = dd.check("dragon", solution, fix=False)
    assert (report.verdict, report.mistake) == ("WA", None)


@pytest.mark.parametrize(
    "text", ["print(int(input()))", "print(map(int, input().split()))\nprint(3)"]
)
def test_a_program_that_works_nothing_out_gets_no_name(tmp_path, text):
    report = check_text(tmp_path, text, fix=False)
    assert (report.verdict, report.mistake) == ("WA", None)


@pytest.mark.parametrize(
    ("edits", "name"),
    [
        (
            {"range(0, 100)": "range(101)", solutions.SQUARE: DIAGONAL_FIRST},
            "count-runs-past-the-grid",
        ),
        ({"101": "100", "range(0, 100)": "range(99)"}, "grid-too-small"),
    ],
)
def test_the_line_of_a_crash_tells_two_mistakes_that_crash_alike_apart(edits, name, tmp_path):
    text = solutions.edited("dragon", edits) + MAIN["dragon"]
    assert check_text(tmp_path, text, fix=False).mistake.name == name


@on_linux("needs sanitizers")
def test_the_size_in_a_sanitizers_message_rules_out_a_grid_that_is_too_small(tmp_path):
    text = """\
#include <stdio.h>
int grid[101][101], n, x, y, d, g, count, dx[] = {1, 0, -1, 0}, dy[] = {0, -1, 0, 1};
int at(int i, int j) { return grid[i][j]; }
int main(void) {
    for (scanf("%d", &n); n--;) {
        scanf("%d %d %d %d", &x, &y, &d, &g);
        grid[y][x] = 1;
        for (int i = 0; i < 1 << g; i++) {
            int way = (d + __builtin_popcount(i ^ i >> 1)) % 4;
            grid[y += dy[way]][x += dx[way]] = 1;
        }
    }
    for (int i = 0; i <= 100; i++)
        for (int j = 0; j <= 100; j++)
            count += at(i, j) && at(i + 1, j + 1) && at(i + 1, j) && at(i, j + 1);
    printf("%d\\n", count);
}
"""
    report = check_text(tmp_path, text, "main.c", fix=False)
    assert "look at 101, past the end of the grid" in flowing(report)
    assert "The grid ends at 99" not in flowing(report)


def test_a_misspelt_name_is_not_taken_for_a_bad_index():
    report = check("dragon", {"reversed(steps)": "reversed(stpes)"})
    assert (report.verdict, report.mistake) == ("RE", None)


def test_a_name_is_told_as_behaviour_until_an_edit_confirms_it(tmp_path):
    text = solutions.edited("dragon", {"step + 1": "step - 1"}) + MAIN["dragon"]
    guessed, fixed = (check_text(tmp_path, text, fix=fix) for fix in (False, True))
    assert guessed.mistake.name == fixed.mistake.name == "turns-the-other-way"
    assert (guessed.mistake.is_confirmed, fixed.mistake.is_confirmed) == (False, True)
    assert side_by_side(fixed) is not None
    for words in ("behaves as if it had this mistake", '"yours" is a program that behaves as'):
        assert words in flowing(guessed)
        assert words not in flowing(fixed)


def test_the_one_edit_that_mends_one_mistake_confirms_it_in_any_style_of_code(tmp_path):
    text = ROTATING.replace("points[0]", "points[-1]").replace(
        "in marked)", "in marked if a in range(1, 100) and b in range(1, 100))"
    )
    mistake = check_text(tmp_path, text + MAIN["dragon"]).mistake
    assert (mistake.name, mistake.is_confirmed) == ("count-starts-at-1", True)


def test_two_names_are_withdrawn_if_one_edit_mends_the_program_and_confirmed_by_two():
    report = mistaken("dragon", "turns-the-other-way", "count-starts-at-1")
    edits = [Edit((1,), "", "", "", mends=(part.name,)) for part in report.mistake.parts]
    one, two = (replace(report, fix=Fix("", ""), edits=tuple(edits[:count])) for count in (1, 2))
    assert weigh_edits(one).mistake is None
    assert weigh_edits(two).mistake.is_confirmed
    # An edit that is only a first step leaves the other mistake to be found.
    parts = weigh_edits(replace(one, fix=None)).mistake.parts
    assert [part.is_confirmed for part in parts] == [True, False]


@pytest.mark.parametrize(
    ("problem", "edits"),
    [
        ("dragon", {"grid[y][x] = 1": "grid[y][x] == 1"}),
        ("dice", {"bottom = cells[x][y]": "bottom == cells[x][y]"}),
        ("dragon", {"count = 0": "count = 1"}),
        ("dice", {"    tops = []": "    tops, east = [], -16843010"}),
    ],
)
def test_yours_is_not_drawn_if_it_is_unknown_or_would_look_right(problem, edits):
    report = check(problem, edits)
    assert report.mistake
    assert side_by_side(report) is None
    assert "What should happen" in str(report)


def test_a_dump_of_zeros_is_not_taken_for_an_answer_among_debug_prints(tmp_path):
    path = tmp_path / "main.py"
    path.write_text(
        "n = int(input())\ngrid = [[0] * 5 for _ in range(5)]\nprint('grid', grid)\nprint(0)\n"
    )
    assert not dd.check("dragon", path, fix=False).observations


def test_an_observation_counts_runs_and_claims_nothing_of_other_inputs():
    wrong = solutions.function(solutions.edited("dragon", {"range(g)": "range(min(g, 9))"}))
    tried = []

    def solution(curves):
        tried.append((tuple(curves), wrong(curves)))
        return tried[-1][1]

    [observation] = dd.check("dragon", solution, fix=False).observations
    count = int(re.match(r"All (\d+) inputs tried with no generation over 9 pass", observation)[1])
    younger = {(curves, got) for curves, got in tried if max(curve[3] for curve in curves) <= 9}
    assert count == len(younger)
    assert all(got == naive.dragon(curves) for curves, got in younger)


SLOW = """\
import time
def work(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end: pass
def tidy_up(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end: pass
work(0.45)
tidy_up(0.2)
"""


@not_on_macos("there the clock decides where a run is stopped")
def test_a_right_program_that_is_too_slow_is_timed_and_its_slow_line_quoted(tmp_path):
    text = SLOW + solutions.RIGHT["dragon"] + MAIN["dragon"]
    report = check_text(tmp_path, text, time_limit=0.5, fix=False)
    assert (report.verdict, report.lines) == ("TLE", [4])
    seconds = re.search(r"gets the right answer to this input in ([\d.]+) s", flowing(report))[1]
    assert float(seconds) >= 0.65
    assert "never ends" not in flowing(report)


def test_a_clock_that_races_changes_nothing_in_the_report(monkeypatch):
    edits = {"append(top)": "append(top % 9)"}
    calm = check("dice", edits)
    # Each look at the clock now finds a tenth of a second gone, as on a very busy machine.
    ticks = iter(range(10**9))
    monkeypatch.setattr(
        extra_runs, "time", type("Clock", (), {"monotonic": lambda: next(ticks) / 10})
    )
    busy = check("dice", edits)
    assert next(ticks) > 50
    assert (busy.counterexample.case, busy.notes) == (calm.counterexample.case, [])
    assert busy.observations == calm.observations


def test_the_last_resort_says_that_it_cut_the_search_and_names_nothing(monkeypatch):
    monkeypatch.setattr(extra_runs, "MAX_CLOCK_SECONDS", 0)
    report = check("dice", {solutions.CLEAR: "pass"})
    assert (report.verdict, report.mistake) == ("WA", None)
    assert "search for the cause was cut short" in flowing(report)
