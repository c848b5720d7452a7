"""Wrong programs in the styles of learners. They are model-written and model-labelled.

`tuning` was in view while the diagnosis and the edits were built, and `held-out` was not.
DICEDRAGON_CORPUS names the half to load.
"""

import json
import os
from pathlib import Path
from typing import NamedTuple


class Slip(NamedTuple):
    what: str
    debug: bool
    """Whether it is only a debug print."""
    fix: dict[int, str]
    """The corrected text of each line, by its number. It may be several lines, or none."""


class WrongProgram(NamedTuple):
    problem: str
    path: Path
    slips: list[Slip]
    """Empty if the program is unfinished, or its whole approach is wrong."""

    @property
    def text(self):
        return self.path.read_text(encoding="utf-8")

    def mended(self, slips):
        """The text with the labelled fixes of some of its slips."""
        fixes = {number: text for slip in slips for number, text in slip.fix.items()}
        lines = enumerate(self.text.split("\n"), 1)
        return "\n".join(fixes.get(number, line) for number, line in lines)


def half():
    return os.environ.get("DICEDRAGON_CORPUS", "held-out")


def programs():
    folder = Path(__file__).with_name("corpus") / half()
    found = []
    for problem in ("dice", "dragon"):
        labels = json.loads((folder / f"{problem}.json").read_text(encoding="utf-8"))
        for name, label in labels.items():
            slips = [
                Slip(each["what"], each["debug"], {int(n): it for n, it in each["fix"].items()})
                for each in label["slips"]
            ]
            found.append(WrongProgram(problem, folder / name, slips))
    return found
