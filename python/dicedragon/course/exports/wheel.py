"""This package's own files, for an autograder to carry."""

from __future__ import annotations

import re
import zipfile
import zlib
from pathlib import Path

from ..._native import __version__
from ...translation import translate

PACKAGE = Path(__file__).parents[2]
NEWEST_GLIBC = 35
"""The minor version in Gradescope's Ubuntu 22.04."""
BUILDING = (
    "pip install maturin ziglang; rustup target add x86_64-unknown-linux-gnu; "
    "maturin build --release --zig --compatibility manylinux2014 --target x86_64-unknown-linux-gnu"
)


def linux_package(wheel: Path | None) -> dict[str, bytes]:
    """From a wheel or as installed here. Raises unless Gradescope could load them."""
    files = _installed() if wheel is None else _unpacked(wheel)
    library = files.get("dicedragon/_native.abi3.so", b"")
    is_for_linux_on_x86_64 = library[:4] == b"\x7fELF" and library[18:20] == b"\x3e\0"
    glibc = [int(minor) for minor in re.findall(rb"\0GLIBC_2\.(\d+)", library)]
    if not (is_for_linux_on_x86_64 and glibc and max(glibc) <= NEWEST_GLIBC):
        raise _refusal("wheel-unfit", str(wheel or translate("wheel-installed")))
    return files


def _installed() -> dict[str, bytes]:
    paths = (it for it in PACKAGE.rglob("*") if it.is_file() and "__pycache__" not in it.parts)
    return {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}


def _unpacked(wheel: Path) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(wheel) as archive:
            archive.getinfo(f"dicedragon-{__version__}.dist-info/WHEEL")
            names = [name for name in archive.namelist() if re.match(r"dicedragon/.*[^/]$", name)]
            return {name: archive.read(name) for name in names}
    except (zipfile.BadZipFile, zlib.error, KeyError):
        raise _refusal("wheel-foreign", str(wheel)) from None


def _refusal(key: str, wheel: str) -> ValueError:
    advice = translate("wheel-advice", commands=BUILDING)
    return ValueError(translate(key, wheel=wheel, version=__version__, advice=advice))
