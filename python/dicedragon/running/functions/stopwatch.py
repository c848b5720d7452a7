"""A thread's own time: what it computes and sleeps, without its waits for a core or for the GIL.

This is what keeps a busy machine or a busy notebook from making a function too slow.
"""

from __future__ import annotations

import functools
import sys
import threading
import time

NEGLIGIBLE_SECONDS = 0.005
"""A call shorter than this is timed by the clock, since asking the kernel would cost more."""
IDLE_THREADS_SECONDS, IDLE_THREADS_SHARE = 0.001, 0.1
"""Other threads count as idle while they compute less than this, plus this share of the calling
thread's CPU time."""
MAX_TICK_GAP = 0.1
"""The watchdog ticks five times in this many seconds. A longer gap in which nothing computed means
that the whole process was paused, as by Ctrl-Z or a laptop's lid."""
STRETCH_SECONDS, MIN_SHARE_IF_AWAKE = 2.0, 0.005
"""Outside Linux, a call has slept through a stretch of this length in which the process got less
than this share of a core. `src/sandbox/watch.rs` has the same rule for programs."""


class Stopwatch:
    """Times one call, from when it is made on the calling thread. `start_stopwatch` picks the
    subclass for this system."""

    def __init__(self, watchdog: WatchdogUsage) -> None:
        self._watchdog, self._began = watchdog, time.perf_counter()
        self._paused_seconds, self._last_awake = 0.0, (self._began, time.process_time())

    def tick(self) -> None:
        """Note what has happened since the watchdog last called this."""
        self._paused_seconds += self._pause_since_last_tick()
        self._last_awake = time.perf_counter(), time.process_time()

    @property
    def clock_seconds(self) -> float:
        """The time by the clock, which is cheap to read and never less than `own_seconds`."""
        return time.perf_counter() - self._began

    def own_seconds(self) -> float:
        elapsed = self.clock_seconds
        if elapsed < NEGLIGIBLE_SECONDS:
            return elapsed
        return self._own_part_of(elapsed, self._pause_since_last_tick() + self._paused_seconds)

    def _own_part_of(self, elapsed: float, paused: float) -> float:
        raise NotImplementedError

    def _pause_since_last_tick(self) -> float:
        clock, cpu = self._last_awake
        idle = (time.perf_counter() - clock) - (time.process_time() - cpu)
        return idle if idle > MAX_TICK_GAP else 0.0


class _ThreadStopwatch(Stopwatch):
    """For Linux, which tells any thread's CPU time, and how long it has waited for a core."""

    def __init__(self, watchdog: WatchdogUsage) -> None:
        super().__init__(watchdog)
        self._thread = threading.get_native_id()
        self._cpu_clock = time.pthread_getcpuclockid(threading.get_ident())
        time_slot = self._began // NEGLIGIBLE_SECONDS
        self._queued_before = _queued_seconds_at(self._thread, time_slot) + watchdog.queued
        self._own_cpu_before, self._others_cpu_before = self._cpu_seconds()
        self._began = time.perf_counter()
        self._seen_asleep = 0.0
        self._last_tick, self._cpu_at_last_tick = self._began, self._own_cpu_before

    def tick(self) -> None:
        """A thread that waits for the GIL still uses a little CPU time, so one that has used none
        was asleep."""
        super().tick()
        now, cpu = time.perf_counter(), time.clock_gettime(self._cpu_clock)
        if cpu == self._cpu_at_last_tick:
            self._seen_asleep += now - self._last_tick
        self._last_tick, self._cpu_at_last_tick = now, cpu

    def _own_part_of(self, elapsed: float, paused: float) -> float:
        own_cpu, others_cpu = self._cpu_seconds()
        own_cpu, others_cpu = own_cpu - self._own_cpu_before, others_cpu - self._others_cpu_before
        queued = _queued_seconds(self._thread) + self._watchdog.queued - self._queued_before
        # Only with no other thread at work is all the rest of the time known to be sleep.
        are_others_idle = others_cpu < IDLE_THREADS_SECONDS + IDLE_THREADS_SHARE * own_cpu
        asleep = elapsed - own_cpu if are_others_idle else self._seen_asleep
        return own_cpu + max(0.0, asleep - queued - paused)

    def _cpu_seconds(self) -> tuple[float, float]:
        """The CPU time of this thread, and that of all others but the watchdog."""
        own = time.clock_gettime(self._cpu_clock)
        return own, time.process_time() - own - self._watchdog.computed


class _ProcessStopwatch(Stopwatch):
    """For other systems, where only the whole process's CPU time can be read from any thread. What
    other threads compute during the call is charged to it."""

    def __init__(self, watchdog: WatchdogUsage) -> None:
        super().__init__(watchdog)
        self._cpu_before = self._cpu_seconds()
        self._seen_asleep = 0.0
        self._stretch_began, self._cpu_before_stretch = 0.0, self._cpu_before

    def tick(self) -> None:
        super().tick()
        now, cpu = self.clock_seconds - self._paused_seconds, self._cpu_seconds()
        if (length := now - self._stretch_began) >= STRETCH_SECONDS:
            if cpu - self._cpu_before_stretch < MIN_SHARE_IF_AWAKE * length:
                self._seen_asleep += length
            self._stretch_began, self._cpu_before_stretch = now, cpu

    def _own_part_of(self, elapsed: float, paused: float) -> float:
        computed = max(0.0, self._cpu_seconds() - self._cpu_before)
        return min(computed + self._seen_asleep, elapsed - paused)

    def _cpu_seconds(self) -> float:
        return time.process_time() - self._watchdog.computed


def start_stopwatch(watchdog: WatchdogUsage) -> Stopwatch:
    return _ThreadStopwatch(watchdog) if sys.platform == "linux" else _ProcessStopwatch(watchdog)


class WatchdogUsage:
    """The seconds that the watchdog's thread has computed and queued, which no call is charged."""

    computed = queued = 0.0

    def update(self) -> None:
        """To be called on the watchdog's thread."""
        self.computed, self.queued = time.thread_time(), _queued_seconds(threading.get_native_id())


@functools.lru_cache(maxsize=16)
def _queued_seconds_at(thread: int, time_slot: float) -> float:
    """Reading /proc takes longer than a short call, so calls that begin close together share one
    reading. `time_slot` is only the cache's key."""
    return _queued_seconds(thread)


def _queued_seconds(thread: int) -> float:
    """How long a thread has been ready but without a core, or 0 where the system does not tell."""
    try:
        with open(f"/proc/self/task/{thread}/schedstat", "rb", buffering=0) as figures:
            return int(figures.read(100).split()[1]) / 1e9
    except OSError:
        return 0.0
