"""Where a single file that a user asks for may be written."""

from __future__ import annotations

import json
import os
from pathlib import Path

from .translation import either, translate

MANIFEST = ".dicedragon.json"
"""Lists the files of a results folder or an export."""


def ending_of(path: str | os.PathLike[str], *endings: str) -> str:
    """Which of these a path ends in. Raises unless it is one, and the file may be written."""
    name = os.fspath(path).lower()
    ending = ".html" if name.endswith(".htm") else name[name.rfind(".") :]
    if ending not in endings:
        raise ValueError(translate("error-ending", path=os.fspath(path), endings=either(endings)))
    real = Path(os.path.realpath(path))
    real.parent.stat()
    for folder in real.parents[:2]:  # Their pages lie no deeper.
        entry = json.dumps(real.relative_to(folder).as_posix()).encode()
        if os.path.isfile(folder / MANIFEST) and entry in (folder / MANIFEST).read_bytes():
            raise ValueError(translate("error-claimed", path=os.fspath(path)))
    return ending
