"""Finding the compilers and runtimes of a language on this machine."""

from __future__ import annotations

import functools
import os
import re
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...translation import Phrase, translate
from .confinement import existing_paths, system_paths

QUERY_SECONDS = 60
"""Time for a tool to say where it lives. A version manager's shim may download it first."""
_COLOUR_VARIABLES = ("FORCE_COLOR", "CLICOLOR_FORCE")
"""Jupyter sets these, and they put colour codes into what a program prints."""
_ELF_MAGIC = b"\x7fELF"
"""How a compiled executable begins on Linux. A shim is usually a script."""


class Installation(NamedTuple):
    executable: str
    readable: Sequence[str] = ()
    """The files and folders that it needs beyond the system's."""


class Tool(NamedTuple):
    name: str
    locate: Callable[[str], Installation]
    """Asks a tool that is not the system's, or a shim in front of it, where it really lives."""
    debian_package: str
    macos_command: str
    """The command that installs it on macOS."""
    windows_command: str

    @property
    def install_advice(self) -> Phrase:
        commands = {"darwin": self.macos_command, "win32": self.windows_command}
        command = commands.get(sys.platform, f"apt install {self.debian_package}")
        return translate("advice-install", system=sys.platform, command=command)


class Toolchain(NamedTuple):
    """What a language needs of the machine."""

    tools: tuple[Tool, ...] = ()
    """Only the first is required."""
    readable_patterns: tuple[str, ...] = ()
    """Globs for what its tools read outside their own folders."""
    variables: tuple[tuple[str, str], ...] = ()
    """What is set in its environment."""
    unwanted_variables: tuple[str, ...] = ()
    """The user's settings that would make its tools behave unlike the judge's."""

    def environment(self, confined: bool) -> list[tuple[str, str]]:
        """The variables for a process. Only an unconfined one also gets the user's."""
        unwanted = {*_COLOUR_VARIABLES, *self.unwanted_variables}
        inherited = [] if confined else list(os.environ.items())
        kept = [(name, value) for name, value in inherited if name not in unwanted]
        return [*kept, *self.variables]

    def find(self, confined: bool) -> tuple[dict[str, str], list[str]]:
        """The path of each tool that is installed, and all that those must be allowed to read."""
        paths, readable = {}, list(existing_paths(self.readable_patterns))
        for tool in self.tools:
            if path := shutil.which(tool.name):
                installation = Installation(os.path.abspath(path))
                if confined and sys.platform == "linux":
                    installation = _locate(tool, installation.executable)
                paths[tool.name] = installation.executable
                readable += installation.readable
            elif tool is self.tools[0]:
                advice = tool.install_advice
                raise OSError(translate("fault-tool-missing", tool=tool.name, advice=advice))
        return paths, readable


def query(*command: str) -> str:
    """Run a trusted tool unconfined, and return all that it prints, or "" if it cannot run."""
    import subprocess

    try:
        done = subprocess.run(command, input=b"", capture_output=True, timeout=QUERY_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return os.fsdecode(done.stdout + done.stderr)


def shared_libraries(*executables: str) -> list[str]:
    """The shared libraries that these load."""
    return re.findall(r"(?m)(?:=> |^\s+)(/.*) \(0x", query("/usr/bin/ldd", *executables))


@functools.cache
def _locate(tool: Tool, path: str) -> Installation:
    """Where a tool on the path really lives, and what it must be allowed to read.

    A folder that contains the user's home is never made readable.
    """
    real = Path(path).resolve()
    with real.open("rb") as file:
        is_real_binary = tool.name in real.name and file.read(len(_ELF_MAGIC)) == _ELF_MAGIC
    if is_real_binary and any(map(real.is_relative_to, system_paths())):
        return Installation(path)
    executable, readable = tool.locate(path)
    home = Path.home().resolve()
    readable = [needed for needed in readable if not home.is_relative_to(Path(needed).resolve())]
    return Installation(executable, [executable, *shared_libraries(executable), *readable])
