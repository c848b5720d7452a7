"""Blackboard: `<assignment>_<user>_attempt_<time>_<file>`, and a .txt receipt for each attempt."""

from __future__ import annotations

import contextlib
import re

from ..._native.files import decode
from ..download import Entry
from .base import Claim, Claims, Platform, Student, Tops


class Blackboard(Platform):
    name = "blackboard"
    pattern = re.compile(
        r"(?P<owner>.+?_.+?)_(?:attempt|시도)_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)",
        re.S,
    )
    is_flat = has_every_attempt = True

    def claims(self, tops: Tops) -> Claims:
        claims = super().claims(tops)
        receipts = {it.student.key: it.student for (it,) in claims.values() if it.file is None}
        return {
            name: [claim._replace(student=receipts.get(claim.student.key, claim.student))]
            for name, (claim,) in claims.items()
        }

    def claim(self, match: re.Match[str], entries: list[Entry]) -> list[Claim]:
        # Both the assignment and the user may hold underscores: only a receipt tells them apart.
        owner = match["owner"]
        name = user = owner.rpartition("_")[2]
        if match["file"] is None:
            with contextlib.suppress(ValueError):
                line = re.split("[\r\n]", decode(entries[0].start(4096)))[0].strip()
                named = re.fullmatch(r"[^:]+: *(.+) \((.+)\)", line[:300])
                if named and owner.endswith(f"_{named[2]}"):
                    name, user = named.groups()
        student = Student(name, user, self.name, owner)
        return [Claim(student, match["file"], int(match["time"].replace("-", "")))]
