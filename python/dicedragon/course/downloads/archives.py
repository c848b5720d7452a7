"""Listing archives without extracting them: a platform's zip, or one that a student handed in."""

from __future__ import annotations

import functools
import io
import os
import stat
import threading
import zipfile
import zlib
from collections.abc import Iterator
from typing import BinaryIO

from ...sources.files import Reader
from ...translation import translate
from .entries import Entry, RawEntry, make_entries, refusing_reader

MAX_ARCHIVE_BYTES = 32 << 20
"""The limit on a student's own archive, which is held in memory while it is graded."""

_UTF8_NAME_FLAG = 1 << 11
"""The bit by which a zip says that a member's name is in UTF-8."""
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    RuntimeError,
    OverflowError,
    ValueError,
)
"""What the standard library raises on damaged or encrypted archives."""


def is_archive(name: str) -> bool:
    return name.lower().endswith(".zip")


def list_archive(archive: Entry) -> list[Entry]:
    """The files in a student's archive, as if it were a folder. Archives in it stay closed."""
    members = list_zip(io.BytesIO(archive.read_whole(MAX_ARCHIVE_BYTES)), archive.name)
    return [
        member.with_parts(*archive.parts, *member.parts) for member in members if member.is_file
    ]


def list_zip(file: BinaryIO, name: str) -> list[Entry]:
    """The entries of an open zip, which messages call `name`."""
    try:
        archive = zipfile.ZipFile(file)
    except _DAMAGE:
        raise ValueError(translate("download-no-zip", file=name)) from None
    return make_entries(_zip_members(archive), name)


def _zip_members(archive: zipfile.ZipFile) -> Iterator[RawEntry]:
    lock = threading.Lock()  # Students are graded on several threads, from one open file.

    def read(member: zipfile.ZipInfo, max_bytes: int) -> bytes:
        try:
            with lock, archive.open(member) as file:
                return file.read(max_bytes)
        except _DAMAGE:
            raise ValueError(translate("download-damaged")) from None

    for member in archive.infolist():
        reader: Reader = functools.partial(read, member)
        if stat.S_ISLNK(member.external_attr >> 16):
            reader = refusing_reader(translate("download-link"))
        elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # For other methods, `zipfile` unpacks a whole block however little is asked for.
            reader = refusing_reader(translate("download-compression"))
        time = int("".join(f"{field:02}" for field in member.date_time))
        yield RawEntry(_zip_path(member), reader, time)


def _zip_path(member: zipfile.ZipInfo) -> bytes | str:
    """A member's path, as the bytes that were stored if `zipfile` had to guess their encoding."""
    # From Python 3.12, the two names differ if the zip gives the name in Unicode as well.
    is_as_stored = member.filename == member.orig_filename.replace(os.sep, "/")
    if is_as_stored and not member.flag_bits & _UTF8_NAME_FLAG:
        return member.orig_filename.encode("cp437")
    return member.filename
