"""Simulate, draw and check solutions to BOJ 14499 (rolling a die) and BOJ 15685 (dragon curves)."""

# The same class as in collections.abc, which would double the time of this import.
from _collections_abc import Sequence as _Sequence

from . import _native
from ._native import (
    Board,
    Case,
    Dice,
    DragonCurve,
    DragonGrid,
    InputError,
    Step,
    Trace,
    __version__,
    generate,
    samples,
    set_locale,
    solve,
    suite,
)

__all__ = [
    "Board",
    "Bounds",
    "Case",
    "Dice",
    "Direction",
    "DragonCurve",
    "DragonGrid",
    "Gradebook",
    "InputError",
    "Problem",
    "Report",
    "Step",
    "Trace",
    "__version__",
    "check",
    "generate",
    "grade",
    "read_cases",
    "samples",
    "set_locale",
    "solve",
    "suite",
]

_Sequence.register(DragonCurve)
_Sequence.register(Trace)

TYPE_CHECKING = False  # Type checkers take it for the one in `typing`, which is slow to import.
if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

    from ._native import Bounds
    from .checking import Report, check
    from .course import Gradebook, grade
    from .direction import Direction
    from .problems import Problem
    from .problems.case_files import read_cases
else:
    # The module of each name that is imported only on first use.
    _LAZY_MODULES = {
        "Direction": "direction",
        "Gradebook": "course",
        "Problem": "problems",
        "Report": "checking",
        "check": "checking",
        "grade": "course",
        "read_cases": "problems.case_files",
    }

    def __getattr__(name: str) -> object:
        """Load the slower parts on first use."""
        if name == "Bounds":
            return _native.bounds_class()
        if name not in _LAZY_MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from importlib import import_module

        value = getattr(import_module(f".{_LAZY_MODULES[name]}", __name__), name)
        globals()[name] = value  # A loop that names `dd.Direction.E` must not come here each time.
        return value

    def __dir__() -> list[str]:
        return __all__


def load_ipython_extension(shell: "InteractiveShell") -> None:
    """Called by `%load_ext dicedragon`, to add the `%%check` cell magic."""
    from .magic import check_cell

    shell.register_magic_function(check_cell, "cell", "check")
