"""Compiling and running in the JVMs of `guests/java/`."""

from __future__ import annotations

import binascii
import os
import signal
from collections.abc import Mapping
from pathlib import Path

from ..cache import Recipe
from ..runner import Files, Launch, Runner
from ..workshop import COMPILER_MEGABYTES, FILE_SIZE, GUESTS, Compiled, Workshop
from .installation import beside

_QUIET = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"]
_BRIEF = [*_QUIET, "-XX:TieredStopAtLevel=1"]
_JUDGE = ["-DONLINE_JUDGE=1", "-DBOJ=1"]
_COMPILING = [*_BRIEF, "-Xmx512m"]
_HOST = ["-Xlog:disable", "-Xss8m", "--add-opens=java.base/java.io=ALL-UNNAMED"]
_OPTIONS = ["-encoding", "UTF-8", "-proc:none", "-g", "-nowarn", "-XDstringConcat=inline"]
_JAVAC = [*(f"-J{flag}" for flag in _COMPILING), *_OPTIONS]
_COMPILE_ERROR = 1
"""The compiler's status when it has found errors."""


def recipes(tools: Mapping[str, str]) -> list[Recipe]:
    """Both hosts, compiled, each with an archive of the classes that it loads."""
    files = {name: text.decode() for name, text in _guests("Javac", "Host", "Loader")}
    java = [beside(tools, "java"), *_BRIEF, *_HOST, "-XX:+IgnoreUnrecognizedVMOptions"]
    java += ["-cp", "{entry}/hosts.jar"]
    commands = [
        [tools["javac"], *_JAVAC, "-d", "classes", *files],
        [beside(tools, "jar"), "cf", "hosts.jar", "-C", "classes", "."],
        [*java, "-XX:ArchiveClassesAtExit=Javac.jsa", "Javac", "Javac.java", *_OPTIONS],
        [*java, "-XX:ArchiveClassesAtExit=Host.jsa", "Host", "only-rehearse"],
    ]
    return [Recipe(files, commands)]


def alone(shop: Workshop, folder: Path, main: str) -> Launch:
    command = [*_java(shop), *_QUIET, *_JUDGE, "-Xss512m", "-cp", str(folder), main]
    return Launch(shop.runner(command, warning=getattr(signal, "SIGQUIT", None)))


def for_programs(shop: Workshop) -> Runner | None:
    def command() -> list[str]:
        entry = _archived(shop, "Host")
        entry = entry or ["-cp", str(compiled(shop, _guests("Host", "Loader")).folder), "Host"]
        return [*_java(shop), *_BRIEF, *_JUDGE, *_HOST, *entry]

    return shop.host("java", command, 2, warning=signal.SIGTERM)


def compiled(shop: Workshop, files: Files) -> Compiled:
    """By `javac` itself only if the host is of no use."""
    if made := _asked(shop, "compile", files):
        return made
    names = [os.path.join(".", name) for name, _ in files]
    return shop.run_tool([shop.tools["javac"], *_JAVAC, "-cp", ".", "-d", ".", *names], files)


def sifted(shop: Workshop, files: Files) -> Path | None:
    """The classes of each folder of sources that has no error."""
    made = _asked(shop, "sift", files)
    return made.folder if made and made.succeeded else None


def for_compiling(shop: Workshop) -> Runner | None:
    common = shop.common

    def command() -> list[str]:
        entry = _archived(shop, "Javac") or [str(common.guests("java/Javac.java") / "Javac.java")]
        return [beside(shop.tools, "java"), *_COMPILING, *_HOST, *entry]

    most = 1 if common is shop else common.terms.jobs
    return common.host("javac", command, most, megabytes=COMPILER_MEGABYTES, output=FILE_SIZE)


def _asked(shop: Workshop, job: str, files: Files) -> Compiled | None:
    lines = (b"%b\t%b" % (name.encode(), binascii.b2a_base64(text)) for name, text in files)
    host = for_compiling(shop)
    outcome = host and shop.tried(Launch.within(host, job, *_OPTIONS), b"".join(lines))
    if not outcome or outcome.ending != "exit" or outcome.code not in (0, _COMPILE_ERROR):
        return None
    classes = (line.split("\t") for line in outcome.stdout.splitlines())
    folder = shop.lay((name, binascii.a2b_base64(code)) for name, code in classes)
    return Compiled(outcome.succeeded, outcome.stderr, folder)


def _java(shop: Workshop) -> list[str]:
    return [beside(shop.tools, "java"), f"-Xmx{max(16, int(shop.terms.megabytes))}m"]


def _archived(shop: Workshop, name: str) -> list[str] | None:
    if not (made := shop.cached(recipes(shop.tools)[0])):
        return None
    return [f"-XX:SharedArchiveFile={made / name}.jsa", "-cp", str(made / "hosts.jar"), name]


def _guests(*classes: str) -> Files:
    return [(f"{name}.java", (GUESTS / "java" / f"{name}.java").read_bytes()) for name in classes]
