"""From one of someone's files to the programs that it could hold."""

from __future__ import annotations

import posixpath
from collections import ChainMap

from .._native.syntax import Language
from ..problems import Problem
from .companions import add_companions
from .files import Files, Reader, is_markdown, is_notebook, may_hold_a_program, read_text
from .source import FUNCTION_LANGUAGE, Source


def read_sources(
    problem: Problem, files: Files, path: str, language: str | None, function: str | None
) -> list[Source]:
    """Return the programs in a file, the likeliest solution first, each with its companions.

    `language` and `function` are what the user has asked for, if anything. A write-up or a file
    with no extension may hold no program.
    """
    folder, name = posixpath.split(path)
    text = read_text(files, path)
    if is_notebook(name):
        from .notebook import read_notebook

        notebook = read_notebook(problem, name, text)
        written = {
            posixpath.join(folder, written_path): _text_reader(written_text)
            for written_path, written_text in notebook.files.items()
        }
        files = ChainMap(written, files)  # type: ignore[arg-type]
        programs = _in_wanted_language(notebook.programs, language, function)
    elif is_markdown(name):
        from .markdown import read_markdown

        programs = _in_wanted_language(read_markdown(name, text), language, function)
    elif may_hold_a_program(name) and not language:
        guessed = Language.guess(text)
        programs = [Source(name, text, guessed.name)] if guessed else []
    else:
        programs = [Source.from_text(name, text, language)]

    sources = []
    for program in programs:
        source = Source.from_text(
            name, program.text, language or program.language, function or program.function
        )
        sources.append(add_companions(source._replace(origins=program.origins), files, folder))
    return list(dict.fromkeys(sources))


def wanted_language(language: str | None, function: str | None) -> str | None:
    """Return the language that a user's options call for, if they call for one."""
    if language:
        return Language(language).name
    return FUNCTION_LANGUAGE if function else None


def _in_wanted_language(
    programs: list[Source], language: str | None, function: str | None
) -> list[Source]:
    """Keep the programs in the language that is asked for. If none is in it, keep them all."""
    wanted = wanted_language(language, function)
    return [program for program in programs if program.language == wanted] or programs


def _text_reader(text: str) -> Reader:
    return lambda max_bytes: text.encode(errors="replace")[:max_bytes]
