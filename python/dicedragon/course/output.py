"""Writing a folder of results without harm to what else is in it.

A manifest in the folder has a digest of each file that we wrote. Only such a file, unchanged, is
ever replaced or removed.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .._native import Case

MANIFEST = ".dicedragon.json"
FORMAT = 1

Digests = dict[str, list[str]]
"""For each file, what it may hold: one digest, or two while it is being replaced."""


def write(folder: Path, problem: str, files: Iterable[tuple[str, str]]) -> None:
    """Write all the files, in their order, or none of them."""
    with contextlib.ExitStack() as stack:
        if not folder.exists():
            folder.mkdir(0o700, parents=True)  # It holds secret cases.
            stack.callback(_remove_if_empty, folder)
        stage = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix=".new-", dir=folder)))
        new: Digests = {}
        for i, (name, text) in enumerate(files):
            content = text.encode()
            (stage / str(i)).write_bytes(content)
            new[name] = [_digest(content)]
        old = check(folder, problem, new)
        # Ctrl-C reaches only the main thread, which waits for this one either way.
        with ThreadPoolExecutor(1) as uninterrupted:
            uninterrupted.submit(_move_in, stage, folder, problem, old, new).result()


def check(folder: Path, problem: str, names: Iterable[str]) -> Digests:
    """What we wrote there before. Raises unless that, and these names, are ours to replace."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file, but the output must be a folder")
    old = _manifest(folder, problem)
    for name in dict.fromkeys([*names, *old]):
        if obstacle := _obstacle(folder, name, old.get(name, [])):
            how = "has been changed since it was written" if name in old else "is not dicedragon's"
            raise FileExistsError(
                f"{obstacle} {how}, and would be lost: move it, or choose another folder"
            )
    return old


def case_files(folder: str, cases: Sequence[Case]) -> Iterator[tuple[str, str]]:
    """The names and texts of .in and .ans files, numbered in the order of the cases."""
    for number, case in enumerate(cases, 1):
        name = _plain(re.sub(r"^\d+-", "", case.name.rpartition("/")[2]))
        stem = f"{folder}/{number:0{max(3, len(str(len(cases))))}}-{name}"
        yield f"{stem}.in", case.input
        yield f"{stem}.ans", case.answer


def distinct(names: Iterable[str]) -> list[str]:
    """File names for these, different even where capitals make no difference."""
    taken: dict[str, str] = {}
    for name in map(_plain, names):
        free, number = name, 1
        while free.casefold() in taken or re.fullmatch(r"(?i)con|prn|aux|nul|com\d|lpt\d", free):
            number += 1
            free = f"{name}-{number}"
        taken[free.casefold()] = free
    return list(taken.values())


def _obstacle(folder: Path, name: str, digests: list[str]) -> Path | None:
    path = folder / name
    if path.parent != folder and (path.parent.is_symlink() or path.parent.is_file()):
        return path.parent
    is_ours = not path.is_symlink() and path.is_file() and _digest(path.read_bytes()) in digests
    return path if os.path.lexists(path) and not is_ours else None


def _remove_if_empty(folder: Path) -> None:
    if not os.listdir(folder):
        folder.rmdir()


def _plain(name: str) -> str:
    return re.sub(r"\W+", "-", name)[:50].strip("-") or "unnamed"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _manifest(folder: Path, problem: str) -> Digests:
    path = folder / MANIFEST
    if not path.exists():
        return {}
    try:
        stored = json.loads(path.read_bytes())
        version, was, files = stored["format"], stored["problem"], dict(stored["files"])
    except (ValueError, KeyError, TypeError):
        raise ValueError(f"{path} is damaged: choose another folder") from None
    if version != FORMAT:
        raise ValueError(
            f"{folder} was written by a later dicedragon: upgrade, or choose another folder"
        )
    if was != problem:
        raise ValueError(f"{folder} is for the {was} problem: choose another folder")
    return {
        name: digests for name, digests in files.items() if re.fullmatch(r"(\w+/)?\w[\w.-]*", name)
    }


def _move_in(stage: Path, folder: Path, problem: str, old: Digests, new: Digests) -> None:
    def record(files: Digests) -> None:
        (stage / MANIFEST).write_text(
            json.dumps({"format": FORMAT, "problem": problem, "files": files})
        )
        os.replace(stage / MANIFEST, folder / MANIFEST)

    record({name: old.get(name, []) + new.get(name, []) for name in old | new})
    for name in old.keys() - new.keys():
        (folder / name).unlink(missing_ok=True)
    for i, name in enumerate(new):
        (folder / name).parent.mkdir(exist_ok=True)
        os.replace(stage / str(i), folder / name)
    record(new)
