"""The player in a real JupyterLab, which has shortcuts of its own for most keys."""

import contextlib
import json
import os
import subprocess
import sys
import time

import nbformat
import pytest
from nbformat import v4

import dicedragon as dd


@contextlib.contextmanager
def jupyterlab(folder):
    """Serves a folder on this machine alone, and gives what makes the address of a file."""
    homes = {f"JUPYTER_{it}_DIR": str(folder / ".home") for it in ("CONFIG", "DATA", "RUNTIME")}
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"]
    offline = ["--LabApp.extension_manager=readonly", "--LabApp.news_url="]
    offline += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    server = subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options, *offline],
        cwd=folder,
        env=os.environ | homes,
        stderr=subprocess.DEVNULL,
    )
    try:
        # The page is written once the server listens, and after the file with its address.
        while not list(folder.glob(".home/jpserver-*.html")):
            assert server.poll() is None
            time.sleep(0.1)
        about = json.loads(next(folder.glob(".home/jpserver-*.json")).read_text())
        yield lambda name: f"{about['url']}lab/tree/{name}?token={about['token']}"
    finally:
        server.terminate()
        server.wait()


def test_a_player_takes_its_own_keys_and_leaves_the_rest_to_the_notebook(browser, tmp_path):
    pytest.importorskip("jupyterlab")
    from playwright.sync_api import expect

    first = v4.new_code_cell("import dicedragon as dd; dd.samples('dice')[0]")
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python"}}
    path = tmp_path / "it.ipynb"
    nbformat.write(v4.new_notebook(cells=[first, v4.new_code_cell("6 * 7")], metadata=kernel), path)
    expect.set_options(timeout=30_000)
    with jupyterlab(tmp_path) as address, browser.new_page() as tab:
        tab.goto(address(path.name))
        tab.get_by_text("| Idle").wait_for(timeout=60_000)
        cells, slider = tab.locator(".jp-Notebook .jp-Cell"), tab.get_by_role("slider")
        cells.first.locator(".cm-content").click()
        tab.keyboard.press("Control+Enter")

        tab.locator(".dd-caption").click()
        for key, step in [("ArrowRight", 1), ("End", 8), ("ArrowLeft", 7), ("Home", 0)]:
            tab.keyboard.press(key)
            expect(slider).to_have_value(str(step))
        # In a notebook, a digit would make the cell a heading.
        tab.get_by_label("Output line").press_sequentially("3\n")
        expect(slider).to_have_value("3")

        with tab.expect_response(lambda it: it.request.method == "PUT" and "contents" in it.url):
            tab.keyboard.press("Control+s")
        saved = nbformat.read(path, 4).cells[0].outputs[0].data
        assert saved["text/plain"] == repr(dd.samples("dice")[0])

        tab.locator(".dd-caption").click()
        tab.keyboard.press("Escape")
        expect(cells.first).to_be_focused()

        tab.locator(".dd-caption").click()
        tab.keyboard.press("Shift+Enter")
        expect(cells.first.locator(".jp-InputPrompt")).to_have_text("[2]:")
        expect(cells.last).to_be_focused()
