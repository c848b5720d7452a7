"""A course's own problem: `check` beside `oj` on the same tests, and how far its inputs shrink."""

import functools
import statistics
import tempfile
from pathlib import Path

import judging
import own_problems
import programs
import slips
import solutions
from measure import cells, heading, race, row

import dicedragon as dd
from dicedragon.running.languages import fill_cache

ELEVATOR = own_problems.EXAMPLES / "elevator"
SOLUTIONS = {"py": own_problems.ELEVATOR_PROGRAM, "c": (ELEVATOR / "reference.c").read_text()}


def check(folder, problem, extension):
    assert judging.run_dicedragon(folder, "check", problem, f"Main.{extension}")[0] == 0


def oj(folder, extension):
    assert judging.oj_passes(folder, extension, SOLUTIONS[extension])


def checking(folder):
    """oj is given the answers. The problem's own folder has to build its reference and run it."""
    heading("the whole command", "dicedragon", "peer", "faster by")
    judging.write_cases_for_oj(folder, dd.suite(dd.Problem.open(ELEVATOR)))
    for label, problem in [
        ("a folder of tests", "cases"),
        ("a generator and a reference", ELEVATOR),
    ]:
        for extension, text in SOLUTIONS.items():
            programs.write(folder, f"Main.{extension}", text)
            ours = functools.partial(check, folder, problem, extension)
            times = race(ours, functools.partial(oj, folder, extension), rounds=3)
            row(f"`check`, {label}, .{extension}", "oj", times)


def counterexample_size(problem, function):
    example = dd.check(problem, function, fix=False).counterexample
    return len(example.case.input.split()) if example else None


def sizes(problem, edits):
    """The numbers in a mistake's counterexample: as built in, and as written with `generate`."""
    function = solutions.function(solutions.edited(problem, edits))
    own = own_problems.rewritten(problem), own_problems.on_text(problem, function)
    return counterexample_size(problem, function), counterexample_size(*own)


def shrinking():
    heading("mistakes", "found", "within twice the size", "numbers: median, most", "built in")
    listed = [(problem, edits) for problem, _, edits in solutions.MISTAKES]
    others = [("dice", edits) for edits in slips.DICE.values()]
    others += [("dragon", edits) for edits in slips.DRAGON.values()]
    for file, mistakes in [("solutions", listed), ("slips", others)]:
        found = [pair for mistake in mistakes if all(pair := sizes(*mistake))]
        near = sum(generated <= 2 * built_in for built_in, generated in found)
        built_in, generated = (
            f"{statistics.median(each):g}, {max(each)}" for each in zip(*found, strict=True)
        )
        cells(f"{len(mistakes)} of `tests/{file}.py`", len(found), near, generated, built_in)


def main():
    fill_cache()
    with tempfile.TemporaryDirectory() as folder:
        checking(Path(folder))
    shrinking()
