"""A program's text, with the files beside it that it needs."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from .._native import Statement
from .._native.files import decode
from ..translation import translate
from . import languages
from .languages import Language

LARGEST = 1 << 20
LARGEST_NOTEBOOK = 32 << 20
MOST_COMPANIONS = 64
MASK = "#dicedragon:not-run# "
"""Begins a line of Python that is set aside. Its author is shown the line without it."""

Reader = Callable[[int], bytes]
"""Gives at most that many bytes from the start of a file, or raises ValueError."""
Files = Mapping[str, Reader]
"""Someone's files, by relative paths with forward slashes."""
Origin = tuple[str, int]
"""A notebook's cell, or "", and a line's number in it."""


class Source(NamedTuple):
    name: str
    """What its author calls it."""
    text: str
    language: Language
    function: str | None = None
    """The function to call, if it is not to be run as a program."""
    companions: tuple[tuple[str, str], ...] = ()
    """The paths and texts of its own modules and headers, from the folder that it is in."""
    origins: tuple[Origin, ...] = ()
    """Where its author sees each line, if it is put together from cells."""


class Folder(Mapping[str, Reader]):
    """The files in and below a folder. A link that leads out of it is not among them."""

    def __init__(self, root: str) -> None:
        self._root = os.path.join(os.path.realpath(root), "")

    def __getitem__(self, path: str) -> Reader:
        real = os.path.realpath(os.path.join(self._root, path))
        if not (real.startswith(self._root) and os.path.isfile(real)):
            raise KeyError(path)
        return reader(real)

    def __iter__(self) -> Iterator[str]:
        for folder, folders, names in os.walk(self._root):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            paths = (os.path.join(folder, name)[len(self._root) :] for name in sorted(names))
            yield from (path.replace(os.sep, "/") for path in paths if path in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def reader(path: str) -> Reader:
    def read(most: int) -> bytes:
        with open(path, "rb") as file:
            return file.read(most)

    return read


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def is_source(name: str) -> bool:
    """Whether a file could be a solution."""
    return is_notebook(name) or languages.of_file(name) is not None


def most_bytes(name: str) -> int:
    return LARGEST_NOTEBOOK if is_notebook(name) else LARGEST


def gather(
    statement: Statement, path: str, files: Files, language: str | None, function: str | None
) -> list[Source]:
    """What a file could hold for this problem, the likeliest first: a notebook may hold several."""
    name, text, near = posixpath.basename(path), _text(path, files[path]), beside(path, files)
    if not is_notebook(name):
        return [accompanied(of_text(name, text, language, function), near)]

    from . import notebook

    programs, written = notebook.programs_in(statement, name, text)
    sources: list[Source] = []
    for program in notebook.fitting(programs, language, function):
        source = of_text(
            name, program.text, language or program.language, function or program.function
        )._replace(origins=program.origins)
        source = accompanied(source, lambda each: written.get(each) or near(each))
        if source not in sources:
            sources.append(source)
    return sources


def beside(path: str, files: Files) -> Callable[[str], str | None]:
    """Gives the text of another file, by its path from the folder of this one."""

    def text_of(relative: str) -> str | None:
        full = posixpath.join(posixpath.dirname(path), relative)
        return _text(full, files[full]) if full != path and full in files else None

    return text_of


def of_text(name: str, text: str, language: str | None, function: str | None) -> Source:
    known = languages.named(language) if language else languages.of_file(name)
    if known is None:
        endings = " ".join(ending for each in languages.LANGUAGES for ending in each.extensions)
        raise ValueError(
            translate("source-unknown-language", file=name, endings=f"{endings} .ipynb")
        )
    if function is not None and known is not languages.PYTHON:
        raise ValueError(translate("source-not-python", file=name, language=known.name))
    if len(text) > LARGEST:
        raise ValueError(translate("source-too-large", file=name, most=LARGEST >> 20))
    return Source(name, text, known, function)


def accompanied(source: Source, near: Callable[[str], str | None]) -> Source:
    """With what it imports or includes, and what those do, from its own folder and below."""
    found: dict[str, str] = {}
    seen, unread = {source.name}, [("", source.text)]
    for folder, text in unread:
        for named in source.language.companions(text):
            for path in map(posixpath.normpath, (posixpath.join(folder, named), named)):
                if path in seen or path.startswith(("/", "../")) or not path.isprintable():
                    continue
                seen.add(path)
                if (companion := near(path)) is not None:
                    found[path] = companion
                    unread.append((posixpath.dirname(path), companion))
                if len(found) > MOST_COMPANIONS:
                    raise ValueError(
                        translate("source-too-many", file=source.name, most=MOST_COMPANIONS)
                    )
    return source._replace(companions=tuple(found.items()))


def _text(path: str, read: Reader) -> str:
    content = read(most_bytes(path) + 1)
    if len(content) > most_bytes(path):
        raise ValueError(translate("source-too-large", file=path, most=most_bytes(path) >> 20))
    return decode(content)
