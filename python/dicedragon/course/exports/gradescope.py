"""An autograder for Gradescope, as a zip to upload.

The zip holds this package, the assignment, and the two scripts that Gradescope runs. They in turn
run `autograder`. Of a course's own problem it holds the cases, and never the code.
"""

from __future__ import annotations

import json
from pathlib import Path

from ..._native import locale
from ...running.languages import BUILDS, find_build
from ...translation import translate
from .. import filenames
from ..assignment import Assignment
from ..output import write_package
from . import autograder
from .wheel import read_linux_package

SCRIPTS = ("setup.sh", "run_autograder")

NEWER_PACKAGES = {
    # Ubuntu 22.04's own are Java 11, which has no records, and Node 12, which has no `??`.
    "default-jdk-headless": "openjdk-21-jdk-headless",
    "nodejs": "https://nodejs.org/dist/v24.11.1/node-v24.11.1-linux-x64.tar.xz "
    "60e3b0a8500819514aca603487c254298cd776de0698d3cd08f11dba5b8289a8",
}
"""What to install in place of a package: another, or an archive with its SHA-256."""


def export(assignment: Assignment, path: Path, wheel: Path | None) -> list[str]:
    """Write the zip, and return the messages for the instructor."""
    if path.suffix.lower() != ".zip":
        raise ValueError(translate("error-ending", path=str(path), endings=".zip"))
    settings = {
        "problem": assignment.problem.to_dict(),
        "partial": assignment.partial,
        "options": vars(assignment.options),
        "locale": locale(),
    }
    files: dict[str, str | bytes] = {
        **{name: Path(__file__).with_name(name).read_bytes() for name in SCRIPTS},
        **read_linux_package(wheel),
        **dict(filenames.case_files("cases", assignment.cases)),
        "settings.json": json.dumps(settings, indent=1),
        "tools.txt": "" if assignment.options.function else _list_tools(),
        "unfinished.json": json.dumps(
            autograder.make_unscored_results(translate("autograder-unfinished"))
        ),
    }
    write_package(path, "Gradescope autograder", files.items())
    return [translate("export-done", path=str(path))]


def _list_tools() -> str:
    """Return the text of tools.txt, which tells setup.sh each tool's name and where to get it."""
    return "".join(
        f"{tool.name} {NEWER_PACKAGES.get(tool.debian_package, tool.debian_package)}\n"
        for build in map(find_build, BUILDS)
        for tool in build.toolchain.tools[:1]
    )
