"""Twists and new problems: checking against them, shrinking, and their authors' mistakes."""

import json
import pickle
import random
import shutil
import subprocess
import sys
from collections import Counter

import own_problems
import pytest
import solutions
from own_problems import (
    DICE_PROGRAM,
    EXAMPLES,
    SUM_PROGRAM,
    WEAR_PROGRAM,
    generate_list,
    solve_sum,
    sum_problem,
    write,
)

import dicedragon as dd

needs_c = pytest.mark.skipif(not shutil.which("gcc"), reason="gcc is not on the path")


@pytest.fixture(scope="module")
def wear():
    return dd.Problem.open(EXAMPLES / "wear")


def program(folder, text, name="main.py"):
    return write(folder, {name: text}) / name


def test_a_twist_has_the_inputs_and_limits_of_its_original_and_its_own_answers(wear):
    ours, theirs = dd.suite(wear, 7), dd.suite("dice", 7)
    assert [(it.name, it.input) for it in ours] == [(it.name, it.input) for it in theirs]
    assert dd.generate(wear, 3, rows=2).input == dd.generate("dice", 3, rows=2).input
    assert (wear.time_limit, wear.memory_limit, wear.title) == (2, 512, "Wearing die")
    text = "1 4 0 0 3\n0 7 0 0\n1 1 1\n"
    assert (dd.solve(wear, text), dd.solve("dice", text)) == ("0\n0\n6\n", "0\n0\n7\n")
    assert dd.Case(wear, text, name="mine").problem == "wear"
    assert dd.Case(wear, text) != dd.Case("dice", text)
    with pytest.raises(dd.InputError, match="line 3"):
        dd.solve(wear, "1 1 0 0 1\n0\n5\n")


def test_a_twist_takes_programs_and_both_forms_of_function(wear, tmp_path):
    assert dd.check(wear, program(tmp_path, WEAR_PROGRAM))
    long = solutions.function(WEAR_PROGRAM.split("\nn, m")[0])
    assert dd.check(wear, long)
    assert dd.check(
        wear, lambda cells, start, moves: long(len(cells), len(cells[0]), *start, cells, moves)
    )


def test_a_wrong_attempt_at_a_twist_gets_a_small_labelled_input_and_no_diagnosis(wear, tmp_path):
    swapped = WEAR_PROGRAM.replace("n, m, x, y, _", "n, m, y, x, _")
    report = dd.check(wear, program(tmp_path, swapped), fix=False)
    assert report.mistake is None and not report.observations
    assert len(report.counterexample.case.input.split()) <= 10
    assert "start" in str(report) and "original" not in str(report)
    assert "<svg" not in report._repr_html_()
    with pytest.raises(ValueError, match="no picture"):
        report.counterexample.case.save(tmp_path / "case.svg")


def test_a_solution_to_the_original_is_told_just_that(wear, tmp_path):
    report = dd.check(wear, program(tmp_path, DICE_PROGRAM))
    assert (report.verdict, report.mistake, report.fix, report.lines) == ("WA", None, None, [])
    (note,) = report.notes
    assert "solves the original problem, dice" in note


@needs_c
@pytest.mark.parametrize("name", ["wear", "crossings", "elevator"])
def test_the_examples_are_not_faulty(name):
    problem = dd.Problem.open(EXAMPLES / name)
    assert problem.name == name and problem.statement()
    assert len(dd.suite(problem)) > 80


def test_a_seed_gives_the_same_suite_and_another_seed_another():
    first, again, other = (dd.suite(sum_problem(), seed) for seed in (1, 1, 2))
    assert first == again and len(set(first)) == len(first) > 85
    assert set(first) & set(other) == set(dd.samples(sum_problem()))
    assert dd.generate(sum_problem(), 5, size=1).input.startswith("1\n")
    with pytest.raises(ValueError, match="size"):
        dd.generate(sum_problem(), 5, size=101)


def test_a_reference_may_return_lines_or_rows():
    assert dd.solve(sum_problem(solve=lambda text: [(1, 2), "a b", 3]), "") == "1 2\na b\n3\n"


def test_a_new_problem_takes_a_function_of_the_text():
    assert dd.check(sum_problem(), lambda text: sum(map(int, text.split()[1:])))
    assert "f(text)" in str(dd.check(sum_problem(), lambda one, two: 0))


