"""How a source in each language is built and started.

Each folder here holds one language's `Build` and its `guests/`, the files of ours that run inside a
sandbox beside the program. `build.py` says what a `Build` provides, and `programs/` calls it.
"""

from __future__ import annotations

import contextlib
import importlib

from ..sandboxes import cache
from .build import Build

BUILDS = {
    "c": ("c", "CBuild"),
    "cpp": ("c", "CppBuild"),
    "java": ("java", "JavaBuild"),
    "javascript": ("javascript", "JavaScriptBuild"),
    "python": ("python", "PythonBuild"),
}
"""Each language's folder and class. They go by name, so that a check imports only its own."""


def find_build(language: str) -> type[Build]:
    folder, name = BUILDS[language]
    build: type[Build] = getattr(importlib.import_module(f"{__name__}.{folder}.build"), name)
    return build


def fill_cache() -> None:
    """Make every cache entry now, as an autograder must while its image is built."""
    for build in map(find_build, BUILDS):
        with contextlib.suppress(OSError):  # Its tools are not installed.
            tools, _ = build.toolchain.find(confined=True)
            for recipe in build.cache_recipes(tools):
                cache.make(recipe)
