"""The emblem, in a box 100 square."""

from generate.card_art.palette import CHERRY, DARK_LEAF, LEAF
from generate.card_art.pen import moved, oval, symmetric
from generate.card_art.svg import fill, glow, group, line, tint

_FRUIT = symmetric("M0 -17C4 -21 11 -21.5 16 -16.5C20 -12.5 22 -7 22 -1C22 12 12 21 0 21")


def _fruit(x: float, y: float, turn: float) -> str:
    return group(
        fill(moved(_FRUIT, turn=turn), "url(#cherry)"),
        tint("M17.5 1C17 10 11 16.5 2 17.5C9 14 14.5 9 17.5 1Z", "#ff8793", 0.6),
        fill(moved("M-6 -14.5Q0 -12.5 6 -14.5Q0 -9 -6 -14.5Z", turn=turn), "#7c0c21"),
        tint(moved(oval(0, 0, 3.3, 6.2), -11, -6, turn=28), "#ffffff", 0.9),
        tint(oval(-14, 4, 1.5, 1.8), "#ffffff", 0.6),
        x=x,
        y=y,
    )


def cherries() -> str:
    return "".join(
        (
            glow("cherry", (-6, -6), 31, (0, "#f9566a"), (0.5, CHERRY), (1, "#7c0c21")),
            _fruit(72, 70, -6),
            _fruit(28, 75, 14),
            fill("M54 9C42 22 32 40 29.5 62.5L33 63C36 42 45 26 57.5 13Z", LEAF),
            fill("M53.5 12C62 26 68 40 69 58L72.5 57.7C72 39 66 23 57.5 9Z", LEAF),
            fill("M56 12C64 1 82 0 96 15C84 30 65 27 56 12Z", LEAF),
            fill("M56 12C68 10 82 17 96 15C84 30 65 27 56 12Z", DARK_LEAF),
            line("M50 6.5L59 12.5", "#9a6a34", 5),
        )
    )
