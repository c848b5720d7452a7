"""A function is checked in its caller's process, and leaves that process alone."""

import io
import multiprocessing
import re
import runpy
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import naive
import pytest

import dicedragon as dd

SAMPLES = dd.samples("dragon")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="own time is measured on Linux only")


def compute(seconds):
    until = time.thread_time() + seconds
    while time.thread_time() < until:
        pass


@pytest.fixture
def held():
    """A check on another thread, which is within the function until the test ends."""
    entered, released = threading.Event(), threading.Event()

    def solution(curves):
        print("from the function")
        entered.set()
        released.wait()
        return naive.dragon(curves)

    with ThreadPoolExecutor() as pool:
        future = pool.submit(dd.check, "dragon", solution, cases=SAMPLES, time_limit=99)
        entered.wait()
        yield
        released.set()
        assert future.result().results[0].stderr == "from the function\n"
        assert future.result()


def test_another_threads_prints_and_input_are_its_own(monkeypatch):
    screen = io.StringIO()
    monkeypatch.setattr(sys, "stdout", screen)
    monkeypatch.setattr(sys, "stdin", io.StringIO("typed\n"))

    def solution(curves):
        print("from the function")
        other = threading.Thread(target=lambda: print(input()))
        other.start()
        other.join()
        return naive.dragon(curves)

    with ThreadPoolExecutor() as pool:
        report = pool.submit(dd.check, "dragon", solution, cases=SAMPLES[:1]).result()
    assert (screen.getvalue(), report.results[0].stderr) == ("typed\n", "from the function\n")
    assert sys.stdout is screen


def verdict_of_the_right_one():
    return dd.check("dragon", naive.dragon, cases=SAMPLES).verdict


def test_two_threads_check_at_once(held):
    assert verdict_of_the_right_one() == "AC"


@on_linux
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_pool_forked_during_a_check_works_and_can_check(held):
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(verdict_of_the_right_one).get(60) == "AC"


@pytest.mark.skipif(sys.platform == "win32", reason="it has no alarms")
def test_the_callers_alarm_rings_on_time_and_is_the_callers():
    def ring(*_):
        raise TimeoutError

    before = signal.signal(signal.SIGALRM, ring)
    try:
        with pytest.raises(TimeoutError):
            signal.setitimer(signal.ITIMER_REAL, 0.2)
            dd.check("dragon", lambda curves: time.sleep(30), time_limit=20)
    finally:
        signal.signal(signal.SIGALRM, before)


@on_linux
def test_waiting_for_other_threads_is_not_the_functions_time():
    done = threading.Event()

    def spin():
        while not done.is_set():
            pass

    def solution(curves):
        compute(0.06)
        return naive.dragon(curves)

    with ThreadPoolExecutor() as pool:
        for _ in range(2):
            pool.submit(spin)
        try:
            report = dd.check("dragon", solution, cases=SAMPLES[:2], time_limit=0.12)
            sleep = eval("lambda curves: time.sleep(99)")  # With no source to look up.
            asleep = dd.check("dragon", sleep, cases=SAMPLES[:1], time_limit=0.1)
        finally:
            done.set()
    assert (report.verdict, asleep.verdict) == ("AC", "TLE")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no signal for this")
@pytest.mark.parametrize(
    "act", [lambda: re.match(r"(a+)+b", "a" * 99), lambda: any(map(time.sleep, [0.002] * 10**5))]
)
def test_a_call_that_keeps_the_gil_or_dozes_is_stopped(act):
    report = dd.check("dragon", lambda curves: act(), cases=SAMPLES[:1], time_limit=0.1)
    assert report.first_failure.cause == "stopped at the limit of 0.1 s"


def test_a_pass_near_the_limit_is_noted():
    def solution(curves):
        compute(0.17)
        return 4

    (note,) = dd.check("dragon", solution, cases=SAMPLES[:1], time_limit=0.21).notes
    assert "of the 0.21 s allowed" in note
    assert dd.check("dragon", solution, cases=SAMPLES[:1], time_limit=1).notes == []


SCRIPT = """\
import sys
import dicedragon as dd

STEPS = [(1, 0), (0, -1)]
STEPS += [(-1, 0)]
STEPS.append((0, 1))


def turns(d, g):
    ways = [d]
    for _ in range(g):
        ways += [(way + 1) % 5 for way in reversed(ways)]
    return ways


def solution(curves):
    seen = set()
    for x, y, d, g in curves:
        seen.add((x, y))
        for way in turns(d, g):
            x, y = x + STEPS[way][0], y + STEPS[way][1]
            seen.add((x, y))
    return sum({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= seen for x, y in seen)


seen = sys.argv
report = dd.check("dragon", solution)
"""


def test_a_function_in_a_script_gets_a_fix_to_the_whole_script(tmp_path):
    (script := tmp_path / "mine.py").write_text(SCRIPT)
    report = runpy.run_path(str(script))["report"]
    assert (report.lines, report.fix.source) == ([12], SCRIPT.replace("% 5", "% 4"))
    assert "@@ -9," in report.fix.diff
    assert script.read_text() == SCRIPT


def test_a_function_in_a_script_gets_the_line_of_its_crash(tmp_path):
    script = tmp_path / "mine.py"
    script.write_text(SCRIPT.replace("solution)", "solution, fix=False)"))
    report = runpy.run_path(str(script))["report"]
    assert (report.verdict, report.lines, report.fix) == ("RE", [21], None)
    assert "21 >             x, y = x + STEPS[way][0]" in str(report)
    assert report.to_dict()["source"] == script.read_text()


def test_a_nested_function_that_never_ends_is_quoted_and_told_so():
    def solution(curves):
        while curves: pass  # noqa: E701 # fmt: skip

    report = dd.check("dragon", solution, time_limit=0.1)
    assert report.lines == [solution.__code__.co_firstlineno + 1]
    assert ">         while curves: pass" in str(report)
    assert "had not ended after 0.2 s" in str(report)
