"""Notes on what learners often write. The source suggests a habit, and a run has to bear it out.

To add one, write a method of `HabitFinder` that yields a translated phrase, and call it from
`notes`. A habit of one language belongs in the `notes` of that language's `Build`.
"""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..._native import Case
from ..._native.syntax import without_comments
from ...sources.source import outline_of
from ...translation import Phrase, translate
from ..languages.build import Build
from ..result import Result, Verdict

Probe = Callable[[Case, str, Sequence[str]], Result]
"""Runs a case in a process of its own, on a text that is also written to the files of these
names."""

MAX_FILE_NAMES = 8
"""How many strings are tried as the name of an input file. Each costs a run."""
MAX_FILE_NAME_BYTES = 200
MAX_QUOTED_PROMPT = 40
STDIN_PATH = "dev/stdin"
_HAS_EXTENSION = re.compile(r"\w\.\w{1,4}$")
_OPENS_A_FILE = re.compile(r"open|stream|File|Path|Scanner")
_NOT_A_FILE = re.compile(r"(?i)(\.\./)*dev\W|utf-?8$|ascii$|linux$|.{0,2}$|.*%")
"""Devices, encodings, platforms, modes and formats, which stand on the same lines as file names."""
_ENTRY_POINTS = ("main", "solution", "solve")


class _Behaviour(NamedTuple):
    """How a run on the sample went, in enough detail to tell whether it found its input."""

    verdict: Verdict
    error: str
    output: str


