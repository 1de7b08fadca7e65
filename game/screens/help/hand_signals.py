"""Drawings of a player's hand at the table, seen from above."""

from dataclasses import dataclass

from pygame import Surface

from game.rules.moves import Action
from game.screens.help.layout import CAPTION_HEIGHT
from game.ui import theme
from game.ui.art import chips, svg
from game.ui.art.cards import RATIO
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.table.fan import draw_fan

_SIZE = 220, 176
_CARD, _CHIP = 56, 46
# A right hand, palm down, with its knuckles at the origin. Each finger runs from one point to another.
_CURLED = ("M-15 2V-9", "M-3 2V-11", "M9 2V-9", "M20 6V-4")
_TUCKED_THUMB, _OPEN_THUMB = "M-13 28L-25 14L-24 6", "M-13 30L-28 18L-36 5"
_POINTING = (*_CURLED[:0:-1], _TUCKED_THUMB, "M-15 4L-16 -42")
_TWO_FINGERS = (*_CURLED[:1:-1], _TUCKED_THUMB, "M-3 4L5 -45", "M-15 4L-26 -40")
_FLAT = ("M20 6L23 -26", "M9 4L10 -38", "M-3 4V-43", _OPEN_THUMB, "M-15 4L-16 -38")
_PALM = "M-20.5 0L25.5 3Q27 26 17 42H-14Q-21 28 -20.5 0Z"


def _hand(fingers: tuple[str, ...], x: float, y: float, angle: float = 0) -> str:
    glove, seam = theme.IVORY, theme.INK_SOFT
    return svg.group(
        f"translate({x} {y}) rotate({angle})",
        svg.group(
            "translate(4 5)",
            svg.path(_PALM, theme.SHADOW),
            svg.line("".join(fingers), theme.SHADOW, 12),
        ),
        svg.path(_PALM, glove, svg.stroke(seam, 3)),
        *(svg.line(finger, seam, 14) + svg.line(finger, glove, 11) for finger in fingers),
        svg.path(_PALM, glove),
        svg.line("M-8 12L-6 26M2 11V26M12 13L10 26", theme.KEY_SIDE, 1.4),
        svg.rect(-19, 40, 41, 15, 3, theme.CHERRY, svg.stroke(theme.CHERRY_DARK, 1.5)),
        svg.circle(13, 47.5, 2.6, theme.GOLD),
    )


def _motion(outline: str) -> str:
    return svg.line(outline, theme.GOLD, 3)


def _gesture(scale: float, move: Action, zoom: float) -> Surface:
    ripples = "".join(svg.circle(24, -16, radius, None, svg.stroke(theme.GOLD, 2.4)) for radius in (12, 21))
    dashes = "".join(f"M{x} -4h8" for x in range(-78, 10, 16))
    body = {
        Action.HIT: ripples + _hand(_POINTING, 54, 18, -20),
        Action.STAND: _motion("M-42 14Q-62 16 -80 26m5 -12l-5 12l13 2M46 14Q66 16 84 26m-5 -12l5 12l-13 2")
        + _hand(_FLAT, 2, 22),
        Action.DOUBLE: _hand(_POINTING, 64, 14, -14),
        Action.SPLIT: _hand(_TWO_FINGERS, 68, 14, -8),
        Action.SURRENDER: svg.group("translate(0 -6)", _motion(dashes + "M-72 -12l-8 8l8 8"))
        + _hand(_POINTING, 56, 22, -28),
    }[move]
    return svg.render(scale * zoom, *_SIZE, body)


def _banknotes(scale: float, zoom: float) -> Surface:
    note = (
        svg.rect(-52, -23, 108, 52, 3, theme.SHADOW),
        svg.rect(-54, -26, 108, 52, 3, theme.CREAM, svg.stroke(theme.KEY_SIDE, 1)),
        svg.rect(-48, -20, 96, 40, 2, None, svg.stroke(theme.FELT_SHADED, 1.4)),
        svg.circle(0, 0, 13, theme.FELT_SHADED),
        svg.circle(0, 0, 9, None, svg.stroke(theme.CREAM, 1.2)),
        svg.line("M-40 -5h18M-40 5h18M22 -5h18M22 5h18", theme.FELT_SHADED, 1.4),
    )
    notes = (
        svg.group(f"translate({x} {y}) rotate({turn})", *note)
        for x, y, turn in ((50, -20, -14), (62, 2, -2), (68, 26, 10))
    )
    circle = svg.circle(-82, 0, 44, None, svg.stroke(theme.CREAM, 2.4)) + svg.circle(
        -82, 0, 38, None, svg.stroke(theme.TRIM, 1.2)
    )
    return svg.render(scale * zoom, BuyingIn.width, _SIZE[1], circle + "".join(notes))


@dataclass(frozen=True)
class Signal:
    move: Action
    width = _SIZE[0]

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        def place(across: float, down: float) -> Point:
            return at[0] + across * zoom, at[1] + CAPTION_HEIGHT / 2 + down * zoom

        cards, where, bets = _SCENES[self.move]
        if cards:
            draw_fan(
                canvas, cards.split(), Box.around(place(*where), 1.45 * _CARD * zoom, _CARD * RATIO * zoom)
            )
        for bet in bets:
            canvas.put(canvas.picture(chips.stack, (25,) * 3, _CHIP * zoom), place(*bet))
        canvas.put(canvas.picture(_gesture, self.move, zoom), place(0, 0))


# The cards, where they lie, and where the bets are.
_SCENES: dict[Action, tuple[str, Point, tuple[Point, ...]]] = {
    Action.HIT: ("9s 3h", (-44, -34), ((-44, 44),)),
    Action.STAND: ("Kh 9c", (0, -36), ()),
    Action.DOUBLE: ("6s 5h", (-40, -34), ((-66, 44), (-14, 44))),
    Action.SPLIT: ("8s 8h", (-40, -34), ((-66, 44), (-14, 44))),
    Action.SURRENDER: ("", (0, 0), ((-36, -46),)),
}


class BuyingIn:
    """Banknotes beside an empty betting circle."""

    width = 280

    def draw(self, canvas: Canvas, at: Point, zoom: float) -> None:
        canvas.put(canvas.picture(_banknotes, zoom), (at[0], at[1] + CAPTION_HEIGHT / 2))
