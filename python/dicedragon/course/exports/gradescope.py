"""An autograder for Gradescope, as a zip to upload."""

from __future__ import annotations

import json
from pathlib import Path

from ..._native import locale
from ...running.languages import BUILDS
from ...translation import translate
from .. import filenames
from ..assignment import Assignment
from . import autograder, bundle
from .wheel import linux_package

SCRIPTS = ("setup.sh", "run_autograder")

NEWER = {
    # Ubuntu 22.04's own are Java 11, which has no records, and Node 12, which has no `??`.
    "default-jdk-headless": "openjdk-21-jdk-headless",
    "nodejs": "https://nodejs.org/dist/v24.11.1/node-v24.11.1-linux-x64.tar.xz "
    "60e3b0a8500819514aca603487c254298cd776de0698d3cd08f11dba5b8289a8",
}
"""What to install in place of a package: another, or an archive with its SHA-256."""


def export(assignment: Assignment, path: Path, wheel: Path | None) -> None:
    if path.suffix.lower() != ".zip":
        raise ValueError(translate("error-ending", path=str(path), endings=".zip"))
    settings = {
        "problem": assignment.problem,
        "partial": assignment.partial,
        "options": vars(assignment.options),
        "locale": locale(),
    }
    files: bundle.Files = {
        **{name: Path(__file__).with_name(name).read_bytes() for name in SCRIPTS},
        **linux_package(wheel),
        **dict(filenames.case_files("cases", assignment.cases)),
        "settings.json": json.dumps(settings, indent=1),
        "tools.txt": "" if assignment.options.function else _tools(),
        "unfinished.json": json.dumps(autograder.unscored(translate("autograder-unfinished"))),
    }
    bundle.write_zip(path, files, "Gradescope autograder", executable=SCRIPTS)


def _tools() -> str:
    """For setup.sh, a line for each tool: its name, and where to get it."""
    return "".join(
        f"{tool.name} {NEWER.get(tool.debian_package, tool.debian_package)}\n"
        for language in BUILDS.values()
        for tool in language.toolchain.tools[:1]
    )
