"""The files and folders of a download, under names that are decoded and safe to use.

A folder or an archive is first listed as `RawEntry` values. `make_entries` turns that listing into
`Entry` values, which are all that the rest of the package sees.
"""

from __future__ import annotations

import itertools
import os
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..._native.files import decode
from ...sources.files import Reader
from ...translation import translate

# These limits are far above any real class's download. They bound the work on a hostile one.
MAX_FILES = 200_000
MAX_DEPTH = 32
MAX_NAME_LENGTH = 500

_CLUTTER = {"__macosx", "__pycache__", "node_modules", "site-packages", "thumbs.db", "desktop.ini"}


class RawEntry(NamedTuple):
    """A file or folder as a directory or an archive lists it."""

    path: bytes | str
    """The path, as bytes if it is in whatever encoding its maker's system had."""
    read: Reader | None
    """A reader of the file, or None for a folder."""
    time: int | None = None


class Entry(NamedTuple):
    """A file or folder of a download."""

    parts: tuple[str, ...]
    """The names in its path, from the top of the download."""
    read: Reader | None
    """A reader of the file. It is None for a folder, and for clutter, which is never read."""
    time: int | None = None
    """When a zip says that it was changed, as the digits YYYYMMDDhhmmss."""

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    @property
    def is_file(self) -> bool:
        return self.read is not None

    def read_start(self, max_bytes: int) -> bytes:
        """Read up to `max_bytes` from the start, or raise a ValueError that names the file."""
        try:
            return self.read(max_bytes) if self.read else b""
        except ValueError as error:
            message = translate("download-unusable", file=self.name, reason=error.args[0])
            raise ValueError(message) from None

    def read_whole(self, max_bytes: int) -> bytes:
        """Read the whole file, or raise a ValueError if it is longer than `max_bytes`."""
        content = self.read_start(max_bytes + 1)
        if len(content) > max_bytes:
            raise ValueError(translate("download-too-large", file=self.name, most=max_bytes >> 20))
        return content

    def with_parts(self, *parts: str) -> Entry:
        """Return the same file under another path."""
        return self._replace(parts=parts)


TopLevel = dict[str, list[Entry]]
"""Entries by the first name in their paths: a file alone, or a folder with all that is in it."""


def group_by_top(entries: list[Entry]) -> TopLevel:
    top_level: TopLevel = {}
    for entry in sorted(entries, key=lambda entry: entry.parts):
        top_level.setdefault(entry.parts[0], []).append(entry)
    return top_level


def open_folder(entries: list[Entry]) -> TopLevel:
    """Return what lies inside the one folder that these entries are in."""
    inside = [entry.with_parts(*entry.parts[1:]) for entry in entries if len(entry.parts) > 1]
    return group_by_top(inside)


def is_folder(entries: list[Entry]) -> bool:
    """Return whether the entries under one top-level name are a folder, and not a single file."""
    return any(len(entry.parts) > 1 or not entry.is_file for entry in entries)


def is_clutter(name: str) -> bool:
    """Return whether a name is hidden, or is left by a tool, and so is nobody's work."""
    return name.lower() in _CLUTTER or (name.startswith(".") and name != "..")


def refusing_reader(reason: str) -> Reader:
    """Make a reader that raises the reason why a file must not be read, for its student to see."""

    def refuse(_: int) -> bytes:
        raise ValueError(reason)

    return refuse


def make_entries(listing: Iterator[RawEntry], download_name: str) -> list[Entry]:
    """Decode and tidy the paths of a listing. An archive's later copy of a file replaces the first.

    Two files whose paths differ only until they are tidied, as NFC and NFD do, are both kept.
    """
    raw_entries = list(itertools.islice(listing, MAX_FILES + 1))
    if len(raw_entries) > MAX_FILES:
        raise ValueError(translate("download-too-many", file=download_name, most=MAX_FILES))
    decoded = _decode_paths([raw.path for raw in raw_entries if isinstance(raw.path, bytes)])
    by_path = {
        decoded[raw.path] if isinstance(raw.path, bytes) else raw.path: raw for raw in raw_entries
    }
    entries: dict[tuple[str, ...], Entry] = {}
    clashes: Counter[tuple[str, ...]] = Counter()
    # The order is fixed, so that files whose paths clash get the same names in every download.
    for path in sorted(by_path, key=lambda path: (len(path), path)):
        original = entry = _make_entry(path, by_path[path])
        while entry.is_file and entry.parts in entries and entries[entry.parts].is_file:
            clashes[original.parts] += 1
            entry = _number_copy(original, clashes[original.parts] + 1)
        if entry.parts and (entry.is_file or entry.parts not in entries):
            entries[entry.parts] = entry
    return list(entries.values())


def _number_copy(file: Entry, number: int) -> Entry:
    """Rename a file to `name (2).py`, as a browser would a second one."""
    stem, ending = os.path.splitext(file.parts[-1])
    return file.with_parts(*file.parts[:-1], f"{stem} ({number}){ending}")


def _decode_paths(paths: list[bytes]) -> dict[bytes, str]:
    """Decode all the paths as one text, since one name says too little about its encoding."""
    paths = list(dict.fromkeys(paths))
    # The leading separator keeps the first name from passing for a byte order mark.
    joined = b"\0".join([b"", *paths])
    return dict(zip(paths, decode(joined).split("\0")[1:], strict=True))


def _make_entry(path: str, raw: RawEntry) -> Entry:
    """Split a path into safe parts. All that is in a folder of clutter becomes that folder."""
    path = unicodedata.normalize("NFC", path).replace("\\", "/")
    names = [name for name in path.split("/") if name not in ("", ".")]
    parts = [name[:MAX_NAME_LENGTH] for name in names[:MAX_DEPTH]]
    clutter_depth = next((depth for depth, part in enumerate(parts, 1) if is_clutter(part)), None)
    read = raw.read
    if clutter_depth or path.endswith("/"):
        parts, read = parts[:clutter_depth], None
    elif ".." in parts:
        read = refusing_reader(translate("download-leads-out"))
    return Entry(tuple(part for part in parts if part != ".."), read, raw.time)
