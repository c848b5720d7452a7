"""How well `check` finds, shrinks and names mistakes, and what it costs."""

import ast
import contextlib
import copy
import statistics

import hypothesis
import naive
import solutions
from hypothesis import strategies as st
from measure import cells, duration, heading, race

import dicedragon as dd
from dicedragon.problems import find_problem
from dicedragon.running.functions.function import Function
from dicedragon.running.options import Options

SEEDS = range(5)
OPERATORS = [
    [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq],
    [ast.Add, ast.Sub, ast.Mult, ast.Mod],
    [ast.And, ast.Or],
    [ast.USub, ast.UAdd],
]


def replacements(node, variables):
    """The nodes that a learner might write by mistake in place of this one."""
    match node:
        case ast.Constant(value=int(value)):
            yield from map(ast.Constant, {value - 1, value + 1, 0} - {value})
        case ast.Name(id=name, ctx=context) if name in variables:
            yield from (ast.Name(other, context) for other in sorted(variables - {name}))
        case ast.Continue():
            yield from (ast.Break(), ast.Pass())
        case ast.Assign() | ast.AugAssign() | ast.Expr():
            yield ast.Pass()
        case ast.BoolOp(op=op, values=values):
            yield from (ast.BoolOp(op, values[:i] + values[i + 1 :]) for i in range(len(values)))
        case ast.Call(func=ast.Name(id="reversed"), args=[argument]):
            yield argument
    for family in OPERATORS:
        if type(node) in family:
            yield from (other() for other in family if other is not type(node))


def mutants(source):
    """Each text that differs from the source by one of the `replacements`."""
    tree = ast.parse(source)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    variables = {node.id for node in names if isinstance(node.ctx, ast.Store)} | {"n", "m"}
    variables = variables & {node.id for node in names} - {"_", "grid", "steps", "tops"}
    for place, parent in enumerate(ast.walk(tree)):
        for field, value in ast.iter_fields(parent):
            children = value if isinstance(value, list) else [value]
            for i, child in enumerate(children):
                for new in replacements(child, variables):
                    mutant = copy.deepcopy(tree)
                    changed = [*children[:i], new, *children[i + 1 :]]
                    copied_parent = list(ast.walk(mutant))[place]
                    setattr(copied_parent, field, changed if isinstance(value, list) else new)
                    yield ast.unparse(mutant)


def passes(problem, function, cases):
    """Whether a function passes every case. It stops at the first failure."""
    solution = Function(find_problem(problem), function, Options(time_limit=0.3))
    with contextlib.closing(solution.run(cases, solution.time_limit)) as results:
        return not any(result.failed for result in results)


def mutation():
    heading(
        "problem", "mutants", "pass the samples", f"pass the suite on any of {len(SEEDS)} seeds"
    )
    survivors = []
    for problem, source in solutions.RIGHT.items():
        every, suites = set(mutants(source)), [dd.suite(problem, seed) for seed in SEEDS]
        pass_samples = [
            it for it in every if passes(problem, solutions.function(it), dd.samples(problem))
        ]
        left = [
            it
            for it in pass_samples
            if any(passes(problem, solutions.function(it), s) for s in suites)
        ]
        cells(problem, len(every), len(pass_samples), len(left))
        lines = ast.unparse(ast.parse(source)).splitlines()
        for mutant in sorted(left):
            pairs = zip(lines, mutant.splitlines(), strict=True)
            survivors += [f"{old.strip()}  ->  {new.strip()}" for old, new in pairs if old != new]
    print("\nSurvivors:", *survivors, sep="\n")


@st.composite
def dice_texts(draw):
    rows, columns = draw(st.integers(1, 20)), draw(st.integers(1, 20))
    row = st.lists(st.integers(0, 9), min_size=columns, max_size=columns)
    grid = draw(st.lists(row, min_size=rows, max_size=rows))
    x, y = draw(st.integers(0, rows - 1)), draw(st.integers(0, columns - 1))
    grid[x][y] = 0
    return naive.dice_text(
        grid, (x, y), draw(st.lists(st.integers(1, 4), min_size=1, max_size=1000))
    )


@st.composite
def curves(draw):
    d, g = draw(st.integers(0, 3)), draw(st.integers(0, 10))
    left, top, right, bottom = dd.DragonCurve(0, 0, d, g).bounds
    return draw(st.integers(-left, 100 - right)), draw(st.integers(-top, 100 - bottom)), d, g


TEXTS = {
    "dice": dice_texts(),
    "dragon": st.lists(curves(), min_size=1, max_size=20).map(naive.dragon_text),
}


def by_hypothesis(problem, function):
    """The size of the counterexample that Hypothesis finds, and how many runs it makes after the
    first failure. Returns None if it finds none."""
    outcomes = []

    def fails(text):
        case = dd.Case(problem, text)
        try:
            got = function(*(case._variables if problem == "dice" else case.args))
            numbers = got if problem == "dice" else [got]
            outcomes.append(numbers != list(map(int, case.answer.split())))
        except IndexError:
            outcomes.append(True)
        return outcomes[-1]

    settings = hypothesis.settings(max_examples=1000, database=None, derandomize=True)
    with contextlib.suppress(hypothesis.errors.NoSuchExample):
        text = hypothesis.find(TEXTS[problem], fails, settings=settings)
        return len(text.split()), len(outcomes) - outcomes.index(True) - 1


def by_check(problem, function):
    """The size of the counterexample that `check` finds, and how many extra runs it makes."""
    calls = []

    def counted(*arguments):
        calls.append(None)
        return function(*arguments)

    counted.__wrapped__ = function
    report = dd.check(problem, counted, fix=False)
    return len(report.counterexample.case.input.split()), len(calls) - len(report.results)


def shrinking():
    heading("finder", "mistakes found", "numbers: median, most", "further runs: median, most")
    listed = [
        (p, solutions.function(solutions.edited(p, edits))) for p, _, edits in solutions.MISTAKES
    ]
    for name, finder in [("`check`", by_check), ("Hypothesis", by_hypothesis)]:
        found = [result for pair in listed if (result := finder(*pair))]
        summaries = (
            f"{statistics.median(each):g}, {max(each)}" for each in zip(*found, strict=True)
        )
        cells(name, f"{len(found)} of {len(listed)}", *summaries)


def overhead():
    heading("right function", "`check`", "its calls alone", "extra")
    for problem, source in solutions.RIGHT.items():
        function, suite = solutions.function(source), dd.suite(problem)
        rounds = [[c._variables if problem == "dice" else c.args for c in suite] for _ in range(30)]
        ours, alone = race(
            lambda p=problem, f=function: dd.check(p, f).assert_passed(),
            lambda f=function, r=rounds: [f(*arguments) for arguments in r.pop()],
            rounds=30,
        )
        cells(problem, duration(ours), duration(alone), duration(ours - alone))


def main():
    overhead()
    shrinking()
    mutation()
