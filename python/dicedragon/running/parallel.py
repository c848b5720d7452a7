"""Work on several cores, taken in order."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

from .runner import Cancelled

Item = TypeVar("Item")
Done = TypeVar("Done")

GRACE = 0.1
"""Seconds for work that is no longer wanted to end by itself. A host dies with a run cut short."""


def in_order(
    work: Callable[[Item, Cancelled], Done], items: Sequence[Item], jobs: int, cancelled: Cancelled
) -> Generator[Done, None, None]:
    """Closing the generator stops the work."""
    if jobs == 1 or len(items) == 1:
        yield from (work(item, cancelled) for item in items)
        return
    unbegun, end = iter(enumerate(items)), math.inf
    done: dict[int, Done | BaseException] = {}
    news = threading.Condition()

    def is_cancelled() -> bool:
        return time.monotonic() > end or cancelled()

    def worker() -> None:
        for number, item in unbegun:
            try:
                made: Done | BaseException = work(item, is_cancelled)
            except BaseException as error:
                made = error
            with news:
                done[number] = made
                news.notify()
            if end < math.inf or isinstance(made, BaseException):
                return

    workers = [threading.Thread(target=worker) for _ in range(min(jobs, len(items)))]
    try:
        for each in workers:
            each.start()
        for number in range(len(items)):
            with news:
                while number not in done:
                    news.wait(0.1)  # Windows hears no Ctrl-C in a wait without end.
            if isinstance(made := done.pop(number), BaseException):
                raise made
            yield made
    finally:
        end = time.monotonic() + GRACE
        for each in filter(threading.Thread.is_alive, workers):
            each.join()
