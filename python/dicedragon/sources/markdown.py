"""The programs in a Markdown write-up, which are its fenced blocks of code."""

from __future__ import annotations

import re
from typing import NamedTuple

from .._native.syntax import Language
from .source import Source

MAX_BLOCKS = 200
"""How many blocks are looked at, from the end. Each is parsed in up to four languages."""

_FENCE = re.compile(r"(?P<indent> *)(?P<fence>`{3,}|~{3,})\s*(?P<label>[^\s`]*)[^`]*")


class _CodeBlock(NamedTuple):
    label: str
    """What follows the opening fence, which usually names a language."""
    first_line: int
    lines: list[str]


def read_markdown(name: str, text: str) -> list[Source]:
    """Return the blocks that are whole programs, last first: a write-up ends on its solution."""
    programs = []
    for label, first_line, lines in reversed(_fenced_blocks(text)[-MAX_BLOCKS:]):
        code = "".join(f"{line}\n" for line in lines)
        if guessed := Language.guess(code, label):
            origins = tuple(("", first_line + offset) for offset in range(len(lines)))
            programs.append(Source(name, code, guessed.name, origins=origins))
    return programs


def _fenced_blocks(text: str) -> list[_CodeBlock]:
    blocks: list[_CodeBlock] = []
    opening = None
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        fence = _FENCE.fullmatch(line)
        if opening is None:
            if opening := fence:
                blocks.append(_CodeBlock(opening["label"], first_line=number + 1, lines=[]))
        elif fence and fence["fence"].startswith(opening["fence"]) and not fence["label"]:
            opening = None
        else:
            blocks[-1].lines.append(line.removeprefix(opening["indent"]))
    return blocks
