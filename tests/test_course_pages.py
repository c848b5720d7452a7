"""The gradebook's page and a student's, in a browser."""

import programs
import pytest
from classroom import BROKEN, CASES, CONFINES, zipped

import dicedragon as dd

WRONG = programs.PYTHON.replace("range(0,", "range(1,")


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    root = tmp_path_factory.mktemp("course")
    first = {
        "ahn_1_1_a.py": BROKEN,
        "bae_2_2_a.py": WRONG,
        "cho_3_3_a.py": WRONG,
        "doh_4_4_a.py": "x = 0\nprint(1 // x)  # </div><script>fail()</script>",
        "eom_5_5_a.py": BROKEN,
        "yoo_6_6_essay.pdf": "",
        "notes.txt": "",
    }
    (root / "first.zip").write_bytes(zipped(first))
    (root / "late.zip").write_bytes(zipped({"ahn_LATE_1_7_a.py": programs.PYTHON}))
    cases = [CASES[0], dd.Case("dragon", "1 0 0 3 2")]
    downloads = [root / "first.zip", root / "late.zip"]
    dd.grade("dragon", downloads, cases=cases, partial=True, confined=CONFINES).save(root / "out")
    return root / "out"


def shown(tab):
    return tab.locator("#students a:visible").all_inner_texts()


def test_the_gradebook_puts_attention_first_and_filters_sorts_and_searches(results, tab):
    tab.goto((results / "index.html").as_uri())
    assert shown(tab) == ["yoo", "bae", "cho", "doh", "eom", "ahn"]
    assert "share of cases passed, out of 2" in tab.inner_text("body")

    tab.get_by_role("button", name="count-starts-at-1 2").click()
    assert shown(tab) == ["bae", "cho"]
    example = dd.Case("dragon", tab.inner_text(".lesson pre"))
    assert not dd.check("dragon", results / "sources/bae-2/a.py", cases=[example], fix=False)
    tab.get_by_role("button", name="compile error").click()
    assert shown(tab) == ["eom"]
    tab.get_by_role("button", name="Show all").click()

    for _ in range(2):
        tab.get_by_role("button", name="score").click()
    assert shown(tab) == ["ahn", "bae", "cho", "doh", "eom", "yoo"]
    tab.fill("input", "LATE.zip")
    assert shown(tab) == ["ahn"]
    tab.click("#students summary:visible")
    assert [it.split()[0] for it in tab.locator("li:visible").all_inner_texts()] == ["CE", "AC"]
    assert "first.zip/notes.txt" in tab.text_content("body > details")


def test_a_students_page_has_their_source_marked_and_a_next_step(results, tab):
    def text_of(name):
        tab.goto((results / "students" / f"{name}.html").as_uri())
        return tab.inner_text("body")

    assert "Next step: Run your program" in text_of("doh-4")
    assert "print(1 // x)  # </div><script>" in tab.locator(".marked").last.inner_text()
    assert "Likely mistake (count-starts-at-1)" in text_of("bae-2")
    assert "onfined" not in text_of("bae-2")
    assert "Next step: Submit the solution again" in text_of("yoo-6")
    assert "Next step: Fix the first" in text_of("eom-5")
    assert "passed" not in text_of("eom-5")


def test_on_a_phone_every_score_is_in_view_and_nothing_scrolls_sideways(results, tab):
    tab.set_viewport_size({"width": 375, "height": 700})
    for page in [*results.glob("students/*"), results / "index.html"]:
        tab.goto(page.as_uri())
        assert tab.evaluate("document.documentElement.scrollWidth") <= 375
    boxes = [cell.bounding_box() for cell in tab.locator("td.score").all()]
    assert len([box for box in boxes if box["x"] + box["width"] <= 375]) == 6
