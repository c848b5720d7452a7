"""The user's cache of what is slow to make and the same for every program, such as headers.

A `Recipe` says how to make one entry, and `SandboxFactory.cached` looks it up. Only trusted tools
write here, from this package's own files. An entry's folder is also its lock: whoever creates it
fills it, and it is ready once it has an index of its files.

Run as a script, with only the standard library, this file makes the recipes given on stdin.
"""

from __future__ import annotations

import contextlib
import functools
import json
import os
import shutil
import sys
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

MAX_BYTES = 800 << 20
"""Room for every precompiled header of two compilers."""
ABANDONED_SECONDS = 600
"""How long after it was begun an entry that never became ready is tried again."""
COMMAND_SECONDS = ABANDONED_SECONDS / 4
"""The time limit of one command. A recipe has four at most, so an entry that is still being made is
never taken for abandoned."""
INDEX = "index.json"
"""The file that holds an entry's `_Index`."""
ALWAYS_VERIFIED_BYTES = 1 << 20
"""A file up to this size is checked against its digest at each use. A larger one is checked only
after a failure, since reading it would cost what the cache saves."""
READ_BYTES = 1 << 20
"""How much of a file is held at a time, since a precompiled header has a hundred megabytes."""
_OTHERS_WRITE = 0o022
"""The bits of a mode that let the group or other users write."""

_requested: set[str] = set()
"""The entries that this process has asked for, so that grading starts one process for each, and not
one for each submission."""


class Recipe(NamedTuple):
    """How to make one entry of the cache."""

    files: dict[str, str]
    """The texts to write into the entry's folder first."""
    commands: list[list[str]]
    """What to run in that folder. Its path replaces `{entry}` in an argument."""
    fallback: Sequence[list[str]] = ()
    """What to run instead if one of those commands fails."""

    @property
    def entry_name(self) -> str:
        """A name that changes with the recipe, and when its tool is upgraded."""
        tool = os.stat(self.commands[0][0])
        facts = json.dumps([self, tool.st_size, tool.st_mtime]).encode()
        return _sha256([facts])[:16]


class _Index(NamedTuple):
    """The size and the SHA-256 of each file of an entry, by its relative path."""

    sizes: dict[str, int]
    digests: dict[str, str]


def root() -> Path | None:
    """The cache's folder, or None unless there is one that only this user can write to."""
    given = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    try:
        folder = Path(given or Path.home() / ".cache", "dicedragon").resolve()
        folder.mkdir(0o700, parents=True, exist_ok=True)
        status = folder.stat()
    except (OSError, RuntimeError):
        return None
    if sys.platform != "win32" and (
        status.st_uid != os.geteuid() or status.st_mode & _OTHERS_WRITE
    ):
        return None
    return folder


def find(recipe: Recipe) -> Path | None:
    """The folder that a recipe has made, if it is ready."""
    if (folder := root()) is None:
        return None
    entry = folder / recipe.entry_name
    if (index := _index_if_ready(entry)) is None:
        return None
    if not _is_intact(entry, index, ALWAYS_VERIFIED_BYTES):
        _discard(entry)
        return None
    with contextlib.suppress(OSError):
        os.utime(entry)  # The entry that was used longest ago is removed first.
    return entry


def discard_if_damaged(entry: Path) -> bool:
    """Remove an entry unless all its files are as they were made.

    Returns whether the entry is gone, even if that is because someone has emptied the cache.
    """
    index = _index_if_ready(entry)
    if index is not None and _is_intact(entry, index):
        return False
    _discard(entry)
    return True


