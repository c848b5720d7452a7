"""What a report says, as text, as data and as a page."""

import json
import pickle
from dataclasses import replace
from pathlib import Path

import pytest
import solutions

import dicedragon as dd

WRONG = Path(__file__).parents[1] / "examples" / "wrong.py"


def mistaken(name):
    problem, _, edits = next(entry for entry in solutions.MISTAKES if entry[1] == name)
    return dd.check(problem, solutions.function(solutions.edited(problem, edits)), fix=False)


def test_a_report_tells_the_whole_story_in_every_form():
    report = mistaken("cell-not-cleared")
    with pytest.raises(AssertionError) as caught:
        report.assert_passed()
    for part in [
        "WA",
        *report.counterexample.case.input.splitlines(),
        "first difference",
        "should be",
    ]:
        assert part in str(caught.value)
    data = json.loads(json.dumps(report.to_dict()))
    assert data["counterexample"]["got"] == report.counterexample.got
    assert [each["verdict"] for each in data["results"]] == [
        each.verdict for each in report.results
    ]
    assert pickle.loads(pickle.dumps(report)) == report


@pytest.fixture
def broken(tmp_path):
    (path := tmp_path / "a.py").write_text(f"n = 1\nprint('<b>{'long ' * 40}', n n)\n")
    return dd.check("dice", path, fix=False)


def test_a_compile_error_has_its_line_and_no_count(broken):
    assert (broken.verdict, broken.lines) == ("CE", [2])
    assert "2 > print(" in str(broken)
    assert "90" not in str(broken)


def test_the_guarantees_are_in_the_data_alone(broken):
    assert broken.to_dict()["guarantees"] == broken.guarantees
    assert not any(guarantee in str(broken) for guarantee in broken.guarantees)


def test_a_page_fits_a_phone_and_marks_the_line_in_the_source(broken, tab, tmp_path):
    broken.save(tmp_path / "report.html")
    tab.set_viewport_size({"width": 375, "height": 700})
    tab.goto((tmp_path / "report.html").as_uri())
    assert tab.evaluate("document.documentElement.scrollWidth") <= 375
    assert tab.locator("pre").evaluate("it => it.scrollWidth > it.clientWidth")
    assert "print('<b>long" in tab.locator(".code").last.locator(".marked").inner_text()


def test_a_click_selects_the_input_without_its_labels_on_a_phone(tab, tmp_path):
    report = mistaken("start-swapped")
    report.save(tmp_path / "report.html")
    tab.set_viewport_size({"width": 375, "height": 700})
    tab.goto((tmp_path / "report.html").as_uri())
    tab.locator("pre div").first.click()
    selected = tab.evaluate("getSelection().toString()")
    assert selected.strip() == report.counterexample.case.input.strip()
    assert tab.locator("table").bounding_box()["width"] < 350


def test_a_report_is_worded_when_it_is_shown_and_aligned_by_display_width():
    report = dd.check("dragon", lambda curves: [], cases=dd.samples("dragon"))
    dd.set_locale("ko")
    try:
        text, data = str(report), report.to_dict()
    finally:
        dd.set_locale("en")
    assert text.startswith("WA: 틀렸습니다.")
    assert "   줄  정답  내 출력\n   1   " in text
    assert (data["verdict"], data["results"][0]["cause"]) == ("WA", "1번째 줄이 다름")


def test_a_report_goes_from_what_happened_to_the_input_and_carries_its_fix_in_every_form():
    report = dd.check("dice", WRONG)
    (line,), text = report.lines, str(report)
    parts = ["WA:", f"Line {line} is", f"{line} - ", f"{line} + ", "Why:", "this input", "Next:"]
    assert sorted(parts, key=text.index) == parts
    data = report.to_dict()
    assert (data["source"], data["lines"]) == (WRONG.read_text(), [line])
    assert data["fix"] == {
        "diff": report.fix.diff,
        "source": report.fix.source,
        "encoding": "utf-8",
    }
    assert f"{line} +" in report._repr_html_()


