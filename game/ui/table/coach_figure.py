"""The Coach on the felt, put together from a few small pictures so that being alive costs little."""

import math
from typing import NamedTuple

from game.ui.art import coach as art
from game.ui.art.coach import ARM_REACH, CHERRIES, FINGERTIP, HAT_HEIGHT, Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import overshoot, part, shudder, there_and_back
from game.ui.table.ring import IDLE_FRAME

FULL_SIZE, SMALL_SIZE, BAND_SIZE, BRIEFING_SIZE = 2.5, 1.4, 1.12, 1.6
_GESTURE_SECONDS, _REACHING_SECONDS = 0.8, 0.24
_BEFORE_A_HOP = 0.34  # seconds: the cards and the lettering have their turn first
_SWAY_SECONDS, _BLINK_EVERY, _BLINK_SECONDS = 3.4, 3.7, 0.13
_GROUND = 47  # below the figure's middle, at a zoom of 1
_GAZE_STEPS = 12


class Stance(NamedTuple):
    at: Point
    zoom: float
    mood: Mood
    since: float  # when the mood began
    looking_at: Point

    @property
    def finger(self) -> Point:
        (x, y), size = CHERRIES[1]
        return self.at[0] + (x + FINGERTIP[0] * size) * self.zoom, self.at[1] + (
            y + FINGERTIP[1] * size
        ) * self.zoom


def draw_figure(canvas: Canvas, stance: Stance) -> None:
    (x, y), zoom, mood = stance.at, stance.zoom, stance.mood
    alive = not canvas.reduced_motion and mood is not Mood.ASLEEP  # asleep, it costs no frames
    wait = _BEFORE_A_HOP * (mood is Mood.CHEERING)
    t = canvas.since(stance.since + wait, _GESTURE_SECONDS) if alive else 1
    arms_out = canvas.since(stance.since, _REACHING_SECONDS) if alive and mood is not Mood.CALM else 1
    # It sways at its idle pace even while the table moves, which keeps it out of most frames.
    clock = canvas.time // IDLE_FRAME * IDLE_FRAME if alive else _BLINK_SECONDS
    if alive:
        canvas.again(IDLE_FRAME)
    gazes = [_gaze((x + dx * zoom, y + dy * zoom), stance.looking_at) for (dx, dy), _ in CHERRIES]
    across, down = _gesture(mood, t)
    canvas.put(canvas.picture(art.shadow, zoom), (x, y + _GROUND * zoom))
    still = mood is Mood.HOLDING_BREATH or not alive
    sway = 0 if still else math.sin(math.tau * clock / _SWAY_SECONDS)
    x, y = x + across * zoom, y + down * zoom
    canvas.put(canvas.picture(art.stalks, zoom), (x + 0.5 * sway * zoom, y - 20 * zoom))
    blinking = clock % _BLINK_EVERY < _BLINK_SECONDS
    for side, ((dx, dy), size), gaze in zip((-1, 1), CHERRIES, gazes, strict=True):
        at, own = (x + (dx + 1.1 * sway) * zoom, y + (dy + 0.5 * side * sway) * zoom), zoom * size
        if mood is not Mood.HIDING_EYES:
            idle = mood in (Mood.POINTING, Mood.PLEASED) and side < 0
            _draw_arm(canvas, at, own, Mood.CALM if idle else mood, side, arms_out)
        canvas.put(canvas.picture(art.body, own), at)
        # In a hop the hat flies a little higher than its cherry.
        above = HAT_HEIGHT - 0.35 * min(0, down)
        canvas.put(canvas.picture(art.hat, own, side), (at[0], at[1] - above * own))
        turned = at[0] + 1.6 * gaze[0] * own, at[1] + gaze[1] * own
        canvas.put(canvas.picture(art.face, own, mood, gaze, blinking, side > 0), turned)


def _draw_arm(canvas: Canvas, cherry: Point, zoom: float, mood: Mood, side: int, out: float) -> None:
    """It comes out from behind the cherry."""
    reach = ARM_REACH - (0 if mood is Mood.CALM else 16 * (1 - overshoot(out)))
    canvas.put(canvas.picture(art.arm, zoom, mood, side), (cherry[0] + side * reach * zoom, cherry[1]))


def _gesture(mood: Mood, t: float) -> Point:
    """How the whole figure moves as a mood begins. Each ends where it began."""
    twice = there_and_back(2 * t % 1)
    match mood:
        case Mood.CHEERING:
            return 0, -20 * twice * (1 - 0.4 * t)
        case Mood.POINTING:
            return 7 * there_and_back(part(t, 0, 0.7)), -9 * there_and_back(part(t, 0, 0.35))
        case Mood.PLEASED:
            return 0, 4 * twice
        case Mood.SHRUGGING | Mood.HOLDING_BREATH:
            return 0, -5 * there_and_back(t)
        case Mood.WINCING | Mood.HIDING_EYES:
            return 3 * shudder(t), 2 * there_and_back(t)
    return 0, 0


def _gaze(eyes: Point, target: Point) -> Point:
    """In a few fixed directions, so that a few pictures of a face serve."""
    step = math.tau / _GAZE_STEPS
    angle = round(2 * math.atan2(target[1] - eyes[1], target[0] - eyes[0]) / step) * step
    return round(math.cos(angle), 2), round(math.sin(angle), 2)
