"""The first line of a `%%check` cell, for the magic itself and for reading a saved notebook."""

from __future__ import annotations

import argparse
import re
from typing import NoReturn

from ..translation import LOCALES, translate


class _HeaderParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(translate("notebook-bad-header", fault=message))


def parse_header(line: str) -> argparse.Namespace:
    """Parse what follows `%%check`."""
    parser = _HeaderParser(add_help=False)
    parser.add_argument("problem", nargs="?")
    parser.add_argument("--language")
    parser.add_argument("--function")
    parser.add_argument("--time-limit", type=float)
    parser.add_argument("--memory-limit", type=float)
    parser.add_argument("--hint", action="store_true")
    parser.add_argument("--locale", choices=LOCALES)
    parser.add_argument("--no-fix", dest="fix", action="store_false")
    parser.add_argument("--no-sanitize", dest="sanitize", action="store_false")
    return parser.parse_args(line.partition("#")[0].split())


def with_blank_header(body: str) -> str:
    """Put a blank line in place of a cell's magic, so that line numbers match Jupyter's.

    A shebang is dropped, since only Python would take it on a second line.
    """
    return "\n" + re.sub(r"\A#!.*", "", body)
