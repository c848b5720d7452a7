"""The command line. Exit status: 0 done or passed, 1 the solution failed, 2 bad input or usage.

`main` runs one command, and turns its errors into messages. Each module of commands declares them
to `parser`, and imports what a command needs only when it runs, so that all start quickly.

A stress test starts `dicedragon solve` thousands of times, so its plain form is answered here.
That is why this module imports nothing else at its top, not even `typing`.
"""

import os
import sys

from .._native import BuiltInInfo, solve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

BAD_USAGE = 2
INTERRUPTED, BROKEN_PIPE = 130, 141
"""What a shell reports for a command that SIGINT or SIGPIPE has ended."""
MAX_PLAIN_INPUT_BYTES = 1 << 20
"""The judge's largest input has a few kilobytes, so anything larger is the wrong file."""
ALLOCATIONS_PER_COLLECTION = 50_000
"""Python's default of 700 would collect garbage many times during the imports, and find none."""


def main(arguments: "Sequence[str] | None" = None) -> int:
    words = sys.argv[1:] if arguments is None else list(arguments)
    try:
        status = _solve(*words[1:]) if _is_plain_solve(words) else _parse_and_run(words)
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        # The reader, such as `head`, has closed the pipe. This keeps the flush at exit quiet.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    except (OSError, ValueError, MemoryError) as error:
        from .errors import report_error

        report_error(error)
        return BAD_USAGE
    except KeyboardInterrupt:
        return INTERRUPTED


def _is_plain_solve(words: list[str]) -> bool:
    """Whether the command is `solve PROBLEM [FILE]`, for a built-in problem and with no option."""
    if words[:1] != ["solve"] or len(words) not in (2, 3) or words[-1].startswith("-"):
        return False
    return any(words[1] in (known.name, str(known.number)) for known in BuiltInInfo.all())


def _solve(problem: str, path: str | None = None) -> int:
    with open(0 if path is None else path, "rb") as stream:
        content = stream.read(MAX_PLAIN_INPUT_BYTES + 1)
    if len(content) > MAX_PLAIN_INPUT_BYTES:
        from ..translation import translate

        raise ValueError(translate("error-input-too-long"))
    sys.stdout.buffer.write(solve(problem, content).encode())
    return 0


def _parse_and_run(words: list[str]) -> int:
    import gc

    gc.set_threshold(ALLOCATIONS_PER_COLLECTION)
    import io
    import signal

    from .._native import set_locale
    from . import checking
    from .parser import Commands, find_locale_option

    if locale := find_locale_option(words):
        set_locale(locale)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    commands = Commands()
    if words[:1] == ["check"]:  # A learner waits for this one, so the others are not loaded.
        checking.declare(commands)
    else:
        from . import course, exports, inputs

        for module in (inputs, checking, course, exports):
            module.declare(commands)
    options = commands.parse(words)
    # SIGTERM then cleans up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    status: int = options.run(options)
    gc.freeze()  # This spares the exit a last collection.
    return status
