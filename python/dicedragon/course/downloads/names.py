"""What a file's or folder's name says about it, for telling students from parts of their work."""

from __future__ import annotations

import os
import re

from ...problems import BUILT_IN
from ...sources.files import is_source
from .archives import is_archive
from .entries import TopLevel

_COMMON_PARTS = "main|solution|solve|answer|index|src|tests?|build|include|v?env|__init__|백준"
_PROBLEMS = "|".join(f"{each.name}|(boj_?)?{each.number}" for each in BUILT_IN.values())
_COPY_NUMBER = r"[-_ (]+\d\)?"
_PROJECT_PART = re.compile(rf"(?i)(test_?)?({_COMMON_PARTS}|{_PROBLEMS})(_?test)?({_COPY_NUMBER})?")
_CLASS_FOLDER = re.compile(r"(?i).*(submissions?|students|제출물?)")


def is_program(name: str) -> bool:
    """Return whether a file is a source, or an archive that may hold one."""
    return is_source(name) or is_archive(name)


def find_programs(level: TopLevel) -> list[str]:
    """Return the top-level names that are a program or hold one."""
    return [top for top, inside in level.items() if any(is_program(each.name) for each in inside)]


def is_project_part(name: str) -> bool:
    """Return whether a name is usual within a project, as `main.py` is, and so is no person's."""
    return bool(_PROJECT_PART.fullmatch(strip_ending(name)))


def is_class_folder(name: str) -> bool:
    """Return whether a name says that its folder holds everyone's work, as `submissions` does."""
    return bool(_CLASS_FOLDER.fullmatch(name))


def is_readme(name: str) -> bool:
    return bool(re.fullmatch(r"(?i)readme(\.\w+)?", name))


def strip_ending(name: str) -> str:
    """Return a name without its extension. That of a compressed tar has two parts."""
    return os.path.splitext(re.sub(r"(?i)(?<=\.tar)\.gz$", "", name))[0]
