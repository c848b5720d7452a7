"""The dice problem's statement, and wrong programs that its cases must catch."""

from ....._native import Case, Dice
from .....translation import translate
from .. import Figure, Heading, Item, Part

PLANTED_MISTAKES = {
    "start-swapped": ("&row, &column", "&column, &row"),
    "cell-not-cleared": ("bottom = cell, cell = 0", "bottom = cell"),
    "always-swaps": ("else cell = bottom", "else cell = bottom, bottom = 0"),
}


def title() -> str:
    return translate("statement-dice-title")


def statement() -> list[Part]:
    example = Case("dice", "2 3 0 0 5  0 0 0  7 2 0  4 4 1 1 2")
    return [
        translate("statement-dice-map"),
        translate("statement-dice-die"),
        translate("statement-dice-command"),
        Item(translate("statement-dice-east")),
        Item(translate("statement-dice-west")),
        Item(translate("statement-dice-north")),
        Item(translate("statement-dice-south")),
        Figure(translate("statement-dice-before"), Dice.standard()),
        Figure(translate("statement-dice-after"), Dice.standard().rolled(1)),
        translate("statement-dice-landing"),
        Item(translate("statement-dice-zero")),
        Item(translate("statement-dice-nonzero")),
        translate("statement-dice-ignored"),
        Figure(translate("statement-dice-example"), example.simulate(), plays=True),
        Heading(translate("statement-input")),
        translate("statement-dice-first-line"),
        translate("statement-dice-rows"),
        translate("statement-dice-last-line"),
        Heading(translate("statement-output")),
        translate("statement-dice-output"),
    ]
