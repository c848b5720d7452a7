"""The temporary folder in which one program is built and run."""

from __future__ import annotations

import itertools
import os
import re
import shutil
import sys
import tempfile
import threading
from pathlib import Path

from ...translation import translate
from . import cache
from .runner import Contents

FREE_BYTES_TO_COMPILE = 16 << 20
"""More free space than a compiler needs for its temporary files and a sanitized executable."""
FREE_BYTES_TO_RUN = 128 << 10
"""More free space than a run needs for its streams, beside the answer itself."""

_OWN_SUBFOLDERS = r"(?:[\\/]build)?[\\/]\d+(?:[\\/]scratch(?:[\\/]work){0,2})?[\\/]"
"""What follows the root in the path of a built file, or of one in a sandbox's working directory.
That lies two folders named `work` below `scratch`: see `WORKING_DEPTH` in src/sandbox/folder.rs."""


class BuildDirectory:
    """Holds a program's built files and its sandboxes.

    Every program may read the folder `readable`. Each sandbox has a private folder beside it.
    """

    def __init__(self) -> None:
        self._temporary = tempfile.TemporaryDirectory(prefix="dicedragon-", dir=_parent_folder())
        self._root = Path(self._temporary.name).resolve()
        self.readable = self._root / "build"
        self.readable.mkdir()
        self._numbers = itertools.count()
        self._owner: int | None = None
        self._written_once: dict[tuple[str, ...], Path] = {}
        self._lock = threading.Lock()

    def give_to(self, user: int) -> None:
        """Let programs run as another user, who then owns all that is written here."""
        self._owner = user
        self._set_owner(self._root, self.readable)

    def new_readable_folder(self) -> Path:
        """An unused path that every program may read."""
        return self.readable / str(next(self._numbers))

    def new_private_folder(self) -> Path:
        """An unused path for a sandbox, which no other sandbox may read."""
        return self._root / str(next(self._numbers))

    def write(self, files: Contents, folder: Path | None = None) -> Path:
        """Write files for programs to read, in a new folder unless one is given."""
        folder = folder or self.new_readable_folder()
        for name, content in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            subfolders = [parent for parent in path.parents if self.readable in parent.parents]
            self._set_owner(path, *subfolders)
        return folder

    def write_once(self, files: Contents) -> Path:
        """Write our own support files, unless they are here already. They can be executed."""
        with self._lock:
            names = tuple(files)
            if names not in self._written_once:
                self._written_once[names] = self.write(files)
                for name in names:
                    (self._written_once[names] / name).chmod(0o755)
            return self._written_once[names]

    def copy_once(self, folder: Path) -> Path | None:
        """A readable copy of a folder that programs cannot reach, or None if copying fails."""
        with self._lock:
            if (key := (str(folder),)) not in self._written_once:
                copy = self.new_readable_folder()
                try:
                    shutil.copytree(folder, copy)
                except OSError:
                    shutil.rmtree(copy, ignore_errors=True)
                    return None
                self._set_owner(copy, *copy.rglob("*"))
                self._written_once[key] = copy
            return self._written_once[key]

    def require_free_space(self, size: int) -> None:
        """Raise OSError unless `size` bytes can be written, so a full disk causes no verdict."""
        try:
            with tempfile.TemporaryFile(dir=self._root) as probe:
                probe.write(bytes(size))
        except OSError:
            raise OSError(translate("fault-disk-full", folder=str(self._root.parent))) from None

    def hide_paths(self, message: str) -> str:
        """A tool's message with our folders taken off the front of its paths."""
        ours = f"(?:file://)?{re.escape(str(self._root))}(?:{_OWN_SUBFOLDERS})?"
        return re.sub(ours, "", message)

    def remove(self) -> None:
        self._temporary.cleanup()

    def _set_owner(self, *paths: Path) -> None:
        if self._owner is not None:
            for path in paths:
                shutil.chown(path, self._owner)


def _parent_folder() -> Path | None:
    """Where to build if the usual temporary folder will not serve, or else None."""
    if sys.platform == "linux" and os.statvfs(tempfile.gettempdir()).f_flag & os.ST_NOEXEC:
        # No file in the usual one may be executed, so build beside the cache.
        return (folder := cache.root()) and folder.parent
    # The usual one lies under the user's name, and MinGW's linker reads only ASCII paths.
    if sys.platform == "win32" and not tempfile.gettempdir().isascii():
        return Path(os.environ.get("PROGRAMDATA") or tempfile.gettempdir())
    return None
