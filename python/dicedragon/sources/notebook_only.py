"""Taking out of a notebook's Python what only works in a notebook. No line changes its number."""

from __future__ import annotations

import ast
import builtins
import re

from . import statements

_NOTEBOOK_PACKAGES = ("dicedragon", "google", "IPython")
"""The packages that a notebook uses around its solution, and that a judge does not have."""
_NOTEBOOK_BUILTINS = frozenset({"get_ipython", "display"})
_COLAB_DRIVE = "/content/"
_LINE_MAGIC = re.compile(r"(?m)^(?P<indent>[ \t]*)(%[a-z_]{2,}\b|!(?!=)).*")


def without_line_magics(cell: str) -> str:
    """Blank the lines such as `%time` and `!pip`. Within a block, `pass` keeps it from emptying."""
    return _LINE_MAGIC.sub(lambda line: line["indent"] and f"{line['indent']}pass", cell)


def without_notebook_statements(text: str) -> str:
    """Blank the statements that import a notebook's packages, use them, or use a mounted drive."""
    unavailable = set(_NOTEBOOK_BUILTINS)
    available = set(dir(builtins)) - unavailable
    kept: list[tuple[int, ast.stmt]] = []
    changed_lines: set[int] = set()
    for statement in statements.parse(text):
        bound, remainder = statements.bound_names(statement), [statement]
        if _needs_a_notebook(statement, unavailable - bound):
            changed_lines.update(statements.lines_of(statement))
            unavailable |= bound - available
            remainder = _other_imports(statement)
        available.update(name for part in remainder for name in statements.bound_names(part))
        unavailable -= available
        kept += [(statement.lineno, part) for part in remainder]

    lines = text.split("\n")
    # A statement that shares its line with a blanked one has to be written again.
    for line in changed_lines:
        lines[line - 1] = "; ".join(ast.unparse(part) for start, part in kept if start == line)
    return "\n".join(lines)


def _needs_a_notebook(statement: ast.stmt, unavailable: set[str]) -> bool:
    """Return whether a statement would fail on a judge. A `def` or a `class` never does."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return False
    for node in ast.walk(statement):
        match node:
            case ast.Import(names=names) if any(_is_notebook_package(it.name) for it in names):
                return True
            case ast.ImportFrom(module=module) if _is_notebook_package(module or ""):
                return True
            case ast.Name(id=name) if name in unavailable:
                return True
            case ast.Constant(value=str(text)) if _COLAB_DRIVE in text:
                return True
    return False


def _other_imports(statement: ast.stmt) -> list[ast.stmt]:
    """Return what must stay of a statement such as `import dicedragon, os`."""
    names = statement.names if isinstance(statement, ast.Import) else []
    return [ast.Import([alias]) for alias in names if not _is_notebook_package(alias.name)]


def _is_notebook_package(module: str) -> bool:
    return module.partition(".")[0] in _NOTEBOOK_PACKAGES
