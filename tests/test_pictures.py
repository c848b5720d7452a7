import itertools
import random
from pathlib import Path
from xml.etree import ElementTree

import naive
import numpy as np
import pytest

import dicedragon as dd

ROOT = Path(__file__).parents[1]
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
    assert (tmp_path / "it.svg").read_text() == bundle["image/svg+xml"]
    assert bundle["text/html"] in (tmp_path / "it.html").read_text()


def test_a_step_is_told_in_a_sentence():
    assert [str(step).splitlines()[0] for step in BOARD.trace("SWN")] == [
        "Step 1 of 3. South to (1, 0): the bottom face takes 3 and the cell becomes 0. Prints 0.",
        "Step 2 of 3. West from (1, 0) would leave the map, so it is ignored. Prints nothing.",
        "Step 3 of 3. North to (0, 0): the cell is 0, so it gets a copy of the bottom face, 0."
        " Prints 0.",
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
    assert "<script>" in (tmp_path / "it.html").read_text()


def on_screen(player):
    """The cells and the faces that a player shows, and the die's place among the cells."""
    slots = player.locator("[data-slots]>g").evaluate_all(
        "all => all.map(s => [s.getAttribute('transform'), s.textContent, 'roams' in s.dataset])"
    )
    token = next(place for place, _, roams in slots if roams)
    return [text for _, text, _ in slots], [place for place, _, _ in slots].index(token)


def test_the_player_shows_what_the_trace_holds(tab, tmp_path):
    trace = judge_sized("dice").simulate()
    trace.save(tmp_path / "it.html")
    tab.goto((tmp_path / "it.html").as_uri())

    def expect(count):
        step, (texts, place) = trace[count - 1], on_screen(tab)
        assert texts[:400] == [str(cell) for row in step.board.cells for cell in row]
        assert divmod(place, 20) == step.position
        assert texts[406:412] == [str(face) for face in step.dice.faces]
        assert tab.get_by_role("status").inner_text() in str(step)
        printed = tab.get_by_role("log").inner_text().split()[3:]
        assert printed == [str(step.output) for step in trace[:count] if step.moved]

    tab.get_by_text("Forward").click()
    expect(1)
    for count in (1000, 17, 640):
        tab.get_by_role("slider").fill(str(count))
        expect(count)
    tab.keyboard.press("ArrowRight")
    expect(641)
    tab.get_by_text("Back").click()
    tab.keyboard.press("ArrowLeft")
    expect(639)
    tab.get_by_role("slider").fill("998")
    tab.get_by_text("Play").click()
    tab.get_by_text("Step 1000 of 1000").wait_for()
    expect(1000)


def test_players_on_one_page_leave_each_other_alone(tab):
    values = [BOARD.trace("SS"), BOARD.trace("SS"), dd.DragonCurve(4, 2, 1, 3)]
    tab.set_content("".join(value._repr_mimebundle_()["text/html"] for value in values))
    tab.get_by_text("Forward").nth(1).click()
    tab.get_by_text("Back").nth(2).click()
    assert [slider.input_value() for slider in tab.get_by_role("slider").all()] == ["0", "1", "2"]
    assert "4 segments from (4, 2) to (2, 2)" in tab.get_by_role("status").nth(2).inner_text()


def test_the_grid_player_shades_the_squares_of_the_curves_so_far(tab):
    (curves,) = dd.samples("dragon")[1].args
    tab.set_content(dd.DragonGrid(curves)._repr_mimebundle_()["text/html"])
    left, top = map(min, zip(*(p for curve in curves for p in naive.points(*curve)), strict=True))
    corners = list(itertools.product(range(left, left + 10), range(top, top + 10)))
    is_shaded = """corners => corners.map(([x, y]) => [...document.querySelectorAll(
        '[stroke-linecap=square] path')].some(path => path.isPointInStroke({x, y})))"""
    for count in range(1, len(curves) + 1):
        tab.get_by_role("slider").fill(str(count))
        shaded = tab.evaluate(is_shaded, [(x - left, y - top) for x, y in corners])
        assert list(itertools.compress(corners, shaded)) == naive.squares(curves[:count])
        assert f"making {naive.dragon(curves[:count])} square" in tab.inner_text("[role=status]")


def test_a_still_shows_where_scripts_do_not_run(browser, tmp_path):
    BOARD.trace("SS").save(tmp_path / "it.html")
    tab = browser.new_page(java_script_enabled=False)
    tab.goto((tmp_path / "it.html").as_uri())
    assert tab.get_by_alt_text("South to (2, 0)").bounding_box()["width"] == 640
