"""The gradebook's page and a student's, in a browser."""

import programs
import pytest
from classroom import BROKEN, CASES, CONFINES, HALF, zipped
from classroom import course as course

import dicedragon as dd
from dicedragon.checking.mistake_titles import mistake_title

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

    tab.get_by_role("button", name=f"{mistake_title('count-starts-at-1')} 2").click()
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
    assert "mistake" in text_of("bae-2")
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


def test_going_back_from_a_students_page_finds_the_table_as_it_was(results, tab):
    tab.goto((results / "index.html").as_uri())
    tab.get_by_role("button", name="wrong answer").click()
    tab.fill("input", "h")
    for _ in range(2):
        tab.click("th.student button")
    assert shown(tab) == ["cho", "bae"]
    if tab.context.browser.browser_type.name == "chromium":
        tab.get_by_role("link", name="cho").click()
        tab.go_back()
    else:
        # Playwright loses a page that Firefox restores. A reload reads the same stored view.
        tab.reload()
    assert (shown(tab), tab.input_value("input")) == (["cho", "bae"], "h")


def test_on_a_phone_choosing_a_bar_brings_the_table_into_view(results, tab):
    tab.set_viewport_size({"width": 375, "height": 500})
    tab.goto((results / "index.html").as_uri())
    tab.get_by_role("button", name="compile error").click()
    assert 0 <= tab.get_by_role("link", name="eom").bounding_box()["y"] < 480


def test_a_search_needs_no_accents(course, tab):
    course.book({f"{name}.pdf": "" for name in ("García", "Søren", "김민수")}).save("out")
    tab.goto((course.out / "index.html").as_uri())
    for typed, found in [("garcia", "García"), ("SOREN", "Søren"), ("민수", "김민수")]:
        tab.fill("input", typed)
        assert shown(tab) == [found]


def test_each_bar_of_a_program_with_two_mistakes_has_a_title_and_a_counterexample(course, tab):
    two = WRONG.replace("for _ in range(g)", "for _ in range(g - 1)")
    book = course.book({"kim.py": two}, cases=dd.suite("dragon"), locale="ko")
    book.save("out")
    names = book.rows[0]["mistake"].split("+")
    tab.goto((course.out / "index.html").as_uri())
    assert len(names) == tab.locator(".bar[data-filter^=mistake]").count() == 2
    for name in names:
        tab.click(f"[data-filter='mistake:{name}']")
        assert dd.Case("dragon", tab.locator(".lesson:visible pre").first.inner_text())
        assert name not in tab.inner_text(".charts") + tab.inner_text("#students")


def test_after_a_correction_no_attempt_is_said_to_count(course, tab):
    downloads = [course.download(f"{i}.zip", {"kim.py": it}) for i, it in enumerate([BROKEN, HALF])]
    course.grade(*downloads)
    with open("out/corrections.csv", "a", encoding="utf-8") as corrections:
        corrections.write("kim,,70%,Oral exam\n")
    course.grade()
    tab.goto((course.out / "students" / "kim.html").as_uri())
    assert "(counts)" not in tab.inner_text(".attempts")
    assert "70%, set by the instructor (counts)" in tab.inner_text("body")
