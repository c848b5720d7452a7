"""Checking the path of a single file that a user asks for, such as a report's page.

Such a file may replace any other of the user's, but never one that belongs to a results folder.
"""

from __future__ import annotations

import json
import os
from pathlib import Path

from .translation import either, translate

MANIFEST = ".dicedragon.json"
"""The file that lists what we wrote in a results folder or an export."""


def validate_destination(path: str | os.PathLike[str], *endings: str) -> str:
    """Return a path's ending. Raises unless it is one of `endings` and the path may be written."""
    name = os.fspath(path).lower()
    ending = ".html" if name.endswith(".htm") else name[name.rfind(".") :]
    if ending not in endings:
        raise ValueError(translate("error-ending", path=os.fspath(path), endings=either(endings)))
    real = Path(os.path.realpath(path))
    real.parent.stat()  # A missing folder is better reported before the work than after it.
    for folder in real.parents[:2]:  # A results folder has files two levels deep at most.
        entry = json.dumps(real.relative_to(folder).as_posix()).encode()
        if os.path.isfile(folder / MANIFEST) and entry in (folder / MANIFEST).read_bytes():
            raise ValueError(translate("error-claimed", path=os.fspath(path)))
    return ending
