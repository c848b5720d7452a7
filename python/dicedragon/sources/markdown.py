"""The programs in a Markdown write-up, which are its fenced blocks of code."""

from __future__ import annotations

import re

from .._native.syntax import Language
from .source import Source

MAX_BLOCKS = 200
"""How many blocks are looked at, from the end. Each is parsed in up to four languages."""

_FENCE = re.compile(r"(?P<indent> *)(?P<fence>`{3,}|~{3,})\s*(?P<label>[^\s`]*)[^`]*")


def read_markdown(name: str, text: str) -> list[Source]:
    """Each block that is a whole program, the last first, since a write-up ends on its solution."""
    programs = []
    for label, first_line, lines in reversed(_fenced_blocks(text)[-MAX_BLOCKS:]):
        code = "".join(f"{line}\n" for line in lines)
        if guessed := Language.guess(code, label):
            origins = tuple(("", first_line + offset) for offset in range(len(lines)))
            programs.append(Source(name, code, guessed.name, origins=origins))
    return programs


def _fenced_blocks(text: str) -> list[tuple[str, int, list[str]]]:
    """The label, the number of the first line and the lines of each block."""
    blocks: list[tuple[str, int, list[str]]] = []
    opening = None
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        fence = _FENCE.fullmatch(line)
        if opening is None:
            if opening := fence:
                blocks.append((opening["label"], number + 1, []))
        elif fence and fence["fence"].startswith(opening["fence"]) and not fence["label"]:
            opening = None
        else:
            blocks[-1][2].append(line.removeprefix(opening["indent"]))
    return blocks
