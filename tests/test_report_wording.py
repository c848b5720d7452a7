"""How a report words its lines, its changes and its next step."""

from dataclasses import replace

import pytest
import solutions
from learners import DRAGON, spoiled

import dicedragon as dd
from dicedragon.checking.findings import Code, Edit, Fix
from dicedragon.checking.quoting import insertion_points
from dicedragon.translation import translate

LINES = [f"a{number} = 0" for number in range(1, 101)]


@pytest.fixture(scope="module")
def wrong(tmp_path_factory):
    (path := tmp_path_factory.mktemp("wording") / "a.py").write_text("input()\nprint('time', 77)\n")
    return replace(dd.check("dice", path, fix=False), notes=[], mistake=None)


def fixed(report, new_lines, blamed):
    source, blamed = "\n".join(new_lines), tuple(blamed)
    code = Code("a.py", "\n".join(LINES))
    points = insertion_points(code.text, source)
    edits = (Edit(blamed, source, "A reason.", "A hint.", insertion_points=points),)
    return replace(report, code=code, blamed_lines=blamed, fix=Fix("", source), edits=edits)


def said(report):
    return " ".join(str(report).split())


def test_the_words_of_one_line_are_not_numbered_as_lines(wrong):
    assert "word expected got" in said(wrong)


def test_only_a_note_that_can_be_the_cause_comes_first(wrong):
    worked_round = translate("note-input-file", name="input.txt")
    assert "See first" not in said(replace(wrong, notes=[worked_round]))
    assert "See first" in said(replace(wrong, notes=[translate("note-never-reads")]))


def test_the_step_after_a_fix_recalls_what_a_judge_would_still_fail(wrong):
    report = replace(fixed(wrong, LINES[1:], [1]), notes=[translate("note-java-class", name="A")])
    assert "note on the class's name" in said(report)


@pytest.mark.parametrize(("line", "where"), [(0, "at the top of the file"), (3, "after line 3")])
def test_an_insertion_blames_no_line(wrong, line, where):
    text = said(fixed(wrong, [*LINES[:line], "import os", *LINES[line:]], [line or 1]))
    assert f"Something is missing {where}." in text
    assert f"Add the new code {where}" in text


def test_a_long_change_is_named_as_a_range_and_cut(wrong):
    text = said(fixed(wrong, LINES[90:], range(1, 91)))
    assert "Lines 1-90 are" in text
    assert "10 - a10 = 0 ... 81 - a81 = 0" in text
    assert "70 more lines of this change are not shown. --apply" in text


def test_a_short_gap_in_a_change_is_filled_and_a_long_one_is_marked(wrong):
    text = said(fixed(wrong, [LINES[1], *LINES[3:49], *LINES[50:]], [1, 3, 50]))
    assert "1 - a1 = 0 2 a2 = 0 3 - a3 = 0 ... 50 - a50 = 0" in text


def test_no_points_are_shown_as_yours_where_they_may_be_the_mirror_image(tmp_path):
    (path := tmp_path / "a.py").write_text(spoiled(DRAGON["python"], ("x, y, d, g", "y, x, d, g")))
    report = dd.check("dragon", path, fix=False)
    assert report.mistake.name == "x-y-swapped"
    assert "What should happen" in said(report)
    assert "Yours" not in said(report)


def test_the_legend_of_a_crash_does_not_call_its_mark_a_difference():
    source = solutions.edited("dragon", {"0, 100)": "0, 101)"})
    text = said(dd.check("dragon", solutions.function(source), fix=False))
    assert "crashes while counting" in text
    assert "only that picture has" not in text
