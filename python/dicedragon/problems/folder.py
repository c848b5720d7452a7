"""Reads a problem's folder, but for its code, and makes the files that describe an exported one."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from .._native import BuiltInInfo
from ..translation import LOCALES, translate
from . import kattis
from .description import Description, FixedCase, is_sample, name_from, validate_limit
from .files import case_name, is_answer_file, is_input_file, list_files, read_text

SETTINGS_FILE = "problem.json"
"""This describes a plain export. Other tools use the name too, so ours holds `FORMAT_KEY`."""
FORMAT_KEY = "dicedragon"
FORMAT = 1

_STATEMENT_PATTERNS = (
    "statement.{}.md",
    "statement/problem.{}.md",
    "problem_statement/problem.{}.md",
)
_DEFAULT_STATEMENT, _DEFAULT_LOCALE = "statement.md", "en"
_GENERIC_FOLDER_NAMES = ("test", "tests", "data")
"""Such a folder says nothing of its problem, so the one above it gives the name."""


def read_folder(folder: Path) -> tuple[Description, list[FixedCase]]:
    """Return what a folder says of its problem, and its cases, the public ones first."""
    name = (folder.parent if folder.name in _GENERIC_FOLDER_NAMES else folder).name
    description = Description(name_from(name))
    files = list_files(folder)
    is_public = False
    if exported := _read_settings(folder / SETTINGS_FILE):
        description, is_public = exported
    elif kattis.is_package(folder):
        description = kattis.describe_package(folder, name)
        if (folder / "data").is_dir():
            places = [folder / place for place in kattis.CASE_FOLDERS]
            files = [path for path in files if any(map(path.is_relative_to, places))]
    cases = _read_cases(folder, files, is_public)
    cases.sort(key=lambda case: not is_sample(case.name))
    return description._replace(statements=_read_statements(folder)), cases


def is_metadata_file(path: Path, folder: Path) -> bool:
    """Return whether a file is the statement or the settings beside an export's cases."""
    return path.parent == folder and (path.name == SETTINGS_FILE or path.match("statement.*"))


def make_metadata_files(description: Description, is_public: bool) -> dict[str, str]:
    """Return the files from which `read_folder` gets this description back."""
    settings = {FORMAT_KEY: FORMAT, **description._asdict(), "is_public": is_public}
    del settings["statements"]
    files = {SETTINGS_FILE: json.dumps(settings, indent=1, ensure_ascii=False) + "\n"}
    for locale, text in description.statements.items():
        is_default = locale == _DEFAULT_LOCALE
        files[_DEFAULT_STATEMENT if is_default else _STATEMENT_PATTERNS[0].format(locale)] = text
    return files


def parse_description(stored: dict[str, Any]) -> Description:
    """Read a description from JSON. Raises KeyError, TypeError or ValueError if it is damaged."""
    like, title = stored["like"], stored["title"]
    return Description(
        name_from(stored["name"]),
        None if like is None else BuiltInInfo(like).name,
        validate_limit("time_limit", stored["time_limit"]),
        validate_limit("memory_limit", stored["memory_limit"]),
        None if title is None else str(title),
        dict(stored.get("statements", {})),
    )


def _read_settings(path: Path) -> tuple[Description, bool] | None:
    """Return the description of a plain export, and whether all of its cases are public."""
    text = read_text(path) if path.is_file() else ""
    if f'"{FORMAT_KEY}"' not in text:
        return None
    try:
        stored = json.loads(text)
        if stored[FORMAT_KEY] <= FORMAT:
            return parse_description(stored), stored["is_public"] is True
    except (ValueError, KeyError, TypeError, RecursionError):
        raise ValueError(translate("problem-settings-damaged", file=str(path))) from None
    raise ValueError(translate("problem-settings-later", file=str(path)))


def _read_statements(folder: Path) -> dict[str, str]:
    statements = {}
    for locale in LOCALES:
        names = [_DEFAULT_STATEMENT] if locale == _DEFAULT_LOCALE else []
        names += [pattern.format(locale) for pattern in _STATEMENT_PATTERNS]
        if path := next(filter(Path.is_file, map(folder.joinpath, names)), None):
            statements[locale] = read_text(path)
    return statements


def _read_cases(folder: Path, files: list[Path], is_public: bool) -> list[FixedCase]:
    answer_files: dict[str, Path] = {}
    for path in filter(is_answer_file, files):
        # An .ans sorts first. An .out beside it is commonly what some program has printed.
        answer_files.setdefault(case_name(path, folder), path)
    cases = []
    for path in filter(is_input_file, files):
        name = case_name(path, folder)
        answer_file = answer_files.get(name)
        case = FixedCase(
            name=name,
            input=read_text(path),
            answer=read_text(answer_file) if answer_file else None,
            is_public=is_public or is_sample(name),
            input_file=str(path),
            answer_file=str(answer_file or ""),
        )
        cases.append(case)
    return cases
