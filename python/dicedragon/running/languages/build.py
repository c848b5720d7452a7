"""What each language provides: a subclass of `Build`, which compiles a source and can start it."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple

from ..._native.sandbox import Outcome
from ..._native.syntax import Language
from ...problems import Problem
from ...sources import Source
from ...translation import Phrase
from ..result import Result
from ..sandboxes.cache import Recipe
from ..sandboxes.factory import Limits, SandboxFactory
from ..sandboxes.runner import Launch
from ..sandboxes.toolchain import Toolchain

_START_OF_NAME = r"(?<![\w.$-])"

Rerun = Callable[[Launch, float], Outcome]
"""Runs the same case again, given another launch and its time limit in seconds."""


class Allowance(NamedTuple):
    """How much more than a problem's limit the judge gives a language."""

    factor: float = 1
    extra: float = 0

    def apply(self, limit: float) -> float:
        return limit * self.factor + self.extra


class Location(NamedTuple):
    file: str
    """A companion's path, or "" for the main file."""
    line: int


class Build:
    """A source, compiled. It has either the compiler's `error` or a `launch`."""

    language: ClassVar[str]
    toolchain: ClassVar[Toolchain] = Toolchain()
    time_allowance: ClassVar[Allowance] = Allowance()
    memory_allowance: ClassVar[Allowance] = Allowance()
    startup_seconds: float = 0.0
    """About what the runtime takes to start in a process of its own, if that is worth counting."""
    empty_program: ClassVar[str] = ""
    """A program that must compile and run, unless the machine is at fault."""
    out_of_memory_pattern: ClassVar[str]
    """Matches the runtime's own report on stderr when it is refused memory."""
    reading_pattern: ClassVar[str]
    """Matches somewhere in any source that reads stdin or a file."""
    missing_module_pattern: ClassVar[str | None] = None
    """Matches the runtime's report of a failed import, with the module's name as the group."""
    trim_call: ClassVar[str | None] = None
    """The call that takes the line break off a text, where programs split the input themselves."""
    extra_trial_seconds: ClassVar[float] = 0.03
    """What a candidate fix may take beyond a multiple of the program's own time: three of the
    sandbox's 10 ms ticks, so that timing noise does not stop a very fast candidate."""

    error: str | None = None
    launch: Launch
    """Starts the program in a process of its own. A reported failure always comes from this."""
    hosted_launch: Launch | None = None
    """Runs the program within a host, where that is much quicker."""

    def __init__(
        self,
        sandboxes: SandboxFactory,
        problem: Problem,
        source: Source,
        limits: Limits,
        sanitize: bool,
    ) -> None:
        self.sandboxes, self.problem, self.source = sandboxes, problem, source
        self.limits, self.sanitize = limits, sanitize
        self.compiled_as = self.language
        """The language that it turned out to be written in, which its name may have got wrong."""
        self.main_file = self.choose_file_name()
        self.compile()

    @staticmethod
    def cache_recipes(tools: Mapping[str, str]) -> Iterable[Recipe]:
        """Every cache entry that this language may use, so that all can be made in advance."""
        return ()

    def choose_file_name(self) -> str:
        """The name under which the main file is built.

        Under the author's name, random.py would hide a module, and -x.c would be an option.
        """
        extension = os.path.splitext(self.source.name)[1].lower()
        is_known = extension in Language(self.language).extensions
        return f"Main{extension if is_known else self.source.extension}"

    def compile(self) -> None:
        """Set `error`, or else `launch`."""
        raise NotImplementedError

    def build_another(self, source: Source) -> Build:
        """Build another source in the same sandboxes."""
        return type(self)(self.sandboxes, self.problem, source, self.limits, self.sanitize)

    def build_candidates(self, texts: Sequence[str]) -> list[Launch | None] | None:
        """Build other texts of the main file all at once, for a search for a fix to try.

        A text that does not compile has no launch. Returns None if they must be built one by one.
        """
        return None

    def recheck(self, result: Result, rerun: Rerun) -> Result:
        """The result of a case, with what a second, checked run of it shows."""
        return result

    def notes(self, failure: Result | None) -> Iterator[Phrase]:
        """What only this language has to say about the program, or about one of its failures."""
        return iter(())

    def locate_error(self, message: str) -> Location | None:
        """The line of the program that a compiler's or a runtime's message blames."""
        return next(self.locations_in(message), None)

    def locations_in(self, message: str) -> Iterator[Location]:
        """Each of the program's own lines that a message names."""
        files = {os.path.basename(path): (path, text) for path, text in self.source.companions}
        files[self.main_file] = "", self.source.text
        names = "|".join(map(re.escape, files))
        for found in re.finditer(rf'{_START_OF_NAME}({names})(?::|", line )(\d{{1,9}})', message):
            path, text = files[found[1]]
            # An unclosed bracket is reported past the end.
            last_line = text.rstrip().count("\n") + 1
            yield Location(path, max(1, min(int(found[2]), last_line)))

    def for_author(self, message: str) -> str:
        """A tool's message with the author's name for the file, and none of our paths."""
        message = self.sandboxes.directory.hide_paths(message)
        main_file = _START_OF_NAME + re.escape(self.main_file)
        return re.sub(main_file, lambda _: self.source.name, message)

    def contents(self, main_text: str | None = None) -> dict[str, bytes]:
        """The program's files, with the main one last. `main_text` replaces that file's text."""
        texts = {path: text for path, text in self.source.companions if path != self.main_file}
        texts[self.main_file] = self.source.text if main_text is None else main_text
        return {path: text.encode(errors="replace") for path, text in texts.items()}


def read_guests(folder: Path, *names: str) -> dict[str, bytes]:
    """Read guest files to copy into a sandbox, which may not read this package."""
    return {name: (folder / name).read_bytes() for name in names}