def make_in_background(recipes: Sequence[Recipe]) -> None:
    """Make entries in a process that nothing waits for, and that may outlast this one."""
    new = {name: recipe for recipe in recipes if (name := recipe.entry_name) not in _requested}
    if not (new and root()):
        return
    import subprocess
    import threading

    _requested.update(new)
    with contextlib.suppress(OSError):
        maker = subprocess.Popen(
            [sys.executable, "-IS", __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=root(),
            start_new_session=True,
        )
        assert maker.stdin
        with maker.stdin:
            maker.stdin.write(json.dumps(list(new.values())).encode())
        threading.Thread(target=maker.wait, daemon=True).start()


def make(recipe: Recipe) -> None:
    """Make an entry, unless it is made or being made. If that fails, checks only stay slower."""
    import subprocess

    if not (folder := root()):
        return
    entry = folder / recipe.entry_name
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        _evict(folder)
        entry.mkdir()
        for name, text in recipe.files.items():
            (entry / name).parent.mkdir(parents=True, exist_ok=True)
            (entry / name).write_text(text, encoding="utf-8")
        try:
            _run(recipe.commands, entry)
        except subprocess.CalledProcessError:
            if not recipe.fallback:
                raise
            _run(recipe.fallback, entry)
        sizes = _sizes(entry)
        index = _Index(sizes, digests={name: _digest(entry / name) for name in sizes})
        (entry / INDEX).write_text(json.dumps(index._asdict()))
        _evict(folder)


def _run(commands: Sequence[list[str]], entry: Path) -> None:
    import subprocess

    for command in commands:
        arguments = [argument.replace("{entry}", str(entry)) for argument in command]
        subprocess.run(
            arguments, cwd=entry, check=True, capture_output=True, timeout=COMMAND_SECONDS
        )


def _sizes(entry: Path) -> dict[str, int]:
    files = (path for path in entry.rglob("*") if path.is_file() and path.name != INDEX)
    return {path.relative_to(entry).as_posix(): path.stat().st_size for path in files}


def _digest(path: Path) -> str:
    status = path.stat()
    return _digest_of_version(path, status.st_ino, status.st_ctime_ns)


@functools.cache
def _digest_of_version(path: Path, inode: int, changed_ns: int) -> str:
    """A file's SHA-256. `inode` and `changed_ns` only key the memo.

    Each failed compile of a search for a fix asks for it, so an unchanged file is read only once.
    """
    with path.open("rb") as file:
        return _sha256(iter(lambda: file.read(READ_BYTES), b""))


def _sha256(blocks: Iterable[bytes]) -> str:
    import hashlib  # It loads OpenSSL, which a language with nothing in the cache can do without.

    digest = hashlib.sha256()
    for block in blocks:
        digest.update(block)
    return digest.hexdigest()


def _index_if_ready(entry: Path) -> _Index | None:
    """An entry's index, if it has one that lists just the files that are there."""
    try:
        index = _Index(**json.loads((entry / INDEX).read_bytes()))
        is_complete = index.sizes == _sizes(entry) and index.digests.keys() == index.sizes.keys()
    except (OSError, ValueError, TypeError, AttributeError):
        return None
    return index if is_complete else None


def _is_intact(entry: Path, index: _Index, max_file_bytes: float = float("inf")) -> bool:
    """Whether an entry's files up to that size are as they were made."""
    checked = (name for name, size in index.sizes.items() if size <= max_file_bytes)
    try:
        return all(_digest(entry / name) == index.digests[name] for name in checked)
    except OSError:
        return False


def _discard(entry: Path) -> None:
    shutil.rmtree(entry, ignore_errors=True)
    _requested.discard(entry.name)


def _evict(folder: Path) -> None:
    """Remove the abandoned entries, and the least recently used ones that do not fit."""
    total_bytes = 0
    last_used = {entry: entry.stat().st_mtime for entry in folder.iterdir()}
    for entry in sorted(last_used, key=last_used.__getitem__, reverse=True):
        total_bytes += sum(_sizes(entry).values())
        is_ready = _index_if_ready(entry) is not None
        does_not_fit = is_ready and total_bytes > MAX_BYTES
        is_abandoned = not is_ready and time.time() - last_used[entry] > ABANDONED_SECONDS
        if does_not_fit or is_abandoned:
            shutil.rmtree(entry, ignore_errors=True)


if __name__ == "__main__":
    for fields in json.load(sys.stdin):
        make(Recipe(*fields))
