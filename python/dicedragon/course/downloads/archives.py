"""Listing archives without extracting them: a platform's zip, or one that a student handed in."""

from __future__ import annotations

import functools
import gzip
import io
import os
import stat
import tarfile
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
MAX_TAR_BYTES = 64 << 20
"""The limit on a tar once it is decompressed. Unlike a zip, it must be decompressed whole."""

_GZIP_SIGNATURE = b"\x1f\x8b"
_UTF8_NAME_FLAG = 1 << 11
"""The bit by which a zip says that a member's name is in UTF-8."""
_DAMAGE_ERRORS = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    EOFError,
    OSError,
    RuntimeError,
    OverflowError,
    ValueError,
)
"""What the standard library raises on damaged or encrypted archives."""


def is_archive(name: str) -> bool:
    return name.lower().endswith((".zip", ".tar", ".tar.gz", ".tgz"))


def list_archive(archive: Entry) -> list[Entry]:
    """List a student's archive as if it were a folder. Archives within it stay closed."""
    content = archive.read_whole(MAX_ARCHIVE_BYTES)
    if archive.name.lower().endswith(".zip"):
        members = list_zip(io.BytesIO(content), archive.name)
    else:
        members = make_entries(_tar_members(content, archive.name), archive.name)
    return [
        member.with_parts(*archive.parts, *member.parts) for member in members if member.is_file
    ]


def list_zip(file: BinaryIO, name: str) -> list[Entry]:
    """Return the entries of an open zip, which messages call `name`."""
    try:
        archive = zipfile.ZipFile(file)
    except _DAMAGE_ERRORS:
        raise ValueError(translate("download-no-zip", file=name)) from None
    return make_entries(_zip_members(archive), name)


def _zip_members(archive: zipfile.ZipFile) -> Iterator[RawEntry]:
    lock = threading.Lock()  # Students are graded on several threads, from one open file.

    def read(member: zipfile.ZipInfo, max_bytes: int) -> bytes:
        try:
            with lock, archive.open(member) as file:
                return file.read(max_bytes)
        except _DAMAGE_ERRORS:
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
    """Return a member's path, as the stored bytes if `zipfile` had to guess their encoding."""
    # From Python 3.12, the two names differ if the zip gives the name in Unicode as well.
    is_as_stored = member.filename == member.orig_filename.replace(os.sep, "/")
    if is_as_stored and not member.flag_bits & _UTF8_NAME_FLAG:
        return member.orig_filename.encode("cp437")
    return member.filename


def _tar_members(content: bytes, name: str) -> Iterator[RawEntry]:
    content = _decompress(content, name)
    try:
        # Latin-1 keeps a name's bytes as they are, for `make_entries` to decode.
        with tarfile.open(fileobj=io.BytesIO(content), mode="r:", encoding="latin-1") as archive:
            for member in archive:
                if member.size < 0:  # Some versions of `tarfile` would read it again for ever.
                    raise tarfile.ReadError
                path = (
                    member.name if "path" in member.pax_headers else member.name.encode("latin-1")
                )
                yield RawEntry(path, _tar_reader(content, member))
    except _DAMAGE_ERRORS:
        raise ValueError(translate("download-no-tar", file=name)) from None


def _decompress(content: bytes, name: str) -> bytes:
    """Decompress a tar if it needs it. Its ending is not trusted, since platforms rename files."""
    if not content.startswith(_GZIP_SIGNATURE):
        return content
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_TAR_BYTES + 1)
    except _DAMAGE_ERRORS:
        raise ValueError(translate("download-no-tar", file=name)) from None
    if len(content) > MAX_TAR_BYTES:
        raise ValueError(translate("download-too-large", file=name, most=MAX_TAR_BYTES >> 20))
    return content


def _tar_reader(content: bytes, member: tarfile.TarInfo) -> Reader | None:
    if member.isdir():
        return None
    if member.issym() or member.islnk():
        return refusing_reader(translate("download-link"))
    if not member.isfile() or member.issparse():
        return refusing_reader(translate("download-no-file"))
    start = member.offset_data
    return lambda max_bytes: content[start : start + min(max_bytes, member.size)]
