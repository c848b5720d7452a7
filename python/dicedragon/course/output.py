"""Writing what `grade`, `handback` and `export` make, without harm to anyone else's files.

All of it follows three rules. Each file is staged and then moved into place, so none is left half
written, and if a folder's update is killed the next write completes it. We replace only what we
wrote and nobody has changed since. And only the user can read it, since it may hold marks or
secret cases.

A folder shows what is ours by its `Manifest`, and is written through `lock_folder` or
`write_folder`. An export that another tool reads has no room for a manifest, and goes through
`write_package`.
"""

from __future__ import annotations

import contextlib
import io
import os
import re
import shutil
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .._native.files import Lock
from ..destinations import MANIFEST
from ..translation import translate
from .filenames import path_in
from .manifest import FORMAT, Digests, Manifest, Purpose, digest

LOCK_POLL_SECONDS = 0.1
"""How often a waiting command tries the lock again. A blocking wait could not be interrupted."""

_LOCK_NAME = ".dicedragon.lock"
_STAGE_PREFIX = ".dicedragon-new-"
_UNIX = 3
"""A zip's code for the system that made a member. Only under this one do its modes count."""

OutputFile = tuple[str, str | bytes]
"""A path with forward slashes, and the content to write there."""


class OutputFolder:
    """A folder of ours, while no other command can write it."""

    def __init__(self, path: Path, problem: str, purpose: Purpose) -> None:
        self.path = path
        self._manifest = Manifest.read(path) or Manifest(FORMAT, problem, purpose, {})
        if self._manifest.purpose != purpose:
            command = self._manifest.purpose.name.lower()
            raise ValueError(translate("folder-other-use", folder=str(path), command=command))
        if self._manifest.problem != problem:
            key = "folder-other-homework" if purpose is Purpose.HANDBACK else "folder-other-problem"
            raise ValueError(translate(key, folder=str(path), problem=self._manifest.problem))

    def require_replaceable(self, names: Iterable[str]) -> None:
        """Raise unless these files, and all that we wrote before, are ours to replace."""
        names = list(dict.fromkeys([*names, *self._manifest.files]))
        for folder in self._folders_of(names):
            if folder.is_symlink() or folder.is_file():
                raise self._refusal("folder-foreign", folder)
            if folder.exists() and not os.access(folder, os.W_OK | os.X_OK):
                reason = translate("folder-not-permitted")
                message = translate("folder-unwritable", folder=str(folder), reason=reason)
                raise PermissionError(message)
        for name in names:
            path = path_in(self.path, name)
            if os.path.lexists(path) and not self._manifest.is_intact(self.path, name):
                is_ours = name in self._manifest.files
                raise self._refusal("folder-changed" if is_ours else "folder-foreign", path)

    def write(self, files: Iterable[OutputFile], master: OutputFile | None = None) -> None:
        """Make these our files in the folder. If the process is killed, the next write finishes.

        `master` is the file from which the others can be made again, and so it goes in first.
        """
        with _staging_folder(self.path) as stage:
            digests: Digests = {}
            staged: dict[str, Path] = {}
            for number, (name, text) in enumerate(files):
                content = _encode(text)
                digests[name] = [digest(content)]
                if not self._is_up_to_date(name, digests[name]):
                    staged[name] = create_file(stage / str(number), content)
            self.require_replaceable(digests)
            # The move is made in a worker thread, so that Ctrl-C cannot stop it halfway.
            with ThreadPoolExecutor(1) as uninterrupted:
                uninterrupted.submit(self._move_in, stage, staged, digests, master).result()

    def _is_up_to_date(self, name: str, digests: list[str]) -> bool:
        """Return whether a file can stay. One of an older format is rewritten, to be private."""
        return (
            self._manifest.format == FORMAT
            and self._manifest.files.get(name) == digests
            and path_in(self.path, name).exists()
        )

    def _move_in(
        self, stage: Path, staged: dict[str, Path], new: Digests, master: OutputFile | None
    ) -> None:
        def write_durably(name: str, content: str | bytes) -> None:
            os.replace(create_file(stage / name, content, sync=True), self.path / name)

        def write_manifest(files: Digests) -> None:
            manifest = self._manifest._replace(format=FORMAT, files=files)
            write_durably(MANIFEST, manifest.to_bytes())

        old = self._manifest.files
        if master:
            write_durably(*master)
        # Until the last step the manifest accepts both versions, so a kill leaves every file ours.
        write_manifest({name: old.get(name, []) + new.get(name, []) for name in old | new})
        dropped = old.keys() - new.keys()
        for name in dropped:
            path_in(self.path, name).unlink(missing_ok=True)
        for folder in reversed(self._folders_of(dropped)):
            _remove_if_empty(folder)
        for folder in self._folders_of(staged):
            folder.mkdir(exist_ok=True)
            with contextlib.suppress(PermissionError):  # Not every file system has modes.
                folder.chmod(0o700)
        for name, path in staged.items():
            os.replace(path, path_in(self.path, name))
        write_manifest(new)

    def _folders_of(self, names: Iterable[str]) -> list[Path]:
        """Return the folders that these files are in, each after the one above it."""
        paths = {name[: slash.start()] for name in names for slash in re.finditer("/", name)}
        return [path_in(self.path, path) for path in sorted(paths)]

    def _refusal(self, key: str, path: Path) -> FileExistsError:
        message = translate(key, path=str(path))
        if self._manifest.purpose is Purpose.GRADE:
            message = translate("folder-use-corrections", fault=message)
        return FileExistsError(message)


