"""Print the tables of docs/performance.md: all of them, or those named on the command line."""

import importlib
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))

for name in sys.argv[1:] or [
    "simulators",
    "calls",
    "checking",
    "diagnosis",
    "fixes",
    "judging",
    "grading",
    "course_problems",
    "interfaces",
    "watching",
]:
    importlib.import_module(name).main()
