"""The user's cache of what is slow to make and the same for every program, such as headers.

Only trusted tools write there, from this package's own files. An entry's folder is also its lock:
whoever creates it fills it, and it is ready once it has a list of its files.

Run as a script, with only the standard library, this makes the recipes given on stdin.
"""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import sys
import time
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

LARGEST = 800 << 20
ABANDONED = 600
"""Seconds after which an entry that never became ready is tried again."""
CONTENTS = "contents.json"


class Recipe(NamedTuple):
    files: dict[str, str]
    commands: list[list[str]]
    """They run in the entry's folder, whose path stands for `{entry}`."""

    @property
    def name(self) -> str:
        """It changes with the recipe, and when the tool is upgraded."""
        tool = os.stat(self.commands[0][0])
        facts = json.dumps([self, tool.st_size, tool.st_mtime]).encode()
        return f"{zlib.crc32(facts):08x}{zlib.adler32(facts):08x}"


def root() -> Path | None:
    """None unless there is a folder that only this user can write to."""
    given = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    try:
        folder = Path(given or Path.home() / ".cache", "dicedragon").resolve()
        folder.mkdir(0o700, parents=True, exist_ok=True)
        facts = folder.stat()
    except (OSError, RuntimeError):
        return None
    if sys.platform != "win32" and (facts.st_uid != os.geteuid() or facts.st_mode & 0o022):
        return None
    return folder


def ready(recipe: Recipe) -> Path | None:
    entry = (folder := root()) and folder / recipe.name
    if entry and _is_whole(entry):
        with contextlib.suppress(OSError):
            os.utime(entry)  # The entry that was used longest ago goes first.
        return entry
    return None


def make_later(recipes: Sequence[Recipe], *, begun: set[str] = set()) -> None:  # noqa: B006
    """In a process that nothing waits for."""
    new = {recipe.name: recipe for recipe in recipes if recipe.name not in begun}
    if not (new and root()):
        return
    import subprocess
    import threading

    begun.update(new)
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
    """Does nothing if it is made or being made. If it fails, checks only stay slower."""
    import subprocess

    if not (folder := root()):
        return
    entry = folder / recipe.name
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        _trim(folder)
        entry.mkdir()
        for name, text in recipe.files.items():
            (entry / name).parent.mkdir(parents=True, exist_ok=True)
            (entry / name).write_text(text, encoding="utf-8")
        for command in recipe.commands:
            words = [word.replace("{entry}", str(entry)) for word in command]
            subprocess.run(words, cwd=entry, check=True, capture_output=True, timeout=ABANDONED / 4)
        (entry / CONTENTS).write_text(json.dumps(_sizes(entry)))
        _trim(folder)


def _sizes(entry: Path) -> dict[str, int]:
    files = (path for path in entry.rglob("*") if path.is_file() and path.name != CONTENTS)
    return {path.relative_to(entry).as_posix(): path.stat().st_size for path in files}


def _is_whole(entry: Path) -> bool:
    try:
        return bool(json.loads((entry / CONTENTS).read_bytes()) == _sizes(entry))
    except (OSError, ValueError):
        return False


def _trim(folder: Path) -> None:
    kept = 0
    for used, entry in sorted(((it.stat().st_mtime, it) for it in folder.iterdir()), reverse=True):
        kept += sum(_sizes(entry).values())
        if kept > LARGEST if _is_whole(entry) else time.time() - used > ABANDONED:
            shutil.rmtree(entry, ignore_errors=True)


if __name__ == "__main__":
    for fields in json.load(sys.stdin):
        make(Recipe(*fields))
