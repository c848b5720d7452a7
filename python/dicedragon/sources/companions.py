"""Finding the modules, headers and classes that a source needs among the files around it.

Only those become readable to the program, so a folder's other files stay private.
"""

from __future__ import annotations

import itertools
import posixpath
from collections import Counter
from collections.abc import Iterator

from ..translation import translate
from .files import Files, read_text
from .source import Source, language_of_file, outline_of

MAX_COMPANIONS = 64
"""Far more files than a solution has, and few enough to compile within the limits."""
MAX_FILES_LISTED = 2000
"""How far the search for a definition looks, since a program may lie in a huge folder."""


def add_companions(source: Source, files: Files, folder: str = "") -> Source:
    """Return the source with the files that it needs from `folder` and the folders below it."""
    search = _Search(source, files, folder)
    search.add_imports_of("", source.text)
    search.add_missing_definitions()
    return search.source


class _Search:
    """Gathers the companions of one source. Its paths are relative to the main file's folder."""

    def __init__(self, source: Source, files: Files, folder: str) -> None:
        self.source, self._files, self._folder = source, files, folder
        self._seen = {source.name}

    def add_imports_of(self, importer: str, text: str) -> None:
        """Add what a file imports, and what those import in turn."""
        for imported in outline_of(self.source.language, text).imported_paths():
            beside_importer = posixpath.join(posixpath.dirname(importer), imported)
            for path in map(posixpath.normpath, (beside_importer, imported)):
                is_inside = not path.startswith(("/", "../")) and path.isprintable()
                if is_inside and path not in self._seen:
                    self._seen.add(path)
                    if posixpath.join(self._folder, path) in self._files:
                        self._add(path)

    def add_missing_definitions(self) -> None:
        """Add the files that define what the program declares and uses, as a linker needs them.

        No line of a C or C++ program names such a file, so its definitions have to tell.
        """
        libraries: dict[str, set[str]] | None = None
        while missing := self._missing_symbols():
            if libraries is None:
                libraries = dict(self._libraries())
            path = next((path for path in libraries if libraries[path] & missing), None)
            if path is None:
                return
            del libraries[path]
            if path not in dict(self.source.companions):
                self._add(path)

    def _add(self, path: str) -> None:
        if len(self.source.companions) == MAX_COMPANIONS:
            name = self.source.name
            raise ValueError(translate("source-too-many", file=name, most=MAX_COMPANIONS))
        text = read_text(self._files, posixpath.join(self._folder, path))
        self._seen.add(path)
        self.source = self.source._replace(companions=(*self.source.companions, (path, text)))
        self.add_imports_of(path, text)

    def _missing_symbols(self) -> set[str]:
        """Return the names that are declared and used, but never defined."""
        outlines = self.source.outlines
        declared = Counter(name for outline in outlines for name in outline.declared_symbols())
        for outline in outlines:
            for name in outline.defined_symbols():
                declared.pop(name, None)
        if not declared:
            return set()
        written = sum((Counter(outline.name_counts()) for outline in outlines), Counter[str]())
        return {name for name, declarations in declared.items() if written[name] > declarations}

    def _libraries(self) -> Iterator[tuple[str, set[str]]]:
        """Yield each file in the program's language that has no `main`, with what it defines.

        Shorter paths come first, so that `dice.cpp` is preferred to `dice_old.cpp`.
        """
        prefix, language = posixpath.join(self._folder, ""), self.source.language
        paths = (path for path in self._files if path.startswith(prefix))
        for path in sorted(itertools.islice(paths, MAX_FILES_LISTED), key=len):
            if language_of_file(path) != language:
                continue
            try:
                outline = outline_of(language, read_text(self._files, path))
            except (ValueError, OSError):  # An unrelated file must not stop the check.
                continue
            if not outline.has_main():
                yield path.removeprefix(prefix), set(outline.defined_symbols())
