"""The player, in a browser."""

import itertools
import re

import naive
import pytest
from test_pictures import BOARD, judge_sized

import dicedragon as dd
from dicedragon.translation import using_locale

# The second and fourth commands are ignored, so steps and lines part ways.
CASE = dd.Case("dice", "1 3 0 0 5\n0 7 8\n1 3 1 1 2")


@pytest.fixture
def visit(tab, tmp_path):
    def visit(value):
        value.save(tmp_path / "it.html")
        tab.goto((tmp_path / "it.html").as_uri())

    return visit


def embed(tab, *values):
    tab.set_content("".join(value._repr_mimebundle_()["text/html"] for value in values))


def position(tab):
    return int(tab.get_by_role("slider").input_value())


def on_screen(pane):
    """What each slot of a pane shows, and which of them the die is on."""
    slots = pane.locator(">g").evaluate_all(
        "all => all.map(s => [s.getAttribute('transform'), s.textContent, 'moves' in s.dataset])"
    )
    die_place = next((place for place, _, moves in slots if moves), slots[0][0])
    return [text for _, text, _ in slots], [place for place, _, _ in slots].index(die_place)


def test_the_player_shows_what_the_trace_holds(tab, visit):
    trace = judge_sized("dice").simulate()
    visit(trace)

    def expect(count):
        (cells, place), (faces, _) = map(on_screen, tab.locator("[data-slots]").all())
        step = trace[count - 1]
        assert cells[:400] == [str(cell) for row in step.board.cells for cell in row]
        assert divmod(place, 20) == step.position
        assert faces[1:7] == [str(face) for face in step.dice.faces]
        assert tab.get_by_role("status").inner_text() in " ".join(str(step).split())
        printed = tab.locator("[role=log] span:not(.dd-ahead)").all_inner_texts()
        assert printed == [str(step.output) for step in trace[:count] if step.moved]

    tab.get_by_role("button", name="Forward").click()
    expect(1)
    for count in (1000, 17, 640):
        tab.get_by_role("slider").fill(str(count))
        expect(count)
    tab.keyboard.press("ArrowRight")
    expect(641)
    tab.get_by_role("button", name="Back").click()
    tab.keyboard.press("ArrowLeft")
    expect(639)
    tab.get_by_role("slider").fill("998")
    tab.get_by_role("button", name="Play").click()
    tab.get_by_text("Step 1000 of 1000").wait_for()
    expect(1000)


def test_a_box_or_a_click_goes_to_a_step_or_a_line(tab, visit):
    visit(CASE)
    for label, number, step in [("Output line", 3, 5), ("Step", 2, 2), ("Output line", 9, 2)]:
        tab.get_by_label(label).focus()
        tab.keyboard.type(str(number))
        tab.keyboard.press("Enter")
        assert position(tab) == step
    tab.locator("[role=log] span").nth(1).click()
    assert position(tab) == 3
    assert "on line 2." in tab.get_by_role("status").inner_text()
    assert tab.get_by_label("Output line").input_value() == "2"
    tab.locator(".dd-input span").nth(3).click()
    assert position(tab) == 4


def test_typing_in_a_box_replaces_its_number_and_enter_gives_the_arrows_back(tab, visit):
    visit(judge_sized("dice"))
    box = tab.get_by_label("Step")
    for number in (3, 43, 7):
        box.click(position={"x": 10, "y": 10})
        tab.keyboard.type(str(number))
        tab.keyboard.press("Enter")
        assert position(tab) == number
    tab.keyboard.press("ArrowRight")
    assert position(tab) == 8


def test_space_plays_after_a_click_on_forward(tab, visit):
    visit(judge_sized("dice"))
    tab.get_by_role("button", name="Forward").click()
    tab.keyboard.press("Space")
    assert tab.get_by_role("button", name="Pause").is_visible()


@pytest.mark.parametrize(("rows", "columns"), [(4, 2), (20, 2), (20, 20)])
def test_a_small_phone_shows_the_map_the_die_and_the_buttons_at_once(tab, visit, rows, columns):
    tab.set_viewport_size({"width": 375, "height": 667})
    visit(dd.generate("dice", 0, rows=rows, columns=columns))
    button = tab.get_by_role("button", name="Forward").bounding_box()
    bottom_face = tab.locator("svg").get_by_text("bottom").locator("xpath=preceding-sibling::*[1]")
    face = bottom_face.bounding_box()
    assert face["y"] + face["height"] <= button["y"] <= 667 - button["height"]


def test_the_input_keeps_the_current_command_or_curve_in_view(tab, visit, problem):
    case = judge_sized(problem)
    visit(case)
    tab.get_by_role("slider").fill("17")
    panel = tab.locator(".dd-input pre")
    current = panel.locator("[aria-current]")
    item = case.args[-1][16]
    assert current.inner_text() == (str(item) if problem == "dice" else " ".join(map(str, item)))
    assert panel.inner_text() == case.input.strip()
    outer, inner = panel.bounding_box(), current.bounding_box()
    assert outer["y"] <= inner["y"] <= outer["y"] + outer["height"] - inner["height"]


