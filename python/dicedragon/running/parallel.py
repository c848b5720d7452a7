"""Running cases, or grading students, on several cores while taking the results in order."""

from __future__ import annotations

import math
import os
import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

Item = TypeVar("Item")
Output = TypeVar("Output")

IsCancelled = Callable[[], bool]
"""Work asks this now and then, and ends in `CancelledError` once it returns True."""

GRACE_SECONDS = 0.1
"""How long unwanted work may go on before it is cancelled. Cancelling a run kills its host, which
takes longer than this to start again."""
WAKE_SECONDS = 0.1
"""How often the waiting thread wakes. On Windows, Ctrl-C cannot interrupt an untimed wait."""


def never_cancelled() -> bool:
    return False


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_order(
    work: Callable[[Item, IsCancelled], Output],
    items: Sequence[Item],
    jobs: int,
    is_cancelled: IsCancelled = never_cancelled,
) -> Generator[Output, None, None]:
    """Yield the work's result for each item. Closing the generator cancels what is left."""
    if jobs == 1 or len(items) == 1:
        yield from (work(item, is_cancelled) for item in items)
        return
    unwanted_from = math.inf

    def is_unwanted() -> bool:
        return time.monotonic() > unwanted_from or is_cancelled()

    pool = ThreadPoolExecutor(jobs)
    try:
        for future in [pool.submit(work, item, is_unwanted) for item in items]:
            while not future.done():
                wait([future], WAKE_SECONDS)
            yield future.result()
    finally:
        unwanted_from = time.monotonic() + GRACE_SECONDS
        pool.shutdown(cancel_futures=True)
