"""Gradescope: `submission_<id>/`, with the submitters in submission_metadata.yml."""

from __future__ import annotations

import re

from ..._native.files import decode, yaml_scalars
from ...translation import translate
from ..download import Entry
from .base import Claim, Claims, Platform, Student, Tops

METADATA = "submission_metadata.yml"
LARGEST_METADATA = 128 << 20


class Gradescope(Platform):
    name = "gradescope"
    pattern = re.compile(r"submission_(\d{1,18})")
    has_every_attempt = True

    def claim(self, match: re.Match[str], entries: list[Entry]) -> list[Claim]:
        return [Claim(self.student(match[0], match[1]), version=int(match[1]))]

    def claims(self, tops: Tops) -> Claims:
        claims = super().claims(tops)
        if METADATA not in tops:
            return claims
        named: Claims = {METADATA: []}
        for (folder, index), facts in _submitters(tops[METADATA][0]).items():
            if match := self.pattern.fullmatch(folder):
                # A resubmission has a new number, so that is the last resort.
                key = facts.get(":email") or facts.get(":sid") or f"{folder}/{index}"
                name, id = facts.get(":name") or folder, facts.get(":sid") or match[1]
                claim = Claim(Student(name, id, self.name, key), version=int(match[1]))
                named.setdefault(folder, []).append(claim)
        return claims | named


def _submitters(metadata: Entry) -> dict[tuple[str, str], dict[str, str]]:
    """What is known of each, by their folder and their place in its list."""
    text = decode(metadata.content(LARGEST_METADATA))
    try:
        scalars = yaml_scalars(text, ":submitters")
    except ValueError as error:
        raise ValueError(
            translate("download-unreadable", file=METADATA, reason=str(error))
        ) from None
    people: dict[tuple[str, str], dict[str, str]] = {}
    for path, value in scalars:
        match path:
            case [folder, ":submitters", index, key] if value not in ("~", "null"):
                people.setdefault((folder, index), {})[key] = value
    return people
