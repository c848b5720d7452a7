"""The source of a function of this process, as a file that can be quoted, edited and run confined.

It is the author's script or cells, line for line, with what the function does not need masked as
comments. `running.functions` asks for it once a function has failed.
"""

from __future__ import annotations

import ast
import inspect
import linecache
import os
from collections.abc import Callable
from types import CodeType, FunctionType
from typing import NamedTuple

from . import statements
from .companions import add_companions
from .files import Folder
from .source import FUNCTION_LANGUAGE, MAX_SOURCE_BYTES, NOT_RUN_PREFIX, Source


class FunctionSource(NamedTuple):
    """The source of a function, with the means to find a traceback's lines in it."""

    source: Source
    """Its `function` is None if it is only good for quoting, as for a lambda or a method."""
    lines_before: dict[str, int]
    """How many lines of the source come before each cell, by the cell's text."""

    def line_of(self, file: str, line: int) -> int | None:
        """Return the line of the source that a traceback's file and line stand for, if any."""
        before = self.lines_before.get(_text_of(file).strip())
        return None if before is None else before + line


class _Cell(NamedTuple):
    """A cell that IPython has run. A script is one cell, with no label."""

    label: str
    text: str
    blank_lines: int = 0
    """The blank lines at its top, which IPython drops but Jupyter's line numbers count."""


def find_function_source(function: Callable[..., object]) -> FunctionSource | None:
    """Recover the source of a function, or return None if its text is not to be had."""
    inner = inspect.unwrap(getattr(function, "__func__", function))
    if not isinstance(inner, FunctionType):
        return None
    code = inner.__code__
    text = _text_of(code.co_filename)
    if not text.strip() or len(text) > MAX_SOURCE_BYTES:
        return None
    cells = _cells_run(inner)
    own_cell = next((cell for cell in reversed(cells) if cell.text.strip() == text.strip()), None)
    if own_cell is None:
        own_cell = _Cell("", text)
        cells = [own_cell]
    name = code.co_name if own_cell.label else os.path.basename(code.co_filename)

    cell_of = {statement: cell for cell in cells for statement in statements.parse(cell.text)}
    definitions = [
        statement
        for statement, cell in cell_of.items()
        if cell is own_cell and _is_definition_of(statement, code)
    ]
    if not definitions:
        return _assemble(name, None, {own_cell: set()})
    needed = definitions + statements.dependencies(definitions, list(cell_of), {code.co_name})
    whole = _assemble(name, code.co_name, _unneeded_lines(cell_of, needed))
    folder = Folder(os.curdir if own_cell.label else os.path.dirname(code.co_filename))
    return whole._replace(source=add_companions(whole.source, folder))


def _is_definition_of(statement: ast.stmt, code: CodeType) -> bool:
    is_named_alike = isinstance(statement, ast.FunctionDef) and statement.name == code.co_name
    return is_named_alike and statements.lines_of(statement)[0] == code.co_firstlineno


def _text_of(file: str) -> str:
    return "".join(linecache.getlines(file))


def _cells_run(function: FunctionType) -> list[_Cell]:
    """Return the cells that have been run, if the function was defined in IPython."""
    shell = function.__globals__.get("get_ipython", lambda: None)()
    history = getattr(shell, "history_manager", None)
    if history is None:
        return []
    cells = []
    inputs = zip(history.input_hist_parsed, history.input_hist_raw, strict=False)
    for number, (text, as_typed) in enumerate(inputs):
        leading_space = as_typed.removesuffix(as_typed.lstrip())
        cells.append(_Cell(f"In [{number}]", text, leading_space.count("\n")))
    return cells


def _unneeded_lines(
    cell_of: dict[ast.stmt, _Cell], needed: list[ast.stmt]
) -> dict[_Cell, set[int]]:
    """Map each cell that holds a needed statement, in order, to its other statements' lines."""
    needed_cells = {cell_of[statement] for statement in needed}
    unneeded: dict[_Cell, set[int]] = {}
    for statement, cell in cell_of.items():
        if cell in needed_cells:
            unneeded.setdefault(cell, set()).update(statements.lines_of(statement))
    for statement in needed:
        unneeded[cell_of[statement]].difference_update(statements.lines_of(statement))
    return unneeded


def _assemble(name: str, function: str | None, masked: dict[_Cell, set[int]]) -> FunctionSource:
    """Join some cells into one source, with the given lines of each masked."""
    lines: list[str] = []
    origins, lines_before = [], {}
    for cell, masked_lines in masked.items():
        lines_before[cell.text.strip()] = len(lines)
        for number, line in enumerate(cell.text.removesuffix("\n").split("\n"), 1):
            lines.append(f"{NOT_RUN_PREFIX}{line}\n" if number in masked_lines else f"{line}\n")
            origins.append((cell.label, cell.blank_lines + number))
    source = Source(name, "".join(lines), FUNCTION_LANGUAGE, function, origins=tuple(origins))
    return FunctionSource(source, lines_before)
