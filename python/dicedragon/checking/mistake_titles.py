"""Short titles for mistakes, which reports and a course's pages show in place of their names."""

from __future__ import annotations

from ..translation import translate


def mistake_title(name: str) -> str:
    """Return the title of a mistake in the current locale, from its name alone.

    Names that are joined by "+" get their titles joined by commas. A name that this release does
    not know stands for itself, since results folders outlive releases.
    """
    return ", ".join(map(_single_title, name.split("+")))


def _single_title(name: str) -> str:
    try:
        return translate(f"title-of-{name}")
    except LookupError:
        return name
