"""JavaScript, on Node. `guests/host.js` is its host, and `guests/judge.js` its prelude."""

from __future__ import annotations

import os
import re
import signal
from collections.abc import Iterator

from .. import toolchain
from ..interpreted import InterpretedBuild
from ..language import Habits, Language
from ..runner import Launch
from ..toolchain import Installation, Needs, Tool

STACK = 65536
"""The judge's, in kB."""


class NodeBuild(InterpretedBuild):
    def compile(self) -> None:
        shop, host = self.shop, None
        guests = shop.guests("judge.js", "host.js")
        # Told of more stack than there is, Node would crash where it should raise a RangeError.
        stack = min(STACK, toolchain.stack_kilobytes() * 7 // 8)
        node = [shop.tools["node"], f"--stack-size={stack}", "--require", str(guests / "judge.js")]
        node.append(f"--max-old-space-size={max(16, int(shop.terms.megabytes))}")
        if not self.file.endswith(".mjs") and not re.search(r"(?m)^import\b", self.code.text):
            hosting = [*node, str(guests / "host.js")]
            host = shop.host("node", lambda: hosting, warning=signal.SIGINT)
        self.check(host, [shop.tools["node"], "--check"])
        # It runs from a copy in the working directory, since programs look for files beside it.
        alone = shop.runner([*node, "--trace-sigint", self.file], warning=signal.SIGINT)
        self.launch = Launch(alone, files=self.files())


def locate(node: str) -> Installation:
    """Node is one file, so no folder is opened for it."""
    real = toolchain.said(node, "--print", "process.execPath").partition("\n")[0]
    return Installation(real if os.path.isfile(real) else node)


def required(text: str) -> Iterator[str]:
    for path in re.findall(r"""(?:require\s*\(|from|import)\s*["'](\.\.?/[^"'\n]+)["']""", text):
        yield from (path, f"{path}.js", f"{path}/index.js")


LANGUAGE = Language(
    names=("javascript", "js", "node"),
    extensions=(".js", ".cjs", ".mjs"),
    build=NodeBuild,
    needs=Needs(
        tools=(
            Tool("node", locate, "nodejs", "brew install node", "winget install OpenJS.NodeJS"),
        ),
        reads=("/usr/share/nodejs",),
        # Node will not start if it cannot read OpenSSL's settings, wherever its build keeps them.
        environment=(("OPENSSL_CONF", os.devnull),),
        calls=("eventfd",),
    ),
    companions=required,
    least="",
    out_of_memory="heap out of memory",
    time=(3, 2),
    memory=(2, 0),
    habits=Habits(
        missing_module=r"Cannot find (?:module|package) '([^'\n]{1,80})'",
        prompt=r"""\.question\(\s*["'`]([^"'`$\\\n]+)""",
        definition=r"(?m)^function (\w+)\(",
        trim="trim()",
    ),
)
