"""From sources to an executable."""

from __future__ import annotations

import math
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..runner import Files, Launch
from ..workshop import Workshop
from . import recipes
from .flags import NO_SHELL, SANITIZERS, SETTINGS, C, Dialect, includes, is_gcc


class Executable(NamedTuple):
    path: Path
    is_sanitized: bool
    server: Path | None
    """The folder of the fork server that it was linked for."""

    def launch(self, shop: Workshop, warning: int | None = None) -> Launch:
        how = "load" if self.is_sanitized else "exec"
        start = [str(self.server / "forks"), how] if self.server else []
        limits = {}
        if self.is_sanitized:  # These only bound it. A sanitizer sets aside terabytes.
            limits = {"megabytes": 2 * shop.terms.megabytes + 256, "reserve": math.inf}
        command = [*start, str(self.path)]
        return Launch(shop.runner(command, forks=bool(self.server), warning=warning, **limits))


class Compiler:
    """One dialect, with one set of flags."""

    def __init__(self, shop: Workshop, dialect: Dialect, flags: Sequence[str]) -> None:
        self._shop, self._dialect, self._flags = shop, dialect, flags
        self._tool, self._is_sanitized = shop.tools[dialect.tool], SANITIZERS in flags

    def compile(
        self, files: Files, units: Sequence[str], warnings: Sequence[str] = ("-w",)
    ) -> tuple[Executable | None, str]:
        """Link the `units` among some files, the main one last. Gives the message too."""
        *others, (main, text) = files
        server = self._server()
        command = [self._tool, *self._dialect.flags, *self._flags, *warnings]
        command += [*self._including(text.decode()), "-o", "Main.exe", *units]
        text += SETTINGS.encode() if self._is_sanitized else b""
        if not self._shop.confinement and re.search(rb'\bsystem\s*\(\s*"', text):
            text += NO_SHELL.encode()
        compiled = self._shop.run_tool([*command, *self._linking(server)], [*others, (main, text)])
        if not compiled.succeeded:
            return None, compiled.message
        path = compiled.folder / "Main.exe"
        path.chmod(0o755)  # A confined linker may not.
        return Executable(path, self._is_sanitized, server), compiled.message

    def _server(self) -> Path | None:
        if not (self._shop.confinement and is_gcc(self._tool)):
            return None
        return self._shop.cached(recipes.fork_server(self._tool, self._dialect, self._is_sanitized))

    def _including(self, text: str) -> list[str]:
        shop, tool, dialect = self._shop, self._tool, self._dialect
        ours = shop.once("includes", lambda: shop.lay(includes()))
        flags = ["-I", str(ours / "checked")] if self._is_sanitized else []
        headers = recipes.first_headers(text) if dialect != C and is_gcc(tool) else None
        if made := headers and shop.cached(
            recipes.precompiled(tool, dialect, self._flags, headers)
        ):
            flags += ["-include", str(made / "headers.h")]
        return [*flags, "-idirafter", str(ours / "missing")]

    def _linking(self, server: Path | None) -> list[str]:
        if sys.platform != "linux":
            return [f"-Wl,--stack,{128 << 20}"] if sys.platform == "win32" else []
        flags = ["-lm"]
        if self._tool.startswith("/usr/bin/") and os.path.exists("/usr/bin/ld.gold"):
            flags.append("-fuse-ld=gold")  # It is three times as quick.
        if self._is_sanitized:
            # Without /proc a sanitizer cannot tell where an executable is loaded, so that is fixed.
            flags += ["-shared", "-Wl,-Bsymbolic"] if server else ["-no-pie"]
        return flags
