"""Where a JDK lives."""

from __future__ import annotations

import glob
import re
from collections.abc import Mapping
from pathlib import Path

from .. import toolchain
from ..toolchain import Installation, Tool


def locate(javac: str) -> Installation:
    told = toolchain.said(javac, "-J-XshowSettings:properties", "-version")
    if not (found := re.search(r"java\.home = (.+?)(?:/jre)?$", told, re.M)):
        return Installation(javac)
    home = found[1]
    parts = [f"{home}/{part}" for part in ("bin", "lib", "conf", "jre", "release")]
    native = glob.glob(f"{glob.escape(home)}/lib/**/*.so", recursive=True)
    return Installation(f"{home}/bin/javac", [*parts, *toolchain.libraries(*native)])


def beside(tools: Mapping[str, str], name: str) -> str:
    """Another tool of the compiler's own JDK."""
    javac = Path(tools["javac"]).resolve()
    return str(path) if (path := javac.with_stem(name)).exists() else name


JAVAC = Tool(
    "javac",
    locate,
    "default-jdk-headless",
    "brew install --cask temurin",
    "winget install Microsoft.OpenJDK.21",
)
