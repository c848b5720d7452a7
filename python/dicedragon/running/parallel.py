"""Running cases, or grading students, on several cores while taking the results in order.

`concurrent.futures` is not used, since it imports `logging`, which would delay every check.
"""

from __future__ import annotations

import collections
import contextlib
import math
import os
import queue
import threading
import time
from collections.abc import Callable, Generator, Sequence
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

    waiting = collections.deque(enumerate(items))
    outputs: dict[int, Output] = {}
    errors: dict[int, BaseException] = {}
    finished: queue.SimpleQueue[int] = queue.SimpleQueue()

    def work_until_none_waits() -> None:
        while True:
            try:
                place, item = waiting.popleft()
            except IndexError:
                return
            try:
                outputs[place] = work(item, is_unwanted)
            except BaseException as error:
                errors[place] = error
            finished.put(place)

    threads = []
    try:
        for _ in range(min(jobs, len(items))):
            thread = threading.Thread(target=work_until_none_waits)
            thread.start()
            threads.append(thread)
        for place in range(len(items)):
            while place not in outputs:
                if place in errors:
                    raise errors[place]
                with contextlib.suppress(queue.Empty):
                    finished.get(timeout=WAKE_SECONDS)
            yield outputs.pop(place)
    finally:
        waiting.clear()
        unwanted_from = time.monotonic() + GRACE_SECONDS
        for thread in threads:
            thread.join()
