"""The note for a function that seems to be written in none of the accepted forms."""

from __future__ import annotations

from ...problems import Problem
from ...translation import either, key_of, translate
from ..result import Result
from . import calling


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
