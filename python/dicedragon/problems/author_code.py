"""Runs a folder's problem.py, unconfined and with the current user's rights."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from ..translation import translate
from .validation import ProblemError, describe_error

FILE_NAME = "problem.py"
MODULE_NAME = "_dicedragon_problem"


def run_author_code(folder: Path) -> object:
    """Run a folder's problem.py, and return the value that it assigns to `problem`, if any."""
    path = folder / FILE_NAME
    content, module = path.read_bytes(), ModuleType(MODULE_NAME)
    vars(module).update(__file__=str(path), print=_print_to_stderr)
    try:
        with _importing_from(folder):
            sys.modules[MODULE_NAME] = module  # A dataclass looks for its module there.
            exec(compile(content, path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        message = translate("faulty-code-fails", file=str(path), error=describe_error(error))
        raise ProblemError(message) from error
    return vars(module).get("problem")


def _print_to_stderr(*values: object, **options: Any) -> None:
    """Stand in for an author's `print`, which would spoil a command's JSON or answer on stdout.

    Redirecting stdout would not do, since the code runs on any thread while others print.
    """
    print(*values, **{"file": sys.stderr, **options})


@contextlib.contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """Let code import the files beside it, and forget them afterwards.

    Two problems may each have a helper of one name, and an author may edit one between two checks.
    """
    modules_before, bytecode_setting = set(sys.modules), sys.dont_write_bytecode
    sys.path.insert(0, str(folder))
    sys.dont_write_bytecode = True
    try:
        yield
    finally:
        sys.dont_write_bytecode = bytecode_setting
        sys.path.remove(str(folder))
        sys.path_importer_cache.pop(str(folder), None)
        for name in set(sys.modules) - modules_before:
            local_path = folder / name.partition(".")[0]
            is_local = local_path.is_dir() or local_path.with_suffix(".py").is_file()
            if is_local or name == MODULE_NAME:
                del sys.modules[name]
