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


# The commands that may start each browser, and what else Playwright needs to launch it. Its channel
# "moz-firefox" drives the system's own Firefox, with scroll bars that take no room, as a phone's.
FIREFOX = {"channel": "moz-firefox", "firefox_user_prefs": {"ui.useOverlayScrollbars": 1}}
BROWSERS = {
    "chromium": (["chromium", "chromium-browser"], {}),
    "firefox": (["firefox-esr", "firefox"], FIREFOX),
}


@pytest.fixture(scope="module", params=BROWSERS)
def browser(request):
    commands, options = BROWSERS[request.param]
    path = next(filter(None, map(shutil.which, commands)), None)
    if path is None:
        pytest.skip(f"{request.param} is not on the path")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield getattr(playwright, request.param).launch(executable_path=path, **options)


@pytest.fixture
def tab(browser):
    """A browser tab in which no script may fail and nothing may be fetched."""
    tab = browser.new_page()
    errors, addresses = [], []
    tab.on("pageerror", lambda error: errors.append(error))
    tab.on("request", lambda request: addresses.append(request.url))
    yield tab
    tab.close()
    assert not errors
    assert all(address.startswith(("file:", "data:")) for address in addresses)


@pytest.fixture
def no_inquiry(monkeypatch):
    """Reports a failure on the case at which it happened, for tests of verdicts alone. Shrinking
    and diagnosing it would take a hundred more runs."""
    from dicedragon.checking import inquiry

    monkeypatch.setattr(inquiry, "inquire", lambda runs, first: inquiry.InquiryResult(first))
