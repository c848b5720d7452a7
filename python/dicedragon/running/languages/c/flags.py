"""What the compiler is told: its flags, and the code of ours that goes with a program."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import NamedTuple

from ..build import read_guests

GUESTS = Path(__file__).with_name("guests")


class Dialect(NamedTuple):
    language: str
    compiler: str
    flags: tuple[str, ...]

    @property
    def language_flags(self) -> tuple[str, ...]:
        """The `-x` option and its value, with which `flags` begins."""
        return self.flags[:2]


_JUDGES_MACROS = ("-DONLINE_JUDGE", "-DBOJ")
_OLD_C_HABITS = (
    *("-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion"),
    *("-Wno-incompatible-pointer-types", "-Wno-return-mismatch"),
    "-Wno-declaration-missing-parameter-type",
)
"""The judge's GCC only warns of these, and GCC 14 and Clang 16 made them errors."""
C = Dialect("c", "gcc", ("-x", "c", "-std=gnu99", *_JUDGES_MACROS, *_OLD_C_HABITS))
CPP17 = Dialect("cpp", "g++", ("-x", "c++", "-std=gnu++17", *_JUDGES_MACROS))
CPP20 = Dialect("cpp", "g++", ("-x", "c++", "-std=gnu++20", *_JUDGES_MACROS))

OPTIMIZED = ["-O2"]
_FALLTHROUGH = "-Wextra" if sys.platform == "win32" else "-Wimplicit-fallthrough"
"""The flag that warns of a missing `break`. MinGW before GCC 7 refuses -Wimplicit-fallthrough, and
in a newer one -Wextra includes it."""
WARNINGS = ["-Wuninitialized", _FALLTHROUGH, "-Wreturn-type", "-Wno-unused-result"]
"""The warnings that become notes."""
SANITIZERS = "-fsanitize=address,bounds"
_SANITIZED_FLAGS = [
    SANITIZERS,
    "-fno-sanitize-recover=bounds",
    "-D_GLIBCXX_ASSERTIONS",
    "-O0",
    "-gdwarf-4",  # With version 5, addr2line gives a header's lines the main file's name.
    "-g1",
    "-fPIC",
]
SANITIZED_FLAG_SETS = [[*_SANITIZED_FLAGS, "-ftrivial-auto-var-init=pattern"], _SANITIZED_FLAGS]
"""The flags of a sanitized build. The first set that a compiler accepts is used, since GCC can fill
unset variables only from version 12."""
HAS_SANITIZERS = sys.platform != "win32"
"""MinGW has none. There the second build only finds the line of a crash or of a loop."""
WINDOWS_STACK_TRACE = "windows_stack_trace.c"
WINDOWS_TRACING_FLAGS = ["-O0", "-gdwarf-4", "-g1", "-Wl,--image-base,0x400000"]
"""The flags of the second build on Windows. `WINDOWS_STACK_TRACE` expects this address."""
WITHOUT_SUBSCRIPT_CHECKS = ["-fno-sanitize=bounds", "-U_GLIBCXX_ASSERTIONS"]
"""These leave just AddressSanitizer, which stops only a real access outside an array."""

_SANITIZER_OPTIONS = ":".join(
    [
        # What a judge would never fail a program for is not looked for.
        *("detect_leaks=0", "alloc_dealloc_mismatch=0", "new_delete_type_mismatch=0"),
        *("detect_odr_violation=0", "detect_stack_use_after_return=0"),
        # The heap behaves as the ordinary one does.
        *("allocator_may_return_null=1", "max_malloc_fill_size=0"),
        # A failed assertion gets a stack trace too.
        *("handle_abort=1", "handle_sigill=1"),
        # These only save time and memory.
        *("malloc_context_size=0", "print_legend=0", "quarantine_size_mb=16"),
        # On Linux addr2line names the lines, once for each place and not for each run.
        f"symbolize={sys.platform != 'linux':d}",
    ]
)
_C_LINKAGE = '\n\n#ifdef __cplusplus\nextern "C"\n#endif\n'
SANITIZER_SETTINGS = (
    f'{_C_LINKAGE}const char *__asan_default_options(void) {{ return "{_SANITIZER_OPTIONS}"; }}\n'
)
"""Code that sets AddressSanitizer's options, which it cannot read from its environment without
/proc. It is appended to a sanitized source."""
SYSTEM_STUB = f"\n\n#undef system{_C_LINKAGE}int system(const char *command) {{ return -1; }}\n"
"""Code that makes `system` do nothing, since on Windows "pause" would print a prompt. It is
appended to an unconfined source that calls that function."""


def our_headers() -> dict[str, bytes]:
    """The headers that go with every program. Those in `checked` replace the library's own in a
    sanitized build, and those in `missing` fill its gaps."""
    return read_guests(
        GUESTS, "checked/debug/assertions.h", "checked/unchecked_array.h", "missing/bits/stdc++.h"
    )
