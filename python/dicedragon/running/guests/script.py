"""Runs a Python program as the interpreter would, or calls a function in it.

script.py compile FILE
script.py run|serve FILE [FUNCTION COUNT...]     once, or as a fork server
script.py host                                   a request is the words of `compile` or `run`

A copy runs in the sandbox, beside forks.py and calling.py, with only the standard library.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import atexit
import builtins
import gc
import os
import site
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any, NoReturn

# Imported once, before forking, if the program names them. None of them acts when imported.
COMMON = {
    "bisect",
    "collections",
    "copy",
    "functools",
    "heapq",
    "itertools",
    "math",
    "operator",
    "re",
    "threading",
    "typing",
}
STREAMS = ("stdin", "stdout", "stderr")
GUESTS = os.path.dirname(__file__)


def main(job: str, *arguments: str) -> None:
    sys.excepthook = show_error
    sys.modules["_script"] = sys.modules["__main__"]  # The program takes that name.
    site.setquit()
    if not os.path.exists("/dev/stdin"):
        supply_dev_stdin()
    if job == "compile":
        compiled(arguments[0])
    elif job == "host":
        host()
    else:
        import faulthandler

        if sys.platform != "win32":
            faulthandler.register(_signal.SIGTERM, chain=True)
        serve = guest("forks").serve if job == "serve" else lambda start: start()
        program = prepared(*arguments)
        serve(lambda: os._exit(program()))


def guest(name: str, loaded: dict[str, Any] = {}) -> Any:  # noqa: B006
    """A module beside this one, kept from clashing with one of the program's own."""
    if name not in loaded:
        sys.path.insert(0, GUESTS)
        __import__(name)
        sys.path.remove(GUESTS)
        loaded[name] = sys.modules.pop(name)
    return loaded[name]


def supply_dev_stdin() -> None:
    """The judge has that file, and Windows does not."""
    real = builtins.open

    def opened(file: Any, *more: Any, **named: Any) -> Any:
        return real(os.dup(0) if file == "/dev/stdin" else file, *more, **named)

    builtins.open = opened


def compiled(file: str, last: dict[str, CodeType] = {}) -> CodeType:  # noqa: B006
    if file not in last:
        last.clear()
        with open(file, encoding="utf-8") as source:
            last[file] = compile(source.read(), file, "exec", dont_inherit=True)
    return last[file]


def show_error(_: object, error: BaseException, trace: object = None) -> None:
    """Python's own report, from the first frame that is the program's."""
    frames = error.__traceback__
    while frames and os.path.dirname(frames.tb_frame.f_code.co_filename) == GUESTS:
        frames = frames.tb_next
    sys.__excepthook__(type(error), error.with_traceback(frames), frames)


def host() -> None:
    """Runs one program after another, as src/sandbox/host.rs describes, forgetting each."""

    def stop(*_: object) -> NoReturn:
        raise KeyboardInterrupt

    def run(file: str, *arguments: str) -> int:
        for number, name in enumerate(STREAMS):
            opened = os.open(paths[number], os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY)
            os.dup2(opened, number)
            os.close(opened)
            stream = os.fdopen(number, "w" if number else "r", closefd=False)
            vars(sys).update({name: stream, f"__{name}__": stream})
        try:
            return prepared(file, *arguments)()
        finally:
            forget(os.path.dirname(file))

    def forget(folder: str) -> None:
        vars(builtins).update(built_in)
        sys.setrecursionlimit(depth)
        for name in sys.modules.keys() - own:
            if (getattr(sys.modules[name], "__file__", None) or "").startswith(folder):
                del sys.modules[name]
        # A stream that the program has put there must not close the next run's file.
        vars(sys).update(dict.fromkeys(STREAMS))
        for number in (0, 1, 2):
            os.dup2(nowhere, number)

    requests, replies = os.fdopen(os.dup(0), encoding="utf-8"), os.dup(1)
    paths = requests.readline().rstrip("\n").split("\t")
    nowhere = os.open(os.devnull, os.O_RDWR)
    depth, built_in, own = sys.getrecursionlimit(), vars(builtins).copy(), set(sys.modules)
    _signal.signal(_signal.SIGTERM, stop)
    os.write(replies, b"0 1\n")
    for request in requests:
        job, *words = request.rstrip("\n").split("\t")
        try:
            if job == "compile":
                compiled(words[0])
            status = run(*words) if job == "run" else 0
        except (SyntaxError, KeyboardInterrupt):
            status = 1
        os.write(replies, b"%d 1\n" % status)


def prepared(file: str, function: str | None = None, *counts: str) -> Callable[[], int]:
    """Does all that need not be done again after a fork. What it gives runs the program."""
    code, folder = compiled(file), os.path.dirname(file)
    calling = function and guest("calling")
    if folder != sys.path[0]:
        sys.path.insert(0, folder)
    for name in COMMON.intersection(code.co_names):
        if not os.path.exists(os.path.join(folder, f"{name}.py")):
            __import__(name)
    gc.freeze()
    sys.argv = [os.path.abspath(os.path.basename(file))]
    module = type(sys)("__main__" if function is None else "solution")
    module.__file__ = sys.argv[0]
    sys.modules[module.__name__] = module
    if not (function and calling):
        return lambda: finish(lambda: exec(code, vars(module)), vars(module))

    def call() -> None:
        forms = eval(sys.stdin.read())  # The judge wrote it: lists and tuples of ints.
        answer = os.fdopen(os.dup(1), "w", errors="replace")
        os.dup2(nowhere, 1)
        os.close(nowhere)
        exec(code, vars(module))
        solve = vars(module).get(function)
        if not callable(solve):
            sys.exit(f"{calling.WRONG_PARAMETERS}: the file defines no function {function}")
        form = calling.fitting_form(solve, list(map(int, counts)))
        if form is None:
            sys.exit(calling.WRONG_PARAMETERS)
        answer.write(calling.output_of(solve, forms[form]))
        answer.close()

    # It is opened now, since a program may not open files for writing without Landlock.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    return lambda: finish(call, vars(module))


def finish(work: Callable[[], object], names: dict[str, object]) -> int:
    """Does the work, and winds up as the interpreter would. Gives the exit status."""
    status = 0
    try:
        work()
    except SystemExit as leaving:
        if isinstance(leaving.code, int):
            status = leaving.code & 255
        elif leaving.code is not None:
            print(leaving.code, file=sys.stderr)
            status = 1
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        status = 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush(sys.stdout)
    # Dropping the program's globals, last first, closes the files that it left open.
    for name in reversed(list(names)):
        if not name.startswith("__"):
            names.pop(name, None)
    gc.collect()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        flush(stream)
    return status


def flush(stream: object) -> None:
    try:  # noqa: SIM105 (importing contextlib would make every fork slower)
        stream.flush()  # type: ignore[attr-defined]
    except (AttributeError, OSError, ValueError):
        pass


if __name__ == "__main__":
    main(*sys.argv[1:])
