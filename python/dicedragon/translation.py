"""Sentences from `locales/` and pages from `templates/`, for every layer of the package.

`translate` makes a `Phrase`: the sentence for a key in the current locale. A phrase remembers its
key, so `retranslate` can show a stored one in another locale.
"""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterator, Sequence
from typing import Any

from . import _native

LOCALES = ("en", "ko")


class Phrase(str):
    """A message that remembers its key. Code branches on `key`, and never on the words."""

    key: str
    arguments: dict[str, Any]

    def __new__(cls, text: str, key: str = "", arguments: dict[str, Any] | None = None) -> Phrase:
        phrase = super().__new__(cls, text)
        phrase.key, phrase.arguments = key, arguments or {}
        return phrase

    @classmethod
    def from_native(cls, key_and_arguments: tuple[str, dict[str, Any]]) -> Phrase:
        """Translate a phrase that Rust has made, whose arguments may be phrases too."""
        key, given = key_and_arguments
        arguments = {
            name: cls.from_native(value) if type(value) is tuple else value
            for name, value in given.items()
        }
        return translate(key, **arguments)


def translate(key: str, /, **arguments: object) -> Phrase:
    """Return the message for a key, in the current locale. Arguments are ints, texts or phrases."""
    text = _native.translate(key, arguments)
    if text is None:
        raise LookupError(f"the catalogue cannot translate {key} from {sorted(arguments)}")
    return Phrase(text, key, arguments)


def retranslate(text: str) -> str:
    """Put a phrase into the current locale. Other text, or one whose key is gone, is unchanged."""
    if not isinstance(text, Phrase):
        return text
    arguments = {name: retranslate(value) for name, value in text.arguments.items()}
    return Phrase(_native.translate(text.key, arguments) or text, text.key, arguments)


def key_of(text: str) -> str:
    """Return the key of a phrase, or "" for any other text."""
    return text.key if isinstance(text, Phrase) else ""


def listed(names: Sequence[str], most: int = 12, separator: str = ", ") -> str:
    """Join names for a message. Those past the first `most` become an ellipsis."""
    shown = [*names[:most], "..."] if len(names) > most else names
    return separator.join(shown)


def either(names: Sequence[str]) -> str:
    """Join alternatives for a message, as in "a, b or c"."""
    *others, last = names
    return translate("either", first=", ".join(others), second=last) if others else last


@contextlib.contextmanager
def using_locale(locale: str | None) -> Iterator[None]:
    """Translate into a locale on this thread alone. None keeps the current one."""
    previous = _native.set_thread_locale(locale or _native.locale())
    try:
        yield
    finally:
        _native.set_thread_locale(previous)


def render(template: str, /, **context: object) -> str:
    """Fill a file of `templates/` with values that JSON can hold."""
    text = json.dumps(context, ensure_ascii=False)
    return _native.render(template, text.encode(errors="replace").decode())


def printable(text: str) -> str:
    """Escape what could move a terminal's cursor, hide in a page, or fail to encode."""
    if text.isprintable():
        return text
    text = text.replace("\r\n", "\n")
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)
