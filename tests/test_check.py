"""Checking functions."""

import json
import pickle
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import naive
import numpy as np
import pytest
import solutions
from classroom import posix_only

import dicedragon as dd


def mistaken(name):
    problem, _, edits = next(entry for entry in solutions.MISTAKES if entry[1] == name)
    return dd.check(problem, solutions.function(solutions.edited(problem, edits)), fix=False)


@pytest.mark.parametrize(
    ("problem", "function"),
    [
        ("dice", naive.dice),
        ("dice", solutions.function(solutions.DICE)),
        ("dice", lambda *args: np.array(naive.dice(*args))),
        ("dice", lambda cells, start, commands, extra=1: iter(naive.dice(cells, start, commands))),
        ("dragon", solutions.function(solutions.DRAGON)),
        ("dragon", lambda n, curves: np.int64(dd.DragonGrid(curves[:n]).count_squares())),
    ],
)
def test_a_right_function_passes_in_either_form(problem, function):
    report = dd.check(problem, function)
    assert (bool(report), report.verdict, report.score) == (True, "AC", 1)
    assert (report.counterexample, report.mistake, report.notes) == (None, None, [])
    report.assert_passed()


@pytest.mark.parametrize(
    ("act", "cause"), [(lambda: 1 / 0, "ZeroDivisionError"), (sys.exit, "SystemExit")]
)
def test_an_exception_is_a_runtime_error_with_the_learners_traceback(act, cause):
    def solution(curves):
        return act()

    report = dd.check("dragon", solution)
    assert (report.verdict, report.score) == ("RE", 0)
    assert cause in report.results[0].stderr
    assert "return act()" in str(report)
    assert "checking" not in report.results[0].stderr


def spin(curves):
    while len(curves) > 1:
        try:
            sum(range(100))
        except Exception:
            continue
    return naive.dragon(curves)


def test_an_endless_loop_is_stopped_and_the_rest_skipped():
    handlers = list(map(signal.getsignal, signal.valid_signals()))
    report = dd.check("dragon", spin, time_limit=0.2, fix=False)
    assert [result.verdict for result in report.results[:3]] == ["TLE", "SKIP", "SKIP"]
    assert len(report.counterexample.case.args[0]) == 2
    assert "in spin" in str(report)
    assert list(map(signal.getsignal, signal.valid_signals())) == handlers


def test_a_loop_is_stopped_off_the_main_thread_too():
    with ThreadPoolExecutor() as pool:
        checking = pool.submit(dd.check, "dragon", spin, time_limit=0.1, fix=False)
    assert checking.result().verdict == "TLE"


@posix_only
def test_a_sleep_is_stopped():
    assert dd.check("dragon", lambda curves: time.sleep(999), time_limit=0.1).verdict == "TLE"


@pytest.mark.skipif(sys.platform != "linux", reason="memory is measured on Linux only")
def test_a_list_that_grows_for_ever_is_stopped():
    def solution(curves):
        for curve in curves:
            curves.append([*curve])

    assert dd.check("dragon", solution, memory_limit=20).verdict == "MLE"


def test_ctrl_c_gets_through():
    def solution(curves):
        raise KeyboardInterrupt

    streams = sys.stdin, sys.stdout, sys.stderr
    with pytest.raises(KeyboardInterrupt):
        dd.check("dragon", solution)
    assert streams == (sys.stdin, sys.stdout, sys.stderr)


def test_prints_are_kept_short_escaped_and_off_the_screen(capfd):
    def solution(curves):
        print("<script>\x1b[2J\ud800" * 10**4)
        print("more", file=sys.stderr)
        return "<img src=x>\ud800"

    report = dd.check("dragon", solution)
    assert capfd.readouterr() == ("", "")
    assert len(str(report).encode()) < 10_000
    assert "\x1b" not in str(report)
    assert "&lt;script&gt;" in report._repr_html_()
    assert "<img src=x" not in report._repr_html_()


@pytest.mark.parametrize(
    "function",
    [lambda: 0, lambda a, b: 0, lambda *args: print(*naive.dice(*args)), lambda *args: input()],
)
def test_a_function_of_another_form_is_told_the_accepted_ones(function):
    report = dd.check("dice", function)
    assert not report
    assert "f(cells, start, commands) or f(n, m, x, y, cells, commands)" in report.notes[0]
    assert "checked as a program" in report.notes[0]


def test_a_function_that_keeps_state_is_told_so():
    def solution(curves, *, seen=[]):  # noqa: B006
        seen += curves
        return naive.dragon(seen)

    report = dd.check("dragon", solution, cases=dd.samples("dragon"))
    assert "keeps state between calls" in report.notes[0]
    assert (report.verdict, report.mistake, report.counterexample) == ("WA", None, None)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"cases": []}, ValueError, "empty"),
        ({"cases": dd.samples("dice")}, ValueError, "a dice case"),
        ({"cases": ["1 1 1 1 1"]}, TypeError, "only Case"),
        ({"time_limit": 0}, ValueError, "time_limit is 0"),
        ({"memory_limit": "1"}, TypeError, "memory_limit is '1'"),
        ({"language": "c"}, ValueError, "path of a file"),
    ],
)
def test_bad_options_are_explained(options, error, message):
    with pytest.raises(error, match=message):
        dd.check("dragon", naive.dragon, **options)


