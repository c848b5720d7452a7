"""The forms in which a function may be written, and the note for one that seems to fit none."""

from __future__ import annotations

from operator import attrgetter

from ...problems import Problem
from ...translation import either, key_of, translate
from ..result import Result
from . import calling

ARGUMENTS_BY_FORM = (attrgetter("args"), attrgetter("_variables"))
"""What gives a case's arguments for each of a problem's `signatures`, in their order."""


def notes_on_forms(problem: Problem, failure: Result | None) -> list[str]:
    """Tell the accepted forms if the function prints, reads stdin, or cannot be called."""
    if failure is None:
        return []
    if failure.output == calling.RETURNED_NONE:
        fault = translate("function-returned-none")
    elif failure.cause.startswith("EOFError"):
        fault = translate("function-reads-stdin")
    elif (
        key_of(failure.cause) == "function-parameters" or calling.WRONG_PARAMETERS in failure.stderr
    ):
        fault = translate("function-not-called")
    else:
        return []
    forms = either([f"f({', '.join(names)})" for names in problem.signatures])
    returns = translate(f"function-returns-{problem.name if problem.is_built_in else 'custom'}")
    note = translate(
        "function-forms", fault=fault, forms=forms, returns=returns, problem=problem.name
    )
    return [note]
