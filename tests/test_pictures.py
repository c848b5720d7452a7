import itertools
import random
import re
import unicodedata
from xml.etree import ElementTree

import naive
import numpy as np
import pytest

import dicedragon as dd
from dicedragon.translation import using_locale

BOARD = dd.Board([[0, 2], [3, 4], [5, 6], [7, 8]])


def noisy_board(rows, columns):
    cells = np.random.default_rng(0).integers(0, 256, (rows, columns))
    return dd.Board(cells, (rows // 2, columns // 2))


def judge_sized(problem):
    rng = random.Random(1)
    if problem == "dice":
        return dd.Case("dice", naive.dice_text(*naive.random_dice(rng, 20, 20, 1000)))
    return dd.Case("dragon", naive.dragon_text([naive.random_curve(rng, 10) for _ in range(20)]))


SMALL = {
    "dice": dd.Dice.standard,
    "board": lambda: BOARD,
    "trace": lambda: BOARD.trace("SSW"),
    "empty trace": lambda: BOARD.trace(""),
    "step": lambda: BOARD.trace("S")[0],
    "segment": lambda: dd.DragonCurve(0, 0, 0, 0),
    "curve": lambda: dd.DragonCurve(50, 50, 1, 10),
    "empty grid": lambda: dd.DragonGrid([]),
    "dice case": lambda: judge_sized("dice"),
    "dragon case": lambda: judge_sized("dragon"),
}
LARGE = {
    "board": lambda: noisy_board(2000, 2000),
    "thin board": lambda: noisy_board(1, 10**6),
    "trace": lambda: noisy_board(2000, 2000).trace("E" * 10**6),
    "trace of large numbers": lambda: noisy_board(20, 20).trace("EESWNESSWW" * 10**5),
    "step": lambda: noisy_board(2000, 2000).trace("ES" * 500_000)[-1],
    "curve": lambda: dd.DragonCurve(-(10**9), 10**9, 3, 62),
    "far apart": lambda: dd.DragonGrid([(-(10**9), 0, 0, 3), (10**9, 10**9, 1, 22)]),
    "many curves": lambda: dd.DragonGrid([(i % 300, i // 300, i % 4, 9) for i in range(10**5)]),
    "case": lambda: dd.Case("dice", "1 2 0 0 500000 0 7" + " 1 2" * 250_000, limits=False),
}


def words(svg):
    return " ".join(ElementTree.fromstring(svg).itertext())


@pytest.mark.parametrize(
    ("is_large", "name"), [*((False, name) for name in SMALL), *((True, name) for name in LARGE)]
)
def test_a_picture_is_small_and_says_when_it_leaves_something_out(is_large, name, tmp_path):
    value = (LARGE if is_large else SMALL)[name]()
    bundle = value._repr_mimebundle_()
    assert sum(map(len, bundle.values())) < 500_000
    assert len(str(value)) < 200_000
    for picture in (words(bundle["image/svg+xml"]), str(value)):
        assert ("Showing" in picture or "coarse" in picture) == is_large
    value.save(tmp_path / "it.svg")
    value.save(str(tmp_path / "it.html"))
    assert (tmp_path / "it.svg").read_text("utf-8") == bundle["image/svg+xml"]
    assert bundle["text/html"] in (tmp_path / "it.html").read_text("utf-8")


def width(line):
    return sum(2 if unicodedata.east_asian_width(it) == "W" else 1 for it in line)


@pytest.mark.parametrize("make", [*SMALL.values(), *LARGE.values()])
def test_a_picture_speaks_korean_and_its_text_fits_100_columns(make):
    value = make()
    assert max(map(width, str(value).splitlines())) <= 100
    with using_locale("ko"):
        text, svg = str(value), value._repr_mimebundle_()["image/svg+xml"]
    assert max(map(width, text.splitlines())) <= 100
    assert not re.findall("[a-z]{2,}", text + re.sub("@media.*?}}", "", words(svg)))


def test_a_step_is_told_in_a_sentence():
    assert [" ".join(str(step).split("x\\y")[0].split()) for step in BOARD.trace("SWN")] == [
        "Step 1 of 3. South to (1, 0): the bottom face takes 3 and the cell becomes 0."
        " Prints 0 on line 1.",
        "Step 2 of 3. West from (1, 0) would leave the map, so it is ignored. Prints nothing.",
        "Step 3 of 3. North to (0, 0): the cell is 0, so it gets a copy of the bottom face, 0."
        " Prints 0 on line 2.",
    ]


def test_text_pictures_show_the_map_and_the_squares():
    assert str(BOARD).splitlines()[1:3] == [
        "0 |[0] 2        0     north",
        "1 | 3  4      0 0 0   west, top, east",
    ]
    assert str(dd.DragonGrid([(0, 1, 0, 0), (0, 2, 0, 0)])).splitlines()[1:4] == [
        "1  +---+",
        "     #",
        "2  +---+",
    ]


def test_saving_explains_a_bad_path(tmp_path):
    with pytest.raises(ValueError, match=r"\.svg or \.html"):
        BOARD.save(tmp_path / "it.png")
    with pytest.raises(FileNotFoundError, match="absent"):
        BOARD.save(tmp_path / "absent" / "it.svg")


def test_show_prints_or_writes_the_walk_through(cli, tmp_path, problem):
    case = dd.samples(problem)[0]
    assert cli("show", problem, stdin=case.input).stdout == f"{case}\n"
    assert cli("show", problem, "-o", "it.html", stdin=case.input).returncode == 0
    assert "<script>" in (tmp_path / "it.html").read_text("utf-8")


def test_show_goes_to_the_step_that_prints_a_line(cli):
    text = "1 2 0 0 4\n0 7\n2 1 3 2\n"
    shown = cli("show", "dice", "--line", 2, stdin=text).stdout
    assert re.findall(r"Step \d", shown) == ["Step 4"]
    assert "on line 2." in " ".join(shown.split())
    for line in (0, 3, -1, 10**30):
        done = cli("show", "dice", "--line", line, stdin=text)
        assert done.returncode == 2
        assert f"no line {line}: the answer has 2 lines" in done.stderr


def test_a_slice_shows_only_its_steps_with_their_own_numbers_and_lines():
    trace = dd.Board([[0, 1]]).trace("EEWW" * 500)
    for part, steps in [(trace[1500:1503], [1501, 1502, 1503]), (trace[8::-4], [1, 5, 9])]:
        assert re.findall(r"Step (\d+) of 2000", str(part)) == list(map(str, steps))
    assert "on line 751." in " ".join(str(trace[1500:1501]).split())
    assert "Showing steps 1 to 1000 of 2000" in str(trace[:])


def test_a_reports_picture_keeps_only_the_steps_near_its_line():
    case = judge_sized("dice")
    step = next(row["step"] for row in case.simulate().rows() if row["line"] == 437)
    text, html = case._picture_at_index(436)
    assert text.startswith(f"Step {step} of 1000")
    assert f"Showing steps {step - 50} to {step + 50} of 1000" in html
    assert len(html) < 140_000


def drawn(text):
    """The points and the squares of a text picture, found by its rulers."""
    points, squares = set(), set()
    for strip in text.split("x = ")[1:]:
        _, *lines = strip.splitlines()
        end = next(i for i, line in enumerate(lines) if re.fullmatch(r"   +\d[\d :]*", line))
        labels = {it.start(): it[0] for it in re.finditer(r"\S+", lines[end])}
        across = 4 if "---" in strip else 2
        for upper, lower in itertools.pairwise(lines[: end + 1]):
            for found, pattern, line in [(points, r"\+", upper), (squares, "#", lower)]:
                for mark in re.finditer(pattern, line) if upper[:3].strip().isdigit() else []:
                    at = max(column for column in labels if column <= mark.start())
                    x = int(labels[at]) + (mark.start() - at) // across
                    found.add((x, int(upper.split()[0])))
    return sorted(points), sorted(squares)


@pytest.mark.parametrize("seed", range(12))
def test_a_text_picture_has_every_point_and_square_in_its_place(seed):
    rng = random.Random(seed)
    curves = [naive.random_curve(rng, rng.randint(2, 10), True) for _ in range(2 + seed)]
    points = {point for curve in curves for point in naive.points(*curve)}
    assert drawn(str(dd.DragonGrid(curves))) == (sorted(points), naive.squares(curves))


def test_curves_far_apart_are_drawn_close():
    lines = str(dd.DragonGrid([(100, 0, 3, 0), (0, 99, 3, 0)])).splitlines()
    assert len(lines) < 12
    assert max(map(len, lines)) < 40


def test_the_numbers_of_curves_with_one_start_do_not_overlap():
    svg = dd.DragonGrid([(0, 0, 0, 1)] * 20)._repr_mimebundle_()["image/svg+xml"]
    discs = re.findall(r"cx='([\d.]+)' cy='([\d.]+)' r='7.5'", svg)[:20]
    centres = [complex(float(x), float(y)) for x, y in discs]
    assert len(centres) == 20
    assert min(abs(a - b) for a, b in itertools.combinations(centres, 2)) > 14.8
