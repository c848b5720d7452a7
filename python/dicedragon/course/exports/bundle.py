"""Writing an export whole or not at all. It holds secret cases, so only its owner can read it."""

from __future__ import annotations

import contextlib
import os
import tempfile
import zipfile
from collections.abc import Container, Iterator, Mapping
from pathlib import Path

from ...translation import translate

Files = Mapping[str, str | bytes]


def write_zip(path: Path, files: Files, kind: str, executable: Container[str] = ()) -> None:
    """Replaces only an earlier export of the same kind, which the zip's comment tells."""
    signature = f"A {kind} written by dicedragon".encode()
    if os.path.lexists(path) and _comment(path) != signature:
        raise FileExistsError(translate("folder-foreign", path=str(path)))
    with _staged(path, 0o600) as new, zipfile.ZipFile(new, "w") as archive:
        archive.comment = signature
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, so that the mode below counts.
            member.external_attr = (0o100755 if name in executable else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)


def write_new_folder(path: Path, files: Mapping[str, str]) -> None:
    if os.path.lexists(path):
        raise FileExistsError(translate("export-exists", path=str(path)))
    with _staged(path, 0o700) as new:
        for name, text in files.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(text.encode())


@contextlib.contextmanager
def _staged(path: Path, mode: int) -> Iterator[Path]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".new-", dir=path.parent) as stage:
        new = Path(stage, "new")
        yield new
        new.chmod(mode)
        os.replace(new, path)


def _comment(path: Path) -> bytes | None:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment
    except (zipfile.BadZipFile, OSError):
        return None
