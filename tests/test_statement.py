"""The statements."""

import re
import textwrap
import unicodedata

import pytest

import dicedragon as dd

LIMITS = {"dice": {"2", "512", "20", "1000", "9"}, "dragon": {"1", "512", "20", "100", "10"}}


@pytest.mark.parametrize(("locale", "heading"), [("en", "Sample output 4"), ("ko", "예제 출력 4")])
def test_a_statement_has_every_limit_and_sample(cli, tmp_path, problem, locale, heading):
    text = cli("statement", problem, "--locale", locale).stdout
    assert cli("statement", problem, "--locale", locale, "-o", "a.md").returncode == 0
    markdown = (tmp_path / "a.md").read_text("utf-8")
    assert f"\n{heading}\n" in text
    assert f"\n## {heading}\n" in markdown
    for sample in dd.samples(problem):
        for part in (sample.input, sample.answer):
            assert textwrap.indent(part, "    ") in text
            assert f"```text\n{part}```" in markdown
    prose = re.sub(r"(?s)```.*?```", "", markdown)
    assert LIMITS[problem] <= set(re.findall(r"\d+", prose))
    for line in text.splitlines():
        assert sum(1 + (unicodedata.east_asian_width(c) == "W") for c in line) <= 100, line


def test_a_statements_page_has_its_pictures_and_fits_a_phone(cli, tmp_path, tab, problem):
    assert cli("statement", problem, "--locale", "ko", "-o", "a.html").returncode == 0
    tab.set_viewport_size({"width": 375, "height": 700})
    tab.goto((tmp_path / "a.html").as_uri())
    assert tab.evaluate("document.documentElement.lang") == "ko"
    assert tab.evaluate("document.documentElement.scrollWidth") <= 375
    assert tab.locator("figure:has(img, svg)").count() == tab.locator("figure").count() >= 3
    parts = [part for case in dd.samples(problem) for part in (case.input, case.answer)]
    assert tab.locator(".sample pre").all_text_contents() == parts
    is_cut = "pre => pre.scrollWidth > pre.clientWidth"
    assert not any(pre.evaluate(is_cut) for pre in tab.locator(".sample pre").all())


def test_a_statement_is_written_only_in_a_format_that_it_has(cli, tmp_path):
    done = cli("statement", "dice", "-o", "a.pdf")
    assert (done.returncode, ".html, .md or .txt" in done.stderr) == (2, True)
    assert not list(tmp_path.iterdir())
