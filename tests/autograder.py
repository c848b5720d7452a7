"""A copy of Gradescope's layout, in which the tests set up and run an exported autograder."""

import functools
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import programs
import pytest

import dicedragon as dd

MAX_RESULTS_LENGTH = 100_000

_exported = {}
"""The zips so far, by their problem and options. Packing the extension is slow."""


@functools.cache
def find_python_310():
    """Gradescope's Python, or None if it is not installed."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for python in [shutil.which("python3.10"), *pyenv.glob("versions/3.10*/bin/python3")]:
        if python and subprocess.run([python, "-V"], capture_output=True).returncode == 0:
            return python
    return None


class Autograder:
    """An autograder that has been set up. Calling it hands in some files."""

    def __init__(self, root, environment, prefix):
        self.root, self.source = root, root / "source"
        self._environment, self._prefix = environment, prefix

    def __call__(self, files):
        """The score, or None where the run fails, and what the student is told."""
        return self.finish(self.start(files))

    def start(self, files):
        shutil.rmtree(self.root / "submission", ignore_errors=True)
        for name, source in files.items():
            content = source.replace("ROOT", str(self.root)) if isinstance(source, str) else source
            programs.write(self.root / "submission", name, content)
        command = [*self._prefix, self.root / "run_autograder"]
        return subprocess.Popen(command, env=self._environment)

    def finish(self, process):
        status = process.wait()
        text = (self.root / "results" / "results.json").read_text("utf-8")
        assert len(text) < MAX_RESULTS_LENGTH
        results = json.loads(text)
        (shown,) = results.get("tests", [results])
        assert (shown.get("score"), shown["output_format"]) == (results.get("score"), "text")
        assert (status == 0) == ("score" in results)
        return results.get("score"), shown["output"]


@pytest.fixture
def gradescope(cli, tmp_path):
    """Exports an autograder with some options, and sets it up as Gradescope does."""
    if sys.platform != "linux" or not all(map(shutil.which, programs.TOOLS.values())):
        pytest.skip("needs Linux with every compiler, or setup.sh would install them")
    if not (python := find_python_310()):
        pytest.skip("Python 3.10 is not installed")
    programs.write(tmp_path, "bin/python3", f'#!/bin/sh\nexec "{python}" "$@"').chmod(0o755)
    environment = {**os.environ, "PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}"}
    programs.write(tmp_path, "one/sample-1.in", dd.samples("dragon")[0].input)

    def upload(*options, problem="dragon", prefix=(), seconds=600):
        if (problem, options) not in _exported:
            path = tmp_path / f"autograder-{len(_exported)}.zip"
            done = cli("export", problem, "--format", "gradescope", "-o", path, *options)
            if "would not run on Gradescope" in done.stderr:
                pytest.skip("this build needs a newer system than Gradescope's")
            assert done.returncode == 0, done.stderr
            _exported[problem, options] = path
        shutil.unpack_archive(_exported[problem, options], root / "source")
        script = (root / "source" / "run_autograder").read_text()
        programs.write(root, "run_autograder", script.replace("=600", f"={seconds}")).chmod(0o755)
        subprocess.run(["bash", root / "source" / "setup.sh"], env=environment, check=True)
        return Autograder(root, environment, prefix)

    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        root.chmod(0o755)
        yield upload