class HabitFinder:
    def __init__(self, build: Build, sample: Case, probe: Probe) -> None:
        self._build, self._source = build, build.source
        self._sample, self._probe = sample, probe
        self.input_files: list[str] = []
        """The names under which every run finds its input, beside stdin."""
        self._stdin_paths: list[str] = []

    def find_input_files(self) -> None:
        """Find the files that the program reads in place of stdin.

        A name may stand in a branch that is not taken, so the program is run with and without it.
        """

        def behaviour(names: Sequence[str]) -> _Behaviour:
            result = self._probe(self._sample, self._sample.input, [*self._stdin_paths, *names])
            verdict, error = result.kind
            return _Behaviour(verdict, error, result.output if verdict == "WA" else "")

        names = [] if self._source.function else self._possible_file_names()
        # The judge runs programs in the root folder, so a relative `dev/stdin` opens stdin.
        strings = (string.text for outline in self._source.outlines for string in outline.strings())
        relative = (
            posixpath.normpath(text.lstrip("/")) for text in strings if text.endswith(STDIN_PATH)
        )
        paths = (path for path in relative if path.replace("../", "") == STDIN_PATH)
        self.input_files = self._stdin_paths = list(dict.fromkeys(paths))[:MAX_FILE_NAMES]
        if not names or (without_any := behaviour([])).verdict == "AC":
            return
        if (with_all := behaviour(names)) == without_any:
            return
        # Two wrong outputs that differ prove nothing of a program that prints, say, its run time.
        if with_all.output and without_any.output and behaviour([]) != without_any:
            return
        if len(names) > 1:
            needed = [name for name in names if behaviour([*{*names} - {name}]) != with_all]
            names = needed or names[:1]
        self.input_files = [*self._stdin_paths, *names]

    def notes(self, failure: Result | None) -> Iterator[Phrase]:
        if names := [name for name in self.input_files if name not in self._stdin_paths]:
            yield translate("note-input-file", name=", ".join(names))
        if failure is None:
            return
        # In Python, code is often commented out by making one string of it.
        outline = self._source.outline
        if outline.is_empty() or (failure.verdict == "WA" and not outline.name_counts()):
            yield translate("note-only-comments" if self._source.text.strip() else "note-empty")
            return
        if failure.verdict == "CE":
            yield from self._no_break_spaces()
        else:
            yield from self._missing_module(failure)
            if self._source.function is None:
                yield from self._no_input(failure)
                yield from self._no_output(failure)
                yield from self._prompt(failure)
                yield from self._last_line_break(failure)

    def _no_break_spaces(self) -> Iterator[Phrase]:
        if "\xa0" in without_comments(self._source.language, self._source.text):
            yield translate("note-no-break-spaces")

    def _missing_module(self, failure: Result) -> Iterator[Phrase]:
        pattern = self._build.missing_module_pattern
        if pattern and (module := re.search(pattern, failure.stderr)):
            yield translate("note-missing-module", name=module[1])

    def _prompt(self, failure: Result) -> Iterator[Phrase]:
        prompts = (string.text for string in self._source.outline.strings() if string.is_prompt)
        printed = (text for text in prompts if text.strip() and text in failure.output)
        if prompt := next(printed, None):
            yield translate("note-prompt", prompt=prompt.strip()[:MAX_QUOTED_PROMPT])

    def _last_line_break(self, failure: Result) -> Iterator[Phrase]:
        """Splitting the input into lines gives an empty last one."""
        if self._build.trim_call and failure.verdict in ("WA", "RE"):
            if "split" not in self._source.outline.name_counts() or "\\n" not in self._source.text:
                return
            trimmed = self._probe(failure.case, failure.case.input.rstrip(), self.input_files)
            if trimmed.verdict == "AC":
                yield translate("note-last-line-break", call=self._build.trim_call)

    def _no_input(self, failure: Result) -> Iterator[Phrase]:
        """A program with a sample written into it prints the same whatever it is given."""
        if failure.verdict != "WA" or not failure.output.strip():
            return
        for text in [self._source.text, *(text for _, text in self._source.companions)]:
            if re.search(
                self._build.reading_pattern, without_comments(self._source.language, text)
            ):
                return
        if self._probe(failure.case, "", []).output == failure.output:
            yield translate("note-never-reads")

    def _no_output(self, failure: Result) -> Iterator[Phrase]:
        """Why a program prints nothing, not even on the sample."""
        if failure.verdict != "WA" or failure.output.strip():
            return
        if self._probe(self._sample, self._sample.input, self.input_files).output.strip():
            return
        if name := self._file_written():
            yield translate("note-output-file", name=name)
        elif name := self._function_never_called():
            yield translate("note-never-called", name=name, language=self._source.language)
        elif self._sample.answer.strip():
            yield translate("note-prints-nothing")

    def _file_written(self) -> str | None:
        """A file that the last run has left behind, and that the source names."""
        given = {os.path.basename(path) for path in [*self.input_files, *self._build.contents()]}
        strings = [string.text for string in self._source.outline.strings()]
        for folder in self._build.launch.runner.scratch_folders:
            for path in folder.rglob("*"):
                is_new = path.is_file() and path.name not in given
                if is_new and any(path.name in string for string in strings):
                    return path.name
        return None

    def _function_never_called(self) -> str | None:
        """The function that looks like the solution, if nothing names it but its definition."""
        outline = self._source.outline
        functions, counts = outline.top_level_functions(), outline.name_counts()
        unused = [name for name in functions if counts.get(name) == 1]
        if unused and (unused[-1] in _ENTRY_POINTS or len(functions) == 1):
            return unused[-1]
        return None

    def _possible_file_names(self) -> list[str]:
        """The strings that could be relative names of files."""
        own_files, names = self._build.contents(), []
        for text in [self._source.text, *(text for _, text in self._source.companions)]:
            opening_lines = {
                number
                for number, line in enumerate(text.split("\n"), 1)
                if _OPENS_A_FILE.search(line)
            }
            for string in outline_of(self._source.language, text).strings():
                name = posixpath.normpath(string.text.replace("\\\\", "\\").lstrip("/") or ".")
                is_legal = name.isprintable() and len(name.encode()) < MAX_FILE_NAME_BYTES
                is_likely = is_legal and (
                    _HAS_EXTENSION.search(name) or string.line in opening_lines
                )
                if is_likely and name not in own_files and not _NOT_A_FILE.match(name):
                    names.append(name)
        names = list(dict.fromkeys(names))[:MAX_FILE_NAMES]
        # A name that is the folder of another cannot be a file too.
        return [name for name in names if not any(other.startswith(f"{name}/") for other in names)]
