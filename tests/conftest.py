import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

os.environ["DICEDRAGON_LOCALE"] = "en"
# The tests leave the user's own cache alone, and keep theirs from one run to the next.
os.environ.setdefault("XDG_CACHE_HOME", str(Path(__file__).parents[1] / "target" / "cache"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("DICEDRAGON_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"no skip is allowed: {report.longrepr}"
    return report


@pytest.fixture(params=["dice", "dragon"])
def problem(request):
    return request.param


@pytest.fixture
def cli(tmp_path):
    """Runs the command line in a scratch folder."""

    def run(*arguments, stdin="", encoding="utf-8"):
        command = [sys.executable, "-m", "dicedragon", *map(str, arguments)]
        env = {**os.environ, "PYTHONIOENCODING": encoding}
        done = subprocess.run(
            command, input=stdin, capture_output=True, encoding=encoding, cwd=tmp_path, env=env
        )
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not on the path")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def tab(browser):
    """A browser tab in which no script may fail and nothing may be fetched."""
    tab, trouble = browser.new_page(), []
    tab.on("pageerror", lambda error: trouble.append(error))
    tab.on("request", lambda it: it.url.startswith(("file:", "data:")) or trouble.append(it.url))
    yield tab
    tab.close()
    assert not trouble
