import os
import subprocess
import sys

import pytest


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

    def run(*arguments, stdin=""):
        command = [sys.executable, "-m", "dicedragon", *map(str, arguments)]
        done = subprocess.run(
            command, input=stdin, capture_output=True, encoding="utf-8", cwd=tmp_path
        )
        assert "Traceback" not in done.stderr
        return done

    return run
