"""Checking a function, which is called in this process."""

import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import naive
import numpy as np
import pytest
import solutions
from classroom import posix_only

import dicedragon as dd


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


@pytest.mark.skipif(sys.platform != "linux", reason="a function's memory is measured on Linux only")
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


def test_a_value_for_each_ignored_command_is_not_called_debug_output():
    def solution(cells, start, commands):
        return [step.top if step.moved else -1 for step in dd.Board(cells, start).trace(commands)]

    assert "debug" not in str(dd.check("dice", solution, fix=False))


def test_output_where_the_answer_is_empty_is_not_called_extra():
    report = dd.check("dice", lambda *args: naive.dice(*args) or [0])
    assert (report.verdict, report.notes) == ("WA", [])
    assert "extra" not in report.first_failure.cause
