"""A thread's own time: what it computes and sleeps, without its waits for a core or for the GIL."""

from __future__ import annotations

import functools
import sys
import threading
import time

_GLIMPSE = 0.005
"""A call shorter than this is not worth asking the kernel about."""


class Stopwatch:
    """Times one call on the thread that makes it. Off Linux it goes by the clock."""

    def __init__(self, watcher: Watcher) -> None:
        self._watcher, self._began = watcher, time.perf_counter()
        if sys.platform == "linux":
            self._thread = threading.get_native_id()
            self._clock = time.pthread_getcpuclockid(threading.get_ident())
            self._waited = _waited_by(self._thread, self._began // _GLIMPSE) + watcher.waited
            self._cpu, self._others = self._spent()
            self._began = time.perf_counter()
            self._idle, self._last = 0.0, (self._began, self._cpu)

    def tick(self) -> None:
        """For the watcher. A thread that wants the GIL wakes to ask for it; one asleep does not."""
        if sys.platform == "linux":
            now, cpu = time.perf_counter(), time.clock_gettime(self._clock)
            self._idle += now - self._last[0] if cpu == self._last[1] else 0
            self._last = now, cpu

    @property
    def elapsed(self) -> float:
        """By the clock, which is cheap, and never less than `read`."""
        return time.perf_counter() - self._began

    def read(self) -> float:
        elapsed = self.elapsed
        if sys.platform != "linux" or elapsed < _GLIMPSE:
            return elapsed
        cpu, others = self._spent()
        cpu, others = cpu - self._cpu, others - self._others
        queued = waited(self._thread) + self._watcher.waited - self._waited
        # Only with no other thread at work is all the rest of the time known to be sleep.
        asleep = elapsed - cpu if others < 0.001 + cpu / 10 else self._idle
        return cpu + max(0.0, asleep - queued)

    def _spent(self) -> tuple[float, float]:
        """The CPU time of this thread, and of all others but the watcher."""
        cpu = time.clock_gettime(self._clock)
        return cpu, time.process_time() - cpu - self._watcher.computed


class Watcher:
    """What the thread that looks at a stopwatch has itself used, as it last said."""

    computed = waited = 0.0

    def update(self) -> None:
        self.computed, self.waited = time.thread_time(), waited(threading.get_native_id())


@functools.lru_cache(maxsize=16)
def _waited_by(thread: int, glimpse: float) -> float:
    """Asking costs more than many a call, so calls that begin in one glimpse share the answer."""
    return waited(thread)


def waited(thread: int) -> float:
    """Seconds for which a thread was ready but had no core, or 0 where the system does not tell."""
    try:
        with open(f"/proc/self/task/{thread}/schedstat", "rb", buffering=0) as figures:
            return int(figures.read(100).split()[1]) / 1e9
    except OSError:
        return 0.0
