"""Opening a download, which is a folder or a zip, as a list of entries."""

from __future__ import annotations

import contextlib
import functools
import os
from collections.abc import Iterator
from pathlib import Path

from ...destinations import MANIFEST
from ...translation import translate
from .archives import list_zip
from .entries import MAX_DEPTH, Entry, RawEntry, is_clutter, make_entries, refusing_reader


@contextlib.contextmanager
def open_download(path: Path, results_folder: Path | None = None) -> Iterator[list[Entry]]:
    """List a download. Its entries can be read until the context ends.

    Any results folder within it is left out, and so is `results_folder`, which may still be empty.
    """
    if path.is_dir():
        listing = _list_folder(path.resolve(), (), results_folder and results_folder.resolve())
        yield make_entries(listing, str(path))
    else:
        with path.open("rb") as file:
            yield list_zip(file, str(path))


def _list_folder(folder: Path, above: tuple[bytes, ...], skip: Path | None) -> Iterator[RawEntry]:
    with os.scandir(folder) as listing:
        children = list(listing)
    for child in children:
        parts = (*above, os.fsencode(child.name))
        name = b"/".join(parts)
        path = Path(child.path)
        if child.is_symlink():
            yield RawEntry(name, refusing_reader(translate("download-link")))
        elif child.is_file():
            yield RawEntry(name, functools.partial(_read_file, path))
        elif not child.is_dir():
            yield RawEntry(name, refusing_reader(translate("download-no-file")))
        elif path != skip and not _is_results_folder(path):
            yield RawEntry(name, None)
            if len(parts) < MAX_DEPTH and not is_clutter(child.name):
                with contextlib.suppress(PermissionError):
                    yield from _list_folder(path, parts, skip)


def _is_results_folder(path: Path) -> bool:
    return os.path.exists(path / MANIFEST) and os.path.exists(path / "grades.csv")


def _read_file(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(max_bytes)
    except OSError as error:
        raise ValueError(error.strerror) from None
