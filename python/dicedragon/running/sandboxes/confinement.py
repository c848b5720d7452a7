"""What a confined program may and may not read, and the limits that it inherits from the user."""

from __future__ import annotations

import functools
import glob
import os
import re
import shutil
import site
import sys
from collections.abc import Sequence
from pathlib import Path

from ... import _native
from ..._native.sandbox import Confinement
from ...translation import translate

_PACKAGE = Path(__file__).parents[2]
_SYSTEM_PREFIXES = ("/usr", "/usr/local")
_TOOL_FOLDERS = ("bin", "lib", "lib64", "libexec", "include", "*-linux-*")
"""The folders of a prefix that hold tools. Its others, such as src, may hold anything."""
_OTHER_SYSTEM_PATHS = (
    *("/lib", "/lib64", "/bin"),
    *("/etc/ld.so.cache", "/etc/localtime", "/dev/urandom", "/dev/random"),
)


def best_confinement(readable: Sequence[str | Path], secret: Sequence[Path]) -> Confinement | None:
    """Confine a program to these paths, the system's tools and Python's standard library.

    Returns None on a system that offers no confinement.
    """
    standard_library = os.path.dirname(os.__file__)
    always = [*system_paths(), _base_python(), standard_library, *_shared_libraries_of_python()]
    prefixes = [*_SYSTEM_PREFIXES, glob.escape(sys.base_prefix)]
    third_party: list[str | Path] = [
        *existing_paths(tuple(f"{prefix}/lib*/py*/*-packages" for prefix in prefixes)),
        *site.getsitepackages(),
        _PACKAGE,
    ]
    return Confinement.best([*always, *readable], [Path(_native.__file__), *secret], third_party)


def require_confinement(secret: Sequence[Path]) -> None:
    """Raise OSError unless submissions can be kept from the solver and from these paths."""
    confinement = best_confinement([], secret)
    if confinement is None:
        reason = translate("course-no-confinement")
    elif confinement.exposed_path is not None:
        reason = translate("course-no-landlock", path=str(confinement.exposed_path))
    else:
        return
    raise OSError(translate("course-unconfinable", reason=reason))


def system_paths() -> list[str]:
    """The system's own tools and libraries."""
    folders = (f"{prefix}/{folder}" for prefix in _SYSTEM_PREFIXES for folder in _TOOL_FOLDERS)
    return existing_paths((*_OTHER_SYSTEM_PATHS, *folders))


@functools.cache
def existing_paths(patterns: tuple[str, ...]) -> list[str]:
    return [path for pattern in patterns for path in glob.glob(pattern)]


def python_executable(confinement: Confinement | None) -> str:
    """This interpreter outside any virtual environment, or the system's if that cannot start."""
    ours = _base_python()
    if confinement is None or confinement.can_reach(ours):
        return ours
    return shutil.which("python3", path=os.defpath) or ours


def is_address_space_capped() -> bool:
    """Whether `ulimit -v` may refuse a program memory that the judge would give it."""
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


def _base_python() -> str:
    return os.path.realpath(getattr(sys, "_base_executable", sys.executable))


@functools.cache
def _shared_libraries_of_python() -> list[str]:
    """The libraries installed with Python, and libpython, which a moved Python has elsewhere."""
    installed = []
    if sys.base_prefix not in _SYSTEM_PREFIXES:
        installed = glob.glob(f"{glob.escape(sys.base_prefix)}/lib*/*.so*")
    try:
        maps = os.fsdecode(Path("/proc/self/maps").read_bytes())
    except OSError:
        return installed
    return [*installed, *re.findall(r" (/.*/libpython3[^/]*)$", maps, re.M)]
