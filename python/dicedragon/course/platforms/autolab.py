"""Autolab, whose download holds `<email>_<version>_<file>` for each attempt."""

from __future__ import annotations

import re

from ..downloads.entries import Entry
from .base import Attribution, Platform


class Autolab(Platform):
    name = "autolab"
    pattern = re.compile(r"(?P<email>[^@\s]+@[^@\s_]+)_(?P<version>\d{1,6})_(?P<file>.+)", re.S)
    is_flat = True
    has_every_attempt = True

    def attribute(self, match: re.Match[str], entries: list[Entry]) -> Attribution:
        student = self.make_student("", match["email"])
        return Attribution(student, match["file"], int(match["version"]))
