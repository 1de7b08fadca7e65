"""A score worth watching: points fly to it, and its combo heats up with a rising note, and breaks."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.arcade.rush import COMBO_STEP, TOP_MULTIPLIER, multiplier_after
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.motion import between, ease_in_out, ease_out, part, shudder, there_and_back
from game.ui.table.sparks import draw_sparks
from game.ui.theme import Align
from game.ui.widgets import pill

_FLIGHT_SECONDS, _FLARE_SECONDS, _BREAK_SECONDS = 0.8, 0.7, 0.8
_HANGS = 0.4  # of a flight, the points hang where they were won
_HEAT = (theme.SOFT, theme.GOLD, theme.EMBER, theme.FLAME, theme.CHERRY_BRIGHT)  # by multiplier
_BADGE = 36


class _Points(NamedTuple):
    points: int
    start: Point
    began: float
    colour: str


class ScoreDisplay:
    """Tell it of each answer. Call `draw` beneath the controls, and then `draw_flights` above them."""

    def __init__(self, play: Callable[[str, int | None], None]) -> None:
        self._play = play
        self._flights: list[_Points] = []
        self._raised_at = self._broke_at = -math.inf
        self._lost = 0  # the combo that broke

    def right(self, now: float, points: int, combo: int, start: Point) -> None:
        """`combo` counts this answer. The note rises with each, and starts one higher at each multiplier."""
        multiplier = multiplier_after(combo - 1)
        self._play("combo", multiplier - 1 + (combo - 1) % COMBO_STEP)
        self._flights = [*self._flights[-4:], _Points(points, start, now, _HEAT[max(1, multiplier - 1)])]
        if multiplier_after(combo) > multiplier:
            self._raised_at = now

    def miss(self, now: float, combo_lost: int) -> None:
        self._play("wrong", None)
        self._broke_at, self._lost = now, combo_lost

    def draw(self, canvas: Canvas, box: Box, score: int, combo: int) -> None:
        """In a box of at least 330 by 80: the score on the left, and the combo on the right."""
        waiting = sum(f.points for f in self._flights if canvas.since(f.began, _FLIGHT_SECONDS) < 1)
        counted = canvas.ease("score", max(0, score - waiting), 0.3)
        figure, heat = box.split_left(0.42 * box.w)
        colour = theme.GOLD if counted < score - waiting else theme.IVORY
        points = f"{round(counted, -1):,.0f}"
        canvas.text("Score", (figure.cx, box.cy - 28), theme.CAPTION, theme.MUTED, Align.CENTRE)
        canvas.text(points, _landing(box), theme.FIGURE.at(48), colour, Align.CENTRE, figure.w - 12)
        self._draw_combo(canvas, heat, combo)

    def _draw_combo(self, canvas: Canvas, box: Box, combo: int) -> None:
        multiplier, moving = multiplier_after(combo), not canvas.reduced_motion
        colour, broken = _HEAT[multiplier - 1], canvas.since(self._broke_at, _BREAK_SECONDS)
        flare = canvas.since(self._raised_at, _FLARE_SECONDS) if moving else 1
        at = box.x + _BADGE + 8 * shudder(broken) * moving, box.cy
        badge = Box.around(at, 2 * _BADGE, 2 * _BADGE)
        if multiplier > 1:
            canvas.glow(badge, colour, 6 + 3 * multiplier, _BADGE, 0.2 * multiplier)
        draw_sparks(canvas, at, flare, 3.4 * _BADGE, squash=0.8)
        fill, ink = (colour, theme.INK) if multiplier > 1 else (theme.DARKEST, theme.IVORY)
        canvas.dot(at, _BADGE, fill, theme.IVORY if multiplier > 1 else theme.TRIM)
        canvas.panel(badge, theme.CHERRY, _BADGE, opacity=1 - broken)
        lift = 8 * there_and_back(part(flare, 0, 0.4))
        canvas.text(f"×{multiplier}", (at[0], at[1] - lift), theme.FIGURE, ink, Align.CENTRE)
        row = Box(box.x + 2 * _BADGE + 16, box.cy + 6, box.w - 2 * _BADGE - 40, 18)
        breaking = broken < 1 and self._lost > 1 and not combo
        words = "Broken!" if breaking else f"{combo} in a row" if combo else "Combo"
        ink = theme.LOSS if breaking else colour if combo else theme.MUTED
        canvas.text(words, (row.cx, box.cy - 16), theme.STRONG, ink, Align.CENTRE, row.w + 12)
        lit = COMBO_STEP if multiplier == TOP_MULTIPLIER else combo % COMBO_STEP
        for place, pip in enumerate(row.columns(COMBO_STEP, 6)):
            canvas.panel(pip, theme.TINT, 6, theme.TRIM_FAINT)
            share = canvas.ease(("combo pip", place), place < lit, 0.2)
            canvas.panel(pip, _HEAT[min(multiplier, TOP_MULTIPLIER - 1)], 6, opacity=share)
            if breaking and moving:
                fall = (place - 1.5) * 26 * broken, 150 * broken**2 - (70 + 14 * (place % 2)) * broken
                canvas.panel(pip.moved(*fall), theme.LOSS, 6, opacity=1 - broken)

    def draw_flights(self, canvas: Canvas, box: Box) -> None:
        for points, (x, y), began, colour in self._flights:
            if (t := canvas.since(began, _FLIGHT_SECONDS)) < 1:
                risen = x, y - 30 * ease_out(part(t, 0, _HANGS))
                at = between(risen, _landing(box), ease_in_out(part(t, _HANGS, 1)), 50)
                with canvas.faded(part(t, -0.03, 0.08) * (1 - part(t, 0.85, 1))):
                    at = (x, y) if canvas.reduced_motion else at
                    pill(canvas, f"+{points:,}", at, theme.FIGURE, theme.INK, colour, theme.IVORY)


def _landing(box: Box) -> Point:
    return box.x + 0.21 * box.w, box.cy + 11
