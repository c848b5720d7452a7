"""Someone's files, whether they lie in a folder or in a download, and what their names tell."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from .._native.files import decode
from ..translation import translate
from .source import MAX_SOURCE_BYTES, language_of_file

MAX_NOTEBOOK_BYTES = 32 << 20
"""A notebook may be far larger than a source, since it holds its pictures too."""

_EXTENSION = re.compile(r"\.[A-Za-z0-9+]{1,8}$")
"""A real extension is short and ASCII, so a name such as "14499. 주사위 굴리기" has none."""

Reader = Callable[[int], bytes]
"""A function that returns at most so many bytes from the start of a file, or raises ValueError."""
Files = Mapping[str, Reader]
"""Someone's files, by relative paths with forward slashes."""


class Folder(Mapping[str, Reader]):
    """The files in and below a folder. A link that leads out of it is not among them.

    Neither are the `hidden` files and folders within it, such as a problem's reference.
    """

    def __init__(self, root: str, hidden: Iterable[Path] = ()) -> None:
        self._root = os.path.join(os.path.realpath(root), "")
        real_paths = map(os.path.realpath, hidden)
        self._hidden = tuple(path + os.sep for path in real_paths if path.startswith(self._root))

    def __getitem__(self, path: str) -> Reader:
        real = os.path.realpath(os.path.join(self._root, path))
        is_visible = real.startswith(self._root) and not (real + os.sep).startswith(self._hidden)
        if not (is_visible and os.path.isfile(real)):
            raise KeyError(path)
        return file_reader(real)

    def __iter__(self) -> Iterator[str]:
        for folder, folders, names in os.walk(self._root):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            paths = (os.path.join(folder, name)[len(self._root) :] for name in sorted(names))
            yield from (path.replace(os.sep, "/") for path in paths if path in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class FileInFolder(Folder):
    """A file that a user has named, which may be a link or a pipe, with the files around it."""

    def __init__(self, path: str, hidden: Iterable[Path] = ()) -> None:
        folder, self.name = os.path.split(path)
        super().__init__(folder, hidden)
        self._path = path

    def __getitem__(self, path: str) -> Reader:
        return file_reader(self._path) if path == self.name else super().__getitem__(path)


def file_reader(path: str) -> Reader:
    def read(max_bytes: int) -> bytes:
        with open(path, "rb") as file:
            return file.read(max_bytes)

    return read


def read_text(files: Files, path: str) -> str:
    """Decode a file, in whichever encoding it was saved. Raises if the file is too large."""
    limit = max_bytes(path)
    content = files[path](limit + 1)
    if len(content) > limit:
        raise ValueError(translate("source-too-large", file=path, most=limit >> 20))
    return decode(content)


def max_bytes(name: str) -> int:
    return MAX_NOTEBOOK_BYTES if is_notebook(name) else MAX_SOURCE_BYTES


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def is_source(name: str) -> bool:
    """Return whether a file's name says that it holds a program."""
    return is_notebook(name) or language_of_file(name) is not None


def is_markdown(name: str) -> bool:
    return name.lower().endswith((".md", ".markdown"))


def may_hold_a_program(name: str) -> bool:
    """Return whether a file must be read to tell: it is a write-up, or has no real extension."""
    return is_markdown(name) or not _EXTENSION.search(name)
