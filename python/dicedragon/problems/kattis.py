"""Reads what a Kattis or DOMjudge package says of itself, in the legacy format or a later one.

A package that is judged by more than a comparison of words is refused, since a right program could
then fail here.
"""

from __future__ import annotations

import re
from pathlib import Path

from .._native.files import yaml_scalars
from ..translation import translate
from .description import Description, name_from, validate_limit
from .files import read_text

SETTINGS_FILE = "problem.yaml"
DOMJUDGE_FILE = "domjudge-problem.ini"
TIME_LIMIT_FILE = ".timelimit"
CASE_FOLDERS = ("data/sample", "data/secret")
"""The other folders of data/ hold inputs that a validator must refuse."""
DEFAULT_MEGABYTES = 1024.0
"""The limit that problemtools gives a package that states none."""

_VALIDATOR_FOLDER = "output_validator"
_LEGACY_VALIDATOR_FOLDER = "output_validators"
_FLAG_KEYS = ("validator_flags", "output_validator_flags", "output_validator_args")
_TOLERANCE = re.compile(r"float_\w*tolerance")
_UNSUPPORTED_TYPES = ("multi-pass", "submit-answer")

Settings = list[tuple[list[str], str]]
"""Each value of a YAML file, after the keys that lead to it."""


def is_package(folder: Path) -> bool:
    return (folder / SETTINGS_FILE).is_file() or (folder / DOMJUDGE_FILE).is_file()


def describe_package(folder: Path, name: str) -> Description:
    """Read a package's title and limits. Raises if it cannot be judged by comparing outputs."""
    settings, domjudge = _read_yaml(folder / SETTINGS_FILE), _read_ini(folder / DOMJUDGE_FILE)
    _require_plain_comparison(folder, settings, domjudge)
    seconds = _value(settings, "limits", "time_limit") or domjudge.get("timelimit")
    if not seconds and (folder / TIME_LIMIT_FILE).is_file():
        seconds = read_text(folder / TIME_LIMIT_FILE).strip()
    megabytes = _limit(folder, "memory", _value(settings, "limits", "memory"))
    return Description(
        name_from(name),
        time_limit=_limit(folder, "time_limit", seconds),
        memory_limit=megabytes or DEFAULT_MEGABYTES,
        title=_value(settings, "name", "en") or _value(settings, "name") or domjudge.get("name"),
    )


def _require_plain_comparison(folder: Path, settings: Settings, domjudge: dict[str, str]) -> None:
    """Raise, with the gravest reason, unless a package is judged by comparing words."""

    def refusal(key: str, **details: str) -> ValueError:
        return ValueError(translate(key, folder=str(folder), **details))

    kinds = [
        word
        for keys, value in settings
        if keys[0] in ("type", "validation")
        for word in value.split()
    ]
    if "interactive" in kinds or domjudge.get("special_run"):
        raise refusal("package-interactive")
    for kind in kinds:
        if kind in _UNSUPPORTED_TYPES:
            raise refusal("package-type", type=kind)
    # A legacy package uses its folder of validators only with `validation: custom`, so there the
    # folder alone is no reason to refuse.
    is_legacy = _value(settings, "problem_format_version") in (None, "legacy", "legacy-icpc")
    folders = [_VALIDATOR_FOLDER] if is_legacy else [_VALIDATOR_FOLDER, _LEGACY_VALIDATOR_FOLDER]
    has_validator = any(any((folder / name).glob("*")) for name in folders)
    comparison = domjudge.get("special_compare", "")
    if "custom" in kinds or has_validator or comparison not in ("", "compare"):
        raise refusal("package-validator")

    flags = [domjudge.get("special_compare_args", "")]
    for each in [settings, *map(_read_yaml, sorted((folder / "data").rglob("*.yaml")))]:
        flags += [value for keys, value in each if keys[0] in _FLAG_KEYS]
    if tolerance := _TOLERANCE.search(" ".join(flags)):
        raise refusal("package-tolerance", flag=tolerance[0])


def _read_yaml(path: Path) -> Settings:
    text = read_text(path) if path.is_file() else ""
    try:
        return [(keys, value) for keys, value in yaml_scalars(text) if keys]
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def _read_ini(path: Path) -> dict[str, str]:
    """Return the settings of a file that has no sections, which `configparser` would refuse."""
    text = read_text(path) if path.is_file() else ""
    pairs = re.findall(r"(?m)^[ \t]*(\w+)[ \t]*=([^#;\n]*)", text)
    return {key.lower(): value.strip().strip("'\"") for key, value in pairs}


def _value(settings: Settings, *keys: str) -> str | None:
    found = next((value for path, value in settings if tuple(path) == keys), None)
    return None if found in ("", "~", "null") else found


def _limit(folder: Path, name: str, text: str | None) -> float | None:
    try:
        return validate_limit(name, float(text)) if text else None
    except ValueError:
        message = translate("error-not-positive", name=name, found=repr(text))
        raise ValueError(f"{folder}: {message}") from None
