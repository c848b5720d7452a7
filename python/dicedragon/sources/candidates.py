"""Which of someone's files could be the solution, and in what order, going by their names alone."""

from __future__ import annotations

import fnmatch
import posixpath
import re
from collections.abc import Iterable

from ..problems import Problem
from ..translation import listed, translate
from .files import Files, is_source, may_hold_a_program
from .source import language_of_file

MAX_LISTED = 8
"""How many paths a message names. More would bury its advice."""
MAX_LISTED_LENGTH = 100
"""How many characters of a path a message shows. The end is kept, since it has the file's name."""

_NOT_OWN_WORK = re.compile(
    r"(?:^|/)(?:\.[^/]*|__MACOSX|(?:site|dist)-packages|node_modules|CMakeFiles)(?:/|$)"
)
_TEST_OR_BUILD_FILE = re.compile(
    r"(?:^|/)(?:tests?/|build/|test_|conftest\.|setup\.)|(?:[._]test|\.spec|\wTests?)\.\w+$"
)
_USUAL_NAME = re.compile(r"(?i)(?:^|/)(?:main|solution|solve|answer|index)[^/]*$")
_COPY_NUMBER = re.compile(r"(?:-| ?\()(\d{1,2})\)?$")


class NoSolutionError(ValueError):
    """Someone's files hold no solution to this problem, not even a wrong one."""


def candidate_paths(
    problem: Problem, files: Files, language: str | None, glob: str | None
) -> list[str]:
    """Return the files that could hold a solution, in `language` if given, likeliest first."""
    paths = own_paths(files, glob)
    programs = [path for path in paths if is_source(path) or may_hold_a_program(path)]
    # A lone file with an unknown extension is taken to be in the given language.
    if language and len(paths) == 1 and not programs:
        return paths
    fitting = [
        path for path in programs if language_of_file(path) in (language, None) or not language
    ]
    # Among copies of one name, the highest number is the newest.
    fitting.sort(key=name_and_copy_number, reverse=True)
    return sorted(fitting, key=lambda path: (is_auxiliary(path), not problem.is_named_in(path)))


def own_paths(files: Files, glob: str | None) -> list[str]:
    """Return the files that match a glob or, without one, all but those of tools and venvs."""
    paths = list(files)
    if glob is not None:
        matching = [path for path in paths if path == glob or _matches(path, glob)]
        if not matching:
            raise ValueError(translate("choice-no-match", glob=glob, files=list_paths(paths)))
        return matching
    markers = (path for path in paths if path.endswith("/pyvenv.cfg"))
    environments = tuple(marker.removesuffix("pyvenv.cfg") for marker in markers)
    return [
        path for path in paths if not (_NOT_OWN_WORK.search(path) or path.startswith(environments))
    ]


def is_auxiliary(path: str) -> bool:
    """Return whether a file looks like a test, a build's leftover or a write-up."""
    return bool(_TEST_OR_BUILD_FILE.search(path)) or not is_source(path)


def has_usual_name(path: str) -> bool:
    return bool(_USUAL_NAME.search(path))


def name_and_copy_number(path: str) -> tuple[str, int]:
    """Split the name of a copy, such as `dice-1.py` or `dice (1).py`, into `dice.py` and 1."""
    stem, extension = posixpath.splitext(path)
    copy = _COPY_NUMBER.search(stem)
    return (stem[: copy.start()] + extension, int(copy[1])) if copy else (path, 0)


def list_paths(paths: Iterable[str]) -> str:
    ends = sorted(path[-MAX_LISTED_LENGTH:] for path in paths)
    return listed(ends, MAX_LISTED) or translate("report-nothing")


def _matches(path: str, glob: str) -> bool:
    glob = glob.lower().removeprefix("./")
    return any(fnmatch.fnmatchcase(path.lower(), pattern) for pattern in (glob, f"*/{glob}"))
