"""Calling a solving function, and writing down what it returns.

A copy of this file runs inside the sandbox, so it imports only the standard library.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Sequence

WRONG_PARAMETERS = "the function's parameters fit no accepted form"
"""What a sandbox prints when it cannot call the function. The checker recognises it."""
RETURNED_NONE = "None\n"
"""The output of a function that returns nothing."""


def find_form(function: Callable[..., object], counts: Sequence[int]) -> int | None:
    """The index of the first of the accepted numbers of arguments that the function takes."""
    try:
        signature = inspect.signature(function)
    except ValueError:  # Some built-in functions do not say.
        return 0
    for form, count in enumerate(counts):
        try:
            signature.bind(*range(count))
        except TypeError:
            continue
        return form
    return None


def output_of(function: Callable[..., object], arguments: Sequence[object]) -> str:
    """Call the function, and return its value as a program would print it."""
    value = function(*arguments)
    if isinstance(value, str):
        return value
    is_numpy_scalar = getattr(value, "ndim", None) == 0
    if isinstance(value, Iterable) and not is_numpy_scalar:
        items = tuple(value)
        return "%s\n" * len(items) % items  # This is twice as quick as a join.
    return f"{value}\n"
