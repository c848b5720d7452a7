"""Where a JDK lives."""

from __future__ import annotations

import glob
import re
from collections.abc import Mapping
from pathlib import Path

from ...sandboxes.toolchain import Installation, Tool, Toolchain, query, shared_libraries


def _locate_jdk(javac: str) -> Installation:
    settings = query(javac, "-J-XshowSettings:properties", "-version")
    if not (found := re.search(r"java\.home = (.+?)(?:/jre)?$", settings, re.M)):
        return Installation(javac)
    home = found[1]
    parts = [f"{home}/{part}" for part in ("bin", "lib", "conf", "jre", "release")]
    native = glob.glob(f"{glob.escape(home)}/lib/**/*.so", recursive=True)
    return Installation(f"{home}/bin/javac", [*parts, *shared_libraries(*native)])


def jdk_tool(tools: Mapping[str, str], name: str) -> str:
    """Another tool of the compiler's own JDK, since the path may offer one of a different
    version."""
    path = Path(tools["javac"]).resolve().with_stem(name)
    return str(path) if path.exists() else name


JAVAC = Tool(
    "javac",
    _locate_jdk,
    debian_package="default-jdk-headless",
    macos_command="brew install --cask temurin",
    windows_command="winget install Microsoft.OpenJDK.21",
)
JDK = Toolchain(
    tools=(JAVAC,),
    readable_patterns=(
        *("/etc/java*", "/etc/crypto-policies"),
        *("/usr/share/javazi*", "/usr/share/zoneinfo"),
    ),
    unwanted_variables=("CLASSPATH", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"),
)
