"""Finding the students whose programs are the same but for names, comments and layout."""

from __future__ import annotations

import functools
import itertools
from collections import Counter, defaultdict

from ..._native.syntax import fingerprint
from ...sources import Source
from ...translation import listed
from .records import Standing

MAX_NAMED = 20
"""How many students one row names. Naming all would make a class of copies quadratic in size."""

Fingerprints = tuple[str, ...]
"""A program's fingerprints: one for each of its files that has any code in it."""


def list_copies(standings: list[Standing]) -> list[str]:
    """List, for each student, the others who have the same program, as the text of a cell."""
    take_fingerprints = functools.cache(_take_fingerprints)
    keys = [take_fingerprints(standing.outcome.solution) for standing in standings]
    groups: dict[Fingerprints, list[Standing]] = defaultdict(list)
    for standing, key in zip(standings, keys, strict=True):
        if key:
            groups[key].append(standing)
    name_counts = Counter(standing.student.name for standing in standings)

    def label(standing: Standing) -> str:
        name, id = standing.student.name, standing.student.id
        return f"{name} ({id})" if name_counts[name] > 1 and id else name

    def list_others(own: Standing, key: Fingerprints) -> str:
        # Partners share one submission, and that is no copy.
        others = (each for each in groups[key] if each.attempt.origin != own.attempt.origin)
        return listed(list(map(label, itertools.islice(others, MAX_NAMED + 1))), MAX_NAMED, "; ")

    return list(map(list_others, standings, keys))


def _take_fingerprints(source: Source | None) -> Fingerprints:
    if source is None:
        return ()
    texts = [source.text, *(text for _, text in source.companions)]
    fingerprints = (fingerprint(source.language, text) for text in texts)
    return tuple(each for each in fingerprints if each.strip())
