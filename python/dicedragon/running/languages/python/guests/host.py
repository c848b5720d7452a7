"""A Python that runs one case or candidate fix after another, and resets itself after each.

`src/sandbox/host.rs` has the protocol, and a request is `compile FILE` or
`run FILE [FUNCTION COUNT...]`. It can only approximate the end of a process, so
`programs/hosting.py` confirms its failures. A copy runs in the sandbox, beside launcher.py, with
only the standard library.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import atexit
import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType, ModuleType
    from typing import Any

STREAMS = ("stdin", "stdout", "stderr")
SETTINGS = {
    getattr(sys, setter): getattr(sys, getter)()
    for getter, setter in [
        ("getrecursionlimit", "setrecursionlimit"),
        ("get_int_max_str_digits", "set_int_max_str_digits"),
    ]
    if hasattr(sys, getter)
}
"""The interpreter's settings that can decide a verdict: each one's setter, and its first value."""
FLUSH_FAILED = 120
"""The interpreter's exit status when it cannot flush a standard stream."""


class Modules:
    """The modules that the host itself has loaded, each with its first attributes."""

    def __init__(self) -> None:
        self._modules: dict[str, ModuleType] = {}
        self._attributes: dict[str, dict[str, object]] = {}

    def remember_new(self) -> None:
        for name in sys.modules.keys() - self._modules.keys():
            self._modules[name] = sys.modules[name]
            self._attributes[name] = dict(vars(sys.modules[name]))

    def unload_new(self) -> None:
        """Forget what a program has imported, so that the next one imports it afresh."""
        for name in sys.modules.keys() - self._modules.keys():
            del sys.modules[name]
        sys.modules.update(self._modules)

    def restore_attributes(self) -> None:
        """Undo what a program has set or deleted, such as `sys.stdin` or `builtins.input`."""
        for name, original in self._attributes.items():
            attributes = self._modules[name].__dict__
            if attributes != original:
                for added in attributes.keys() - original.keys():
                    del attributes[added]
                attributes.update(original)


class Host:
    def __init__(self, launcher: Any, stream_paths: list[str]) -> None:
        self._launcher, self._stream_paths = launcher, stream_paths
        self._null_device = os.open(os.devnull, os.O_RDWR)
        self._modules, self._search_path = Modules(), sys.path[:]
        self._last_code: CodeType | None = None
        self._detach_streams()

    def compile(self, file: str) -> CodeType | None:
        """A file's code, or None if it has an error."""
        if self._last_code is None or self._last_code.co_filename != file:
            try:
                self._last_code = self._launcher.compile_file(file)
            except (SyntaxError, ValueError, RecursionError, MemoryError):
                return None
        return self._last_code

    def run(self, file: str, *function: str) -> int:
        """Run a program on the streams as they are now, and return its exit status."""
        if (code := self.compile(file)) is None:
            return 1
        start = self._launcher.prepare(code, *function)
        self._modules.remember_new()
        self._open_streams()
        gc.freeze()  # The collection at the end then looks only at what the program made.
        try:
            status = exit_status_of(start, self._launcher)
            is_flushed = self._close_program("solution" if function else "__main__")
            return status if is_flushed else FLUSH_FAILED
        except KeyboardInterrupt:
            return 1
        finally:
            self._reset()

    def _open_streams(self) -> None:
        for number, name in enumerate(STREAMS):
            flags = os.O_RDONLY if name == "stdin" else os.O_WRONLY | os.O_APPEND
            opened = os.open(self._stream_paths[number], flags)
            os.dup2(opened, number)
            os.close(opened)
            stream = os.fdopen(number, "r" if name == "stdin" else "w", closefd=False)
            vars(sys).update({name: stream, f"__{name}__": stream})

    def _close_program(self, module_name: str) -> bool:
        """Flush what the program has left unprinted, and say whether its streams allowed that.

        Dropping its globals and its modules closes its open files.
        """
        atexit._run_exitfuncs()
        is_flushed = flush(sys.stdout) and flush(sys.stderr)
        # The interpreter drops a replaced stream first, which may close the original's file.
        sys.stdout = sys.__stdout__
        names = vars(sys.modules[module_name])
        for name in reversed(list(names)):
            if not name.startswith("__"):
                names.pop(name, None)
        self._modules.unload_new()
        gc.collect()
        for stream in (sys.stdout, sys.__stdout__, sys.stderr):
            flush(stream)
        return is_flushed

    def _reset(self) -> None:
        self._modules.unload_new()
        self._modules.restore_attributes()
        sys.path[:] = self._search_path
        for setter, value in SETTINGS.items():
            setter(value)
        self._detach_streams()

    def _detach_streams(self) -> None:
        """Drop the streams now, since one that is dropped later could close the next run's file."""
        for name in STREAMS:
            vars(sys).update({name: None, f"__{name}__": None})
        for number in range(len(STREAMS)):
            os.dup2(self._null_device, number)


def exit_status_of(start: Callable[[], object], launcher: Any) -> int:
    """Run a program, and report its end as the interpreter would, so that a failure here can be
    compared with one in a process of its own."""
    try:
        start()
    except SystemExit as exit_request:
        if exit_request.code is None or isinstance(exit_request.code, int):
            return int(exit_request.code or 0)
        os.write(2, f"{exit_request.code}\n".encode(errors="replace"))
        return 1
    except BaseException as error:
        launcher.show_error(type(error), error)
        return 1
    return 0


def flush(stream: Any) -> bool:
    """Flush a stream unless it is gone or closed, and say whether nothing went wrong."""
    try:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    except (AttributeError, OSError, ValueError):
        return False
    return True


def interrupt(_: int, frame: FrameType | None) -> None:
    """End a run that is over its time, and keep the host. The run may have just ended by itself."""
    while frame is not None:
        if frame.f_code is exit_status_of.__code__:
            raise KeyboardInterrupt
        frame = frame.f_back


def main() -> None:
    # Each program takes the name `__main__`, and this module must outlive that.
    sys.modules["_host"] = sys.modules["__main__"]
    sys.path.insert(0, os.path.dirname(__file__))
    launcher = __import__("launcher")
    del sys.path[0], sys.modules["launcher"]
    launcher.imitate_the_judge()

    requests, replies = os.fdopen(os.dup(0), encoding="utf-8"), os.dup(1)
    host = Host(launcher, requests.readline().rstrip("\n").split("\t"))
    _signal.signal(getattr(_signal, "SIGBREAK", _signal.SIGTERM), interrupt)

    def reply(status: int) -> None:
        """Answer a request with its status, and say that this host can go on."""
        os.write(replies, b"%d 1\n" % status)

    reply(0)
    for request in requests:
        job, *arguments = request.rstrip("\n").split("\t")
        if job == "run":
            reply(host.run(*arguments))
        elif job == "compile":
            reply(0 if host.compile(*arguments) else 1)
        else:
            reply(0)


if __name__ == "__main__":
    main()