def test_a_page_opens_at_the_start_with_a_heading_and_working_keys(tab, visit, problem):
    visit(dd.samples(problem)[0])
    assert tab.get_by_role("heading").inner_text() == tab.title()
    assert tab.locator(".dd-legend svg").count() >= 3
    assert position(tab) == 0
    tab.keyboard.press("ArrowRight")
    assert position(tab) == 1


def test_a_page_for_a_line_opens_at_its_step(tab, cli, tmp_path):
    cli("show", "dice", "--line", 2, "-o", "it.html", stdin=CASE.input)
    tab.goto((tmp_path / "it.html").as_uri())
    assert position(tab) == 3


def test_players_on_one_page_leave_each_other_alone(tab):
    embed(tab, BOARD.trace("SS"), BOARD.trace("SS"), dd.DragonCurve(4, 2, 1, 3))
    tab.get_by_role("button", name="Forward").nth(1).click()
    tab.get_by_role("button", name="Back").nth(2).click()
    assert [slider.input_value() for slider in tab.get_by_role("slider").all()] == ["0", "1", "2"]
    assert "4 segments from (4, 2) to (2, 2)" in tab.get_by_role("status").nth(2).inner_text()


def covered(tab, colour):
    """Which squares of the plot are filled with a colour, by their top-left corners."""
    return tab.evaluate(
        """colour => {
            const plot = document.querySelector("[data-slots]").parentNode;
            const labels = [...plot.querySelectorAll(":scope>text, :scope>[text-anchor]>text")];
            const ticks = axis => labels.filter(it => it.textContent >= 0
                && (it.parentNode === plot) === (axis === "x"));
            const at = (it, axis) => +it.getAttribute(axis) + 20;
            const filled = `[stroke-linecap=square] [stroke='${colour}']`;
            const paths = [...plot.querySelectorAll(filled)];
            const holds = (path, point) => path.isPointInStroke(point.matrixTransform(
                path.getCTM().inverse().multiply(plot.querySelector("[data-slots]").getCTM())));
            return ticks("x").flatMap(x => ticks("y")
                .filter(y => paths.some(it => holds(it, new DOMPoint(at(x, "x"), at(y, "y")))))
                .map(y => [+x.textContent, +y.textContent]));
        }""",
        colour,
    )


def test_the_grid_player_shades_the_squares_so_far_and_marks_the_new_ones(tab):
    (curves,) = dd.samples("dragon")[1].args
    embed(tab, dd.DragonGrid(curves))
    counted = [list(map(list, naive.squares(curves[:n]))) for n in range(len(curves) + 1)]
    for count, (before, after) in enumerate(itertools.pairwise(counted), 1):
        tab.get_by_role("slider").fill(str(count))
        assert covered(tab, "#fcce46") == after
        assert covered(tab, "#fb923c") == [square for square in after if square not in before]
        assert f"making {len(after)} square" in tab.get_by_role("status").inner_text()
        assert tab.get_by_text("all four of its corners").is_visible()


def test_on_a_phone_labels_are_legible_and_controls_fit_a_finger(tab, visit, problem):
    tab.set_viewport_size({"width": 375, "height": 700})
    visit(judge_sized(problem))
    tab.keyboard.press("End")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 375
    sizes = tab.locator("svg text").evaluate_all(
        """all => all.map(it =>
            it.getAttribute("font-size") * Math.hypot(it.getCTM().a, it.getCTM().b))"""
    )
    assert min(sizes) >= 9.9
    assert all(
        control.bounding_box()["height"] >= 44 for control in tab.locator("button, input").all()
    )
    panes = [pane.bounding_box() for pane in tab.locator("svg:has([data-slots])").all()]
    assert all(a["y"] + a["height"] <= b["y"] for a, b in itertools.pairwise(panes))


def test_the_player_speaks_korean(tab, visit):
    with using_locale("ko"):
        visit(CASE)
    tab.get_by_role("button", name="다음").click()
    assert tab.get_attribute("html", "lang") == "ko"
    assert tab.get_by_role("status").inner_text().startswith("동쪽으로")
    assert "바닥면" in tab.locator("svg text").all_text_contents()


# Playwright cannot change the theme of a Firefox that it has not built.
@pytest.mark.parametrize("browser", ["chromium"], indirect=True)
def test_the_player_follows_a_dark_theme(tab, visit):
    visit(CASE)
    for scheme in ("light", "dark"):
        tab.emulate_media(color_scheme=scheme)
        shade = tab.locator("svg").first.evaluate("it => getComputedStyle(it).filter")
        assert ("invert" in shade) == (scheme == "dark")


def test_a_final_report_goes_on_from_the_step_and_the_focus_of_its_preview(tab):
    html = CASE._repr_mimebundle_()["text/html"]
    tab.set_content(f"<div data-preview>{html}</div>")
    tab.locator(".dd-caption").click()
    tab.keyboard.press("End")
    tab.evaluate(
        "html => document.body.replaceChildren(new Range().createContextualFragment(html))", html
    )
    tab.keyboard.press("ArrowLeft")
    assert position(tab) == 4


def test_an_image_shows_where_scripts_are_removed(tab):
    html = BOARD.trace("SS")._repr_mimebundle_()["text/html"]
    tab.set_content(re.sub(r"(?s)<script>.*</script>", "", html))
    assert tab.get_by_alt_text("South to (2, 0)").bounding_box()["height"] > 4 * 56
    assert not tab.get_by_role("button").count()
