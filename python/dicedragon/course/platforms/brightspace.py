"""Brightspace, whose download holds `<user id>-<folder id> - <name> - <date>` for each attempt.

That is a folder's name, or stands before ` - <file>`. The download also has an index.html.
"""

from __future__ import annotations

import re

from ...translation import translate
from ..downloads.entries import Entry, TopLevel
from .base import Attribution, Attributions, Platform

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]


class Brightspace(Platform):
    name = "brightspace"
    pattern = re.compile(
        r"(?P<id>\d+)-\d+ - (?P<name>.{1,200}?) ?- "
        r"(?P<date>[^-]{0,30}?\d{4}(?:-\d\d-\d\d)?[^-]{0,30}?)"
        r"(?: - (?P<file>.+))?",
        re.S,
    )
    has_every_attempt = True

    def attribute_all(self, level: TopLevel) -> Attributions:
        attributions = super().attribute_all(level)
        if "index.html" in level:
            attributions["index.html"] = []
        return attributions

    def attribute(self, match: re.Match[str], entries: list[Entry]) -> Attribution:
        student = self.make_student(match["name"], match["id"])
        return Attribution(student, match["file"] or "", _parse_date(match["date"]))


def _parse_date(date: str) -> int:
    """Turn `Jan 5, 2027 1159 PM`, `5 January 2027 2359` or a Korean date into YYYYMMDDhhmm."""
    date = date.lower()
    numbers = re.findall(r"[0-9]{1,4}", date)
    named_month = next((number for number, name in enumerate(_MONTHS, 1) if name in date), None)
    if named_month and len(numbers) >= 2:
        # The numbers begin with the day and the year. Put them in the order that Korean has.
        numbers[:2] = [numbers[1], str(named_month), numbers[0]]
    if len(numbers) < 4 or len(numbers[0]) != 4:
        raise ValueError(translate("layout-no-date", date=date))
    year, month, day = map(int, numbers[:3])
    hour, minute = divmod(int("".join(numbers[3:5])), 100)
    if re.search(r"p\.?m\b|오후", date):
        hour = hour % 12 + 12
    elif re.search(r"a\.?m\b|오전", date):
        hour %= 12
    return int(f"{year}{month:02}{day:02}{hour:02}{minute:02}")
