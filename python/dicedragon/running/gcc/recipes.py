"""What the cache holds for C and C++: precompiled headers, and a fork server."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from ..._native.syntax import without_comments
from .. import toolchain
from ..cache import Recipe
from ..workshop import GUESTS
from .flags import CPP17, ORDINARY, SANITIZED, SANITIZERS, SETTINGS, C, Dialect, includes, is_gcc

HEADERS = (("bits/stdc++.h",), ("iostream", "vector"), ("iostream",), ("vector",))
"""The sets that are precompiled. Beside these, any other header is quick to read."""

_INCLUDE = r"#\s*include\s*<([a-z_]+(?:\.h)?|bits/stdc\+\+\.h)>"
_FOR_MSVC = r"#\s*(?:define\s+_CRT_\w+|pragma\s+warning\b).*"


def first_headers(text: str) -> Sequence[str] | None:
    """The best set among the headers that precede any code, and so may as well be read first."""
    start = re.match(rf"(?:\s*(?:{_INCLUDE}|{_FOR_MSVC}))*", without_comments("cpp", text[:2000]))
    named = set(re.findall(_INCLUDE, start[0] if start else ""))
    return next(filter(named.issuperset, HEADERS), None)


def precompiled(
    tool: str, dialect: Dialect, flags: Sequence[str], headers: Sequence[str]
) -> Recipe:
    """Makes `headers.h` quick to include."""
    files = {name: content.decode() for name, content in includes()}
    files["headers.h"] = "".join(f"#include <{header}>\n" for header in headers)
    checked = ["-I", "checked"] if SANITIZERS in flags else []
    command = [tool, *dialect.flags, *flags, *checked, "-x", "c++-header", "-c", "headers.h"]
    return Recipe(files, [command])


def fork_server(tool: str, dialect: Dialect, is_sanitized: bool) -> Recipe:
    """Makes `forks`."""
    flags = [SANITIZERS, "-Wl,--no-as-needed", "-lm"] if is_sanitized else []
    command = [tool, *dialect.flags[:2], "-O1", *flags, "forks.c", "-ldl", "-o", "forks"]
    return Recipe({"forks.c": (GUESTS / "forks.c").read_text("utf-8") + SETTINGS}, [command])


def usual(tools: Mapping[str, str]) -> Iterator[Recipe]:
    for dialect in (C, CPP17):
        if (tool := tools.get(dialect.tool)) and is_gcc(tool):
            usable = (
                it for it in SANITIZED if not toolchain.said(tool, *it, "-fsyntax-only", "-xc", "-")
            )
            for flags in filter(None, [ORDINARY, next(usable, None)]):
                yield fork_server(tool, dialect, SANITIZERS in flags)
                if dialect != C:
                    yield from (precompiled(tool, dialect, flags, each) for each in HEADERS)
