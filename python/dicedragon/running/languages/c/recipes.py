"""What the cache holds for C and C++: precompiled headers, and a sanitized fork server."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from ...sandboxes import cache
from ...sandboxes.cache import Recipe
from ...sandboxes.toolchain import query
from .flags import (
    CPP17,
    OPTIMIZED,
    SANITIZED_FLAG_SETS,
    SANITIZER_SETTINGS,
    SANITIZERS,
    C,
    Dialect,
    our_headers,
)
from .installation import is_gcc

HEADER_SETS = (("bits/stdc++.h",), ("iostream", "vector"), ("iostream",), ("vector",))
"""The sets that are precompiled, the largest first. Beside these, any header is quick to read."""
_FORK_SERVER = Path(cache.__file__).with_name("fork_server.c")
_PLUGIN = Path(__file__).with_name("instantiation_plugin.cpp")


def best_header_set(included: Collection[str]) -> Sequence[str] | None:
    """The largest set that a program includes all of."""
    return next(filter(set(included).issuperset, HEADER_SETS), None)


def precompiled_headers(
    compiler: str, dialect: Dialect, flags: Sequence[str], headers: Sequence[str]
) -> Recipe:
    """Makes `headers.h`, which is quick to include. If this GCC takes our plugin, the templates
    that the headers use are instantiated in it too."""
    files = {name: content.decode() for name, content in our_headers().items()}
    includes = "".join(f"#include <{header}>\n" for header in headers)
    files["headers.h"] = f"{includes}#pragma dicedragon instantiate\n"
    files["plugin.cpp"] = _PLUGIN.read_text("utf-8")
    checked = ["-I", "checked"] if SANITIZERS in flags else []
    command = [compiler, *dialect.flags, *flags, *checked, "-x", "c++-header", "-c", "headers.h"]
    make_plugin = [compiler, "-shared", "-fPIC", "plugin.cpp", "-o", "plugin.so"]
    return Recipe(files, [make_plugin, [*command, "-fplugin=./plugin.so"]], fallback=[command])


def sanitized_fork_server(compiler: str, dialect: Dialect) -> Recipe:
    """Makes a `fork_server` with this compiler's sanitizers and standard library linked in."""
    command = [compiler, *dialect.language_flags, "-O1", SANITIZERS, "-Wl,--no-as-needed"]
    command += ["-lm", "fork_server.c", "-ldl", "-o", "fork_server"]
    source = _FORK_SERVER.read_text("utf-8") + SANITIZER_SETTINGS
    return Recipe({"fork_server.c": source}, [command])


def all_recipes(tools: Mapping[str, str]) -> Iterator[Recipe]:
    """The entries for C and for C++17, with the first sanitizer flags that the compiler takes."""
    for dialect in (C, CPP17):
        compiler = tools.get(dialect.compiler)
        if not compiler or not is_gcc(compiler):
            continue
        flag_sets = [OPTIMIZED]
        for flags in SANITIZED_FLAG_SETS:
            if not query(compiler, *flags, "-fsyntax-only", "-xc", "-"):
                flag_sets.append(flags)
                yield sanitized_fork_server(compiler, dialect)
                break
        if dialect != C:
            for flags in flag_sets:
                for headers in HEADER_SETS:
                    yield precompiled_headers(compiler, dialect, flags, headers)
