import pickle
import random
from pathlib import Path

import naive
import pytest

import dicedragon as dd

SOURCE = Path(__file__).parents[1] / "src"
LAYOUTS = {
    "one line": lambda text: " ".join(text.split()),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "  \n\n   "),
    "Unicode spaces": lambda text: text.replace(" ", "\xa0").replace("\n", "\u3000\u200b\n"),
    "leading zeros": lambda text: text.replace(" ", " 0"),
    "BOM in a str": lambda text: "\ufeff" + text,
    "BOM in bytes": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "bytearray": lambda text: bytearray(text.encode()),
}


def random_text(problem, rng):
    if problem == "dice":
        sizes = (rng.choice([1, most, rng.randint(1, most)]) for most in (20, 20, 1000))
        return naive.dice_text(*naive.random_dice(rng, *sizes))
    count = rng.choice([1, 20, rng.randint(1, 20)])
    return naive.dragon_text(
        [naive.random_curve(rng, rng.randint(0, 10), True) for _ in range(count)]
    )


@pytest.mark.parametrize("number", range(1, 5))
def test_an_official_sample_gets_the_official_answer(problem, number, cli):
    file = SOURCE / problem / "samples" / f"{number}.in"
    answer = file.with_suffix(".ans").read_text()
    case = dd.samples(problem)[number - 1]
    assert (case.problem, case.input, case.answer) == (problem, file.read_text(), answer)
    assert dd.solve(problem, file.read_bytes()) == cli("solve", problem, file).stdout == answer
    if problem == "dice":
        cells, start, commands = case.args
        found = dd.Board(cells, start).run(commands)
        assert found == [step.output for step in case.simulate() if step.moved]
    else:
        found = [dd.DragonGrid(*case.args).count_squares()]
        assert found == [case.simulate().count_squares()]
    assert found == [int(word) for word in answer.split()]


def test_solve_agrees_with_the_naive_twin(problem):
    rng = random.Random(problem)
    for _ in range(300):
        text = random_text(problem, rng)
        assert dd.solve(problem, text) == naive.solve(problem, text)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_ordinary_layout_reads_as_the_clean_one(problem, layout):
    rng = random.Random(layout)
    for _ in range(20):
        text = random_text(problem, rng)
        assert dd.Case(problem, LAYOUTS[layout](text)).input == text


@pytest.mark.parametrize("name", ["dice", 14499, "14499"])
def test_a_problem_goes_by_name_or_number(name):
    assert dd.solve(name, "1 2 0 0 1 0 5 1") == "0\n"


def test_an_unknown_problem_is_told_the_known_ones():
    with pytest.raises(ValueError, match=r"'dcie'.*'dice' \(14499\) or 'dragon' \(15685\)"):
        dd.solve("dcie", "")


@pytest.mark.parametrize(
    ("problem", "text", "place", "message"),
    [
        ("dice", "", (1, 1), "the input ends here, but expected N"),
        ("dice", "21 1 0 0 1", (1, 1), "is 21, but must be in 1..20"),
        ("dice", "1 2 1 0 1", (1, 5), "x (the start's row) is 1, but must be in 0..0"),
        ("dice", "1 1 0 0 1001", (1, 9), "is 1001, but must be in 1..1000"),
        ("dice", "1 2 0 0 1\r\n0 10\r\n1", (2, 3), "a cell is 10, but must be in 0..9"),
        ("dice", "1 2 0 1 1\n0 7\n1", (2, 3), "the start cell (row 0, column 1) is 7"),
        ("dice", "1 2 0 0 2\n0 1\n1\n", (3, 2), "(command 2 of 2)"),
        ("dice", "1 2 0 0 1\n0\xa01\n1 2", (3, 3), 'found "2", but expected the input to end'),
        ("dice", "1 2 0 0 1\n0 1\n동쪽", (3, 1), 'found "동쪽", but expected a command'),
        ("dice", "1 1 0 0 99\n0\n" + "1 " * 50 + "5 " * 49, (3, 101), "(command 51 of 99)"),
        ("dragon", "\ufeff0", (1, 1), "is 0, but must be in 1..20"),
        ("dragon", "1\n5 5 0 1.0", (2, 7), 'found "1.0"'),
        ("dragon", "1\n5 5 0 11", (2, 7), "the generation is 11"),
        ("dragon", "1\n-1 5 0 1", (2, 1), "is -1, but must be in 0..100"),
        ("dragon", "1\n" + "9" * 999, (2, 1), "9..., but must be in"),
        ("dragon", "2\n5 5 0 0\n0 0 0 1", (3, 1), '"0 0 0 1" leaves the grid at (1, -1)'),
    ],
)
def test_a_bad_input_is_told_where_and_why(problem, text, place, message):
    with pytest.raises(dd.InputError) as caught:
        dd.solve(problem, text)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column) == place
    assert str(error).startswith("line {}, column {}: ".format(*place))
    assert message in str(error)


