"""Blackboard, whose download holds `<assignment>_<user>_attempt_<time>_<file>`.

Each attempt also has a receipt: a .txt file of the same stem, whose first line names the student.
"""

from __future__ import annotations

import re

from ..._native.files import decode
from ..downloads.entries import Entry, TopLevel
from ..downloads.submission import Student
from .base import Attribution, Attributions, Platform

_RECEIPT_BYTES_READ = 4096
"""Only a receipt's first line is needed, but more text makes its encoding easier to guess."""
_MAX_NAME_LINE = 300
"""No real name is longer, and the limit keeps the pattern's search short."""


class Blackboard(Platform):
    name = "blackboard"
    pattern = re.compile(
        r"(?P<owner>.+?_.+?)_(?:attempt|시도)_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)",
        re.S,
    )
    is_flat = True
    has_every_attempt = True

    def attribute_all(self, level: TopLevel) -> Attributions:
        """Give every file the student that its receipt names."""
        owners = {name: owner for name, (owner,) in super().attribute_all(level).items()}
        named = {owner.student.key: owner.student for owner in owners.values() if owner.is_receipt}
        return {
            name: [owner._replace(student=named.get(owner.student.key, owner.student))]
            for name, owner in owners.items()
        }

    def attribute(self, match: re.Match[str], entries: list[Entry]) -> Attribution:
        # Both the assignment and the user may hold underscores: only a receipt tells them apart.
        owner, is_receipt = match["owner"], match["file"] is None
        name = user = owner.rpartition("_")[2]
        if is_receipt:
            named = re.fullmatch(r"[^:]+: *(?P<name>.+) \((?P<user>.+)\)", _first_line(entries[0]))
            if named and owner.endswith(f"_{named['user']}"):
                name, user = named["name"], named["user"]
        student = Student(name, user, self.name, key=owner)
        version = int(match["time"].replace("-", ""))
        return Attribution(student, match["file"] or "", version, is_receipt=is_receipt)


def _first_line(receipt: Entry) -> str:
    try:
        text = decode(receipt.read_start(_RECEIPT_BYTES_READ))
    except ValueError:
        return ""
    return re.split("[\r\n]", text)[0].strip()[:_MAX_NAME_LINE]
