"""The programs in a saved notebook, and the files that its cells write."""

from __future__ import annotations

import ast
import contextlib
import json
import posixpath
import re
from typing import NamedTuple

from .._native.syntax import Language
from ..problems import Problem
from ..translation import translate
from . import statements
from .cell_programs import READING_NAMES, join_cells, partial_programs
from .check_magic import parse_header, with_blank_header
from .notebook_only import without_line_magics, without_notebook_statements
from .source import FUNCTION_LANGUAGE, Source, language_of_file

_CELL_MAGIC = re.compile(r"\s*%%(?P<name>\w+)(?P<arguments>.*)")
_MAGICS_OVER_PYTHON = ("time", "timeit", "capture")
_MAGICS_THAT_WRITE = ("writefile", "file")


class Notebook(NamedTuple):
    """What a saved notebook holds that could be run."""

    programs: list[Source]
    """What could be the solution, the likeliest first."""
    files: dict[str, str]
    """The text of each file that a cell writes, by its path."""


class _CheckCell(NamedTuple):
    problem: str | None
    """What follows `%%check`, if the cell names a problem at all."""
    program: Source


def read_notebook(problem: Problem, name: str, text: str) -> Notebook:
    """Find the programs in a notebook's JSON.

    The last `%%check` cell for the problem is the solution. Without one, it may be a file that a
    cell writes, or a program that the plain cells make.
    """
    checked: list[_CheckCell] = []
    plain: list[Source] = []
    written: dict[str, Source] = {}
    for label, cell in _code_cells(name, text):
        magic = _CELL_MAGIC.match(cell)
        if magic is None:
            plain.append(_cell_source(label, without_line_magics(cell)))
            continue
        # Blank lines above the magic are kept, so that line numbers match the cell's.
        body = "\n" * magic[0].count("\n") + with_blank_header(cell[magic.end() + 1 :])
        if magic["name"] in _MAGICS_OVER_PYTHON:
            plain.append(_cell_source(label, without_line_magics(body)))
        elif magic["name"] in _MAGICS_THAT_WRITE:
            _write_file(written, magic["arguments"].split(), _cell_source(label, body))
        elif magic["name"] == "check":
            # A cell with a faulty first line could never have run.
            with contextlib.suppress(ValueError):
                checked.append(_read_check_cell(magic["arguments"], _cell_source(label, body)))

    files = {path: program.text for path, program in written.items()}
    if named := [cell for called, cell in checked if called is None or problem.is_called(called)]:
        return Notebook(named[-1:], files)
    if possible := [cell for called, cell in checked if called and problem.could_be_named(called)]:
        return Notebook(possible[::-1], files)
    programs = [
        program._replace(language=language)
        for path, program in reversed(written.items())
        if (language := language_of_file(path))
    ]
    return Notebook([*programs, *_plain_programs(problem, plain)], files)


def _code_cells(name: str, text: str) -> list[tuple[str, str]]:
    """Return the label and the text of each code cell."""
    try:
        cells = enumerate(json.loads(text)["cells"], 1)
        code = [(n, "".join(cell["source"])) for n, cell in cells if cell["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise ValueError(translate("notebook-unreadable", file=name)) from None
    return [
        (translate("notebook-cell", number=number), re.sub(r"\r\n?", "\n", cell))
        for number, cell in code
    ]


def _cell_source(label: str, text: str) -> Source:
    text = text.removesuffix("\n") + "\n"
    origins = tuple((label, line + 1) for line in range(text.count("\n")))
    return Source(label, text, FUNCTION_LANGUAGE, origins=origins)


def _write_file(written: dict[str, Source], arguments: list[str], cell: Source) -> None:
    """Do what `%%writefile` does. The file that was written last comes last in `written`."""
    if not arguments:
        return
    path = posixpath.normpath(arguments[-1].strip("'\"")).removeprefix("/content/")
    earlier = written.pop(path, None)
    appends = "-a" in arguments or "--append" in arguments
    written[path] = join_cells([earlier, cell]) if earlier and appends else cell


def _read_check_cell(header: str, cell: Source) -> _CheckCell:
    given = parse_header(header)
    language = Language(given.language or FUNCTION_LANGUAGE).name
    return _CheckCell(given.problem, cell._replace(language=language, function=given.function))


def _plain_programs(problem: Problem, cells: list[Source]) -> list[Source]:
    """Return the function that the notebook gives to `check`, all the cells, and parts of them."""
    code = [cell for cell in cells if statements.parse(cell.text)]
    function = _checked_function(problem, join_cells(code).text)
    code = _without_notebook_statements(code)
    programs = [join_cells(code)._replace(function=function)] if function else []
    # A cell that does not parse is a note, unless it reads input: then it is code with a typo.
    broken = [
        cell
        for cell in cells
        if not READING_NAMES.isdisjoint(cell.outline.name_counts())
        and not statements.parse(cell.text)
    ]
    parts = list(partial_programs(code))
    # If only a cell with a typo reads input, that cell is offered, and not the others joined.
    together = [join_cells(code or cells)] if parts or not broken else []
    return [*programs, *together, *parts, *reversed(broken)]


def _without_notebook_statements(cells: list[Source]) -> list[Source]:
    """Blank what needs a notebook in cells that parse. They share names, so are read as one."""
    lines = iter(without_notebook_statements(join_cells(cells).text).split("\n"))
    return [cell._replace(text="".join(f"{next(lines)}\n" for _ in cell.origins)) for cell in cells]


def _checked_function(problem: Problem, text: str) -> str | None:
    """Return the name in the last call of the form `check("dice", name)`."""
    function = None
    for statement in statements.parse(text):
        for node in ast.walk(statement):
            match node:
                case ast.Call(
                    func=ast.Name(id="check") | ast.Attribute(attr="check"),
                    args=[ast.Constant(value=named), ast.Name(id=name), *_],
                ) if problem.is_called(str(named)):
                    function = name
    return function
