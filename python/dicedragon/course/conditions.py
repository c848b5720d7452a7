"""What a submission runs under, beside the assignment's options."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from .._native import Case, Statement
from ..running import toolchain
from ..running.options import Options
from ..running.program import Program, prepared
from ..running.runner import Cancelled
from ..running.source import Source
from ..running.workshop import Commons
from ..translation import translate


class Conditions(NamedTuple):
    confined: bool
    secret: Sequence[Path] = ()
    cancelled: Cancelled = lambda: False
    most_memory: float = math.inf
    deadline: float = math.inf
    commons: Commons | None = None

    @property
    def time_left(self) -> float:
        return self.deadline - time.monotonic()

    def prepared(
        self, statement: Statement, options: Options, source: Source, cases: list[Case]
    ) -> AbstractContextManager[Program]:
        usual = min(self.most_memory, source.language.limits(statement)[1])
        return prepared(
            statement,
            source,
            cases,
            replace(options, memory_limit=options.memory_limit or usual),
            jobs=1,
            confined=self.confined,
            secret=self.secret,
            cancelled=self.cancelled,
            commons=self.commons,
        )


def require_confinement(secret: Sequence[Path]) -> None:
    """Raises unless submissions can be kept from the solver and from these paths."""
    if (confinement := toolchain.confinement([], secret)) is None:
        raise OSError(translate("course-unconfinable", reason=translate("course-no-confinement")))
    if confinement.exposed is not None:
        reason = translate("course-no-landlock", path=str(confinement.exposed))
        raise OSError(translate("course-unconfinable", reason=reason))
