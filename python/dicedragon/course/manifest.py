"""The hidden file that says what a folder is for, and which of its files we wrote.

`output` keeps it up to date, and replaces or removes only a file that it lists, unchanged.
"""

from __future__ import annotations

import enum
import hashlib
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from ..destinations import MANIFEST
from ..translation import translate
from .filenames import path_in

FORMAT = 3
"""The version of all that a folder stores. Raise it when an earlier release would misread one."""

_OWN_NAME = re.compile(r"(\w[\w.+-]*(/|\Z))+")
"""The paths that we write. None of them can lead out of the folder."""

Digests = dict[str, list[str]]
"""For each file, the hash of its content. One that is being replaced has the old and the new."""


class Purpose(enum.Enum):
    """What a folder is for. Each is named after the command that writes it.

    The values are stored in manifests, and must not change.
    """

    GRADE = "a gradebook"
    EXPORT = "an export"
    HANDBACK = "marks to hand back"


class Manifest(NamedTuple):
    """What a folder's hidden file holds."""

    format: int
    problem: str
    purpose: Purpose
    files: Digests

    @classmethod
    def read(cls, folder: Path) -> Manifest | None:
        """Return a folder's manifest, if it has one.

        Raises if that is damaged or of a later format.
        """
        path = folder / MANIFEST
        if not path.exists():
            return None
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] <= FORMAT:
                return cls._parse(stored)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise ValueError(translate("folder-damaged", file=str(path))) from None
        raise ValueError(translate("folder-later-format", folder=str(folder)))

    @classmethod
    def _parse(cls, stored: dict[str, Any]) -> Manifest:
        if not isinstance(stored["problem"], str):
            raise TypeError
        names = filter(_OWN_NAME.fullmatch, stored["files"])
        files = {name: list(stored["files"][name]) for name in names}
        # A manifest of an early format has no purpose, so that is inferred from its files.
        is_export = any(name.startswith(("sample/", "secret/")) for name in files)
        purpose = Purpose(stored.get("holds", Purpose.EXPORT if is_export else Purpose.GRADE))
        return cls(stored["format"], stored["problem"], purpose, files)

    def to_bytes(self) -> bytes:
        stored = {
            "format": self.format,
            "problem": self.problem,
            "holds": self.purpose.value,
            "files": self.files,
        }
        return json.dumps(stored).encode()

    def is_intact(self, folder: Path, name: str) -> bool:
        """Return whether a file is there, as we wrote it."""
        path = path_in(folder, name)
        is_file = not path.is_symlink() and path.is_file()
        return is_file and digest(path.read_bytes()) in self.files.get(name, [])


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
