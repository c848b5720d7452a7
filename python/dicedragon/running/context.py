"""What the surroundings impose on a program's runs, as opposed to the `Options` that a user
chose."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from .parallel import IsCancelled, core_count, never_cancelled

if TYPE_CHECKING:
    from .sandboxes.factory import SharedTools


@dataclass(frozen=True)
class RunContext:
    """The defaults suit one check of one's own program. Grading a class sets the rest."""

    jobs: int = field(default_factory=core_count)
    """How many cases may run at once."""
    confined: bool = True
    secret_paths: Sequence[Path] = ()
    """What a program must not read, even if it lies among the system's tools."""
    max_megabytes: float = math.inf
    """Lowers the judge's memory limit on a machine that has less to give."""
    is_cancelled: IsCancelled = never_cancelled
    shared_tools: SharedTools | None = None
    """Keeps compilers running from one program to the next."""
