"""Python: this interpreter, with only its standard library. `guests/script.py` starts programs."""

from __future__ import annotations

import itertools
import re
import signal
import sys
from collections.abc import Iterator

from ...translation import Phrase, translate
from ..interpreted import InterpretedBuild
from ..language import Habits, Language
from ..result import Result
from ..runner import Launch
from ..toolchain import Needs

_MISSING = r"(?:cannot import name|has no attribute) '(?:{})'"
NEWER = {
    (3, 11): [r"except\s*\*", _MISSING.format("cbrt|exp2|Self|StrEnum|Never")],
    (3, 12): [
        "f-string expression part cannot include",
        r"""\bf(["'])(?:(?!\1).)*\{(?:(?!\1)[^}])*\1(?:(?!\1).)*\1[^}]*\}[\s\S]*SyntaxError""",
        r"(?m)^\s*(?:type \w+(?:\[.*\])? =|(?:def|class) \w+\[)[\s\S]*SyntaxError",
        _MISSING.format("batched|sumprod|override"),
    ],
    (3, 13): [_MISSING.format("fma"), r"module 'copy' has no attribute 'replace'"],
    (3, 14): [_MISSING.format("heappush_max|heappop_max|heapify_max|Placeholder")],
}
"""How an older Python complains of what each version added."""


class PythonBuild(InterpretedBuild):
    def compile(self) -> None:
        shop, host = self.shop, None
        guests = shop.guests("script.py", "forks.py", "../calling.py")
        script = [*shop.python, str(guests / "script.py")]
        # An interpreter waits for its threads only once.
        if not any(b"hread" in content for _, content in self.files()):
            host = shop.host("python", lambda: [*script, "host"], warning=signal.SIGTERM)
        self.check(host, [*script, "compile"])
        job = ["serve" if shop.confinement else "run", str(self.folder / self.file)]
        command = [*script, *job, *self.code.arguments]
        self.launch = Launch(shop.runner(command, forks=True, warning=signal.SIGTERM))

    def place(self, message: str) -> tuple[str, int] | None:
        places = list(self.places(message))
        return places[0 if "most recent call first" in message else -1] if places else None

    def notes(self, failure: Result | None) -> Iterator[Phrase]:
        complaint = failure.stderr[-1000:] if failure else ""
        for version, signs in NEWER.items():
            if sys.version_info < version and any(
                re.search(it, complaint) for it in signs if complaint
            ):
                needed, ours = ("{}.{}".format(*it) for it in (version, sys.version_info))
                yield translate("note-newer-python", needed=needed, ours=ours)


def imports(text: str) -> Iterator[str]:
    for package, names in re.findall(
        r"(?m)^[ \t]*(?:from +([\w.]+) +)?import +\(?([\w., \t]+)", text
    ):
        for name in ["", *(each.split()[0] for each in names.split(",") if each.strip())]:
            parts = [part for part in f"{package}.{name}".split(".") if part]
            for path in itertools.accumulate(parts, "{}/{}".format):
                yield from (f"{path}.py", f"{path}/__init__.py")


LANGUAGE = Language(
    names=("python", "py", "python3"),
    extensions=(".py",),
    build=PythonBuild,
    needs=Needs(),
    companions=imports,
    least="",
    out_of_memory="MemoryError",
    comment="#",
    time=(3, 2),
    memory=(2, 32),
    habits=Habits(
        missing_module=r"No module named '([^'\n]{1,80})'",
        prompt=r"""\binput\(\s*f?["']([^"'{\\\n]+)""",
        definition=r"(?m)^def (\w+)\(",
        trim="strip()",
    ),
)