def test_the_command_prints_the_same_order_with_the_fix_unless_told_not_to(cli):
    with_fix, without = (cli("check", "dice", WRONG, *more).stdout for more in ([], ["--no-fix"]))
    assert with_fix.index("With this change") < with_fix.index("this input")
    assert (with_fix.count("WA:"), "With this change" in without) == (1, False)


def test_ctrl_c_in_the_search_for_a_fix_keeps_the_report(monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("dicedragon.checking.repair.repaired", interrupted)
    report = dd.check("dice", WRONG)
    assert (report.mistake.name, report.fix) == ("start-swapped", None)
    assert "The search for a fix was interrupted." in str(report)


def test_a_page_shows_the_hint_and_the_fix_one_click_below(tab, tmp_path):
    report = dd.check("dice", WRONG)
    report.save(tmp_path / "report.html")
    tab.goto((tmp_path / "report.html").as_uri())
    new_line = "n, m, y, x, k ="
    assert report.edits[0].hint in tab.inner_text("body")
    assert new_line not in tab.inner_text("body")
    tab.get_by_text("Show the fix").click()
    assert new_line in tab.inner_text("details")
    assert report.edits[0].reason in tab.inner_text("details")


def test_each_edit_stands_beside_its_own_reason_and_mistake(tmp_path):
    text = WRONG.read_text("utf-8").replace("print(top)", "print(bottom)")
    (path := tmp_path / "a.py").write_text(text.replace("= cells[y][x], 0", "= cells[y][x], 1"))
    report = dd.check("dice", path)
    _, *changes = " ".join(str(report).split()).split("Change ")[:4]
    titles = ["Start row and column swapped", "Cell cleared to 1", "Bottom printed"]
    for change, edit, title in zip(changes, report.edits, titles, strict=True):
        assert (edit.reason in change, title in change) == (True, True)


def test_a_line_of_several_words_is_compared_as_a_line_and_cut_around_the_difference():
    def solve(text, slip=None):
        words = ["?" if i == slip else str(i + len(text)) for i in range(200)]
        return f"the numbers\n{' '.join(words)}\n"

    problem = dd.Problem("numbers", like="dragon", solve=solve)
    case = dd.Case(problem, "1\n0 0 0 0\n")
    report = dd.check(problem, lambda curves: solve(case.input, slip=100), cases=[case], fix=False)
    (row,) = [line for line in str(report).splitlines() if "first difference" in line]
    assert (row.split()[0], "109 110 111" in row, "109 ? 111" in row) == ("2", True, True)


def test_a_saved_compile_error_ends_in_a_next_step(broken, tmp_path):
    broken.save(tmp_path / "report.html")
    assert "Correct the first error" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize("verdict", ["WA", "RE", "TLE", "MLE", "OLE", "CE"])
def test_every_failure_ends_in_a_next_step(verdict):
    report = dd.check("dragon", lambda curves: 0, cases=dd.samples("dragon")[:1], fix=False)
    failure = replace(report.results[0], verdict=verdict)
    example = replace(report.counterexample, result=failure)
    for counterexample in (example, None):
        shown = replace(report, results=[failure], counterexample=counterexample, mistake=None)
        assert str(shown).split("\n\n")[-1].startswith("Next: ")


def test_a_failure_past_the_limits_is_said_to_be_past_them():
    def solution(curves):
        return dd.DragonGrid([(x, y, d, min(g, 10)) for x, y, d, g in curves]).count_squares()

    case = dd.Case("dragon", "1\n50 50 0 11", limits=False)
    text = " ".join(str(dd.check("dragon", solution, cases=[case], fix=False)).split())
    assert "this input is past the problem's limits" in text


def test_text_leaves_out_a_tall_picture_and_a_page_keeps_it():
    def solution(curves):
        return dd.DragonGrid(curves).count_squares() + (curves[0][3] == 10)

    report = dd.check("dragon", solution, fix=False)
    assert len(str(report).splitlines()) < 40
    assert "too many to show here" in str(report)
    assert "<img" in report._repr_html_()
