"""Checking a JavaScript program's syntax, and starting it."""

from __future__ import annotations

import os
import signal
from pathlib import Path

from ...._native.sandbox import stack_bytes
from ...sandboxes.runner import Launch, Runner
from ...sandboxes.toolchain import Installation, Tool, Toolchain, query
from ..build import Allowance, read_guests
from ..interpreted import InterpretedBuild

GUESTS = Path(__file__).with_name("guests")
JUDGES_STACK_KILOBYTES = 65536
USABLE_STACK = 7 / 8
"""The share of the real stack that Node is told of. Its own frames need the rest, or it would
crash where it should raise a RangeError."""
MIN_HEAP_MEGABYTES = 16
"""Node does not start with less."""


def _locate_node(node: str) -> Installation:
    """Node is one file, so no folder is opened for it."""
    real = query(node, "--print", "process.execPath").partition("\n")[0]
    return Installation(real if os.path.isfile(real) else node)


NODE = Tool("node", _locate_node, "nodejs", "brew install node", "winget install OpenJS.NodeJS")


class JavaScriptBuild(InterpretedBuild):
    language = "javascript"
    toolchain = Toolchain(
        tools=(NODE,),
        readable_patterns=("/usr/share/nodejs",),
        # Node will not start if it cannot read OpenSSL's settings, wherever its build keeps them.
        variables=(("OPENSSL_CONF", os.devnull),),
        unwanted_variables=("NODE_OPTIONS",),
    )
    time_allowance = Allowance(factor=3, extra=2)
    memory_allowance = Allowance(factor=2)
    startup_seconds = 0.05
    reading_pattern = r"stdin|[rR]ead"
    out_of_memory_pattern = r"(?m)^FATAL ERROR: .*heap out of memory"
    missing_module_pattern = r"Cannot find (?:module|package) '([^'\n]{1,80})'"
    trim_call = "trim()"

    def compile(self) -> None:
        sandboxes = self.sandboxes
        self._guests = sandboxes.directory.write_once(read_guests(GUESTS, "judge.js", "host.js"))
        self.folder = sandboxes.directory.write(self.contents())
        host = self.host()
        self.check_syntax(host, [sandboxes.tools["node"], "--check"])
        self.hosted_launch = self.launch_in_host(host, self.main_file) if host else None
        # It runs from a copy in the working directory, since programs look for files beside it.
        command = [*self._node_command(), "--trace-sigint", self.main_file]
        runner = sandboxes.program_runner(command, self.limits, traceback_signal=signal.SIGINT)
        self.launch = Launch(runner, files=self.contents())

    def host(self) -> Runner | None:
        if self.main_file.endswith(".mjs") or self.source.outline.is_es_module():
            return None
        command = [*self._node_command(), str(self._guests / "host.js")]
        return self.sandboxes.host_runner(
            "node", lambda: command, self.limits, traceback_signal=signal.SIGINT
        )

    def _node_command(self) -> list[str]:
        stack = min(JUDGES_STACK_KILOBYTES, int(stack_bytes() * USABLE_STACK) >> 10)
        return [
            self.sandboxes.tools["node"],
            f"--stack-size={stack}",
            f"--max-old-space-size={max(MIN_HEAP_MEGABYTES, int(self.limits.megabytes))}",
            *("--require", str(self._guests / "judge.js")),
        ]
