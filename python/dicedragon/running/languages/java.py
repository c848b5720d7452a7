"""Java."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...translation import Phrase, translate
from ..jvm import hosts, installation
from ..language import Build, Habits, Language
from ..result import Result
from ..runner import Launch
from ..toolchain import Needs

_NOT_CODE = (
    r"//.*|/\*(?s:.*?)(?:\*/|\Z)"
    r'''|"""(?s:.*?)(?:"""|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?'''
)
_PUBLIC = r"\bpublic\s+(?:(?:final|abstract)\s+)?(?:class|enum|interface|record)\s+([\w$]{1,60})"
_PACKAGE = r"(?m)^[ \t]*package +([\w.$]+) *;"


class JavaBuild(Build):
    patience = 0.1  # The JVM's compiler threads are charged to it.
    recipes = staticmethod(hosts.recipes)
    _serial = itertools.count()

    def file_name(self) -> str:
        """The compiler insists on the name of the public class."""
        depth = 0
        for token in re.finditer(f"[{{}}]|{_PUBLIC}", re.sub(_NOT_CODE, " ", self.code.text)):
            if token[1] and not depth:
                return f"{token[1]}.java"
            depth += (token[0] == "{") - (token[0] == "}")
        return "Main.java"

    def compile(self) -> None:
        shop = self.shop
        hosts.for_compiling(shop)  # It takes the longest to start.
        host, compiled = hosts.for_programs(shop), hosts.compiled(shop, self.files())
        if not compiled.succeeded:
            self.error = compiled.message
            return
        self._main = _main_class(compiled.folder, self.file)
        self.launch = hosts.alone(shop, compiled.folder, self._main)
        self.hosted = Launch.within(host, compiled.folder, self._main) if host else None

    def variants(self, texts: Sequence[str]) -> list[Launch | None] | None:
        """Each text gets a package of its own, so that one run of the compiler does for all."""
        own, packages = _package(self.code.text), [f"v{next(self._serial)}" for _ in texts]
        files = {}
        for package, text in zip(packages, texts, strict=True):
            for name, content in [*self.code.companions, (self.file, text)]:
                if _package(content) == own:
                    name = f"{package}/{os.path.basename(name)}"
                    content = f"package {package}; {re.sub(_PACKAGE, '', content)}"
                files[name] = content.encode(errors="replace")
        if not (self.hosted and (folder := hosts.sifted(self.shop, list(files.items())))):
            return None
        host, main = self.hosted.runner, self._main.rpartition(".")[2]
        launches = {it: Launch.within(host, folder, f"{it}.{main}") for it in packages}
        return [launches[it] if (folder / it).exists() else None for it in packages]

    def notes(self, failure: Result | None) -> Iterator[Phrase]:
        if self.error is None and self._main != "Main":
            yield translate("note-java-class", name=self._main)

    def in_authors_terms(self, message: str) -> str:
        return self.shop.without_our_paths(message)


def _package(text: str) -> str:
    return found[1] if (found := re.search(_PACKAGE, text)) else ""


def _main_class(folder: Path, file: str) -> str:
    """The class to run. Since Java 25, `main` need not be static or take anything."""

    def rank(path: Path) -> tuple[bool, ...]:
        code = path.read_bytes()
        is_in_file = file.encode() in code
        return (
            b"\0\4main" in code,
            is_in_file,
            f"{path.stem}.java" == file,
            b"([Ljava/lang/String;)V" in code,
        )

    best = max(sorted(folder.rglob("*.class")), key=rank, default=folder / "Main")
    return ".".join(best.relative_to(folder).with_suffix("").parts)


def mentioned(text: str) -> Iterator[str]:
    """A class needs no import from its own package, so any name may be a file."""
    code = re.sub(_NOT_CODE, " ", text)
    declared = set(re.findall(r"\b(?:class|enum|interface|record)\s+([\w$]+)", code))
    yield from (
        f"{name}.java"
        for name in sorted(set(re.findall(r"[\w$]+", code)) - declared)
        if not name[0].islower()
    )
    top = "../" * len(re.findall(r"[^.]+", _package(text)))
    for name in re.findall(r"\bimport\s+(?!javax?\.)([\w.$]+)\s*;", code):
        yield f"{top}{name.replace('.', '/')}.java"


LANGUAGE = Language(
    names=("java",),
    extensions=(".java",),
    build=JavaBuild,
    needs=Needs(
        tools=(installation.JAVAC,),
        reads=("/etc/java*", "/etc/crypto-policies", "/usr/share/javazi*", "/usr/share/zoneinfo"),
        calls=("socketpair",),
    ),
    companions=mentioned,
    least="public class Main { public static void main(String[] words) {} }",
    out_of_memory="OutOfMemoryError",
    time=(2, 1),
    memory=(2, 16),
    habits=Habits(prompt=r'\.print\("([^"\\\n]+)"\);[^;]{0,80}\.(?:next\w*|readLine)\('),
)
