"""Compiling a Java program, and finding the class to start."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from ....sources.source import outline_of
from ....translation import Phrase, translate
from ...result import Result
from ...sandboxes.cache import Recipe
from ...sandboxes.runner import Launch
from ..build import Allowance, Build
from . import hosts
from .installation import JDK

_FILE_NOT_FOUND = re.compile(r"FileNotFoundException|NoSuchFileException")


class JavaBuild(Build):
    language = "java"
    toolchain = JDK
    time_allowance = Allowance(factor=2, extra=1)
    memory_allowance = Allowance(factor=2, extra=16)
    startup_seconds = 0.1
    empty_program = "public class Main { public static void main(String[] words) {} }"
    reading_pattern = r"System\s*\.\s*(in|console)|File|Path"
    out_of_memory_pattern = (
        r'(?m)^(?:Exception in thread ".*"|Caused by:) java\.lang\.OutOfMemoryError'
    )
    extra_trial_seconds = 0.1  # The JVM's own compiler threads are charged to a run.

    _package_numbers = itertools.count()

    @staticmethod
    def cache_recipes(tools: Mapping[str, str]) -> Iterable[Recipe]:
        return [hosts.cache_recipe(tools)]

    def choose_file_name(self) -> str:
        """The compiler insists on the name of the public class."""
        return f"{self.source.outline.public_class() or 'Main'}.java"

    def compile(self) -> None:
        sandboxes = self.sandboxes
        hosts.compiler_host(sandboxes)  # It takes the longest to start, so it is asked for first.
        host = hosts.program_host(sandboxes, self.limits)
        compiled = hosts.compile_files(sandboxes, self.contents())
        if not compiled.succeeded:
            self.error = compiled.message
            return
        self._main_class = _find_main_class(compiled.folder, self.main_file)
        self.launch = hosts.launch_alone(sandboxes, self.limits, compiled.folder, self._main_class)
        if host:
            self.hosted_launch = Launch.in_host(host, compiled.folder, self._main_class)

    def build_candidates(self, texts: Sequence[str]) -> list[Launch | None] | None:
        """Each text gets a package of its own, so that one run of the compiler does for all."""
        if not self.hosted_launch:
            return None
        packages = [f"v{next(self._package_numbers)}" for _ in texts]
        files: dict[str, bytes] = {}
        for package, text in zip(packages, texts, strict=True):
            files.update(self._contents_in_package(package, text))
        if not (classes := hosts.compile_skipping_broken_folders(self.sandboxes, files)):
            return None
        host, main = self.hosted_launch.runner, self._main_class.rpartition(".")[2]
        return [
            Launch.in_host(host, classes, f"{package}.{main}")
            if (classes / package).exists()
            else None
            for package in packages
        ]

    def notes(self, failure: Result | None) -> Iterator[Phrase]:
        if self.error is None and self._main_class != "Main":
            yield translate("note-java-class", name=self._main_class)
        if failure is not None and self._misses_a_project_file(failure):
            yield translate("note-project-folder")

    def for_author(self, message: str) -> str:
        """The file's name stays, since a stack trace ties it to the class."""
        return self.sandboxes.directory.hide_paths(message)

    def _misses_a_project_file(self, failure: Result) -> bool:
        """Whether it failed to open a file under `user.dir`, which an editor sets to the
        project."""
        if not _FILE_NOT_FOUND.search(failure.stderr):
            return False
        return any(string.text == "user.dir" for string in self.source.outline.strings())

    def _contents_in_package(self, package: str, main_text: str) -> Iterator[tuple[str, bytes]]:
        """The program's files, with those of the main file's package moved into another."""
        own_package = self.source.outline.package()
        for path, text in [*self.source.companions, (self.main_file, main_text)]:
            outline = outline_of(self.language, text)
            if outline.package() == own_package:
                path, text = f"{package}/{os.path.basename(path)}", outline.with_package(package)
            yield path, text.encode(errors="replace")


def _find_main_class(classes: Path, main_file: str) -> str:
    """The compiled class to start. Since Java 25, `main` need not be static or take anything."""

    def likelihood(path: Path) -> tuple[bool, ...]:
        code = path.read_bytes()
        has_main = b"\0\4main" in code
        is_from_main_file = main_file.encode() in code
        is_named_after_it = f"{path.stem}.java" == main_file
        takes_strings = b"([Ljava/lang/String;)V" in code
        return has_main, is_from_main_file, is_named_after_it, takes_strings

    best = max(sorted(classes.rglob("*.class")), key=likelihood, default=classes / "Main")
    return ".".join(best.relative_to(classes).with_suffix("").parts)
