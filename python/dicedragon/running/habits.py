"""Notes on what learners often write. Each is made only when a run bears it out."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Callable, Iterator, Sequence

from .._native import Case
from ..translation import Phrase, translate
from .language import Build
from .result import Result

Try = Callable[[Case, str, Sequence[str]], Result]
"""Runs a case in a process of its own, on this input, which is also laid under these names."""


def input_files(build: Build, sample: Case, attempt: Try) -> list[str]:
    """The files that it reads in place of stdin. A name may be in a branch not taken, so try it."""

    def behaviour(names: Sequence[str]) -> object:
        result = attempt(sample, sample.input, names)
        return result.kind if result.verdict != "WA" else (result.kind, not result.output)

    names = _file_names(build)
    if not names or (without := behaviour([])) == ("AC", ""):
        return []
    if (given := behaviour(names)) == without:
        return []
    needed = (
        name
        for name in names
        if len(names) == 1 or behaviour([it for it in names if it != name]) != given
    )
    return list(needed) or names[:1]


def _file_names(build: Build) -> list[str]:
    """The literals that could be relative names of files."""
    own, names = {name for name, _ in build.files()}, []
    for line in "\n".join(
        [build.bare_text, *(text for _, text in build.code.companions)]
    ).splitlines():
        is_opening = re.search(r"open|stream|File|Path|Scanner", line[:1000])
        for _, literal in re.findall(r"""(["'`])([^"'`%]{0,200})\1""", line[:1000]):
            name = posixpath.normpath(literal.replace("\\\\", "\\").lstrip("/") or ".")
            is_likely = re.search(r"\w\.\w{1,4}$", name) or (len(name) > 2 and is_opening)
            is_possible = name.isprintable() and len(name.encode()) < 200 and name not in own
            if (
                is_likely
                and is_possible
                and not re.match(r"dev\W|utf-?8$|ascii$|linux$", name, re.I)
            ):
                names.append(name)
    names = list(dict.fromkeys(names))[:8]
    return [name for name in names if not any(other.startswith(f"{name}/") for other in names)]


def notes(
    build: Build, failure: Result, sample: Case, inputs: Sequence[str], attempt: Try
) -> Iterator[Phrase]:
    habits, text = build.kind.habits, build.bare_text
    if not text.strip():
        yield translate("note-empty")
    elif failure.verdict == "CE":
        if "\xa0" in text:
            yield translate("note-no-break-spaces")
    elif habits.missing_module and (module := re.search(habits.missing_module, failure.stderr)):
        yield translate("note-missing-module", name=module[1])
    elif build.code.arguments:
        return
    elif failure.verdict == "WA" and not failure.output.strip():
        yield from _silence(build, sample, inputs, attempt)
    elif prompt := next(
        (it for it in _all(habits.prompt, text) if it.strip() and it in failure.output), None
    ):
        yield translate("note-prompt", prompt=prompt.strip()[:40])
    could_be_the_line_break = habits.trim and failure.verdict in ("WA", "RE") and "\\n" in text
    if could_be_the_line_break and re.search(r"split\([^)]{0,40}\\n", text):
        trimmed = attempt(failure.case, failure.case.input.rstrip(), inputs)
        if trimmed.verdict == "AC":
            yield translate("note-last-line-break", call=habits.trim)


def _silence(build: Build, sample: Case, inputs: Sequence[str], attempt: Try) -> Iterator[Phrase]:
    """Why a program prints nothing."""
    if attempt(sample, sample.input, inputs).output.strip():
        return
    laid = {os.path.basename(name) for name in [*inputs, *(name for name, _ in build.files())]}
    written = (
        path.name
        for directory in build.launch.runner.directories
        for path in directory.parents[1].rglob("*")
        if path.is_file() and path.name not in laid and path.name in build.bare_text
    )
    if name := next(written, None):
        yield translate("note-output-file", name=name)
        return
    defined = _all(build.kind.habits.definition, build.bare_text)
    unused = [name for name in defined if len(re.findall(rf"\b{name}\b", build.bare_text)) == 1]
    if unused and (unused[-1] in ("main", "solution", "solve") or len(defined) == 1):
        yield translate("note-never-called", name=unused[-1], language=build.kind.name)


def _all(pattern: str | None, text: str) -> list[str]:
    return re.findall(pattern, text) if pattern else []
