"""Draw the README's pictures into docs/: a report, a step of a die, and a grid of curves.

The report is a screenshot of its page, so this needs Playwright and Chromium, as the tests do.
"""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import dicedragon as dd

EXAMPLES = Path(__file__).parent
DOCS = EXAMPLES.parent / "docs"
PAGE_WIDTH, MARGIN = 880, 16
"""In pixels. The width is about that of a README on GitHub."""


def photograph(report, path):
    """Save a report's page as an image, with its fix unfolded, down to its table of outputs."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        page = Path(folder, "report.html")
        report.save(page)
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=chromium)
        tab = browser.new_page(viewport={"width": PAGE_WIDTH, "height": 1})
        tab.goto(page.as_uri())
        tab.locator("details").evaluate("fix => fix.open = true")
        table = tab.locator("table").bounding_box()
        area = {
            "x": 0,
            "y": 0,
            "width": PAGE_WIDTH,
            "height": table["y"] + table["height"] + MARGIN,
        }
        tab.screenshot(path=path, full_page=True, clip=area)


dd.set_locale("en")
dd.samples("dice")[0].simulate()[2].save(DOCS / "step.svg")
dd.samples("dragon")[1].simulate().save(DOCS / "grid.svg")
photograph(dd.check("dice", EXAMPLES / "wrong.py"), DOCS / "report.png")
