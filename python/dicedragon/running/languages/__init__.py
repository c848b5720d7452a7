"""How a source in each language is built and started.

Each folder here holds one language's `Build` and its `guests/`, the files of ours that run inside a
sandbox beside the program. `build.py` says what a `Build` provides, and `programs/` calls it.
"""

from __future__ import annotations

import contextlib

from ..sandboxes import cache
from .build import Build
from .c.build import CBuild, CppBuild
from .java.build import JavaBuild
from .javascript.build import JavaScriptBuild
from .python.build import PythonBuild

BUILDS: dict[str, type[Build]] = {
    build.language: build for build in (CBuild, CppBuild, JavaBuild, JavaScriptBuild, PythonBuild)
}


def fill_cache() -> None:
    """Make every cache entry now, as an autograder must while its image is built."""
    for build in BUILDS.values():
        with contextlib.suppress(OSError):  # Its tools are not installed.
            tools, _ = build.toolchain.find(confined=True)
            for recipe in build.cache_recipes(tools):
                cache.make(recipe)
