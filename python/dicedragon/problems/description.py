"""What is known of a problem besides its code: its name, limits, statement and fixed cases."""

from __future__ import annotations

import math
import numbers
import re
import unicodedata
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from .._native import BuiltInInfo
from ..translation import translate

DEFAULT_SECONDS, DEFAULT_MEGABYTES = 2.0, 512.0
"""The limits of a problem that states none, which are the commonest on Baekjoon Online Judge."""
MAX_NAME_LENGTH = 60
"""A name must leave room in the names of the files that are made from it."""
PUBLIC_WORD = "sample"
SECRET_FOLDER = "secret"

_NAME_PATTERN = r"\w[\w.+-]*"
"""A name is also that of files and columns, so it has no character that is special in a path."""


class Description(NamedTuple):
    """What an author has given. `ProblemFacts` fills in the defaults."""

    name: str
    like: str | None = None
    """The built-in problem whose inputs it has."""
    time_limit: float | None = None
    memory_limit: float | None = None
    title: str | None = None
    statements: Mapping[str, str] = MappingProxyType({})
    """The statement in Markdown, by locale."""


class FixedCase(NamedTuple):
    """A case as it is written down, before its input is parsed or its answer is confirmed."""

    name: str
    input: str
    answer: str | None
    is_public: bool
    input_file: str = ""
    answer_file: str = ""


def is_sample(case_name: str) -> bool:
    """Return whether a fixed case's path makes it public. None in a folder `secret` is."""
    path = case_name.lower()
    return PUBLIC_WORD in path and SECRET_FOLDER not in path.split("/")[:-1]


def title_of(statement: str) -> str | None:
    """Return the heading that a statement opens with, if it does."""
    heading = re.match(r"\s*# +(.+)", statement)
    return heading[1].strip() if heading else None


def is_built_in_name(name: str) -> bool:
    return any(name.lower() in (known.name, str(known.number)) for known in BuiltInInfo.all())


def composed(name: str) -> str:
    """Join the accents and Hangul of a name, which macOS may keep apart in that of a folder."""
    return unicodedata.normalize("NFC", name)


def validate_name(name: str) -> str:
    """Return the name that an author gave. Raises unless it is one word, and not taken."""
    if not isinstance(name, str):
        raise TypeError(f"the name is a {type(name).__name__}, but must be a str")
    name = composed(name)
    if not re.fullmatch(_NAME_PATTERN, name) or len(name) > MAX_NAME_LENGTH:
        found = repr(name[:MAX_NAME_LENGTH])
        raise ValueError(translate("problem-bad-name", found=found, most=MAX_NAME_LENGTH))
    if is_built_in_name(name):
        raise ValueError(translate("problem-name-taken", name=name))
    return name


def name_from(text: str) -> str:
    """Return the valid name that is nearest to a text, such as the name of a folder."""
    name = "-".join(re.findall(_NAME_PATTERN, composed(text)))[:MAX_NAME_LENGTH] or "problem"
    return f"{name}-tests" if is_built_in_name(name) else name


def validate_limit(name: str, value: float | None) -> float | None:
    """Return a user's limit as a float. Raises unless it is None or a positive number."""
    if value is None:
        return None
    message = translate("error-not-positive", name=name, found=repr(value))
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(message)
    if not 0 < value < math.inf:
        raise ValueError(message)
    return float(value)
