"""PrairieLearn, whose download holds a file for each answer to each question of an assessment.

A name is `<email>_<instance>_<question>_<variant>_<number>_<submission id>_<file>`.
"""

from __future__ import annotations

import re
from collections import defaultdict

from ..downloads.entries import Entry, TopLevel
from ..downloads.submission import Student
from .base import Attribution, Attributions, Platform


class PrairieLearn(Platform):
    name = "prairielearn"
    pattern = re.compile(
        r"(?P<email>[^@\s/]+@[^@\s_/]+)_\d{1,6}_(?P<question>\S+?)_\d{1,6}_\d{1,6}_"
        r"(?P<version>\d{1,18})_(?P<file>.+)",
        re.S,
    )
    is_flat = True
    has_every_attempt = True

    def is_one_name(self, path: str) -> bool:
        """Recognise a name whose question holds slashes, which make folders in the zip."""
        return bool(self.pattern.fullmatch(path))

    def attribute(self, match: re.Match[str], entries: list[Entry]) -> Attribution:
        file = f"{match['question'].replace('/', '-')}/{match['file']}"
        return Attribution(self.make_student("", match["email"]), file, int(match["version"]))

    def attribute_all(self, level: TopLevel) -> Attributions:
        """Make an attempt of all a student's answers as they stood after each submission.

        Each question has a folder in it. So an answer to one question never replaces another's.
        """
        owners = {top: owner for top, (owner,) in super().attribute_all(level).items()}
        versions: dict[Student, dict[int, str]] = defaultdict(dict)
        for owner in owners.values():
            versions[owner.student][owner.version or 0] = _question_of(owner)

        attributions: Attributions = {}
        for top, owner in owners.items():
            questions = versions[owner.student]
            attributions[top] = [owner]
            for later in sorted(each for each in questions if each > (owner.version or 0)):
                if questions[later] == _question_of(owner):
                    break
                attributions[top].append(owner._replace(version=later))
        return attributions


def _question_of(owner: Attribution) -> str:
    return owner.file.partition("/")[0]
