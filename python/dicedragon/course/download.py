"""The files in a folder or a zip. Nothing is extracted, and no link is followed."""

from __future__ import annotations

import contextlib
import functools
import os
import stat
import threading
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from .._native import decode
from .output import MANIFEST

MOST_FILES = 200_000
DEEPEST = 32
_LITTER = {"__macosx", "__pycache__", "node_modules", "site-packages", "thumbs.db", "desktop.ini"}
_SIGNS_OF_RESULTS = (MANIFEST, "grades.csv")
_UTF8_NAME = 1 << 11


class Entry(NamedTuple):
    parts: tuple[str, ...]
    read: Callable[[int], bytes] | None
    """Gives at most that many bytes, or raises ValueError with the reason. None for a folder."""

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    def content(self, most: int) -> bytes:
        try:
            content = self.read(most + 1) if self.read else b""
            if len(content) > most:
                raise ValueError(f"it is larger than the limit of {most >> 20} MB")
        except ValueError as error:
            raise ValueError(f"{self.name} cannot be used: {error}") from None
        return content

    def below(self, depth: int) -> Entry:
        return Entry(self.parts[depth:], self.read)


@contextlib.contextmanager
def opened(path: Path) -> Iterator[list[Entry]]:
    if path.is_dir():
        yield _at_most(_in_folder(path, ()), str(path))
    else:
        with path.open("rb") as file:
            yield in_zip(file, str(path))


def in_zip(file: BinaryIO, name: str) -> list[Entry]:
    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
        raise ValueError(f"{name} is not a folder or a zip that can be opened") from None
    return _at_most(_members(archive), name)


def _at_most(entries: Iterator[Entry], name: str) -> list[Entry]:
    found = []
    for entry in entries:
        found.append(entry)
        if len(found) > MOST_FILES:
            raise ValueError(f"{name} holds more than the limit of {MOST_FILES} files")
    return found


def _is_litter(name: str) -> bool:
    return name.lower() in _LITTER or (name.startswith(".") and name != "..")


def _refusal(reason: str) -> Callable[[int], bytes]:
    def refuse(_: int) -> bytes:
        raise ValueError(reason)

    return refuse


def _in_folder(folder: Path, above: tuple[str, ...]) -> Iterator[Entry]:
    with os.scandir(folder) as listing:
        children = list(listing)
    for child in children:
        name = unicodedata.normalize("NFC", decode(os.fsencode(child.name)))
        parts, path = (*above, name), Path(child.path)
        if _is_litter(name):
            continue
        if child.is_symlink():
            yield Entry(parts, _refusal("it is a link, and links are not followed"))
        elif child.is_file():
            yield Entry(parts, functools.partial(_read_file, path))
        elif not child.is_dir():
            yield Entry(parts, _refusal("it is not an ordinary file"))
        elif not all(os.path.exists(path / each) for each in _SIGNS_OF_RESULTS):
            yield Entry(parts, None)
            if len(parts) < DEEPEST:
                with contextlib.suppress(PermissionError):
                    yield from _in_folder(path, parts)


def _read_file(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise ValueError(error.strerror) from None


def _members(archive: zipfile.ZipFile) -> Iterator[Entry]:
    lock = threading.Lock()

    def read(member: zipfile.ZipInfo, most: int) -> bytes:
        try:
            with lock, archive.open(member) as file:
                return file.read(most)
        except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, OverflowError):
            raise ValueError("it is damaged, or needs a password") from None

    for member in archive.infolist():
        # Without the flag, a name is in whatever encoding its maker's system had.
        name = member.filename
        if not member.flag_bits & _UTF8_NAME:
            with contextlib.suppress(
                UnicodeEncodeError
            ):  # Python 3.12 may have found a better one.
                name = decode(name.encode("cp437"))
        name = unicodedata.normalize("NFC", name).replace("\\", "/")
        parts = tuple(part for part in name.split("/") if part not in ("", "."))[:DEEPEST]
        if any(map(_is_litter, parts)):
            # A student whose folder holds only litter must not vanish with it.
            parts = parts[: [_is_litter(part) for part in parts].index(True)]
            name += "/"
        reader: Callable[[int], bytes] | None = functools.partial(read, member)
        if name.endswith("/"):
            reader = None
        elif ".." in parts:
            reader = _refusal("its path leads out of the submission")
        elif stat.S_ISLNK(member.external_attr >> 16):
            reader = _refusal("it is a link, and links are not followed")
        elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            reader = _refusal("its kind of compression cannot be unpacked within a limit")
        if parts := tuple(part for part in parts if part != ".."):
            yield Entry(parts, reader)
