"""Checking in a running notebook."""

import nbclient
import nbformat
import pytest
from test_choice import COUNT, READ

CELLS = {
    "load": "import dicedragon as dd\n%load_ext dicedragon",
    "exit": "dd.check('dragon', lambda curves: exit()).verdict",
    "input": "dd.check('dragon', lambda curves: input()).verdict",
    "loop": "dd.check('dragon', lambda _: [0 for _ in iter(int, 1) if 0], time_limit=0.1).verdict",
    "crash": "%%check dragon --no-fix\nn = int(input())\nprint(1 / 0)",
    "lines": "_.lines",
    "mistyped": "%%check dragon --langauge c\nprint(4)",
    "unknown": "%%check dargon\nprint(4)",
    "module": "%%writefile squares.py\n" + COUNT,
    "main": "%%check dragon\nfrom squares import count\n" + READ,
    "helper": "\n\ndef first(curves):\n    return curves[99]",
    "function": "def solution(curves):\n    return first(curves)",
    "called": "dd.check('dragon', solution, fix=False)",
    "table": COUNT.replace("(1, -1j, -1, 1j)", "STEPS"),
    "steps": "print('not run again')\nSTEPS = (1, -1j, -1, -1j)",
    "fixed": "dd.check('dragon', count)",
    "hint": "%%check dragon --hint --locale ko\n" + COUNT.replace("-1, 1j)", "-1, -1j)") + READ,
    "afterwards": "dd.check('dragon', lambda curves: 0, fix=False)",
}


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS.values())))
    done = nbclient.execute(notebook, cwd=tmp_path_factory.mktemp("notebook"), allow_errors=True)
    return {name: cell.outputs for name, cell in zip(CELLS, done.cells, strict=True)}


def shown(outputs):
    return "".join(output["data"].get("text/plain", "") for output in outputs)


def test_a_kernel_outlives_exit_input_and_endless_loops(outputs):
    verdicts = [shown(outputs[name]) for name in ("exit", "input", "loop")]
    assert verdicts == ["'RE'", "'RE'", "'TLE'"]


def test_a_checked_cell_leaves_only_its_report_and_counts_lines_as_the_gutter_does(outputs):
    (report,) = outputs["crash"]
    assert "3 > print(1 / 0)" in shown([report])
    assert shown(outputs["lines"]) == "[3]"


def test_a_mistyped_header_gives_its_message_and_no_traceback(outputs):
    for name, part in [("mistyped", "--langauge"), ("unknown", "dargon")]:
        (output,) = outputs[name]
        assert part in output["text"]
        assert len(output["text"].splitlines()) == 1


def test_a_cell_may_import_a_module_beside_the_notebook(outputs):
    assert shown(outputs["main"]).startswith("AC")


def test_a_crash_in_another_cell_is_quoted_with_that_cells_numbers(outputs):
    assert "In [11]\n   3   def first(curves):\n   4 >     return" in shown(outputs["called"])


def test_a_fix_may_be_in_another_cell_and_replaces_the_early_report(outputs):
    text = shown(outputs["fixed"])
    assert "In [15]\n   2 - STEPS = (1, -1j, -1, -1j)\n   2 + STEPS = (1, -1j, -1, 1j)" in text
    assert (text.count("WA:"), "Looking" in text) == (1, False)


def test_a_cell_may_ask_for_a_hint_in_its_own_locale(outputs):
    (report,) = outputs["hint"]
    for form in report["data"].values():
        assert ("힌트:" in form, "-1, 1j)" in form) == (True, False)
    assert shown(outputs["afterwards"]).startswith("WA: wrong answer.")


def test_nothing_but_a_usage_error_goes_to_stderr(outputs):
    noisy = [name for name in CELLS if any(it.get("name") == "stderr" for it in outputs[name])]
    assert noisy == ["mistyped", "unknown"]


def test_progress_leaves_nothing_for_a_notebook_to_draw(outputs):
    *progress, report = outputs["fixed"]
    assert ({bool(each["data"]) for each in progress}, bool(report["data"])) == ({False}, True)
