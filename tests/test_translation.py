"""The catalogues, and choosing between them."""

import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

import dicedragon as dd

ROOT = Path(__file__).parents[1]
SOURCES = (".rs", ".py", ".html")


class Variables(Visitor):
    def __init__(self, entry):
        self.names = set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def catalogue(locale):
    """The arguments of each key."""
    text = "\n".join(path.read_text("utf-8") for path in (ROOT / "locales" / locale).iterdir())
    entries = FluentParser().parse(text).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    messages = [entry for entry in entries if isinstance(entry, ast.Message)]
    keys = [message.id.name for message in messages]
    assert not {key for key in keys if keys.count(key) > 1}
    return {message.id.name: Variables(message).names for message in messages}


def test_both_catalogues_have_the_same_keys_and_arguments():
    assert catalogue("en") == catalogue("ko")


def test_every_key_that_the_code_names_is_in_the_catalogue():
    files = [path for top in ("src", "python", "templates") for path in (ROOT / top).rglob("*.*")]
    text = "\n".join(it.read_text("utf-8") for it in files if it.suffix in SOURCES)
    code = re.sub(r"(?m)^\s*///.*", "", text)
    assert (
        set(re.findall(r'\b(?:translate|phrase!)\(\s*"([\w-]+)"', code)) <= catalogue("en").keys()
    )


def test_an_unknown_locale_is_refused():
    with pytest.raises(ValueError, match="'en' or 'ko'"):
        dd.set_locale("fr")
