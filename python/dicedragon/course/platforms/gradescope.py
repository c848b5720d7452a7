"""Gradescope, whose download holds `submission_<id>/`, and the submitters in a YAML file."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..._native.files import decode, yaml_scalars
from ...translation import translate
from ..downloads.entries import Entry, TopLevel
from ..downloads.submission import Student
from .base import Attribution, Attributions, Platform

METADATA = "submission_metadata.yml"
MAX_METADATA_BYTES = 128 << 20
"""The file repeats every attempt's autograder output, so a large class's has tens of megabytes."""


class _Submitter(NamedTuple):
    """Where the metadata lists a person."""

    folder: str
    place: str


class Gradescope(Platform):
    name = "gradescope"
    pattern = re.compile(r"submission_(?P<id>\d{1,18})")
    has_every_attempt = True

    def attribute(self, match: re.Match[str], entries: list[Entry]) -> Attribution:
        return Attribution(self.make_student(match[0], match["id"]), version=int(match["id"]))

    def attribute_all(self, level: TopLevel) -> Attributions:
        """Give each folder to all its submitters. One that the metadata lacks keeps its name."""
        attributions = super().attribute_all(level)
        if METADATA not in level:
            return attributions
        named: Attributions = {METADATA: []}
        for (folder, place), fields in _read_submitters(level[METADATA][0]).items():
            if match := self.pattern.fullmatch(folder):
                student = Student(
                    name=fields.get(":name") or folder,
                    id=fields.get(":sid") or match["id"],
                    platform=self.name,
                    # A resubmission gets a new folder, so that is the last resort.
                    key=fields.get(":email") or fields.get(":sid") or f"{folder}/{place}",
                )
                named.setdefault(folder, []).append(Attribution(student, version=int(match["id"])))
        return attributions | named


def _read_submitters(metadata: Entry) -> dict[_Submitter, dict[str, str]]:
    """Return the fields, such as `:name`, of each person who handed something in."""
    text = decode(metadata.read_whole(MAX_METADATA_BYTES))
    try:
        scalars = yaml_scalars(text, ":submitters")
    except ValueError as error:
        message = translate("download-unreadable", file=METADATA, reason=str(error))
        raise ValueError(message) from None
    submitters: dict[_Submitter, dict[str, str]] = {}
    for path, value in scalars:
        match path:
            case [folder, ":submitters", place, key] if value not in ("~", "null"):
                submitters.setdefault(_Submitter(folder, place), {})[key] = value
    return submitters
