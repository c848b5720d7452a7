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
"""The minor version of glibc in Gradescope's Ubuntu 22.04."""
BUILD_COMMANDS = (
    "pip install maturin ziglang; rustup target add x86_64-unknown-linux-gnu; "
    "maturin build --release --zig --compatibility manylinux2014 --target x86_64-unknown-linux-gnu"
)


def read_linux_package(wheel: Path | None) -> dict[str, bytes]:
    """Read a wheel's files, or those installed here. Raises unless Gradescope could load them."""
    files = _read_installed() if wheel is None else _read_wheel(wheel)
    library = files.get("dicedragon/_native.abi3.so", b"")
    # An ELF file names its processor in bytes 18 and 19, and 0x3E is x86-64.
    is_for_linux_on_x86_64 = library[:4] == b"\x7fELF" and library[18:20] == b"\x3e\0"
    glibc = [int(minor) for minor in re.findall(rb"\0GLIBC_2\.(\d+)", library)]
    if not (is_for_linux_on_x86_64 and glibc and max(glibc) <= NEWEST_GLIBC):
        raise _refusal("wheel-unfit", str(wheel or translate("wheel-installed")))
    return files


def _read_installed() -> dict[str, bytes]:
    paths = (
        path for path in PACKAGE.rglob("*") if path.is_file() and "__pycache__" not in path.parts
    )
    return {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}


def _read_wheel(wheel: Path) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(wheel) as archive:
            # This raises unless it is our wheel, of this version.
            archive.getinfo(f"dicedragon-{__version__}.dist-info/WHEEL")
            names = [name for name in archive.namelist() if re.match(r"dicedragon/.*[^/]$", name)]
            return {name: archive.read(name) for name in names}
    except (zipfile.BadZipFile, zlib.error, KeyError):
        raise _refusal("wheel-foreign", str(wheel)) from None


def _refusal(key: str, wheel: str) -> ValueError:
    advice = translate("wheel-advice", commands=BUILD_COMMANDS)
    return ValueError(translate(key, wheel=wheel, version=__version__, advice=advice))
