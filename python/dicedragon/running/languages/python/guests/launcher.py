"""Runs a Python program as the interpreter would, or calls a function in it.

    launcher.py compile FILE
    launcher.py run FILE [FUNCTION COUNT...]
    launcher.py serve FORK_SERVER FILE [FUNCTION COUNT...]      as `run`, once in each fork

A copy runs in the sandbox, with only the standard library. When a program is over, the interpreter
shuts down in its own way, with its threads and unflushed files. That is skipped only where it would
do nothing but free memory. Each import here slows every run, so there are few.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import builtins
import gc
import io
import os
import site
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

STATELESS_MODULES = {
    *("__future__", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq"),
    *("io", "itertools", "math", "operator", "pprint", "re", "sys", "time", "typing"),
}
"""Common modules that do nothing when imported, and whose usual settings a host restores.
So they may be imported before a fork, and may serve one run after another in a host."""
GUESTS = os.path.dirname(__file__)
ORIGINAL_STREAM_IDS = {"stdout": id(sys.stdout), "stderr": id(sys.stderr)}
"""These show whether a program has replaced a stream. They are ids, since a reference would keep
the interpreter from closing the stream when it usually does."""


class Marker:
    """Shows whether the program has called `gc.freeze`, which hides its objects from a search.

    One is made just before the program starts, so such a call hides it too.
    """


def main(job: str, *arguments: str) -> None:
    # The program takes the name `__main__`, and this module must outlive that.
    sys.modules["_launcher"] = sys.modules["__main__"]
    imitate_the_judge()
    if job == "compile":
        compile_file(arguments[0])
        return
    print_stack_when_stopped()
    if job == "serve":
        import ctypes

        fork_server, file, *function = arguments
        start = prepare(compile_file(file), *function)
        exit_process = ctypes.PyDLL(None).exit
        gc.freeze()  # A collection would otherwise touch, and so copy, every page of the server.
        marker = Marker()
        ctypes.PyDLL(fork_server).serve()
        start()
        # Freeing the server's objects copies all its pages, which takes longer than most cases.
        if not has_work_at_shutdown(marker):
            sys.stdout.flush()
            sys.stderr.flush()
            exit_process(0)
    else:
        prepare(compile_file(arguments[0]), *arguments[1:])()


def has_work_at_shutdown(marker: Marker) -> bool:
    """Whether any of the program's code or files may still act as the interpreter shuts down.

    It looks at the objects that are not frozen, which are those that the program has made.
    """
    if "threading" in sys.modules or "atexit" in sys.modules:
        return True
    for name in ("stdout", "stderr"):
        stream = vars(sys).get(name)
        if stream is None or id(stream) != ORIGINAL_STREAM_IDS[name] or stream.closed:
            return True
    kinds = set(map(type, gc.get_objects()))
    # Files, generators and a program's own classes all finish their work in `__del__`.
    return type(marker) not in kinds or any(hasattr(kind, "__del__") for kind in kinds)


def print_stack_when_stopped() -> None:
    """Have a program that is over its time say where it is, and end."""
    import faulthandler

    if sys.platform == "win32":

        def print_stack_and_exit(*_: object) -> None:
            faulthandler.dump_traceback(2)
            os._exit(1)

        _signal.signal(_signal.SIGBREAK, print_stack_and_exit)
    else:
        faulthandler.register(_signal.SIGTERM, chain=True)


def imitate_the_judge() -> None:
    """Give a program what it has under a plain `python Main.py` on Linux."""
    sys.excepthook = show_error
    site.setquit()
    if sys.platform != "win32" and os.path.exists("/dev/stdin"):
        return
    real_open = builtins.open

    def open_with_dev_stdin(file: Any, *more: Any, **named: Any) -> Any:
        return real_open(os.dup(0) if file == "/dev/stdin" else file, *more, **named)

    builtins.open = io.open = open_with_dev_stdin


def show_error(_: object, error: BaseException, trace: object = None) -> None:
    """Print Python's own report of an error, from the first frame that is the program's."""
    frames = error.__traceback__
    while frames and os.path.dirname(frames.tb_frame.f_code.co_filename) == GUESTS:
        frames = frames.tb_next
    sys.__excepthook__(type(error), error.with_traceback(frames), frames)


def compile_file(file: str) -> CodeType:
    with open(file, encoding="utf-8") as source:
        return compile(source.read(), file, "exec", dont_inherit=True)


def prepare(code: CodeType, function: str | None = None, *counts: str) -> Callable[[], object]:
    """Do all that need not be done again after a fork, and return what starts the program."""
    calling = None if function is None else import_guest("calling")
    folder = os.path.dirname(code.co_filename)
    if folder != sys.path[0]:
        sys.path.insert(0, folder)
    for name in STATELESS_MODULES.intersection(code.co_names):
        if not os.path.exists(os.path.join(folder, f"{name}.py")):
            __import__(name)
    sys.argv = [os.path.abspath(os.path.basename(code.co_filename))]
    if function is None:
        return lambda: run_module(code, "__main__")
    # It is opened now, since a program may not open files for writing without Landlock.
    null_device = os.open(os.devnull, os.O_WRONLY)
    return lambda: call_function(calling, code, function, list(map(int, counts)), null_device)


def run_module(code: CodeType, name: str) -> dict[str, Any]:
    """Run the program's top level as a new module, and return its globals."""
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = sys.argv[0]
    module.__dict__["__builtins__"] = builtins
    exec(code, vars(module))
    return vars(module)


def call_function(
    calling: Any, code: CodeType, name: str, counts: list[int], null_device: int
) -> None:
    """Call a function with the arguments on stdin, and print only what it returns."""
    argument_lists = eval(sys.stdin.read())  # The checker wrote it, from a case's own values.
    answer = os.fdopen(os.dup(1), "w", errors="replace")
    os.dup2(null_device, 1)
    os.close(null_device)
    function = run_module(code, "solution").get(name)
    if not callable(function):
        sys.exit(f"{calling.WRONG_PARAMETERS}: the file defines no function {name}")
    form = calling.find_form(function, counts)
    if form is None:
        sys.exit(calling.WRONG_PARAMETERS)
    answer.write(calling.output_of(function, argument_lists[form]))
    answer.close()


_guest_modules: dict[str, Any] = {}


def import_guest(name: str) -> Any:
    """Import a module that lies beside this one, and leave its name free for the program's own."""
    if name not in _guest_modules:
        sys.path.insert(0, GUESTS)
        __import__(name)
        sys.path.remove(GUESTS)
        _guest_modules[name] = sys.modules.pop(name)
    return _guest_modules[name]


if __name__ == "__main__":
    main(*sys.argv[1:])
