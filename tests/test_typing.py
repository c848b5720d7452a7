"""What a type checker knows of a user's script."""

import subprocess
import sys

SCRIPT = """
import dicedragon as dd
from typing_extensions import assert_type

def of_any(problem: str) -> None:
    assert_type(dd.generate(problem, 0).simulate(), dd.Trace | dd.DragonGrid)

assert_type(dd.samples("dice")[0].simulate(), dd.Trace)
assert_type(dd.suite(15685)[0].simulate(), dd.DragonGrid)
assert_type(dd.generate("dice", 0, rows=3).simulate(), dd.Trace)
assert_type(dd.Case("dragon", "1 0 0 0 0").simulate(), dd.DragonGrid)
assert_type(dd.Board([[0]]).roll(dd.Direction.E.opposite), int | None)
dd.generate("dice", 0, rowz=3)  # type: ignore[call-overload]
dd.Dice().replace(buttom=3)  # type: ignore[call-arg]
"""


def test_mypy_knows_what_a_case_simulates_and_refuses_a_misspelt_size(tmp_path):
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "-c", SCRIPT]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode == 0, done.stdout
