"""A Python that runs one case or candidate fix after another, and resets itself after each.

`src/sandbox/host.rs` has the protocol, and a request is `run FILE [FUNCTION COUNT...]`. It can only
approximate the end of a process, so `programs/hosting.py` confirms its failures. A copy runs in the
sandbox, beside launcher.py, with only the standard library.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import atexit
import builtins
import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType
    from typing import Any

STREAMS = ("stdin", "stdout", "stderr")


class Host:
    def __init__(self, launcher: Any, stream_paths: list[str]) -> None:
        self._launcher, self._stream_paths = launcher, stream_paths
        self._null_device = os.open(os.devnull, os.O_RDWR)
        self._recursion_limit = sys.getrecursionlimit()
        self._builtins, self._own_modules = vars(builtins).copy(), set(sys.modules)
        self._last_code: CodeType | None = None

    def run(self, file: str, *function: str) -> int:
        """Run a program on the streams as they are now, and return its exit status."""
        self._open_streams()
        try:
            if self._last_code is None or self._last_code.co_filename != file:
                self._last_code = self._launcher.compile_file(file)
            start = self._launcher.prepare(self._last_code, *function)
            gc.freeze()  # The collection at the end then looks only at what the program made.
            status = exit_status_of(start, self._launcher)
            close_program("solution" if function else "__main__")
            return status
        except (SyntaxError, KeyboardInterrupt):
            return 1
        finally:
            self._reset(os.path.dirname(file))

    def _open_streams(self) -> None:
        for number, name in enumerate(STREAMS):
            flags = os.O_RDONLY if name == "stdin" else os.O_WRONLY | os.O_APPEND
            opened = os.open(self._stream_paths[number], flags)
            os.dup2(opened, number)
            os.close(opened)
            stream = os.fdopen(number, "r" if name == "stdin" else "w", closefd=False)
            vars(sys).update({name: stream, f"__{name}__": stream})

    def _reset(self, folder: str) -> None:
        """Undo what programs commonly change, and unload the modules of the program's folder."""
        vars(builtins).update(self._builtins)
        sys.setrecursionlimit(self._recursion_limit)
        for name in sys.modules.keys() - self._own_modules:
            if (getattr(sys.modules[name], "__file__", None) or "").startswith(folder):
                del sys.modules[name]
        # A stream that the program has put in `sys` must not close the next run's file.
        vars(sys).update(dict.fromkeys(STREAMS))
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


def close_program(module_name: str) -> None:
    """Flush what the program has left unprinted. Dropping its globals closes its open files."""
    atexit._run_exitfuncs()
    flush(sys.stdout)
    names = vars(sys.modules[module_name])
    for name in reversed(list(names)):
        if not name.startswith("__"):
            names.pop(name, None)
    gc.collect()
    flush(sys.stdout)
    flush(sys.__stdout__)
    flush(sys.stderr)


def flush(stream: Any) -> None:
    try:  # noqa: SIM105 (importing contextlib would make the host slower to start)
        stream.flush()
    except (AttributeError, OSError, ValueError):
        pass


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
        reply(host.run(*arguments) if job == "run" else 0)


if __name__ == "__main__":
    main()
