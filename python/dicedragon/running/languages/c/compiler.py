"""Compiling a C or C++ program, with the cache's precompiled headers where it has them."""

from __future__ import annotations

import math
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ....sources.source import outline_of
from ...sandboxes import cache
from ...sandboxes.factory import Limits, SandboxFactory
from ...sandboxes.runner import Contents, Launch
from ..build import Allowance
from . import recipes
from .flags import SANITIZER_SETTINGS, SANITIZERS, SYSTEM_STUB, C, Dialect, our_headers
from .installation import is_gcc

EXECUTABLE = "Main.exe"
STACK_BYTES = 128 << 20
"""The stack that a program gets on Linux. Elsewhere the executable has to ask for it."""
SANITIZED_MEMORY_ALLOWANCE = Allowance(factor=2, extra=256)
"""Room in MB for a sanitizer's shadow memory and red zones. Only the ordinary build is held to the
problem's limit."""
_SIGNS_OF_EARLY_INSTANTIATION = ("after instantiation", "internal compiler error")
"""Errors that a precompiled header may cause. Its templates are instantiated early, so a program
can no longer specialize them. GCC is not tested for early instantiation, so it may also crash."""


class Executable(NamedTuple):
    path: Path
    is_sanitized: bool
    loader: Path | None
    """The sanitized fork server that loads it, if it was linked as a library for one."""

    def launch(
        self, sandboxes: SandboxFactory, limits: Limits, traceback_signal: int | None = None
    ) -> Launch:
        if self.is_sanitized:
            megabytes = SANITIZED_MEMORY_ALLOWANCE.apply(limits.megabytes)
            # A sanitizer sets aside terabytes that it never touches.
            limits = limits._replace(megabytes=megabytes, reserved_megabytes=math.inf)
        command = [str(self.loader), "load", str(self.path)] if self.loader else [str(self.path)]
        runner = sandboxes.program_runner(
            command,
            limits,
            traceback_signal=traceback_signal,
            is_fork_server=bool(self.loader),
            is_new_executable=True,
        )
        return Launch(runner)


class Compilation(NamedTuple):
    executable: Executable | None
    message: str
    """The compiler's errors or warnings."""


class Compiler:
    """Compiles programs in one dialect, with one set of flags."""

    def __init__(self, sandboxes: SandboxFactory, dialect: Dialect, flags: Sequence[str]) -> None:
        self._sandboxes, self._dialect, self._flags = sandboxes, dialect, flags
        self._path, self._is_sanitized = sandboxes.tools[dialect.compiler], SANITIZERS in flags

    def compile(
        self, files: Contents, units: Sequence[str], extra_flags: Sequence[str] = ("-w",)
    ) -> Compilation:
        """Compile and link the `units` among some files. The last of them is the main file."""
        headers = self._precompiled_headers(files[units[-1]].decode())
        if headers is not None:
            # A damaged header can make the compiler complain, crash or hang, so a failure that the
            # header may have caused is tried again without it.
            try:
                compilation = self._compile(files, units, extra_flags, headers)
                if compilation.executable or not _may_have_caused(headers, compilation.message):
                    return compilation
            except OSError:
                cache.discard_if_damaged(headers)
        return self._compile(files, units, extra_flags, None)

    def _compile(
        self,
        files: Contents,
        units: Sequence[str],
        extra_flags: Sequence[str],
        headers: Path | None,
    ) -> Compilation:
        main_text, loader = files[units[-1]].decode(), self._loader()
        command = [self._path, *self._dialect.flags, *self._flags, *self._include_flags(headers)]
        command += [*extra_flags, "-o", EXECUTABLE, *units]
        command += self._link_flags(as_library=loader is not None)
        files = {**files, units[-1]: (main_text + self._appendix(main_text)).encode()}
        compiled = self._sandboxes.run_tool(command, files)
        if not compiled.succeeded:
            return Compilation(None, compiled.message)
        path = compiled.folder / EXECUTABLE
        path.chmod(0o755)  # A confined linker may not change a file's mode.
        return Compilation(Executable(path, self._is_sanitized, loader), compiled.message)

    def _precompiled_headers(self, main_text: str) -> Path | None:
        """The cache's entry for the headers that the program starts with, if it has one."""
        if self._dialect == C or not is_gcc(self._path):
            return None
        headers = recipes.best_header_set(outline_of("cpp", main_text).leading_headers())
        if headers is None:
            return None
        recipe = recipes.precompiled_headers(self._path, self._dialect, self._flags, headers)
        return self._sandboxes.cached(recipe)

    def _loader(self) -> Path | None:
        """The cache's sanitized fork server, if this build can use it and it is ready."""
        if not (self._is_sanitized and self._sandboxes.confinement and is_gcc(self._path)):
            return None
        entry = self._sandboxes.cached(recipes.sanitized_fork_server(self._path, self._dialect))
        return entry and entry / "fork_server"

    def _appendix(self, main_text: str) -> str:
        """Our own definitions, which go at the end of the main file so that no line moves."""
        appendix = SANITIZER_SETTINGS if self._is_sanitized else ""
        if not self._sandboxes.confinement:
            strings = outline_of(self._dialect.language, main_text).strings()
            if any(string.callee == "system" for string in strings):
                appendix += SYSTEM_STUB
        return appendix

    def _include_flags(self, precompiled: Path | None) -> list[str]:
        ours = self._sandboxes.directory.write_once(our_headers())
        flags = ["-I", str(ours / "checked")] if self._is_sanitized else []
        if precompiled:
            flags += ["-include", str(precompiled / "headers.h")]
        return [*flags, "-idirafter", str(ours / "missing")]

    def _link_flags(self, as_library: bool) -> list[str]:
        if sys.platform == "win32":
            # Linked dynamically, it could load another program's libstdc++ from the path.
            return [f"-Wl,--stack,{STACK_BYTES}", "-static"]
        if sys.platform == "darwin":
            return [f"-Wl,-stack_size,{STACK_BYTES:#x}"]
        if sys.platform != "linux":
            return []
        flags = ["-lm"]
        if self._path.startswith("/usr/bin/") and os.path.exists("/usr/bin/ld.gold"):
            flags.append("-fuse-ld=gold")  # It links three times as quickly.
        if as_library:
            flags += ["-shared", "-Wl,-Bsymbolic"]
        elif self._is_sanitized:
            # Without /proc a sanitizer cannot tell where a relocatable executable is loaded.
            flags.append("-no-pie")
        return flags


def _may_have_caused(headers: Path, error: str) -> bool:
    """Whether a cache entry of precompiled headers may be to blame for a compiler's error."""
    has_sign = any(sign in error for sign in _SIGNS_OF_EARLY_INSTANTIATION)
    return cache.discard_if_damaged(headers) or has_sign
