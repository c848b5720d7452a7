"""The files in a folder or a zip. Nothing is extracted, and no link is followed."""

from __future__ import annotations

import contextlib
import functools
import os
import re
import stat
import threading
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from .._native.files import decode
from ..destinations import MANIFEST
from ..sources.files import Reader
from ..translation import translate

MOST_FILES = 200_000
DEEPEST, LONGEST_NAME = 32, 500
_LITTER = {"__macosx", "__pycache__", "node_modules", "site-packages", "thumbs.db", "desktop.ini"}
_SIGNS_OF_RESULTS = (MANIFEST, "grades.csv")
_UTF8_NAME = 1 << 11
_EVIDENT = {
    "cp949": rb"(?<![a-z\x80-\xff])(?:[\xb0-\xc8][\xa1-\xfe]){2,}",
    "cp850": rb"[\x80-\xa5]|\xe1(?![\x80-\xbf])",
}
"""The letters of names that `decode` would get wrong: a few Hangul names can be valid UTF-8 too,
and it does not know the code page in which Western Windows zips."""


class Entry(NamedTuple):
    parts: tuple[str, ...]
    read: Reader | None
    """None for a folder, and for litter, which is not looked into."""
    time: int | None = None
    """As a zip gives it, in the digits YYYYMMDDhhmmss."""

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    def start(self, most: int) -> bytes:
        """At most that many bytes."""
        try:
            return self.read(most) if self.read else b""
        except ValueError as error:
            reason = error.args[0]
            raise ValueError(
                translate("download-unusable", file=self.name, reason=reason)
            ) from None

    def content(self, most: int) -> bytes:
        content = self.start(most + 1)
        if len(content) > most:
            raise ValueError(translate("download-too-large", file=self.name, most=most >> 20))
        return content

    def below(self, depth: int) -> Entry:
        return self._replace(parts=self.parts[depth:])


@contextlib.contextmanager
def opened(path: Path, without: Path | None = None) -> Iterator[list[Entry]]:
    """`without` is a folder to leave out."""
    if path.is_dir():
        yield _decoded(_in_folder(path.resolve(), (), without and without.resolve()), str(path))
    else:
        with path.open("rb") as file:
            yield in_zip(file, str(path))


def in_zip(file: BinaryIO, name: str) -> list[Entry]:
    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
        raise ValueError(translate("download-no-zip", file=name)) from None
    return _decoded(_members(archive), name)


def is_litter(name: str) -> bool:
    return name.lower() in _LITTER or (name.startswith(".") and name != "..")


class _Found(NamedTuple):
    path: bytes | str
    """Bytes if it is in whatever encoding its maker's system had."""
    read: Reader | None
    time: int | None = None


def _decoded(listing: Iterator[_Found], name: str) -> list[Entry]:
    """One name says too little about its encoding, so all are decoded as one text."""
    found = []
    for each in listing:
        found.append(each)
        if len(found) > MOST_FILES:
            raise ValueError(translate("download-too-many", file=name, most=MOST_FILES))
    raw = list(dict.fromkeys(path for path, *_ in found if isinstance(path, bytes)))
    joined = b"\0".join([b"", *raw])  # The first keeps a name from passing for a byte order mark.
    evident = [page for page, look in _EVIDENT.items() if re.sub(look, b"", joined).isascii()]
    text = joined.decode(evident[0], "replace") if evident else decode(joined)
    paths = dict(zip(raw, text.split("\0")[1:], strict=True))
    entries = (
        _entry(paths[path] if isinstance(path, bytes) else path, read, time)
        for path, read, time in found
    )
    return list({entry.parts: entry for entry in entries if entry.parts}.values())


def _entry(path: str, read: Reader | None, time: int | None) -> Entry:
    path = unicodedata.normalize("NFC", path).replace("\\", "/")
    parts = [part[:LONGEST_NAME] for part in path.split("/") if part not in ("", ".")][:DEEPEST]
    litter = next((i for i, part in enumerate(parts, 1) if is_litter(part)), None)
    if litter or path.endswith("/"):
        parts, read = parts[:litter], None
    elif ".." in parts:
        read = _refusal(translate("download-leads-out"))
    return Entry(tuple(part for part in parts if part != ".."), read, time)


def _refusal(reason: str) -> Reader:
    def refuse(_: int) -> bytes:
        raise ValueError(reason)

    return refuse


def _in_folder(folder: Path, above: tuple[bytes, ...], without: Path | None) -> Iterator[_Found]:
    with os.scandir(folder) as listing:
        children = list(listing)
    for child in children:
        parts, path = (*above, os.fsencode(child.name)), Path(child.path)
        name = b"/".join(parts)
        if child.is_symlink():
            yield _Found(name, _refusal(translate("download-link")))
        elif child.is_file():
            yield _Found(name, functools.partial(_read_file, path))
        elif not child.is_dir():
            yield _Found(name, _refusal(translate("download-no-file")))
        elif path != without and not all(os.path.exists(path / it) for it in _SIGNS_OF_RESULTS):
            yield _Found(name, None)
            if len(parts) < DEEPEST and not is_litter(child.name):
                with contextlib.suppress(PermissionError):
                    yield from _in_folder(path, parts, without)


def _read_file(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise ValueError(error.strerror) from None


def _members(archive: zipfile.ZipFile) -> Iterator[_Found]:
    lock = threading.Lock()

    def read(member: zipfile.ZipInfo, most: int) -> bytes:
        try:
            with lock, archive.open(member) as file:
                return file.read(most)
        except (
            *(zipfile.BadZipFile, zlib.error, EOFError, OSError),
            *(RuntimeError, OverflowError, ValueError),
        ):
            raise ValueError(translate("download-damaged")) from None

    for member in archive.infolist():
        path: bytes | str = member.filename
        # From Python 3.12, the two differ if the zip gives the name in Unicode as well.
        is_guessed = member.filename == member.orig_filename.replace(os.sep, "/")
        if is_guessed and not member.flag_bits & _UTF8_NAME:
            path = member.orig_filename.encode("cp437")
        reader: Reader = functools.partial(read, member)
        if stat.S_ISLNK(member.external_attr >> 16):
            reader = _refusal(translate("download-link"))
        elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            reader = _refusal(translate("download-compression"))
        yield _Found(path, reader, int("".join(f"{each:02}" for each in member.date_time)))
