"""The command line. Exit status: 0 done or passed, 1 the solution failed, 2 bad input or usage.

Each command imports what only it needs when it runs, so that all start quickly.
"""

from __future__ import annotations

import io
import os
import signal
import sys
from collections.abc import Sequence

from .._native import set_locale
from ..translation import translate
from . import checking, course, exports, inputs
from .arguments import complain
from .parser import Commands, locale_among


def main(arguments: Sequence[str] | None = None) -> int:
    if locale := locale_among(arguments):
        set_locale(locale)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    commands = Commands()
    for module in (inputs, checking, course, exports):
        module.declare(commands)
    options = commands.parser.parse_args(arguments)
    # Being told to stop cleans up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would try again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + 13
    except OSError as error:
        complain(_worded(error))
    except (ValueError, MemoryError) as error:
        complain(str(error) or translate("error-out-of-memory"))
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return 2


def _worded(error: OSError) -> str:
    # A file is moved into its place, which is the one that another program may have open.
    file = error.filename2 or error.filename
    if file and isinstance(error, FileNotFoundError):
        return translate("error-no-file", file=str(file))
    return f"{file}: {error.strerror}" if file else str(error)
