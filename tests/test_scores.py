"""What a solution earns."""

import json
import time

import naive
import pytest
from programs import not_on_windows

import dicedragon as dd

wakes_sleepers = not_on_windows("a sleeping function cannot be stopped there")


def hanging_when(condition):
    def solution(cells, start, commands):
        while condition(commands):
            pass
        return naive.dice(cells, start, commands)

    return solution


def test_a_partial_score_counts_what_passes_after_a_hang():
    cases = dd.suite("dice")
    solution = hanging_when(lambda commands: len(commands) == 1000)
    report = dd.check("dice", solution, time_limit=0.2, partial=True)
    expected = [len(case.args[2]) != 1000 for case in cases]
    assert [result.verdict == "AC" for result in report.results] == expected
    assert (report.verdict, report.score) == ("TLE", sum(expected) / 90)


@wakes_sleepers
def test_a_slow_case_still_counts_after_a_hang():
    cases = [dd.generate("dice", k, commands=k) for k in (1, 2, 3, 50, 60, 70)]

    def solution(cells, start, commands):
        time.sleep({1: 99, 3: 99, 50: 0.06, 60: 0.06}.get(len(commands), 0))
        return naive.dice(cells, start, commands)

    report = dd.check("dice", solution, cases=cases, time_limit=0.2, partial=True)
    assert [each.verdict == "AC" for each in report.results] == [0, 1, 0, 1, 1, 1]


@pytest.mark.parametrize(("partial", "most"), [(False, 1), (True, 4)])
def test_one_that_always_hangs_gets_the_whole_limit_only_a_few_times(partial, most):
    cases = dd.suite("dice")[:12]
    solution = hanging_when(bool)
    report = dd.check("dice", solution, cases=cases, time_limit=0.1, partial=partial)
    assert [result.verdict for result in report.results].count("TLE") == most
    assert (report.score, f"{12 - most} were not run" in str(report)) == (0, True)


@wakes_sleepers
def test_a_wrong_answer_does_not_wait_for_slow_cases_nor_fail_them():
    def solution(curves):
        time.sleep(0 if len(curves) < 4 else 60)
        return -1

    report = dd.check("dragon", solution, time_limit=999)
    assert {result.verdict for result in report.results} == {"WA", "SKIP"}


@pytest.mark.parametrize(("problem", "output"), [("dice", []), ("dragon", 0)])
def test_the_same_output_on_every_case_earns_nothing(problem, output):
    report = dd.check(problem, lambda *args: output, partial=True)
    assert any(result.verdict == "AC" for result in report.results)
    assert report.score == 0
    passing = [result.case for result in report.results if result.verdict == "AC"]
    assert dd.check(problem, lambda *args: output, cases=passing).score == 1


def test_a_table_of_the_suite_fails_on_a_fresh_one_whose_seed_repeats_the_report(problem):
    table = {repr(case.args): case.answer for case in dd.suite(problem)}

    def solution(*args):
        return table.get(repr(args), "7")

    report = dd.check(problem, solution)
    assert (report.verdict, report.score < 0.6) == ("WA", True)
    assert f"--seed {report.seed}" in report.notes[0]
    again = dd.check(problem, solution, cases=dd.suite(problem, report.seed))
    assert (again.score, again.first_failure.case) == (report.score, report.first_failure.case)
    assert dd.check(problem, solution).seed != report.seed
    assert dd.check(problem, solution, cases=dd.suite(problem))


def test_a_wrong_solutions_report_is_the_same_each_time():
    reports = [dd.check("dragon", lambda curves: min(naive.dragon(curves), 50)) for _ in range(2)]
    assert len({(each.seed, each.score, each.counterexample.case) for each in reports}) == 1


def test_inputs_under_other_names_are_used_and_the_rest_named(cli, tmp_path):
    one, two, three, _ = dd.samples("dragon")
    files = {"1.in": one.input, "2.in.txt": two.input, "3.txt": three.input, "3.out": three.answer}
    (folder := tmp_path / "cases").mkdir()
    for name, text in {**files, "4.txt": "1\n0 0 0 1\n", "5.ans": "1\n"}.items():
        (folder / name).write_text(text)
    with pytest.warns(UserWarning, match=r": 4\.txt, 5\.ans$"):
        assert dd.read_cases("dragon", folder) == [one, two, three]
    (tmp_path / "a.py").write_text("print(4)")
    done = cli("check", "dragon", "a.py", "--cases", "cases", "--json", "--no-fix")
    assert [result["case"] for result in json.loads(done.stdout)["results"]] == ["1", "2", "3"]
    assert done.stderr.endswith("4.txt, 5.ans\n")
