"""Building a C or C++ program as the judge does, and again with sanitizers."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar

from ....sources.source import outline_of
from ....translation import Phrase, translate
from ...result import Result
from ...sandboxes.cache import Recipe
from ...sandboxes.runner import Launch
from ...sandboxes.toolchain import Toolchain
from ..build import Build, Location, Rerun
from . import recipes
from .compiler import Compiler
from .flags import CPP17, CPP20, OPTIMIZED, WARNINGS, C, Dialect
from .installation import GCC, GXX
from .sanitized import SanitizedBuild

_NOTE_FOR_WARNING = {
    "uninitialized": "note-warning-unset",
    "maybe-uninitialized": "note-warning-maybe-unset",
    "sometimes-uninitialized": "note-warning-maybe-unset",
    "implicit-fallthrough": "note-warning-falls-through",
    "return-type": "note-warning-no-return",
}
_WARNING = re.compile(r"(?m)^(?P<text>.{0,300}?warning:.{0,300})\[-W(?P<flag>[a-z-]+)=?\]")
_QUOTED_NAME = re.compile(r"warning:[^'‘]*['‘](.{1,60}?)['’]")  # noqa: RUF001
_UNKNOWN_FLAG = re.compile(r"(?m)^cc1\S*: .*unrecognized command.line option .-Wno-.*\n?")
"""What an older GCC adds to any error, about the flags of ours that only a newer one needs."""
MAX_WARNINGS = 20
"""How many warnings are read. More notes than that would bury the report."""


class CFamilyBuild(Build):
    dialects: ClassVar[Sequence[Dialect]]
    """The program is compiled as each of these in turn, until one accepts it."""

    empty_program = "int main(void) { return 0; }"
    reading_pattern = r"scanf|cin|get|read|stdin|fstream"
    out_of_memory_pattern = r"(?m)^(?:terminate called|libc\+\+abi: terminating).*std::bad_alloc"
    extra_trial_seconds = 0.04  # Candidates are sanitized, which slows a run.

    @staticmethod
    def cache_recipes(tools: Mapping[str, str]) -> Iterable[Recipe]:
        return recipes.all_recipes(tools)

    def compile(self) -> None:
        sandboxes, units = self.sandboxes, self._units()
        errors: list[str] = []
        for dialect in self.dialects:
            if dialect.compiler not in sandboxes.tools:
                continue
            self._sanitized = SanitizedBuild(self, dialect, units)
            if self.sanitize and not errors:
                sandboxes.start_early(self._sanitized.prepare)
            compiler = Compiler(sandboxes, dialect, OPTIMIZED)
            executable, message = compiler.compile(self.contents(), units, WARNINGS)
            if executable:
                self.compiled_as, self._warnings = dialect.language, message
                self.launch = executable.launch(sandboxes, self.limits)
                return
            if errors and "-std=" in message:
                break  # This compiler is too old for the dialect.
            errors.append(message)
            if not self.locate_error(message):
                break  # No line is at fault, so another dialect would fare no better.
        # The dialect that has the least to complain of is the one that was meant.
        self.error = min(errors, key=lambda error: ("fatal error" in error, error.count("error")))

    def build_candidates(self, texts: Sequence[str]) -> list[Launch | None] | None:
        return self._sanitized.build_candidates(texts)

    def recheck(self, result: Result, rerun: Rerun) -> Result:
        return self._sanitized.recheck(result, rerun)

    def locate_error(self, message: str) -> Location | None:
        """The line of the first error. One in a library's template is blamed on its caller."""
        errors = re.findall(r"(?m)^.*(?:error:|required from here).*", message)
        return super().locate_error("\n".join(errors))

    def for_author(self, message: str) -> str:
        return super().for_author(_UNKNOWN_FLAG.sub("", message))

    def notes(self, failure: Result | None) -> Iterator[Phrase]:
        if failure is not None:
            from . import editor_habits  # A program that passes is spared compiling its patterns.

            yield from editor_habits.notes(self.source, failure)
        if self.error is not None:
            return
        if self.compiled_as != self.language:
            yield translate("note-cpp-as-c")
        yield from self._sanitized.notes(failure)
        yield from dict.fromkeys(self._notes_on_warnings(has_failed=failure is not None))

    def _notes_on_warnings(self, has_failed: bool) -> Iterator[Phrase]:
        warnings = _WARNING.findall(self._warnings)
        known = [(text, flag) for text, flag in warnings if flag in _NOTE_FOR_WARNING]
        for text, flag in known[:MAX_WARNINGS]:
            key, location = _NOTE_FOR_WARNING[flag], next(self.locations_in(text), None)
            # "May be uninitialized" is nearly always a false alarm in a program that works.
            if location and (has_failed or key != "note-warning-maybe-unset"):
                name = quoted[1] if (quoted := _QUOTED_NAME.search(text)) else ""
                file = location.file or self.source.name
                yield translate(key, file=file, line=location.line, name=name)

    def _units(self) -> list[str]:
        """The files to compile: the companions that no file includes, and last the main file."""
        outlines = self.source.outlines
        included = {
            os.path.basename(path) for outline in outlines for path in outline.own_headers()
        }
        libraries = [
            os.path.join(".", path)
            for path, text in self.source.companions
            if os.path.basename(path) not in included
            and not outline_of(self.language, text).has_main()
        ]
        return [*libraries, self.main_file]


class CBuild(CFamilyBuild):
    """C. A file that only compiles as C++ is taken as that."""

    language = "c"
    toolchain = Toolchain(tools=(GCC, GXX))
    dialects = (C, CPP17, CPP20)


class CppBuild(CFamilyBuild):
    """C++17, or C++20 for a program that needs it."""

    language = "cpp"
    toolchain = Toolchain(tools=(GXX,))
    dialects = (CPP17, CPP20)
