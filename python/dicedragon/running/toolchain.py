"""Finding this machine's tools, and what a confined program may and may not read."""

from __future__ import annotations

import functools
import glob
import os
import re
import shutil
import site
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from .. import _native
from .._native.sandbox import Confinement
from ..translation import Phrase, translate

_SYSTEM = (
    *(
        "/lib",
        "/lib64",
        "/bin",
        "/etc/ld.so.cache",
        "/etc/localtime",
        "/dev/urandom",
        "/dev/random",
    ),
    *(
        f"{prefix}/{part}"
        for prefix in ("/usr", "/usr/local")
        for part in ("bin", "lib", "lib64", "libexec", "include", "*-linux-*")
    ),
)
"""The system's own tools and libraries. Other folders of /usr, such as src, may hold anything."""


class Installation(NamedTuple):
    executable: str
    reads: Sequence[str] = ()


class Tool(NamedTuple):
    name: str
    locate: Callable[[str], Installation]
    """Asks a tool that is not the system's, or a shim in front of it, where it really lives."""
    debian: str
    """Its package there."""
    macos: str
    """The command that installs it there."""
    windows: str

    @property
    def advice(self) -> Phrase:
        commands = {"darwin": self.macos, "win32": self.windows}
        command = commands.get(sys.platform, f"apt install {self.debian}")
        return translate("advice-install", system=sys.platform, command=command)


class Needs(NamedTuple):
    """What a language needs of the machine."""

    tools: tuple[Tool, ...] = ()
    """It can do without all but the first."""
    reads: tuple[str, ...] = ()
    """What its tools read outside their own folders, as patterns."""
    environment: tuple[tuple[str, str], ...] = ()
    calls: tuple[str, ...] = ()
    """System calls beyond those that every language may make."""


def found(needs: Needs, confined: bool) -> tuple[dict[str, str], list[str | Path]]:
    """The path of each tool that is there, and all that those read."""
    paths = {}
    readable: list[str | Path] = [*_matching(needs.reads)]
    for tool in needs.tools:
        if path := shutil.which(tool.name):
            path = os.path.abspath(path)
            is_asked = confined and sys.platform == "linux"
            paths[tool.name], reads = _installation(tool, path) if is_asked else (path, ())
            readable += reads
        elif tool is needs.tools[0]:
            raise OSError(translate("fault-tool-missing", tool=tool.name, advice=tool.advice))
    return paths, readable


def said(*command: str) -> str:
    """All that a trusted tool prints when it is run as the user would run it."""
    import subprocess

    try:
        done = subprocess.run(command, input=b"", capture_output=True, timeout=60)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return os.fsdecode(done.stdout + done.stderr)


def libraries(*files: str) -> list[str]:
    """The shared libraries that these load."""
    return re.findall(r"(?m)(?:=> |^\s+)(/.*) \(0x", said("/usr/bin/ldd", *files))


@functools.cache
def _installation(tool: Tool, path: str) -> Installation:
    real = Path(path).resolve()
    with real.open("rb") as file:
        is_itself = tool.name in real.name and file.read(4) == b"\x7fELF"
    if is_itself and any(map(real.is_relative_to, _matching(_SYSTEM))):
        return Installation(path)
    executable, reads = tool.locate(path)
    home = Path.home().resolve()
    reads = [each for each in reads if not home.is_relative_to(Path(each).resolve())]
    return Installation(executable, [executable, *libraries(executable), *reads])


def python(confinement: Confinement | None) -> str:
    """This interpreter outside any virtual environment, or the system's if that cannot start."""
    ours = _base_python()
    if confinement is None or confinement.can_start(ours):
        return ours
    return shutil.which("python3", path=os.defpath) or ours


def _base_python() -> str:
    return os.path.realpath(getattr(sys, "_base_executable", sys.executable))


def confinement(readable: Sequence[str | Path], secret: Sequence[Path]) -> Confinement | None:
    """For a program that reads these, the system's tools and Python's standard library."""
    library = os.path.dirname(os.__file__)
    prefixes = ["/usr", "/usr/local", glob.escape(sys.base_prefix)]
    packages: list[str | Path] = [
        *_matching(tuple(f"{prefix}/lib*/py*/*-packages" for prefix in prefixes)),
        *site.getsitepackages(),
        Path(__file__).parents[1],
    ]
    always = [*_matching(_SYSTEM), _base_python(), library, *_libraries_of_python()]
    return Confinement.best([*always, *readable], [Path(_native.__file__), *secret], packages)


@functools.cache
def _matching(patterns: Iterable[str]) -> list[str]:
    return [path for pattern in patterns for path in glob.glob(pattern)]


@functools.cache
def _libraries_of_python() -> list[str]:
    """Those installed with it, and its own, which a copied or relocated Python has elsewhere."""
    is_the_systems = sys.base_prefix in ("/usr", "/usr/local")
    installed = [] if is_the_systems else glob.glob(f"{glob.escape(sys.base_prefix)}/lib*/*.so*")
    try:
        maps = os.fsdecode(Path("/proc/self/maps").read_bytes())
    except OSError:
        return installed
    return [*installed, *re.findall(r" (/.*/libpython3[^/]*)$", maps, re.M)]


def stack_kilobytes() -> int:
    """How much stack the first thread of a sandbox's process is sure to have."""
    if sys.platform == "win32":
        return 1 << 10
    import resource

    most = resource.getrlimit(resource.RLIMIT_STACK)[1]
    return min(128 << 10, most >> 10) if most != resource.RLIM_INFINITY else 128 << 10


def is_address_space_capped() -> bool:
    """Whether `ulimit -v` may refuse a program memory that the judge would give it."""
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY
