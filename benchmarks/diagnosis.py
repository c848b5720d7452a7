"""How often a mistake is named, how often fresh inputs refute the name, and what that costs.

A name that no input refutes may still not be the one in the source. Only reading it can tell.
"""

import multiprocessing
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import corpus
import solutions
from checking import mutants
from measure import cells, duration, heading

import dicedragon as dd
from dicedragon.checking import mistakes
from dicedragon.checking.extra_runs import FINISHED, Run
from dicedragon.checking.judge import make_report
from dicedragon.checking.scoring import run_cases
from dicedragon.problems import find_problem
from dicedragon.running.context import RunContext
from dicedragon.running.functions.function import Function
from dicedragon.running.options import Options
from dicedragon.running.programs import open_program
from dicedragon.sources import Source

FRESH_INPUTS = 500
"""How many inputs a name is tested on. The diagnosis itself has seen about 120."""
SMALL = {"dice": {"rows": 4, "columns": 3, "commands": 30}, "dragon": {"curves": 3}}


class Finding(NamedTuple):
    is_wrong: bool
    name: str | None
    is_refuted: bool
    seconds: float
    """From the last case of the suite to the report."""


def fresh_inputs(problem):
    """Inputs from seeds that nothing else uses. Half are small, and so reach the edges often."""
    sizes = [{}, SMALL[problem]]
    return [dd.generate(problem, 10**9 + seed, **sizes[seed % 2]) for seed in range(FRESH_INPUTS)]


INPUTS = {problem: (dd.suite(problem), fresh_inputs(problem)) for problem in SMALL}


def examine(problem, solution):
    suite, unseen = INPUTS[problem]
    results = run_cases(solution, suite)
    began = time.perf_counter()
    report = make_report(solution, results)
    seconds = time.perf_counter() - began
    if not report.mistake:
        return Finding(not report, None, False, seconds)
    runs = [
        Run(result.case, None if result.verdict == "RE" else result.output)
        for result in solution.run(unseen, solution.time_limit)
        if result.verdict in FINISHED
    ]
    is_refuted = not mistakes.reproduces(report.mistake, problem, runs)
    return Finding(True, report.mistake.name, is_refuted, seconds)


def examine_program(wrong):
    source = Source.from_text(wrong.path.name, wrong.text)
    problem, suite = find_problem(wrong.problem), INPUTS[wrong.problem][0]
    with open_program(problem, source, suite, Options(), RunContext(jobs=1)) as program:
        return examine(wrong.problem, program)


def examine_mutant(mutant):
    problem, text = mutant
    return examine(
        problem,
        Function(find_problem(problem), solutions.function(text), Options(time_limit=0.2)),
    )


def print_row(title, findings):
    named = [each for each in findings if each.name]
    share = f"{len(named)} ({len(named) / max(1, len(findings)):.0%})"
    cells(title, len(findings), share, sum(each.is_refuted for each in named))


def kind(wrong):
    """A program's row in the table. A debug print alone gets a note and not a name."""
    if all(slip.debug for slip in wrong.slips):
        return "no small fix, or only debug prints"
    return {1: "one slip", 2: "two slips"}.get(len(wrong.slips), "three or more")


def main():
    programs = corpus.programs()
    all_mutants = [
        (p, text) for p, right in solutions.RIGHT.items() for text in sorted({*mutants(right)})
    ]
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("fork")) as pool:
        found = dict(
            zip((it.path for it in programs), pool.map(examine_program, programs), strict=True)
        )
        mutant_findings = list(pool.map(examine_mutant, all_mutants, chunksize=8))

    heading(f"programs ({corpus.half()})", "wrong", "named", "refuted")
    for title in ("one slip", "two slips", "three or more", "no small fix, or only debug prints"):
        print_row(title, [found[it.path] for it in programs if kind(it) == title])
    print_row(
        f"the {len(all_mutants)} mutants", [each for each in mutant_findings if each.is_wrong]
    )

    heading("Python programs", "added by the inquiry: median", "most")
    for title, is_named in [("named", True), ("not named", False)]:
        times = [
            it.seconds
            for path, it in found.items()
            if path.suffix == ".py" and bool(it.name) == is_named
        ]
        if times:
            cells(title, duration(statistics.median(times)), duration(max(times)))

    for wrong in programs:
        if (each := found[wrong.path]).is_refuted or (wrong.slips and not each.name):
            print(f"{wrong.path.name}: {f'refuted {each.name}' if each.name else 'not named'}")
    for (_, text), each in zip(all_mutants, mutant_findings, strict=True):
        if each.is_refuted:
            print(f"refuted {each.name}:\n{text}")
