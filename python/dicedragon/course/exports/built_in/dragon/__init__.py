"""The dragon problem's statement, and wrong programs that its cases must catch."""

from ....._native import DragonCurve, DragonGrid
from .....translation import translate
from .. import Figure, Heading, Item, Part

PLANTED_MISTAKES = {
    "count-starts-at-1": ("x = 0; x < 100", "x = 1; x < 100"),
    "count-stops-at-98": ("y = 0; y < 100", "y = 0; y < 99"),
    "start-not-marked": ("marked[y][x] = true;\n    for", "for"),
}


def title() -> str:
    return translate("statement-dragon-title")


def statement() -> list[Part]:
    def generation(number: int) -> Figure:
        curve = DragonCurve(3, 3, 0, number)
        directions = " ".join(map(str, curve.directions()))
        return Figure(
            translate("statement-dragon-curve", number=number, directions=directions), curve
        )

    return [
        translate("statement-dragon-grid"),
        translate("statement-dragon-directions"),
        Item(translate("statement-dragon-right")),
        Item(translate("statement-dragon-up")),
        Item(translate("statement-dragon-left")),
        Item(translate("statement-dragon-down")),
        translate("statement-dragon-generations"),
        *map(generation, range(4)),
        translate("statement-dragon-task"),
        Figure(translate("statement-dragon-example"), DragonGrid([(1, 1, 0, 1), (1, 2, 0, 0)])),
        Heading(translate("statement-input")),
        translate("statement-dragon-first-line"),
        translate("statement-dragon-lines"),
        Heading(translate("statement-output")),
        translate("statement-dragon-output"),
    ]
