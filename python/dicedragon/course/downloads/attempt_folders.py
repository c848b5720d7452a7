"""Attempts that lie in dated or numbered folders within a student's, as VPL and Submitty keep them.

`layout` splits such a student's folder into a submission for each. Were they left together, an old
attempt that passes would be taken for the solution, though the newest one fails.
"""

from __future__ import annotations

import re

from .entries import TopLevel, is_folder
from .names import find_programs

_NUMBER = re.compile(r"[1-9]\d{0,2}")
"""An attempt's number. A longer one is a problem's or a student's, and 01 is an exercise's."""
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?P<time>[-_ T]\d\d(?:[-_:.]\d\d){1,2})?")
_TIMESTAMP_DIGITS = len("YYYYMMDDhhmmss")


def find_attempt_folders(inside: TopLevel) -> dict[str, int]:
    """Number each attempt folder of a student. There are none if a program lies elsewhere."""
    folders = [name for name in inside if is_folder(inside[name])]
    numbered = {name: int(name) for name in folders if _NUMBER.fullmatch(name)}
    dated = {name: _parse_timestamp(name) for name in folders if _DATE.fullmatch(name)}
    versions = dated or numbered
    return versions if set(find_programs(inside)) <= set(versions) else {}


def has_time_of_day(name: str) -> bool:
    """Return whether a name is a date with a time, which can only be that of an attempt."""
    date = _DATE.fullmatch(name)
    return bool(date and date["time"])


def _parse_timestamp(name: str) -> int:
    return int(re.sub(r"\D", "", name).ljust(_TIMESTAMP_DIGITS, "0"))
