"""Giving one thread standard streams of its own, while every other keeps the process's.

`install_proxies` replaces stdin, stdout, stderr and `input` for a whole run, and `capture` points
them elsewhere for one call.
"""

from __future__ import annotations

import builtins
import collections
import contextlib
import io
import os
import sys
import threading
from collections.abc import Iterator
from typing import Any

from ..result import MAX_KEPT


class CapturedText(io.TextIOBase):
    """Keeps the start of what is written to it."""

    text = ""

    def write(self, text: str) -> int:
        if len(self.text) < MAX_KEPT // 2:
            self.text += text[: MAX_KEPT // 2]
        return len(text)


class _NoInput(io.TextIOBase):
    """A stdin that raises, where the real one would wait for ever."""

    def read(self, *_: object) -> str:
        raise EOFError("a function has no stdin")

    readline = read  # type: ignore[assignment]

    @property
    def buffer(self) -> _NoInput:
        return self


class _Proxy:
    """Stands in for an attribute such as `sys.stdout`. It forwards to the original, except on a
    thread that is within `capture`."""

    def __init__(self, name: str, original: object) -> None:
        vars(self).update(_name=name, _original=original)

    def _target(self) -> Any:
        return vars(_captured).get(self._name, self._original)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._target(), name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._target(), name, value)

    def __call__(self, *arguments: object, **keywords: object) -> Any:
        return self._target()(*arguments, **keywords)

    def __iter__(self) -> Any:
        return iter(self._target())

    def __next__(self) -> Any:
        return next(self._target())


_captured = threading.local()
"""The streams of each thread that is within `capture`."""
_threads_using: list[int] = []
"""The threads that are within `install_proxies`."""
_lock = threading.Lock()
_retired: collections.deque[_Proxy] = collections.deque(maxlen=256)
"""Keeps the last proxies alive. `print` holds no reference to its stream, so freeing one that
another thread is printing to would crash Python."""


def _after_fork() -> None:
    """A forked child has only the thread that forked, and must not wait for another's lock."""
    global _lock
    _lock = threading.Lock()
    _threads_using[:] = [user for user in _threads_using if user == threading.get_ident()]


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


@contextlib.contextmanager
def install_proxies() -> Iterator[None]:
    """Put proxies in place of the streams, until the last thread that needs them is done."""
    # In a notebook, `input()` would wait for the learner, and `exit()` would end the kernel.
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    places = [(sys, "stdin"), (sys, "stdout"), (sys, "stderr"), (builtins, "input")]
    places += [(shell, "ask_exit")] if shell else []
    user = threading.get_ident()
    with _lock:
        _threads_using.append(user)
        for owner, name in places:
            if not isinstance(original := getattr(owner, name, None), _Proxy | None):
                setattr(owner, name, _Proxy(name, original))
    try:
        yield
    finally:
        with _lock:
            _threads_using.remove(user)
            for owner, name in places:
                if not _threads_using and isinstance(proxy := getattr(owner, name, None), _Proxy):
                    _retired.append(proxy)
                    setattr(owner, name, proxy._original)


@contextlib.contextmanager
def capture() -> Iterator[CapturedText]:
    """Give this thread no input, and keep what it prints. The proxies must be installed."""
    printed, nothing, before = CapturedText(), _NoInput(), dict(vars(_captured))
    streams = sys.stdin, sys.stdout, sys.stderr
    vars(_captured).update(
        stdin=nothing, stdout=printed, stderr=printed, input=nothing.read, ask_exit=sys.exit
    )
    try:
        yield printed
    finally:
        vars(_captured).clear()
        vars(_captured).update(before)
        # The function may have replaced a stream. Off the main thread the change may be another
        # thread's, so it is left.
        if threading.current_thread() is threading.main_thread():
            sys.stdin, sys.stdout, sys.stderr = streams
