"""How many wrong programs get a fix, how soon, and whether the fix is the right one."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import takewhile
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import corpus
from measure import cells, duration, heading

import dicedragon as dd
from dicedragon._native import repair
from dicedragon.checking.repair.runner import Failure, Run
from dicedragon.problems import find_problem
from dicedragon.running.languages import fill_cache
from dicedragon.running.options import Options
from dicedragon.running.programs import open_program
from dicedragon.sources import Source

SCRIPT_LANGUAGES = ("python", "javascript")
PLAIN_SECONDS = 15
"""Seconds after which the plain search is given up."""
PLAIN_COMMANDS = {
    "python": (None, [sys.executable, "Main.py"]),
    "javascript": (None, ["node", "Main.js"]),
    "cpp": (["g++", "-O0", "-w", "-o", "Main", "Main.cpp"], ["./Main"]),
}
"""How the plain search compiles a candidate, if at all, and how it runs it."""


class Checked(NamedTuple):
    wrong: corpus.WrongProgram
    language: str
    seconds: float
    lines: list[int]
    fixed: str | None

    @property
    def slip_count(self):
        return len(self.wrong.slips)

    @property
    def is_on_target(self):
        """Whether the report names a labelled line. A label attaches an inserted line to either of
        its neighbours, so the line before counts too."""
        labelled = set()
        for slip in self.wrong.slips:
            for number, text in slip.fix.items():
                labelled |= {number - 1, number} if "\n" in text else {number}
        return bool(labelled & set(self.lines))


def checked(wrong):
    command = [sys.executable, "-m", "dicedragon", "check", wrong.problem, wrong.path, "--json"]
    began = time.perf_counter()
    printed = subprocess.run(command, capture_output=True, encoding="utf-8").stdout
    seconds, report = time.perf_counter() - began, json.loads(printed)
    fixed = report["fix"] and report["fix"]["source"]
    return Checked(wrong, report["language"], seconds, report["lines"], fixed)


def fails_any(each, cases):
    source = Source(each.wrong.path.name, each.fixed, each.language)
    problem = find_problem(each.wrong.problem)
    with open_program(problem, source, cases, Options(sanitize=False)) as program:
        return any(result.failed for result in program.run(cases, program.time_limit))


def list_candidates(each):
    """The single edits that a whole search would try, gathered by refusing to compile any."""
    candidates = []

    def refuse(texts, *_):
        candidates.extend(texts)
        return [[] for _ in texts]

    failure = Failure([Run(0, "1", "0")], crash_line=None, is_too_slow=False, diagnosis=None)
    runner = SimpleNamespace(try_candidates=refuse, cases_numbered=lambda _: [])
    repair.search_fix(each.wrong.problem, each.language, each.wrong.text, failure, runner, 60)
    return candidates


def common_prefix_length(text, other):
    are_equal = map(str.__eq__, text, other)
    return len(list(takewhile(bool, are_equal)))


def plain_search(each):
    """Seconds to try the same edits from the top of the file down, with a process for each run."""
    text, (build, run) = each.wrong.text, PLAIN_COMMANDS[each.language]
    began = time.perf_counter()
    candidates = list_candidates(each)
    candidates.sort(key=lambda candidate: common_prefix_length(text, candidate))
    cases = dd.suite(each.wrong.problem)
    with tempfile.TemporaryDirectory() as folder:

        def output(command, stdin="", seconds=None):
            options = {"input": stdin, "capture_output": True, "text": True, "timeout": seconds}
            try:
                done = subprocess.run(command, cwd=folder, **options)
            except (subprocess.TimeoutExpired, UnicodeDecodeError):
                return None
            return None if done.returncode else done.stdout.split()

        for candidate in candidates:
            if time.perf_counter() - began > PLAIN_SECONDS:
                break
            Path(folder, f"Main{each.wrong.path.suffix}").write_text(candidate, encoding="utf-8")
            if build and output(build) is None:
                continue
            failing = (case for case in cases if output(run, case.input, 1) != case.answer.split())
            if (case := next(failing, None)) is None:
                return time.perf_counter() - began
            cases.insert(0, cases.pop(cases.index(case)))
    return None


def share(what, answers):
    """Print a row that says how many of the answers are true."""
    answers = list(answers)
    percent = f" ({sum(answers) / len(answers):.0%})" if answers else ""
    cells(what, f"{sum(answers)} of {len(answers)}{percent}")


def main():
    fill_cache()
    everything = [checked(wrong) for wrong in corpus.programs()]
    fixed = [each for each in everything if each.fixed]
    fresh = {
        problem: [dd.generate(problem, 5_000_000 + seed) for seed in range(1000)]
        for problem in ("dice", "dragon")
    }
    heading(f"fixes, on the {corpus.half()} half", "measured")
    share("fixed, one slip", (bool(each.fixed) for each in everything if each.slip_count == 1))
    share("fixed, two or three", (bool(each.fixed) for each in everything if each.slip_count > 1))
    share("a fix's lines include a true one", (it.is_on_target for it in fixed if it.slip_count))
    pointed = [each for each in everything if each.lines and each.slip_count and not each.fixed]
    share("lines without a fix include a true one", (each.is_on_target for each in pointed))
    unfinished = [each for each in everything if not each.slip_count]
    share("fixed, unfinished or another approach", (bool(it.fixed) for it in unfinished))
    failing = (fails_any(each, fresh[each.wrong.problem]) for each in fixed)
    share("a shown fix fails any of 1,000 fresh cases", failing)
    for names, is_script in [
        ("Python, JavaScript", True),
        ("C, C++, Java", False),
    ]:
        group = [each for each in everything if (each.language in SCRIPT_LANGUAGES) == is_script]
        median = statistics.median(each.seconds for each in group if each.fixed)
        cells(f"median time from command to fix: {names}", duration(median))
        cells(f"longest command: {names}", duration(max(each.seconds for each in group)))

    heading("program", "whole command", "a process per candidate")
    for language in PLAIN_COMMANDS:
        for each in [it for it in fixed if it.language == language and it.slip_count == 1][:1]:
            seconds = plain_search(each)
            plain = duration(seconds) if seconds else f"no fix in {PLAIN_SECONDS} s"
            cells(each.wrong.path.name, duration(each.seconds), plain)
