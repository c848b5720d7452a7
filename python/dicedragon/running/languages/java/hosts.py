"""Compiling and running Java: in the JVMs of `guests/` where they work, or else in new ones."""

from __future__ import annotations

import binascii
import os
import signal
from collections.abc import Mapping
from pathlib import Path

from ...sandboxes.cache import Recipe
from ...sandboxes.factory import TOOL_LIMITS, Limits, SandboxFactory, ToolResult
from ...sandboxes.runner import Contents, Launch, Runner
from ..build import read_guests
from .installation import jdk_tool

GUESTS = Path(__file__).with_name("guests")
MAX_PROGRAM_HOSTS = 2
"""A third JVM takes longer to start than it saves on a suite."""
MIN_HEAP_MEGABYTES = 16
"""A JVM does not start with much less."""

_ARCHIVE_IN_PLACE = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:ArchiveRelocationMode=0",
]
"""The JDK's archive of classes is mapped at the address that it was made for. Moving it to a random
one takes a tenth of a JVM's start, and guards nothing in a process that runs any code it likes."""
_ANY_JVM = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", *_ARCHIVE_IN_PLACE]
_QUICK_START = [*_ANY_JVM, "-XX:TieredStopAtLevel=1"]
_JUDGES_PROPERTIES = ["-DONLINE_JUDGE=1", "-DBOJ=1"]
_COMPILERS_JVM = [*_QUICK_START, "-Xmx512m"]
_HOSTS_JVM = ["-Xlog:disable", "-Xss8m", "--add-opens=java.base/java.io=ALL-UNNAMED"]
_SHORT_RUNS = ["-XX:NewSize=8m", "-XX:CompileThresholdScaling=2"]
"""A program's host reuses a little memory in place of touching new pages, and compiles less of the
code that it drops after each case. That saves a fifteenth of its time."""
_COMPILER_OPTIONS = ["-encoding", "UTF-8", "-proc:none", "-g", "-nowarn", "-XDstringConcat=inline"]
_JAVAC_ARGUMENTS = [*(f"-J{flag}" for flag in _COMPILERS_JVM), *_COMPILER_OPTIONS]
_FOUND_ERRORS = 1
"""The compiler's exit status when the source is at fault."""


def cache_recipe(tools: Mapping[str, str]) -> Recipe:
    """Makes both hosts, compiled, each with an archive of the classes that it loads."""
    guests = read_guests(GUESTS, "Javac.java", "Host.java", "Loader.java")
    java = [jdk_tool(tools, "java"), *_QUICK_START, *_HOSTS_JVM, "-cp", "{entry}/hosts.jar"]
    commands = [
        [tools["javac"], *_JAVAC_ARGUMENTS, "-d", "classes", *guests],
        [jdk_tool(tools, "jar"), "cf", "hosts.jar", "-C", "classes", "."],
        [*java, "-XX:ArchiveClassesAtExit=Javac.jsa", "Javac", "Javac.java", *_COMPILER_OPTIONS],
        [*java, "-XX:ArchiveClassesAtExit=Host.jsa", "Host", "only-warm-up"],
    ]
    return Recipe({name: content.decode() for name, content in guests.items()}, commands)


def launch_alone(sandboxes: SandboxFactory, limits: Limits, classes: Path, main: str) -> Launch:
    """Starts a JVM of its own for each run, as the judge does."""
    command = [*_java_command(sandboxes, limits), *_ANY_JVM, *_JUDGES_PROPERTIES, "-Xss512m"]
    command += ["-cp", str(classes), main]
    dump_threads = getattr(signal, "SIGQUIT", signal.SIGINT)  # Windows has only Ctrl-Break.
    return Launch(sandboxes.program_runner(command, limits, traceback_signal=dump_threads))


def program_host(sandboxes: SandboxFactory, limits: Limits) -> Runner | None:
    def make_command() -> list[str]:
        start = _start_from_cache(sandboxes, "Host")
        if start is None:
            compiled = compile_files(sandboxes, read_guests(GUESTS, "Host.java", "Loader.java"))
            start = ["-cp", str(compiled.folder), "Host"]
        java = _java_command(sandboxes, limits)
        return [*java, *_QUICK_START, *_SHORT_RUNS, *_JUDGES_PROPERTIES, *_HOSTS_JVM, *start]

    return sandboxes.host_runner(
        "java", make_command, limits, traceback_signal=signal.SIGTERM, max_hosts=MAX_PROGRAM_HOSTS
    )


def compiler_host(sandboxes: SandboxFactory) -> Runner | None:
    """The JVMs that compile: one for a single program, and one for each job when grading."""
    shared = sandboxes.for_tools

    def make_command() -> list[str]:
        start = _start_from_cache(sandboxes, "Javac")
        if start is None:
            folder = shared.directory.write_once(read_guests(GUESTS, "Javac.java"))
            start = [str(folder / "Javac.java")]
        return [jdk_tool(sandboxes.tools, "java"), *_COMPILERS_JVM, *_HOSTS_JVM, *start]

    # A JVM sets aside far more memory than it touches.
    limits = Limits(TOOL_LIMITS.megabytes, TOOL_LIMITS.output_bytes)
    count = 1 if shared is sandboxes else shared.context.jobs
    return shared.host_runner("javac", make_command, limits, max_hosts=count)


def compile_files(sandboxes: SandboxFactory, files: Contents) -> ToolResult:
    """Compile in the host, or by `javac` itself if the host is of no use."""
    if compiled := _ask_compiler(sandboxes, "compile", files):
        return compiled
    paths = [os.path.join(".", name) for name in files]
    command = [sandboxes.tools["javac"], *_JAVAC_ARGUMENTS, "-cp", ".", "-d", ".", *paths]
    return sandboxes.run_tool(command, files)


def compile_skipping_broken_folders(sandboxes: SandboxFactory, files: Contents) -> Path | None:
    """Compile each folder of sources that has no error. Returns where the classes are."""
    compiled = _ask_compiler(sandboxes, "compile-skipping-broken", files)
    return compiled.folder if compiled and compiled.succeeded else None


def _ask_compiler(sandboxes: SandboxFactory, job: str, files: Contents) -> ToolResult | None:
    """Send a request that `guests/Javac.java` describes. Returns None if the host has failed."""
    if (host := compiler_host(sandboxes)) is None:
        return None
    lines = (b"%b\t%b" % (name.encode(), binascii.b2a_base64(text)) for name, text in files.items())
    outcome = sandboxes.ask_host(Launch.in_host(host, job, *_COMPILER_OPTIONS), b"".join(lines))
    if not outcome or outcome.ending != "exit" or outcome.code not in (0, _FOUND_ERRORS):
        return None
    classes = (line.split("\t") for line in outcome.stdout.splitlines())
    folder = sandboxes.directory.write({name: binascii.a2b_base64(code) for name, code in classes})
    return ToolResult(outcome.succeeded, outcome.stderr, folder)


def _java_command(sandboxes: SandboxFactory, limits: Limits) -> list[str]:
    heap = max(MIN_HEAP_MEGABYTES, int(limits.megabytes))
    return [jdk_tool(sandboxes.tools, "java"), f"-Xmx{heap}m"]


def _start_from_cache(sandboxes: SandboxFactory, host: str) -> list[str] | None:
    """The arguments that start a host from its cached classes, if they are ready."""
    if not (entry := sandboxes.cached(cache_recipe(sandboxes.tools))):
        return None
    return [f"-XX:SharedArchiveFile={entry / host}.jsa", "-cp", str(entry / "hosts.jar"), host]
