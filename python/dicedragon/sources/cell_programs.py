"""The programs that a notebook's plain cells can make.

Real notebooks hold notes in code cells, a draft before the final version, and several problems. So
beside all the cells together, each cell is a candidate, and so is each run of cells that starts by
reading the input.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator

from . import statements
from .source import FUNCTION_LANGUAGE, NOT_RUN_PREFIX, Source

MAX_CELLS = 60
"""How many of the last cells may start a candidate. Each is compared with all that precede it."""

READING_NAMES = {"input", "stdin", "readline", "open"}
"""The names by which Python code reads its input."""


def join_cells(cells: list[Source]) -> Source:
    origins = tuple(origin for cell in cells for origin in cell.origins)
    return Source("", "".join(cell.text for cell in cells), FUNCTION_LANGUAGE, origins=origins)


def partial_programs(cells: list[Source]) -> Iterator[Source]:
    """Yield the candidates that leave some cells out, the later ones first."""
    parsed = {cell: statements.parse(cell.text) for cell in cells}
    code = [cell for cell in cells if parsed[cell]]
    end_of_run = len(code)
    for index in reversed(range(len(code))[-MAX_CELLS:]):
        earlier, own = code[:index], parsed[code[index]]
        parts = [[code[index]]]
        if _mentions_input(own):
            parts.insert(0, code[index:end_of_run])
            end_of_run = index
        for part in parts:
            program = _with_dependencies(part, earlier, parsed)
            # A part that cannot read is no solution, and would use up one of the few that are run.
            if _mentions_input(statements.parse(program.text)):
                yield program


def _mentions_input(code: list[ast.stmt]) -> bool:
    nodes = (node for statement in code for node in ast.walk(statement))
    names = {getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes}
    return not names.isdisjoint(READING_NAMES)


def _with_dependencies(
    chosen: list[Source], earlier: list[Source], parsed: dict[Source, list[ast.stmt]]
) -> Source:
    """Join the chosen cells, after the earlier statements that define the names they need."""
    own = [statement for cell in chosen for statement in parsed[cell]]
    others = [statement for cell in earlier for statement in parsed[cell]]
    needed = set(statements.dependencies(own, others, statements.defined_names(own)))
    parts = []
    for cell in earlier:
        kept_lines = {
            line
            for statement in needed.intersection(parsed[cell])
            for line in statements.lines_of(statement)
        }
        if kept_lines:
            lines = enumerate(cell.text.removesuffix("\n").split("\n"), 1)
            text = "".join(
                f"{line}\n" if number in kept_lines else f"{NOT_RUN_PREFIX}{line}\n"
                for number, line in lines
            )
            parts.append(cell._replace(text=text))
    return join_cells([*parts, *chosen])