@contextlib.contextmanager
def lock_folder(path: Path, problem: str, purpose: Purpose) -> Iterator[OutputFolder]:
    """Take a folder for writing, once no other command has it. A new one left empty is removed."""
    if path.exists() and not path.is_dir():
        raise ValueError(translate("folder-is-a-file", folder=str(path)))
    with contextlib.ExitStack() as stack:
        if not path.exists():
            stack.callback(_remove_if_empty, path)
        stack.callback(_wait_for_lock(path).release)
        for abandoned in path.glob(f"{_STAGE_PREFIX}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        yield OutputFolder(path, problem, purpose)


def write_folder(path: Path, problem: str, purpose: Purpose, files: Iterable[OutputFile]) -> None:
    with lock_folder(path, problem, purpose) as folder:
        folder.write(files)


def write_package(path: Path, kind: str, files: Iterable[OutputFile]) -> None:
    """Write an export for another tool: a zip if the path ends in .zip, and otherwise a folder.

    A zip's comment names its `kind`, so that a later export of that kind may replace it. Nothing
    can identify a folder as ours, so it must be new.
    """
    is_zip = path.suffix.lower() == ".zip"
    comment = f"A {kind} written by dicedragon".encode()
    if os.path.lexists(path) and not (is_zip and _read_comment(path) == comment):
        key = "folder-foreign" if is_zip else "export-exists"
        raise FileExistsError(translate(key, path=str(path)))
    path.parent.mkdir(parents=True, exist_ok=True)
    with _staging_folder(path.parent) as stage:
        staged = stage / "package"
        if is_zip:
            create_file(staged, pack_zip(files, comment))
        else:
            staged.mkdir(0o700)
            for name, content in files:
                (staged / name).parent.mkdir(parents=True, exist_ok=True)
                (staged / name).write_bytes(_encode(content))
        os.replace(staged, path)


def pack_zip(files: Iterable[OutputFile], comment: bytes = b"") -> bytes:
    """Return the content of a zip of these files, in which a script is executable."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = comment
        for name, text in files:
            content = _encode(text)
            member = zipfile.ZipInfo(name)
            member.create_system = _UNIX
            member.external_attr = (0o100755 if _is_script(content) else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def create_file(path: Path, text: str | bytes, *, sync: bool = False) -> Path:
    """Write a new file that is closed to other users from the start. A script is executable."""
    content = _encode(text)
    mode = 0o700 if _is_script(content) else 0o600
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(content)
        if sync:
            file.flush()
            os.fsync(file.fileno())
    return path


@contextlib.contextmanager
def _staging_folder(parent: Path) -> Iterator[Path]:
    """Make a temporary folder on the destination's file system, so that a move is atomic."""
    with tempfile.TemporaryDirectory(prefix=_STAGE_PREFIX, dir=parent) as name:
        yield Path(name)


def _wait_for_lock(folder: Path) -> Lock:
    has_announced = False
    while True:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        try:
            if lock := Lock.try_acquire(folder / _LOCK_NAME):
                return lock
        except FileNotFoundError:  # The other command gave up, and removed the folder.
            pass
        except OSError as error:
            message = translate("folder-unwritable", folder=str(folder), reason=str(error))
            raise type(error)(message) from None
        if not has_announced:
            print(translate("course-waiting", folder=str(folder)), file=sys.stderr, flush=True)
            has_announced = True
        time.sleep(LOCK_POLL_SECONDS)


def _read_comment(path: Path) -> bytes | None:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment
    except (zipfile.BadZipFile, OSError):
        return None


def _encode(content: str | bytes) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else content


def _is_script(content: bytes) -> bool:
    return content.startswith(b"#!")


def _remove_if_empty(folder: Path) -> None:
    with contextlib.suppress(OSError):
        folder.rmdir()
