"""Building a C or C++ program as the judge does, and again with sanitizers."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence

from ...translation import Phrase, translate
from ..language import Build, Habits, Rerun
from ..result import Result
from ..runner import Launch
from . import recipes
from .compiler import Compiler
from .flags import MAIN, ORDINARY, WARNINGS, Dialect
from .sanitized import Sanitized

_WARNED = {
    "uninitialized": "note-warning-unset",
    "maybe-uninitialized": "note-warning-maybe-unset",
    "sometimes-uninitialized": "note-warning-maybe-unset",
    "implicit-fallthrough": "note-warning-falls-through",
    "return-type": "note-warning-no-return",
}

HABITS = Habits(
    prompt=r'(?:printf\(|cout\s*<<)\s*"([^"%\\\n]+)"\)?\s*;\s*(?:scanf|(?:std::)?cin)\b'
)


class GccBuild(Build):
    dialects: Sequence[Dialect]
    """They are tried in turn."""

    patience = 0.1  # Variants are sanitized.
    recipes = staticmethod(recipes.usual)

    def compile(self) -> None:
        shop, units, complaints = self.shop, self._units(), list[str]()
        for dialect in (each for each in self.dialects if each.tool in shop.tools):
            self._sanitized = Sanitized(self, dialect, units)
            if shop.terms.sanitize and not complaints:
                shop.meanwhile(self._sanitized.launch)
            compiler = Compiler(shop, dialect, ORDINARY)
            executable, message = compiler.compile(self.files(), units, WARNINGS)
            if executable:
                self.language, self._warnings = dialect.language, message
                self.launch = executable.launch(shop)
                return
            complaints.append(message)
            if not self.place(message):
                break  # It is not the language that is wrong.
        # The dialect that has the least to complain of is the one that was meant.
        self.error = min(complaints, key=lambda it: ("fatal error" in it, it.count("error")))

    def variants(self, texts: Sequence[str]) -> list[Launch | None] | None:
        return self._sanitized.variants(texts)

    def examined(self, result: Result, rerun: Rerun) -> Result:
        return self._sanitized.examined(result, rerun)

    def place(self, message: str) -> tuple[str, int] | None:
        """An error within a library's template is blamed on the line that it was required from."""
        errors = re.findall(r"(?m)^.*(?:error:|required from here).*", message)
        return super().place("\n".join(errors))

    def notes(self, failure: Result | None) -> Iterator[Phrase]:
        if self.error is not None:
            return
        if self.language != self.kind.name:
            yield translate("note-cpp-as-c")
        yield from self._sanitized.notes(failure)
        yield from dict.fromkeys(self._warned(failure))

    def _warned(self, failure: Result | None) -> Iterator[Phrase]:
        for line, flag in re.findall(
            r"(?m)^(.{0,300}?warning:.{0,300})\[-W([a-z-]+)=?\]", self._warnings
        )[:20]:
            key, place = _WARNED.get(flag), next(self.places(line), None)
            # What only may be unset is nearly always set, in a program that works.
            if key and place and (failure or "maybe" not in key):
                name = re.search(r"warning:[^'‘]*['‘](.{1,60}?)['’]", line)  # noqa: RUF001
                file = place[0] or self.code.name
                yield translate(key, file=file, line=place[1], name=name[1] if name else "")

    def _units(self) -> list[str]:
        """The main file, and the companions that no file includes."""
        texts = [self.code.text, *(text for _, text in self.code.companions)]
        included = {os.path.basename(it) for text in texts for it in _included(text)}
        others = [
            os.path.join(".", name)
            for name, text in self.code.companions
            if os.path.basename(name) not in included and not re.search(MAIN, text)
        ]
        return [*others, self.file]


def _included(text: str) -> list[str]:
    return re.findall(r'(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"', text)


def companions(text: str) -> Iterator[str]:
    """A header comes with the file that defines what it declares."""
    for path in _included(text):
        yield path
        yield from (f"{os.path.splitext(path)[0]}{ending}" for ending in (".c", ".cpp", ".cc"))
