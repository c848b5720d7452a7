"""Stopping a function of this process that runs too long or takes too much memory."""

from __future__ import annotations

import contextlib
import mmap
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from types import CodeType, FrameType

TICK_SECONDS = 0.02
"""How often the limits are looked at. Each look takes the GIL from the function."""
TIMER_SECONDS = 0.1
"""How much computing passes between the signals that reach a function which keeps the GIL."""


class Stopped(BaseException):
    """Ends a call that has broken a limit. It is no Exception, so that few handlers catch it."""


@contextlib.contextmanager
def watch(
    code: CodeType, is_over_a_limit: Callable[[], bool], tick: Callable[[], None]
) -> Iterator[None]:
    """Raise `Stopped` in this thread whenever it is within a call of `code` and
    `is_over_a_limit()`.

    Another thread calls `tick` now and then.
    """
    target, done = threading.get_ident(), threading.Event()

    def is_within(frame: FrameType | None) -> bool:
        while frame is not None and frame.f_code is not code:
            frame = frame.f_back
        return frame is not None

    def on_signal(_: int, frame: FrameType | None) -> None:
        if is_within(frame) and is_over_a_limit():
            raise Stopped

    def keep_watch() -> None:
        while not done.wait(TICK_SECONDS):
            tick()
            if is_over_a_limit() and is_within(sys._current_frames().get(target)):
                stop()

    with _stop_by_signal(on_signal) if _can_use_sigvtalrm() else _stop_by_exception() as stop:
        watcher = threading.Thread(target=keep_watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            done.set()
            watcher.join()


def _can_use_sigvtalrm() -> bool:
    """Whether SIGVTALRM can be used here. SIGALRM is never taken, since callers set their own."""
    is_main = threading.current_thread() is threading.main_thread()
    if sys.platform == "win32" or not is_main:
        return False
    return signal.getsignal(signal.SIGVTALRM) == signal.SIG_DFL


@contextlib.contextmanager
def _stop_by_signal(
    handler: Callable[[int, FrameType | None], None],
) -> Iterator[Callable[[], None]]:
    """Yield a function that signals this thread, which interrupts even a sleep. A CPU timer sends
    the same signal, for calls that never release the GIL."""
    target = threading.get_ident()
    signal.signal(signal.SIGVTALRM, handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, TIMER_SECONDS, TIMER_SECONDS)
    try:
        yield lambda: signal.pthread_kill(target, signal.SIGVTALRM)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, signal.SIG_IGN)  # Drops one that is still on its way.
        signal.signal(signal.SIGVTALRM, signal.SIG_DFL)


@contextlib.contextmanager
def _stop_by_exception() -> Iterator[Callable[[], None]]:
    """Have the interpreter raise in this thread, which cannot end a sleep or a call into C."""
    import ctypes

    arguments = ctypes.c_ulong(threading.get_ident()), ctypes.py_object(Stopped)
    yield lambda: ctypes.pythonapi.PyThreadState_SetAsyncExc(*arguments)


def resident_megabytes() -> float:
    """This process's memory, or 0 where the system does not tell."""
    try:
        with open("/proc/self/statm", "rb", buffering=0) as statm:
            return int(statm.read(200).split()[1]) * mmap.PAGESIZE / 2**20
    except OSError:
        return 0.0
