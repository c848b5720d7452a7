"""A problem's statement as text, Markdown, a page or TeX.

A `Statement` holds the statement's parts in the current locale. A `Markup` sets them as one kind of
text file, and `render_page` as HTML. The `statement` command and the Kattis export call both.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..._native import markdown, wrap
from ...problems import Problem
from ...running.options import Options
from ...translation import render, translate
from . import built_in
from .built_in import AuthorText, Figure, Heading, Item, Part

WIDTH = 88
"""Columns of a text statement, which fit a printed page."""
INDENTED_WIDTH = WIDTH - 4


class Statement(NamedTuple):
    """All that a student is told about the problem."""

    title: str
    limits: str
    parts: list[Part]
    """The body, which is empty if the problem's author has written none."""
    samples: list[list[tuple[str, str]]]
    """The input and the output of each, under their headings."""
    credit: str

    @classmethod
    def create(cls, problem: Problem, options: Options | None = None) -> Statement:
        seconds, megabytes = limits(problem, options or Options())
        samples: list[list[tuple[str, str]]] = [
            [
                (translate("statement-sample-input", number=number), case.input),
                (translate("statement-sample-output", number=number), case.answer),
            ]
            for number, case in enumerate(problem.samples(), 1)
        ]
        sentence = translate("statement-limits", seconds=f"{seconds:g}", megabytes=f"{megabytes:g}")
        if problem.is_built_in:
            ours = built_in.load(problem.name)
            credit: str = translate("statement-credit", number=problem.number)
            return cls(ours.title(), sentence, ours.statement(), samples, credit)
        # The heading that the text opens with is the title, which is set apart.
        text = re.sub(r"\A\s*# .*", "", problem.statement() or "").strip()
        original = problem.original
        credit = translate("statement-twist-credit", number=original.number) if original else ""
        return cls(problem.title, sentence, [AuthorText(text)] if text else [], samples, credit)


def limits(problem: Problem, options: Options) -> tuple[float, float]:
    """Return the seconds and MB that a solution has."""
    return options.time_limit or problem.time_limit, options.memory_limit or problem.memory_limit


class Markup(NamedTuple):
    """How one kind of text file sets each kind of part."""

    title: Callable[[str], str]
    heading: Callable[[str], str]
    paragraph: Callable[[str], str]
    items: Callable[[list[str]], str]
    listing: Callable[[str], str]
    author_text: Callable[[str], str] = str
    """Markdown reads well enough as plain text, so by default it stays as it is."""

    def format_parts(self, parts: list[Part]) -> Iterator[str]:
        for part in _gather_lists(parts):
            match part:
                case Heading(text):
                    yield self.heading(text)
                case AuthorText(text):
                    yield self.author_text(text)
                case Figure(caption, value):
                    yield self.paragraph(caption)
                    yield self.listing("\n".join(wrap(str(value), INDENTED_WIDTH)))
                case list():
                    yield self.items(part)
                case str():
                    yield self.paragraph(part)

    def format_statement(self, statement: Statement) -> str:
        blocks = [
            self.title(statement.title),
            *self.format_parts([statement.limits, *statement.parts]),
        ]
        for heading, text in itertools.chain(*statement.samples):
            blocks += [self.heading(heading), self.listing(text.rstrip())]
        return "\n\n".join([*blocks, self.paragraph(statement.credit)]).rstrip() + "\n"


def _gather_lists(parts: list[Part]) -> Iterator[Part | list[str]]:
    """Yield the parts, with the texts of neighbouring items gathered."""
    for kind, run in itertools.groupby(parts, type):
        if kind is Item:
            yield [item.text for item in run if isinstance(item, Item)]
        else:
            yield from run


def _text_list(items: list[str]) -> str:
    return "\n".join("  * " + "\n    ".join(wrap(item, INDENTED_WIDTH)) for item in items)


def _tex_list(items: list[str]) -> str:
    lines = [rf"\item {markdown.escape_tex(item)}" for item in items]
    return "\n".join([r"\begin{itemize}", *lines, r"\end{itemize}"])


_TEXT = Markup(
    title=lambda text: f"{text}\n{'=' * WIDTH}",
    heading=lambda text: f"{text}\n{'-' * WIDTH}",
    paragraph=lambda text: "\n".join(wrap(text, WIDTH)),
    items=_text_list,
    listing=lambda text: re.sub(r"(?m)^(?=.)", "    ", text),
)
_MARKDOWN = Markup(
    title="# {}".format,
    heading="## {}".format,
    paragraph=str,
    items=lambda texts: "\n".join(f"- {text}" for text in texts),
    listing="```text\n{}\n```".format,
)
_TEX = Markup(
    title=lambda text: rf"\problemname{{{markdown.escape_tex(text)}}}",
    heading=lambda text: rf"\section*{{{markdown.escape_tex(text)}}}",
    paragraph=markdown.escape_tex,
    items=_tex_list,
    listing="{{\\footnotesize\n\\begin{{verbatim}}\n{}\n\\end{{verbatim}}\n}}".format,
    author_text=markdown.to_tex,
)


def render_tex(statement: Statement) -> str:
    """Return the statement for a problem package, whose tools add the limits and the samples."""
    blocks = [_TEX.title(statement.title), *_TEX.format_parts([*statement.parts, statement.credit])]
    return "\n\n".join(blocks) + "\n"


def render_page(statement: Statement) -> str:
    def context(part: Part | list[str]) -> dict[str, object]:
        match part:
            case Heading(text):
                return {"heading": text}
            case AuthorText(text):
                return {"html": markdown.to_html(text)}
            case Figure(caption, value, plays=True):
                return {"caption": caption, "player": value._repr_mimebundle_()["text/html"]}
            case Figure(caption, value):
                return {"caption": caption, "still": value._repr_mimebundle_()["image/svg+xml"]}
            case list():
                return {"entries": part}
        return {"paragraph": part}

    parts = [context(part) for part in _gather_lists(statement.parts)]
    return render("statement.html", **statement._asdict() | {"parts": parts})


RENDERERS = {
    ".html": render_page,
    ".md": _MARKDOWN.format_statement,
    ".txt": _TEXT.format_statement,
}
