"""Writing feedback as a file of the kind that a student handed in.

Canvas gives a file of feedback the name of the student's own, so it must open as that one does.
`canvas_sheet` calls `make_feedback_file`.
"""

from __future__ import annotations

import io
import json
import re
import tarfile
import tokenize

from ..._native.syntax import Language
from ...sources.files import is_markdown, is_notebook
from ...sources.source import language_of_file
from ..downloads.archives import is_archive
from ..output import pack_zip
from ..results.records import Attempt
from .mark_sheet import Feedback


def make_feedback_file(name: str, attempt: Attempt, feedback: Feedback) -> bytes | None:
    """Write the feedback as the kind of file that `name` is, or return None if we cannot."""
    source, language = attempt.outcome.source, language_of_file(name)
    if is_archive(name):
        return _pack_like(name, feedback.page)
    if is_notebook(name):
        cell = {"cell_type": "raw", "metadata": {}, "source": feedback.text}
        notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
        return json.dumps(notebook, ensure_ascii=False).encode(errors="replace")
    if is_markdown(name):
        return re.sub(r"(?m)^(?=.)", "    ", feedback.text).encode(errors="replace")
    if source:
        return _append_comments(source.text, source.line_comment, feedback.text)
    if language:
        return _append_comments("", Language(language).line_comment, feedback.text)
    return None


def _append_comments(code: str, line_comment: str, text: str) -> bytes:
    """Put a text below some code as comments, so that it still runs and keeps its line numbers."""
    # A compiler may read \u as an escape even in a comment, unless its backslash is escaped too.
    text = re.sub(r"(?<!\\)((?:\\\\)*\\)u", r"\1\\u", text)
    comments = [f"{line_comment} {line}".rstrip() for line in text.splitlines()]
    whole = "\n".join([code.rstrip(), "", *comments, ""])
    try:  # A source that declares its encoding is read in no other.
        encoding, _ = tokenize.detect_encoding(io.BytesIO(whole.encode("ascii", "ignore")).readline)
        return whole.encode(encoding, errors="replace")
    except (SyntaxError, LookupError, UnicodeError):
        return whole.encode(errors="replace")


def _pack_like(name: str, page: str) -> bytes:
    """Pack a student's page into the kind of archive that `name` is."""
    if name.lower().endswith(".zip"):
        return pack_zip([("feedback.html", page)])
    packed, content = io.BytesIO(), page.encode(errors="replace")
    member = tarfile.TarInfo("feedback.html")
    member.size = len(content)
    with tarfile.open(fileobj=packed, mode="w:gz" if name.lower().endswith("gz") else "w") as tar:
        tar.addfile(member, io.BytesIO(content))
    return packed.getvalue()
