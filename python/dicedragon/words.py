"""Sentences from `locales/`, and pages from `templates/`."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterator, Sequence
from typing import Any

from . import _native

LOCALES = ("en", "ko")


class Phrase(str):
    """Text that remembers its key. Code branches on `key`, and never on the words."""

    key: str
    arguments: dict[str, Any]

    def __new__(cls, text: str, key: str = "", arguments: dict[str, Any] | None = None) -> Phrase:
        phrase = super().__new__(cls, text)
        phrase.key, phrase.arguments = key, arguments or {}
        return phrase


def say(key: str, /, **arguments: object) -> Phrase:
    """A sentence in the current locale. An argument is an int, a text, or another phrase."""
    text = _native.worded(key, arguments)
    if text is None:
        raise LookupError(f"the catalogue cannot word {key} from {sorted(arguments)}")
    return Phrase(text, key, arguments)


def heard(phrase: tuple[str, dict[str, Any]]) -> Phrase:
    """A phrase that Rust has made."""
    key, given = phrase
    return say(key, **{name: heard(it) if type(it) is tuple else it for name, it in given.items()})


def again(text: str) -> str:
    """A phrase in the current locale. Other text, or a phrase whose key is gone, stays as it is."""
    if not isinstance(text, Phrase):
        return text
    arguments = {name: again(value) for name, value in text.arguments.items()}
    return Phrase(_native.worded(text.key, arguments) or text, text.key, arguments)


def key_of(text: str) -> str:
    return text.key if isinstance(text, Phrase) else ""


def listed(names: Sequence[str], most: int = 12, separator: str = ", ") -> str:
    return separator.join([*names[:most], *["..."] * (len(names) > most)])


def either(names: Sequence[str]) -> str:
    *others, last = names
    return say("either", first=", ".join(others), second=last) if others else last


@contextlib.contextmanager
def speaking(locale: str | None) -> Iterator[None]:
    """Within this, and on this thread alone, words are in that locale."""
    before = _native.speak(locale or _native.locale())
    try:
        yield
    finally:
        _native.speak(before)


def render(template: str, /, **context: object) -> str:
    text = json.dumps(context, ensure_ascii=False)
    return _native.render(template, text.encode(errors="replace").decode())


def printable(text: str) -> str:
    """Text that cannot move a terminal's cursor, hide in a page, or fail to encode."""
    if text.isprintable():
        return text
    text = text.replace("\r\n", "\n")
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)
