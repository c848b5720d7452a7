"""Writing a folder of results without harm to what else is in it.

A manifest in the folder has a digest of each file that we wrote. Only such a file, unchanged, is
ever replaced or removed. What we write is for its owner's eyes alone.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from .._native import Statement
from .._native.files import Lock
from ..destinations import MANIFEST
from ..translation import translate
from .filenames import at

FORMAT = 2
GRADEBOOK, EXPORT, MARKS = "a gradebook", "an export", "marks to hand back"
_WRITERS = {GRADEBOOK: "grade", EXPORT: "export", MARKS: "handback"}
_LOCK, _STAGE = ".dicedragon.lock", ".dicedragon-new-"

Files = Iterable[tuple[str, str | bytes]]
Digests = dict[str, list[str]]
"""For each file, what it may hold: one digest, or more while it is being replaced."""


class Manifest(NamedTuple):
    format: int
    problem: str
    holds: str
    """What the folder is for."""
    files: Digests

    @classmethod
    def of(cls, folder: Path) -> Manifest | None:
        path = folder / MANIFEST
        if not path.exists():
            return None
        try:
            stored = json.loads(path.read_bytes())
            manifest = None if stored["format"] > FORMAT else cls._parsed(stored)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise ValueError(translate("folder-damaged", file=str(path))) from None
        if manifest is None:
            raise ValueError(translate("folder-later-format", folder=str(folder)))
        return manifest

    @classmethod
    def _parsed(cls, stored: dict[str, Any]) -> Manifest:
        # A name that leads out of the folder is none that we wrote.
        names = [name for name in stored["files"] if re.fullmatch(r"(\w[\w.+-]*(/|\Z))+", name)]
        is_export = any(name.startswith(("sample/", "secret/")) for name in names)
        holds = stored.get("holds", EXPORT if is_export else GRADEBOOK)  # Format 1 did not say.
        if holds not in _WRITERS:
            raise KeyError(holds)
        files = {name: list(stored["files"][name]) for name in names}
        return cls(stored["format"], Statement(stored["problem"]).name, holds, files)

    def is_intact(self, folder: Path, name: str) -> bool:
        """Whether a file is there, as we wrote it."""
        path = at(folder, name)
        is_file = not path.is_symlink() and path.is_file()
        return is_file and _digest(path.read_bytes()) in self.files.get(name, [])


class Folder:
    """A folder that no other command is writing."""

    def __init__(self, path: Path, problem: str, holds: str) -> None:
        self.path = path
        self._old = Manifest.of(path) or Manifest(FORMAT, problem, holds, {})
        if self._old.problem != problem:
            fault = translate("folder-other-problem", folder=str(path), problem=self._old.problem)
            raise ValueError(fault)
        if self._old.holds != holds:
            command = _WRITERS[self._old.holds]
            raise ValueError(translate("folder-other-use", folder=str(path), command=command))

    def check(self, names: Iterable[str]) -> None:
        """Raises unless these, and what we wrote before, are ours to replace."""
        names = list(dict.fromkeys([*names, *self._old.files]))
        for folder in self._folders(names):
            if folder.is_symlink() or folder.is_file():
                self._refuse(folder, "folder-foreign")
            if folder.exists() and not os.access(folder, os.W_OK | os.X_OK):
                reason = translate("folder-not-permitted")
                raise PermissionError(
                    translate("folder-unwritable", folder=str(folder), reason=reason)
                )
        for name in names:
            if os.path.lexists(at(self.path, name)) and not self._old.is_intact(self.path, name):
                key = "folder-changed" if name in self._old.files else "folder-foreign"
                self._refuse(at(self.path, name), key)

    def write(self, files: Files, record: tuple[str, bytes] | None = None) -> None:
        """Write all the files or none. If the process is killed, the next write finishes the job.

        `record` is a file from which the others can be made again, and so it goes in first.
        """
        with tempfile.TemporaryDirectory(prefix=_STAGE, dir=self.path) as temporary:
            stage, new, staged = Path(temporary), {}, {}
            for name, text in files:
                content = text.encode(errors="replace") if isinstance(text, str) else text
                new[name] = [_digest(content)]
                is_there = self._old.files.get(name) == new[name] and at(self.path, name).exists()
                if not is_there or self._old.format != FORMAT:
                    staged[name] = create(stage / str(len(new)), content)
            self.check(new)
            # Ctrl-C reaches only the main thread, which waits for this one either way.
            with ThreadPoolExecutor(1) as uninterrupted:
                uninterrupted.submit(self._move_in, stage, staged, new, record).result()

    def _move_in(
        self, stage: Path, staged: dict[str, Path], new: Digests, record: tuple[str, bytes] | None
    ) -> None:
        def commit(name: str, content: bytes) -> None:
            os.replace(create(stage / name, content, is_synced=True), self.path / name)

        def declare(files: Digests) -> None:
            manifest = self._old._replace(format=FORMAT, files=files)
            commit(MANIFEST, json.dumps(manifest._asdict()).encode())

        old = self._old.files
        if record:
            commit(*record)
        declare({name: old.get(name, []) + new.get(name, []) for name in old | new})
        for name in old.keys() - new.keys():
            at(self.path, name).unlink(missing_ok=True)
        for folder in reversed(self._folders(old.keys() - new.keys())):
            _remove_if_empty(folder)
        for folder in self._folders(staged):
            folder.mkdir(exist_ok=True)
            with contextlib.suppress(PermissionError):  # Not every file system has modes.
                folder.chmod(0o700)
        for name, path in staged.items():
            os.replace(path, at(self.path, name))
        declare(new)

    def _folders(self, names: Iterable[str]) -> list[Path]:
        """Those that the files are in, each after the one above it."""
        paths = {name[: slash.start()] for name in names for slash in re.finditer("/", name)}
        return [at(self.path, path) for path in sorted(paths)]

    def _refuse(self, path: Path, key: str) -> None:
        fault = translate(key, path=str(path))
        is_graded = self._old.holds == GRADEBOOK
        raise FileExistsError(
            translate("folder-use-corrections", fault=fault) if is_graded else fault
        )


@contextlib.contextmanager
def held(path: Path, problem: str, holds: str) -> Iterator[Folder]:
    """Waits for any other command that is writing the folder."""
    if path.exists() and not path.is_dir():
        raise ValueError(translate("folder-is-a-file", folder=str(path)))
    with contextlib.ExitStack() as stack:
        if not path.exists():
            stack.callback(_remove_if_empty, path)
        stack.callback(_locked(path).release)
        for abandoned in path.glob(f"{_STAGE}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        yield Folder(path, problem, holds)


def write(folder: Path, problem: str, files: Files, holds: str) -> None:
    with held(folder, problem, holds) as output:
        output.write(files)


def create(path: Path, content: bytes, *, is_synced: bool = False) -> Path:
    """A new file, closed to other users from the start. A script can be run."""
    mode = 0o700 if content.startswith(b"#!") else 0o600
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(content)
        if is_synced:
            file.flush()
            os.fsync(file.fileno())
    return path


def _locked(folder: Path) -> Lock:
    is_told = False
    while True:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        try:
            if lock := Lock.taken(folder / _LOCK):
                return lock
        except FileNotFoundError:  # The other command gave up, and removed the folder.
            pass
        except OSError as error:
            fault = translate("folder-unwritable", folder=str(folder), reason=str(error))
            raise type(error)(fault) from None
        if not is_told:
            print(translate("course-waiting", folder=str(folder)), file=sys.stderr, flush=True)
        is_told = True
        time.sleep(0.1)


def _remove_if_empty(folder: Path) -> None:
    with contextlib.suppress(OSError):
        folder.rmdir()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
