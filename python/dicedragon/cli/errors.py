"""Telling the user on stderr what is wrong, in one line and with no traceback."""

from __future__ import annotations

import sys

from ..translation import printable, translate


def complain(message: str) -> None:
    """Print a message with control characters escaped, since it may quote a student's file name."""
    print(f"dicedragon: {printable(message)}", file=sys.stderr)


def report_error(error: Exception) -> None:
    if isinstance(error, OSError):
        complain(_describe_os_error(error))
    else:
        # A `MemoryError` has no message.
        complain(str(error) or translate("error-out-of-memory"))


def _describe_os_error(error: OSError) -> str:
    # When a file is moved into place, it is the destination that another program may have open.
    file = error.filename2 or error.filename
    if file and isinstance(error, FileNotFoundError):
        return translate("error-no-file", file=str(file))
    return f"{file}: {error.strerror}" if file else str(error)
