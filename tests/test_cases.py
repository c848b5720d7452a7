import naive
import pytest

import dicedragon as dd


@pytest.mark.parametrize("seed", [0, 1, 2, 2**64 - 1])
def test_a_suite_is_legal_distinct_named_and_right(problem, seed):
    suite = dd.suite(problem, seed)
    assert 30 <= len(suite) == len(set(suite)) == len({case.name for case in suite}) <= 100
    assert suite[:4] == dd.samples(problem)
    assert suite == dd.suite(problem, seed) != dd.suite(problem, 7)
    for case in suite:
        assert dd.solve(problem, case.input) == case.answer == naive.solve(problem, case.input)


def test_every_seed_gives_legal_cases(problem):
    for seed in range(200):
        for case in [*dd.suite(problem, seed), dd.generate(problem, seed)]:
            assert dd.Case(problem, case.input) == case


def test_the_dice_edges_reach_every_limit_at_both_ends():
    edges = [case for case in dd.suite("dice") if not case.name.startswith("random")]
    headers = zip(*(map(int, case.input.split()[:5]) for case in edges), strict=True)
    assert [(min(each), max(each)) for each in headers] == [
        (1, 20),
        (1, 20),
        (0, 19),
        (0, 19),
        (1, 1000),
    ]
    assert {len(case.answer.split()) for case in edges} >= {0, 1, 1000}


def test_the_dragon_edges_have_every_direction_of_every_generation():
    edges = [case.args[0] for case in dd.suite("dragon") if not case.name.startswith("random")]
    assert len({(d, g) for curves in edges for _, _, d, g in curves}) == 44
    assert {len(curves) for curves in edges} >= {1, 20}


def test_every_dragon_suite_has_a_grid_that_is_mostly_squares():
    for seed in range(100):
        assert max(int(case.answer) for case in dd.suite("dragon", seed)) > 6500


def test_generate_takes_sizes_past_the_limits():
    cells, _, commands = dd.generate("dice", 1, rows=100, columns=3, commands=10**5).args
    assert (len(cells), len(cells[0]), len(commands)) == (100, 3, 10**5)
    (curves,) = dd.generate("dragon", 1, curves=30, generation=14).args
    assert [g for *_, g in curves] == [14] * 30


@pytest.mark.parametrize(
    ("problem", "seed", "sizes", "error", "message"),
    [
        ("dice", -1, {}, ValueError, "the seed is -1"),
        ("dice", "1", {}, TypeError, "the seed is '1'"),
        ("dice", 0, {"curves": 1}, TypeError, "rows, columns, commands"),
        ("dice", 0, {"rows": 0}, ValueError, "rows is 0"),
        ("dice", 0, {"rows": 10**5, "columns": 10**5}, ValueError, "cells are too many"),
        ("dragon", 0, {"curves": 2, "generation": 32}, ValueError, "segments in a grid"),
    ],
)
def test_generate_explains_what_it_refuses(problem, seed, sizes, error, message):
    with pytest.raises(error, match=message):
        dd.generate(problem, seed, **sizes)


def test_the_command_generates_the_same_case(cli):
    done = cli("generate", "dice", "--seed", 5, "--rows", 30)
    assert done.stdout == dd.generate("dice", 5, rows=30).input
    assert cli("generate", "dragon", "--rows", 3).returncode == 2


def test_cases_are_read_in_natural_order_with_or_without_answers(tmp_path):
    samples = dd.samples("dragon")
    (tmp_path / "10.in").write_text(samples[0].input)
    (tmp_path / "2.IN").write_text(samples[1].input, "utf-16")
    (tmp_path / "2.out").write_text("11 \r\n\r\n", "utf-16")
    (tmp_path / "._2.in").write_bytes(b"\0\5")
    (tmp_path / ".ipynb_checkpoints").mkdir()
    (tmp_path / ".ipynb_checkpoints" / "2-checkpoint.in").write_text("1")
    cases = dd.read_cases("dragon", tmp_path)
    assert (cases, [case.name for case in cases]) == ([samples[1], samples[0]], ["2", "10"])


def test_a_bad_case_file_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"no \.in file"):
        dd.read_cases("dragon", tmp_path)
    (tmp_path / "big.in").write_text("1 0 0 0 12")
    with pytest.raises(dd.InputError, match=r"big\.in: line 1, column 9"):
        dd.read_cases("dragon", tmp_path)
    (tmp_path / "big.ans").write_text("1955")
    with pytest.raises(ValueError, match=r"big\.ans disagrees"):
        dd.read_cases("dragon", tmp_path, limits=False)