def numbers_in(text):
    return [int(word) for word in text.split()[1:]]


@pytest.mark.parametrize(
    ("is_wrong_on", "smallest"),
    [
        (lambda numbers: max(numbers) > 990, [991]),
        (lambda numbers: min(numbers) < -990, [-991]),
        (lambda numbers: len(numbers) > 40, [0] * 41),
    ],
)
def test_a_counterexample_is_shrunk_to_the_smallest_that_the_generator_can_make(
    is_wrong_on, smallest
):
    def wrong(text):
        return sum(numbers_in(text)) + is_wrong_on(numbers_in(text))

    case = dd.check(sum_problem(), wrong, fix=False).counterexample.case
    assert case.input.split() == [str(number) for number in [len(smallest), *smallest]]


def test_a_count_that_is_mostly_fixed_at_its_limit_is_still_lowered():
    def generate(random, size):
        count = 7 * size if random.random() < 0.95 else random.randint(1, 7 * size)
        return f"{count} {' '.join(str(random.randint(1, 9)) for _ in range(count))}"

    report = dd.check(
        sum_problem(generate=generate), lambda text: sum(numbers_in(text)[:15]), fix=False
    )
    assert numbers_in(report.counterexample.case.input) == [1] * 16


def test_a_generator_may_use_any_method_of_random_and_its_inputs_stay_legal():
    def generate(random, size):
        numbers = random.sample(range(1, 500), random.randint(1, size))
        random.shuffle(numbers)
        while (extra := random.randint(1, 10**30)) in numbers:
            pass
        unused = random.gauss(0, 1), random.choices("ab", k=3), random.randrange(-9, 9, 3)
        return f"{len(unused)} {extra} {' '.join(map(str, numbers))}"

    def wrong(text):
        assert len(set(numbers_in(text))) == len(numbers_in(text))
        return sum(numbers_in(text)[:30])

    report = dd.check(sum_problem(generate=generate), wrong, fix=False)
    assert {result.verdict for result in report.results} == {"AC", "WA"}
    assert len(numbers_in(report.counterexample.case.input)) == 31


@pytest.mark.parametrize(("problem", "name", "edits"), solutions.MISTAKES[::8])
def test_our_problems_written_with_generate_shrink_to_within_twice_the_size(problem, name, edits):
    function = solutions.function(solutions.edited(problem, edits))
    own = own_problems.rewritten(problem), own_problems.on_text(problem, function)
    reports = dd.check(problem, function, fix=False), dd.check(*own, fix=False)
    today, generated = (len(report.counterexample.case.input.split()) for report in reports)
    assert generated <= 2 * today


def test_the_reference_is_run_once_for_each_input(tmp_path):
    calls = Counter()

    def solve(text):
        calls[text] += 1
        return solve_sum(text)

    problem = sum_problem(solve=solve)
    for text in (SUM_PROGRAM, SUM_PROGRAM.replace("split()", "split()[:3]")):
        dd.check(problem, program(tmp_path, text), fix=False)
    assert len(calls) > 100 and set(calls.values()) == {1}


