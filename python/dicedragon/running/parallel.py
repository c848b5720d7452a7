"""Doing work on several cores while taking its results in order. This runs cases and students."""

from __future__ import annotations

import math
import os
import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

Item = TypeVar("Item")
Done = TypeVar("Done")

IsCancelled = Callable[[], bool]
"""Work asks this now and then, and ends in `CancelledError` once it returns True."""

GRACE_SECONDS = 0.1
"""Time for work that is no longer wanted to end by itself, since a host dies with a run that is
cut short, and takes longer than this to start again."""
WAKE_SECONDS = 0.1
"""How often the waiting thread wakes. Windows hears no Ctrl-C in a wait without end."""


def never_cancelled() -> bool:
    return False


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_order(
    work: Callable[[Item, IsCancelled], Done],
    items: Sequence[Item],
    jobs: int,
    is_cancelled: IsCancelled = never_cancelled,
) -> Generator[Done, None, None]:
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