def test_without_limits_the_classes_own_apply():
    cells, start, commands = naive.random_dice(random.Random(3), 30, 40, 5000, 255)
    cells[start[0]][start[1]] = 200
    curves = [(-(10**9), 5, 0, 13), *[(i, -i, 1, 4) for i in range(30)]]
    texts = {"dice": naive.dice_text(cells, start, commands), "dragon": naive.dragon_text(curves)}
    for problem, text in texts.items():
        case = dd.Case(problem, text, limits=False)
        assert (case.input, case.answer) == (text, naive.solve(problem, text))
        pytest.raises(dd.InputError, dd.solve, problem, text)


def test_args_are_fresh_each_time():
    case = dd.samples("dice")[0]
    case.args[0][0][1] = 9
    assert case.args == ([[0, 2], [3, 4], [5, 6], [7, 8]], (0, 0), [4, 4, 4, 1, 3, 3, 3, 2])


def test_the_command_line_reads_stdin_and_explains_bad_input(cli):
    assert cli("solve", "15685", "--no-limits", stdin="1 0 0 0 12").stdout == "1956\n"
    for arguments, message in [
        (["dragon"], "line 1, column 9"),
        (["dragon", "absent.in"], "absent.in: No such file"),
        (["cube"], "'cube'"),
    ]:
        done = cli("solve", *arguments, stdin="1 0 0 0 12")
        assert (done.returncode, done.stdout) == (2, "")
        assert message in done.stderr


def test_a_damaged_input_is_refused_or_answered_as_the_twin_does(problem):
    rng, accepted = random.Random(4), 0
    for _ in range(1500):
        text = bytearray(dd.generate(problem, rng.randrange(50)).input.encode())
        at = rng.randrange(len(text))
        text[at : at + rng.randrange(3)] = rng.choices(b"0123459 \n\r-+x\0\xff", k=rng.randrange(3))
        try:
            answer = dd.solve(problem, text)
        except dd.InputError:
            continue
        accepted += 1
        assert answer == naive.solve(problem, text.decode())
    assert 50 < accepted < 1000


def test_a_case_is_made_again_from_what_it_simulates(problem):
    for case in dd.suite(problem)[:20]:
        assert dd.Case(problem, case.simulate()) == case


def test_a_case_from_a_trace_or_a_grid_must_be_a_legal_input():
    board = dd.Board([[0, 2], [3, 4]])
    assert dd.Case("dice", board.trace("WSE")[1:2]).input == "2 2 0 0 1\n0 2\n3 4\n4\n"
    with pytest.raises(ValueError, match="0 on every face"):
        dd.Case("dice", board.trace("SE")[1:])
    with pytest.raises(ValueError, match="follow one another"):
        dd.Case("dice", board.trace("SE")[::-1])
    with pytest.raises(TypeError, match="an input of dragon"):
        dd.Case("dragon", board.trace("S"))
    grid = dd.DragonGrid([(0, 0, 0, 1)])
    with pytest.raises(dd.InputError, match="leaves the grid"):
        dd.Case("dragon", grid)
    assert dd.Case("dragon", grid, limits=False).simulate() == grid
