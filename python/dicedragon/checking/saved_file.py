"""A learner's file as it is saved, with its own encoding and line ends, and writing a fix there.

A fix is found in decoded text. Only the lines that it changes are encoded again, so every other
byte of the file stays as it was.
"""

from __future__ import annotations

import errno
import itertools
import os
import re
import shutil
import tempfile
from dataclasses import dataclass, replace

from .._native import repair
from .._native.files import decode, guess_encoding
from ..sources.source import MAX_SOURCE_BYTES
from ..translation import translate
from .findings import Findings, Fix

BYTE_ORDER_MARK = "\ufeff"
DIFF_CONTEXT_LINES = 3
"""As in `diff -u`."""
_PYTHON_CODECS = {
    "EUC-KR": "cp949",
    "Shift_JIS": "cp932",
    "GBK": "gb18030",
    "Big5": "cp950",
    "windows-874": "cp874",
}
"""The encodings that Python knows by another name, or in a narrower sense, than the web does."""
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


@dataclass(frozen=True)
class SavedFile:
    path: str
    content: bytes

    @classmethod
    def read(cls, path: str) -> SavedFile:
        with open(path, "rb") as file:
            return cls(path, file.read(MAX_SOURCE_BYTES + 1))

    @property
    def text(self) -> str:
        """The text as a check reads it."""
        return decode(self.content)

    @property
    def encoding(self) -> str:
        name = guess_encoding(self.content)
        return _PYTHON_CODECS.get(name, name.lower())

    def adapt_fix(self, fix: Fix, name: str) -> Fix:
        """Give a fix this file's line ends, and a diff that `patch` can apply to it."""
        source = _apply_line_changes(self.text, fix.source, self.text)
        bom = self._byte_order_mark
        # A file that is not UTF-8 gets no context lines: if the diff were saved as UTF-8, their
        # non-ASCII text would not match.
        context = DIFF_CONTEXT_LINES if self.encoding == "utf-8" else 0
        diff = repair.unified_diff(name, bom + self.text, bom + source, context)
        return replace(fix, diff=diff, source=source, encoding=self.encoding)

    def content_with(self, new_text: str) -> bytes:
        """Return what the file would hold if its text were changed to another."""
        bom = self._byte_order_mark
        changed = _apply_line_changes(self.text, new_text, self._exact_text.removeprefix(bom))
        return (bom + changed).encode(self.encoding, "surrogateescape")

    @property
    def _byte_order_mark(self) -> str:
        return BYTE_ORDER_MARK if self._exact_text.startswith(BYTE_ORDER_MARK) else ""

    @property
    def _exact_text(self) -> str:
        """A text that encodes back to the content, byte order mark and invalid bytes included."""
        return self.content.decode(self.encoding, "surrogateescape")


def apply_fix(report: Findings) -> str:
    """Write a report's fix into the file that was checked, and return the path of its backup.

    Raises, with nothing changed, unless the file still holds just the text that was checked.
    """
    assert report.fix and report.code
    if not report.path:
        raise ValueError(translate("apply-no-file"))
    saved = SavedFile.read(report.path)
    if saved.text != report.code.text:
        is_whole_file = not report.code.origins
        raise ValueError(translate("apply-changed" if is_whole_file else "apply-no-file"))
    if not os.access(saved.path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), saved.path)
    content = saved.content_with(report.fix.source)
    backup = _write_backup(saved)
    try:
        _replace_content(os.path.realpath(saved.path), content)
    except BaseException:
        os.remove(backup)
        raise
    return backup


def _apply_line_changes(old_text: str, new_text: str, target: str) -> str:
    """Apply the changed lines between two texts to `target`, which is `old_text` as it was saved.

    Its other lines and its line ends are kept.
    """
    old, new = (
        [line.rstrip("\r\n") for line in _LINE.findall(text)] for text in (old_text, new_text)
    )
    usual_end = re.search(r"\r\n?|\n", target)
    line_end = usual_end[0] if usual_end else "\n"
    lacks_last_end = not target.endswith(("\r", "\n"))
    lines = _LINE.findall(target + line_end if lacks_last_end else target)
    for start, end, new_start, new_end in reversed(repair.diff_ranges(old, new)):
        lines[start:end] = [line + line_end for line in new[new_start:new_end]]
    changed = "".join(lines)
    return changed.removesuffix(line_end) if lacks_last_end else changed


def _write_backup(saved: SavedFile) -> str:
    """Copy a file to NAME.orig, or to the first of NAME.orig.2, NAME.orig.3, ... that is free."""
    numbered = (f"{saved.path}.orig.{number}" for number in itertools.count(2))
    paths = itertools.chain([f"{saved.path}.orig"], numbered)
    backup = next(path for path in paths if not os.path.lexists(path))
    with open(backup, "xb") as file:
        shutil.copymode(saved.path, backup)
        file.write(saved.content)
    return backup


def _replace_content(path: str, content: bytes) -> None:
    """Replace a file in one step, so that a full disk cannot leave half of it."""
    with tempfile.TemporaryDirectory(prefix=".dicedragon-", dir=os.path.dirname(path)) as folder:
        draft = os.path.join(folder, "draft")
        with open(draft, "wb") as file:
            file.write(content)
        shutil.copymode(path, draft)
        os.replace(draft, path)