def test_a_report_tells_the_whole_story_in_every_form():
    report = mistaken("cell-not-cleared")
    with pytest.raises(AssertionError) as caught:
        report.assert_passed()
    for part in [
        "WA",
        *report.counterexample.case.input.splitlines(),
        "first difference",
        "cell-not-cleared",
        "Step",
    ]:
        assert part in str(caught.value)
    data = json.loads(json.dumps(report.to_dict()))
    assert data["counterexample"]["got"] == report.counterexample.got
    assert [each["verdict"] for each in data["results"]] == [
        each.verdict for each in report.results
    ]
    assert pickle.loads(pickle.dumps(report)) == report


def test_a_value_for_each_ignored_command_is_not_called_debug_output():
    def solution(cells, start, commands):
        return [step.top if step.moved else -1 for step in dd.Board(cells, start).trace(commands)]

    assert "debug" not in str(dd.check("dice", solution, fix=False))


def test_output_where_the_answer_is_empty_is_not_called_extra():
    report = dd.check("dice", lambda *args: naive.dice(*args) or [0])
    assert (report.verdict, report.notes) == ("WA", [])
    assert "extra" not in report.first_failure.cause


@pytest.fixture
def broken(tmp_path):
    (path := tmp_path / "a.py").write_text(f"n = 1\nprint('<b>{'long ' * 40}', n n)\n")
    return dd.check("dice", path, fix=False)


def test_a_compile_error_has_its_line_and_no_count(broken):
    assert (broken.verdict, broken.lines) == ("CE", [2])
    assert "2 > print(" in str(broken)
    assert "90" not in str(broken)


def test_the_guarantees_are_in_the_data_alone(broken):
    assert broken.to_dict()["guarantees"] == broken.guarantees
    assert not any(guarantee in str(broken) for guarantee in broken.guarantees)


def test_a_page_fits_a_phone_and_marks_the_line_in_the_source(broken, tab, tmp_path):
    broken.save(tmp_path / "report.html")
    tab.set_viewport_size({"width": 375, "height": 700})
    tab.goto((tmp_path / "report.html").as_uri())
    assert tab.evaluate("document.documentElement.scrollWidth") <= 375
    assert tab.locator("pre").evaluate("it => it.scrollWidth > it.clientWidth")
    assert "print('<b>long" in tab.locator(".code").last.locator(".marked").inner_text()


def test_a_click_selects_the_input_without_its_labels_on_a_phone(tab, tmp_path):
    report = mistaken("start-swapped")
    report.save(tmp_path / "report.html")
    tab.set_viewport_size({"width": 375, "height": 700})
    tab.goto((tmp_path / "report.html").as_uri())
    tab.locator("pre div").first.click()
    selected = tab.evaluate("getSelection().toString()")
    assert selected.strip() == report.counterexample.case.input.strip()
    assert tab.locator("table").bounding_box()["width"] < 350


def test_a_report_is_worded_when_it_is_shown_and_aligned_by_display_width():
    report = dd.check("dragon", lambda curves: [], cases=dd.samples("dragon"))
    dd.set_locale("ko")
    try:
        text, data = str(report), report.to_dict()
    finally:
        dd.set_locale("en")
    assert text.startswith("WA: 틀렸습니다.")
    assert "   줄  정답  내 출력\n   1   " in text
    assert (data["verdict"], data["results"][0]["cause"]) == ("WA", "1번째 줄이 다름")


WRONG = Path(__file__).parents[1] / "examples" / "wrong.py"


def test_a_report_goes_from_what_happened_to_the_input_and_carries_its_fix_in_every_form():
    report = dd.check("dice", WRONG)
    (line,), text = report.lines, str(report)
    parts = ["WA:", f"Line {line} is", f"{line} - ", f"{line} + ", "start-swapped", "this input"]
    assert sorted(parts, key=text.index) == parts
    data = report.to_dict()
    assert (data["source"], data["lines"]) == (WRONG.read_text(), [line])
    assert data["fix"] == {"diff": report.fix.diff, "source": report.fix.source}
    assert f"{line} +" in report._repr_html_()


def test_the_command_prints_the_fix_after_the_report_unless_told_not_to(cli):
    with_fix, without = (cli("check", "dice", WRONG, *more).stdout for more in ([], ["--no-fix"]))
    assert with_fix.index("this input") < with_fix.index("With this change")
    assert (with_fix.count("WA:"), "With this change" in without) == (1, False)


def test_ctrl_c_in_the_search_for_a_fix_keeps_the_report(monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("dicedragon.checking.repair.repaired", interrupted)
    report = dd.check("dice", WRONG)
    assert (report.mistake.name, report.fix) == ("start-swapped", None)
