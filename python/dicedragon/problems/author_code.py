"""Runs a folder's problem.py, unconfined and with the current user's rights."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from ..translation import translate
from .validation import ProblemError, describe_error

FILE_NAME = "problem.py"
MODULE_NAME = "_dicedragon_problem"


def run_author_code(folder: Path) -> object:
    """The value that a folder's problem.py assigns to `problem`, if any."""
    path = folder / FILE_NAME
    content, module = path.read_bytes(), ModuleType(MODULE_NAME)
    module.__file__ = str(path)
    try:
        with _importing_from(folder):
            sys.modules[MODULE_NAME] = module  # A dataclass looks for its module there.
            exec(compile(content, path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        message = translate("faulty-code-fails", file=str(path), error=describe_error(error))
        raise ProblemError(message) from error
    return vars(module).get("problem")


@contextlib.contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """Let code import the files beside it, and forget them afterwards.

    Two problems may each have a helper of one name, and an author may edit one between two checks.
    """
    before, kept_no_bytecode = set(sys.modules), sys.dont_write_bytecode
    sys.path.insert(0, str(folder))
    sys.dont_write_bytecode = True
    try:
        yield
    finally:
        sys.dont_write_bytecode = kept_no_bytecode
        sys.path.remove(str(folder))
        sys.path_importer_cache.pop(str(folder), None)
        for name in set(sys.modules) - before:
            local_path = folder / name.partition(".")[0]
            if (
                name == MODULE_NAME
                or local_path.is_dir()
                or local_path.with_suffix(".py").is_file()
            ):
                del sys.modules[name]
