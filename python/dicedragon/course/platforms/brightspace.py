"""Brightspace: `<user id>-<folder id> - <name> - <date>` for each attempt, as a folder or before
` - <file>`, and an index.html."""

from __future__ import annotations

import re

from ...translation import translate
from ..download import Entry
from .base import Claim, Claims, Platform, Tops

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

    def claims(self, tops: Tops) -> Claims:
        return super().claims(tops) | {name: [] for name in tops if name == "index.html"}

    def claim(self, match: re.Match[str], entries: list[Entry]) -> list[Claim]:
        student = self.student(match["name"], match["id"])
        return [Claim(student, match["file"] or "", _minute(match["date"]))]


def _minute(date: str) -> int:
    """The digits YYYYMMDDhhmm, from `Jan 5, 2027 1159 PM`, `5 January 2027 2359` or Korean."""
    date = date.lower()
    numbers = re.findall(r"[0-9]{1,4}", date)
    month = next((i for i, name in enumerate(_MONTHS, 1) if name in date), None)
    if month and len(numbers) >= 2:
        numbers[:2] = [numbers[1], str(month), numbers[0]]
    if len(numbers) < 4 or len(numbers[0]) != 4:
        raise ValueError(translate("layout-no-date", date=date))
    year, month, day = map(int, numbers[:3])
    hour, minute = divmod(int("".join(numbers[3:5])), 100)
    if half := re.search(r"([ap])\.?m\b|오(전|후)", date):
        hour = hour % 12 + 12 * (half[1] == "p" or half[2] == "후")
    return int(f"{year}{month:02}{day:02}{hour:02}{minute:02}")
