"""The languages that programs may be in. Each file here is one, and defines `LANGUAGE`."""

from __future__ import annotations

import os
from importlib import import_module

from ...translation import translate
from ..language import Language as Language

LANGUAGES: tuple[Language, ...] = tuple(
    import_module(f".{name.removesuffix('.py')}", __name__).LANGUAGE
    for name in sorted(os.listdir(__path__[0]))
    if name.endswith(".py") and name[0].isalpha()
)


def named(name: str) -> Language:
    for language in LANGUAGES:
        if str(name).lower() in language.names:
            return language
    known = ", ".join(language.name for language in LANGUAGES)
    raise ValueError(translate("error-language", found=repr(name), known=known))


def of_file(name: str) -> Language | None:
    extension = os.path.splitext(name)[1].lower()
    return next((language for language in LANGUAGES if extension in language.extensions), None)


PYTHON = named("python")
"""The language of notebooks and of functions."""
