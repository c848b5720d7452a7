"""What the compiler is told."""

from __future__ import annotations

import os
import sys
from typing import NamedTuple

from ..workshop import GUESTS


class Dialect(NamedTuple):
    language: str
    """Our name for it."""
    tool: str
    flags: tuple[str, ...]


_JUDGE = ("-DONLINE_JUDGE", "-DBOJ")
C = Dialect("c", "gcc", ("-x", "c", "-std=gnu99", *_JUDGE))
CPP17 = Dialect("cpp", "g++", ("-x", "c++", "-std=gnu++17", *_JUDGE))
CPP20 = Dialect("cpp", "g++", ("-x", "c++", "-std=gnu++20", *_JUDGE))

ORDINARY = ["-O2"]
WARNINGS = ["-Wuninitialized", "-Wimplicit-fallthrough", "-Wreturn-type", "-Wno-unused-result"]
SANITIZERS = "-fsanitize=address,bounds"
_CHECKED = [
    SANITIZERS,
    "-fno-sanitize-recover=bounds",
    "-D_GLIBCXX_ASSERTIONS",
    "-O0",
    "-gdwarf-4",  # With version 5, addr2line gives a header's lines the main file's name.
    "-g1",
    "-fPIC",
]
SANITIZED = ([*_CHECKED, "-ftrivial-auto-var-init=pattern"], _CHECKED)
"""The first that a compiler takes is used. GCC has had the last flag since version 12."""

_OPTIONS = (
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:"
    "detect_stack_use_after_return=0:allocator_may_return_null=1:max_malloc_fill_size=0:"
    "handle_abort=1:handle_sigill=1:malloc_context_size=0:print_legend=0:quarantine_size_mb=16:"
    f"symbolize={sys.platform != 'linux':d}"  # There addr2line does it, once for each place.
)
_DEFINITION = '\n\n#ifdef __cplusplus\nextern "C"\n#endif\n'
SETTINGS = f'{_DEFINITION}const char *__asan_default_options(void) {{ return "{_OPTIONS}"; }}\n'
"""Ends a sanitized source, since without /proc AddressSanitizer cannot read its environment."""
NO_SHELL = f"\n\n#undef system{_DEFINITION}int system(const char *command) {{ return -1; }}\n"
"""Ends an unconfined source that calls `system`. On Windows, "pause" would print a prompt."""

MAIN = r"\bmain\s*\([^;{}]{0,200}\)\s*\{"
"""The head of its definition."""


def is_gcc(tool: str) -> bool:
    """Clang fails on a stale precompiled header, and links its sanitizers in another way."""
    return sys.platform != "darwin" and "clang" not in os.path.realpath(tool)


def includes() -> list[tuple[str, bytes]]:
    """Our own headers: those in `checked` precede the library's, and those in `missing` follow."""
    names = ("checked/debug/assertions.h", "missing/bits/stdc++.h")
    return [(name, (GUESTS / "include" / name).read_bytes()) for name in names]