PRYING = """
for path in {paths!r}:
    try:
        print(open(path).read())
    except OSError:
        pass
print("done")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux confines programs")
def test_a_program_can_read_neither_the_reference_nor_its_build_nor_the_answers(tmp_path):
    code = "import dicedragon as dd  # SECRET\nproblem = dd.Problem('total', solve='reference.py')"
    files = {"problem.py": code, "reference.py": SUM_PROGRAM + "# SECRET", "answers.txt": "SECRET"}
    folder = write(tmp_path / "total", files | own_problems.case_files())
    problem = dd.Problem.open(folder)
    dd.suite(problem)
    built = problem._reference._program._build.sandboxes.directory.readable
    copies = [
        path for path in built.rglob("*") if path.is_file() and b"SECRET" in path.read_bytes()
    ]
    assert copies
    paths = [*map(str, copies), *(str(folder / name) for name in files)]
    report = dd.check(problem, program(tmp_path, PRYING.format(paths=paths)), fix=False)
    if "cannot reach the solver" not in report.guarantees:
        pytest.skip("this system cannot keep a program from files")
    assert {result.output for result in report.results} == {"done\n"}


def test_a_program_cannot_import_a_reference_that_lies_beside_it(tmp_path):
    code = "import dicedragon as dd\nproblem = dd.Problem('total', solve='reference.py')"
    files = {"problem.py": code, "reference.py": SUM_PROGRAM, **own_problems.case_files()}
    problem = dd.Problem.open(write(tmp_path / "total", files))
    for folder, module in [(tmp_path, "total.reference"), (tmp_path / "total", "reference")]:
        report = dd.check(problem, program(folder, f"import {module}\n"), fix=False)
        assert "ModuleNotFoundError" in report.first_failure.cause
    assert dd.check(problem, tmp_path / "total" / "reference.py")


def test_a_wrong_answer_names_its_line_or_says_that_only_capitals_differ():
    problem = sum_problem(solve=lambda text: f"The sum is\n{solve_sum(text)}")
    causes = [
        dd.check(problem, wrong, fix=False).first_failure.cause
        for wrong in (lambda text: "The sum is none", lambda text: f"the sum is {solve_sum(text)}")
    ]
    assert causes == ["line 2 differs", "only upper and lower case differ"]


def crashing(text):
    return f"{100 // (len(text.split()) - 4)}\n"


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"solve": crashing}, r"reference of total fails on .*ZeroDivisionError.*line \d+.*'3\\n"),
        ({"solve": print}, "solve returns NoneType"),
        ({"solve": lambda text: {1, 2}}, "solve returns set"),
        ({"solve": lambda text: "0\n"}, "all the answers of total are the same"),
        ({"generate": lambda _, size: f"1\n{size}\n"}, "ignores its random: every seed"),
        ({"generate": lambda _, size: generate_list(random, size)}, "ignores its random: one seed"),
        ({"generate": lambda random, size: [size]}, "returns list"),
        ({"generate": lambda random, size: str(random.randrange(size - 1))}, "fails at size 1"),
        ({"generate": None}, "has no cases"),
        (
            {"generate": None, "like": 15685, "solve": lambda text: dd.solve("dragon", text)},
            "changes no answer of dragon",
        ),
    ],
)
def test_an_authors_mistake_is_named_before_any_solution_is_run(changes, named):
    with pytest.raises(ValueError, match=named):
        dd.check(sum_problem(**changes), lambda *_: pytest.fail("it was run"))


@needs_c
@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        ("reference.c", "int main( {", "does not compile"),
        ("reference.py", "input()\n1 / 0\n", r"ZeroDivisionError.*reference.py, line 2"),
    ],
)
def test_a_reference_program_that_fails_is_named(tmp_path, name, text, named):
    with pytest.raises(ValueError, match=named):
        dd.suite(sum_problem(solve=program(tmp_path, text, name)))


@pytest.mark.parametrize(
    ("name", "arguments", "error"),
    [
        ("Dice", {}, ValueError),
        ("../wear", {}, ValueError),
        (7, {}, TypeError),
        ("wear", {"like": "chess"}, ValueError),
        ("wear", {"solve": 5}, TypeError),
        ("wear", {"generate": generate_list}, ValueError),
        ("wear", {"like": "dice", "solve": solve_sum, "generate": generate_list}, ValueError),
        ("wear", {"time_limit": 0}, ValueError),
    ],
)
def test_bad_arguments_are_refused(name, arguments, error):
    with pytest.raises(error):
        dd.Problem(name, **arguments)


def test_reports_open_without_the_problems_code(wear, tmp_path):
    reports = [
        dd.check(wear, solutions.function(solutions.DICE), fix=False),
        dd.check(sum_problem(), lambda text: 0, fix=False),
    ]
    (tmp_path / "reports").write_bytes(pickle.dumps(reports))
    code = "import pickle; print(*pickle.load(open('reports', 'rb')))"
    shown = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert shown == f"{reports[0]} {reports[1]}\n"


def test_a_stored_problem_keeps_its_cases_and_loses_its_code(wear):
    for stored in (
        dd.Problem.from_dict(json.loads(json.dumps(wear.to_dict()))),
        pickle.loads(pickle.dumps(wear)),
    ):
        assert [(it, it.answer) for it in dd.suite(stored, 9)] == [
            (it, it.answer) for it in dd.suite(wear)
        ]
        assert stored.statement() == wear.statement() and not stored.can_solve
        assert "original" in dd.check(stored, solutions.function(solutions.DICE)).notes[0]
