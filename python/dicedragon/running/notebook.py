"""The programs in a notebook, and the first line of a `%%check` cell."""

from __future__ import annotations

import argparse
import ast
import builtins
import json
import posixpath
import re
from typing import NamedTuple, NoReturn

from .._native import Statement
from ..translation import translate
from . import languages, statements

_CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)")
_TIMING = ("time", "timeit", "capture")
"""The cell magics that hold Python."""
_SURROUNDINGS = ("dicedragon", "google", "IPython")
"""Packages that a notebook uses around its solution, and that a judge does not have."""


class Program(NamedTuple):
    text: str
    origins: tuple[tuple[str, int], ...]
    """The cell of each line, and its number there."""
    language: str = "python"
    function: str | None = None


class _Header(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(translate("notebook-bad-header", fault=message))


def header(line: str) -> argparse.Namespace:
    """What follows `%%check`."""
    parser = _Header(add_help=False)
    parser.add_argument("problem", nargs="?")
    parser.add_argument("--language")
    parser.add_argument("--function")
    parser.add_argument("--time-limit", type=float)
    parser.add_argument("--memory-limit", type=float)
    parser.add_argument("--no-fix", dest="fix", action="store_false")
    parser.add_argument("--no-sanitize", dest="sanitize", action="store_false")
    return parser.parse_args(line.partition("#")[0].split())


def under_header(body: str) -> str:
    """A cell's text with its magic's line left blank, so that lines count as the gutter does."""
    return "\n" + re.sub(r"\A#!.*", "", body)


def programs_in(statement: Statement, name: str, text: str) -> tuple[list[Program], dict[str, str]]:
    """What could be the solution, the likeliest first, and the files that cells write.

    That is the last `%%check` cell for this problem. Without one, it is a file that a cell writes,
    the plain cells together, or a function of theirs that the notebook gives to `check`.
    """
    checked, plain = [], []
    written: dict[str, Program] = {}
    for label, cell in _cells(name, text):
        magic = _CELL_MAGIC.match(cell)
        if magic is None:
            plain.append(_program(label, _without_line_magics(cell)))
            continue
        body = "\n" * magic[0].count("\n") + under_header(cell[magic.end() + 1 :])
        if magic[1] in _TIMING:
            plain.append(_program(label, _without_line_magics(body)))
        elif magic[1] in ("writefile", "file") and (words := magic[2].split()):
            path = posixpath.normpath(words[-1].strip("'\"")).removeprefix("/content/")
            earlier = [written[path]] if path in written and {"-a", "--append"} & {*words} else []
            written.pop(path, None)
            written[path] = _joined([*earlier, _program(label, body)])
        elif magic[1] == "check" and (given := _header_for(statement, magic[2])):
            language = given.language or "python"
            checked.append(
                _program(label, body)._replace(language=language, function=given.function)
            )
    files = {path: program.text for path, program in written.items()}
    if checked:
        return checked[-1:], files
    programs = [
        program._replace(language=known.name)
        for path, program in reversed(written.items())
        if (known := languages.of_file(path))
    ]
    together = _joined(plain)
    problem = rf"""["']?(?:{statement.name}|{statement.number})["']?"""
    named = re.findall(rf"\bcheck\(\s*{problem}\s*,\s*(\w+)\s*[,)]", together.text)
    together = together._replace(text=_without_surroundings(together.text))
    return [*programs, *(together._replace(function=each) for each in named[-1:]), together], files


def fitting(programs: list[Program], language: str | None, function: str | None) -> list[Program]:
    """Those in the language that is asked for, if any are."""
    wanted = languages.named(language) if language else function and languages.PYTHON
    return [each for each in programs if languages.named(each.language) is wanted] or programs


def _cells(name: str, text: str) -> list[tuple[str, str]]:
    try:
        return [
            (
                translate("notebook-cell", number=number),
                re.sub(r"\r\n?", "\n", "".join(cell["source"])),
            )
            for number, cell in enumerate(json.loads(text)["cells"], 1)
            if cell["cell_type"] == "code"
        ]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise ValueError(translate("notebook-unreadable", file=name)) from None


def _header_for(statement: Statement, line: str) -> argparse.Namespace | None:
    """None if the cell is for another problem, or is mistyped and so never ran."""
    try:
        given = header(line)
        languages.named(given.language or "python")
        return given if Statement(given.problem or statement.name).name == statement.name else None
    except ValueError:
        return None


def _program(label: str, text: str) -> Program:
    text = text.removesuffix("\n") + "\n"
    return Program(text, tuple((label, line + 1) for line in range(text.count("\n"))))


def _joined(parts: list[Program]) -> Program:
    origins = tuple(origin for part in parts for origin in part.origins)
    return Program("".join(part.text for part in parts), origins)


def _without_line_magics(cell: str) -> str:
    return re.sub(
        r"(?m)^([ \t]*)(%[a-z_]{2,}\b|!(?!=)).*", lambda it: it[1] and f"{it[1]}pass", cell
    )


def _without_surroundings(text: str) -> str:
    """With the statements blanked that import such a package, use it, or use a mounted drive."""
    lines = text.split("\n")
    absent = {"get_ipython", "display"}
    present = set(dir(builtins)) - absent
    kept, touched = [], set[int]()
    for statement in statements.parsed(text):
        bound, staying = statements.bound(statement), [statement]
        if _is_surrounding(statement, absent - bound):
            touched.update(statements.span(statement))
            absent |= bound - present
            staying = _other_imports(statement)
        present.update(name for each in staying for name in statements.bound(each))
        absent -= present
        kept += [(statement.lineno, each) for each in staying]
    for line in touched:  # What shares a line with one that goes is written anew.
        lines[line - 1] = "; ".join(ast.unparse(each) for start, each in kept if start == line)
    return "\n".join(lines)


def _is_surrounding(statement: ast.stmt, absent: set[str]) -> bool:
    return not isinstance(statement, ast.FunctionDef | ast.ClassDef) and any(
        (isinstance(node, ast.Import) and any(_is_absent(alias.name) for alias in node.names))
        or (isinstance(node, ast.ImportFrom) and _is_absent(node.module or ""))
        or (isinstance(node, ast.Name) and node.id in absent)
        or (isinstance(node, ast.Constant) and "/content/" in str(node.value))
        for node in ast.walk(statement)
    )


def _other_imports(statement: ast.stmt) -> list[ast.stmt]:
    names = statement.names if isinstance(statement, ast.Import) else []
    return [ast.Import([alias]) for alias in names if not _is_absent(alias.name)]


def _is_absent(module: str) -> bool:
    return module.partition(".")[0] in _SURROUNDINGS
