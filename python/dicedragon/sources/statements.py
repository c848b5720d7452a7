"""The top-level statements of a Python text, the names that they set and use, and what they need.

`cell_programs` and `function_source` use these to cut a text down to what a solution depends on.
"""

from __future__ import annotations

import ast
import dis
import functools
import warnings
from collections.abc import Iterator, Sequence
from types import CodeType

_FILE_NAME = "<dicedragon>"
_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


def parse(text: str) -> list[ast.stmt]:
    """Return the statements of a text, or none if it is not Python."""
    # Its author has had its warnings already, and a notebook's stderr must stay empty.
    warnings.filterwarnings("ignore", module=_FILE_NAME)
    try:
        return ast.parse(text, _FILE_NAME).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def lines_of(statement: ast.stmt) -> range:
    """Return the lines of a statement, from 1, with any decorators."""
    first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
    return range(first, (statement.end_lineno or first) + 1)


def dependencies(
    wanted: Sequence[ast.stmt], others: Sequence[ast.stmt], known: set[str]
) -> list[ast.stmt]:
    """Return the statements of `others` that set the globals of `wanted`, directly or not.

    The `known` names are not looked for. `import *` and `from __future__ import annotations` may
    affect any name, so they are always returned.
    """
    bound = {statement: bound_names(statement) for statement in others}
    changed = {statement: _changed_names(statement) for statement in others}
    found = [statement for statement in others if bound[statement] & {"*", "annotations"}]
    queue, known = [*wanted, *found], set(known)
    for reader in queue:
        for name in used_names(reader) - known:
            known.add(name)
            definitions = []
            for statement in reversed(others):
                if name in bound[statement] or name in changed[statement]:
                    definitions.append(statement)
                if name in bound[statement] and not _builds_on(statement, name):
                    # Calls on a module, such as sys.exit(), are not part of making it.
                    definitions = [statement] if isinstance(statement, ast.Import) else definitions
                    found += definitions
                    queue += definitions
                    break
    return found


def defined_names(code: Sequence[ast.stmt]) -> set[str]:
    """Return the global names that some statements give a value without needing an earlier one."""
    defined: set[str] = set()
    inherited: set[str] = set()
    for statement in code:
        inherited |= _read_before_bound(statement) - defined
        defined |= bound_names(statement)
    return defined - inherited


def bound_names(statement: ast.stmt) -> set[str]:
    """Return the global names that a statement assigns, defines or imports."""
    names = set()
    for node in _nodes_in_own_scope(statement):
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                names.add(name)
            case ast.Name(id=name, ctx=ast.Store()):
                names.add(name)
            case ast.alias(name=name, asname=alias):
                names.add(alias or name.partition(".")[0])
    return names


@functools.lru_cache(maxsize=4096)
def used_names(statement: ast.stmt) -> set[str]:
    """Return the global names that a statement reads, at once or when its functions are called."""
    codes, names = [_compile(statement)], set()
    for code in codes:
        codes += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
        steps = dis.get_instructions(code)
        names |= {step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}
    return names


def _read_before_bound(statement: ast.stmt) -> set[str]:
    """Return the global names that a statement reads, as it runs, before it has set them."""
    first_use: dict[str, str] = {}
    for step in _instructions_run_at_once(_compile(statement)):
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME", "STORE_NAME"):
            first_use.setdefault(step.argval, step.opname)
    return {name for name, use in first_use.items() if use != "STORE_NAME"}


def _instructions_run_at_once(code: CodeType) -> Iterator[dis.Instruction]:
    """Yield the instructions of some code and of its comprehensions, but not of its functions."""
    for step in dis.get_instructions(code):
        yield step
        if isinstance(step.argval, CodeType) and step.argval.co_name in _COMPREHENSIONS:
            yield from _instructions_run_at_once(step.argval)


def _compile(statement: ast.stmt) -> CodeType:
    module = ast.Module([statement], [])
    try:
        flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        code: CodeType = compile(module, _FILE_NAME, "exec", flags, dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError):  # A stray `return` parses, for one.
        return compile("", _FILE_NAME, "exec")
    return code


def _changed_names(statement: ast.stmt) -> set[str]:
    """Return the names whose values a statement may change in place."""
    names = set()
    for node in _nodes_in_own_scope(statement):
        match node:
            case (
                ast.Subscript(value=target, ctx=ast.Store())
                | ast.Attribute(value=target, ctx=ast.Store())
                | ast.Expr(value=ast.Call(func=ast.Attribute(value=target)))
            ):
                while isinstance(target, ast.Subscript | ast.Attribute):
                    target = target.value
                if isinstance(target, ast.Name):
                    names.add(target.id)
    return names


def _builds_on(statement: ast.stmt, name: str) -> bool:
    """Return whether a statement needs a name's old value to make the new, as `a = a + 1` does."""
    is_definition = isinstance(statement, ast.FunctionDef | ast.ClassDef)
    return not is_definition and name in used_names(statement)


def _nodes_in_own_scope(statement: ast.stmt) -> Iterator[ast.AST]:
    """Yield a statement's nodes, except inside a function, a class or a comprehension's clause."""
    nodes: list[ast.AST] = [statement]
    for node in nodes:
        yield node
        if not isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Lambda | ast.comprehension):
            nodes += ast.iter_child_nodes(node)
