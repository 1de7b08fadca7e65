"""The dock beneath the rail: the move buttons, the Coach's panel and ring, and the odds."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.coach.odds_engine.decision_odds import DecisionOdds
from game.formatting import write_average
from game.records.settings import CoachStyle
from game.rules.moves import INSURANCE_ANSWERS, PLAYS, Action
from game.ui import theme
from game.ui.art import coach as art
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import ease_out, part, shudder, there_and_back
from game.ui.scene import Control
from game.ui.theme import Align
from game.ui.widgets import button, meter

MOVE_NAMES = {
    Action.HIT: "Hit",
    Action.STAND: "Stand",
    Action.DOUBLE: "Double",
    Action.SPLIT: "Split",
    Action.INSURE: "Insure",
    Action.DECLINE: "No insurance",
}
MOVE_KEYS = {
    Action.HIT: pygame.K_h,
    Action.STAND: pygame.K_s,
    Action.DOUBLE: pygame.K_d,
    Action.SPLIT: pygame.K_p,
    Action.INSURE: pygame.K_i,
    Action.DECLINE: pygame.K_n,
}
COACH_STYLES = {"Show me": CoachStyle.RING, "Test me": CoachStyle.TEST_ME}
HINT_KEY = pygame.K_t
_BREATH_SECONDS = 2.4
_BREATH_FRAME = 1 / 15  # a slow glow needs no more, and the ring is on for minutes at a time


class Speech(NamedTuple):
    title: str
    text: str
    mood: Mood = Mood.CALM


def middle_box(window: Box) -> Box:
    return Box(window.cx - 298, window.h - 127, 596, 72)


def coach_box(window: Box) -> Box:
    width = min(560, window.cx - 334)
    return Box(window.cx - 318 - width, window.h - 140, width, 128)


def odds_box(window: Box) -> Box:
    return coach_box(window)._replace(x=window.cx + 318)


def move_box(window: Box, action: Action) -> Box:
    if action in PLAYS:
        return middle_box(window).columns(4, 14)[PLAYS.index(action)]
    return middle_box(window).inset(60, 0).columns(2, 18)[INSURANCE_ANSWERS.index(action)]


def move_id(action: Action) -> str:
    return f"move {action.name.lower()}"


def move_button(
    window: Box, action: Action, press: Callable[[Action], object], why_not: str | None
) -> Control:
    box = move_box(window, action)
    return button(
        move_id(action),
        MOVE_NAMES[action],
        box,
        partial(press, action),
        keys=(MOVE_KEYS[action],),
        why_not=why_not,
        plays=True,
    )


def draw_under(
    canvas: Canvas, box: Box, text: str, style: theme.Style = theme.SMALL, colour: str = theme.MUTED
) -> None:
    """A line beneath a button: why it is disabled, or what it is worth."""
    canvas.text(text, (box.cx, box.bottom + 28), style, colour, Align.CENTRE, box.w + 6)


def draw_value(canvas: Canvas, action: Action, chips: float) -> None:
    colour = theme.net_colour(round(chips, 1))
    draw_under(canvas, move_box(canvas.box, action), write_average(chips, signed=True), theme.HEADING, colour)


def draw_ring(canvas: Canvas, box: Box, since: float) -> None:
    """The ring draws itself from the time `since`, then breathes. A tag marks the button without colour."""
    drawn = 1 if canvas.reduced_motion else ease_out(canvas.since(since, 0.4))
    around = box.inset(-6)
    if drawn > 0.03:
        canvas.put(canvas.picture(art.ring, around.w, around.h, 21, round(drawn * 16) / 16), around.centre)
    tag = Box.around((box.cx, box.y - 24), 72, 24)
    with canvas.faded(part(drawn, 0.3, 1)):
        canvas.panel(tag, theme.COACH, 8)
        canvas.sign("pointer", (tag.cx, tag.bottom + 3), 16, theme.COACH)
        canvas.text("Coach", tag.centre, theme.STRONG, theme.INK, Align.CENTRE)


def draw_ring_glow(canvas: Canvas, box: Box, since: float) -> None:
    """The ring's light, which goes beneath the buttons."""
    breath = 0.7
    if not canvas.reduced_motion:
        age = canvas.time - since
        breath = part(age, 0.1, 0.5) * (0.66 + 0.34 * math.cos(math.tau * (age - 0.5) / _BREATH_SECONDS))
        canvas.again(_BREATH_FRAME)
    canvas.glow(box.inset(-10), theme.see_through(theme.COACH, 0.75), 12, 24, breath)
    canvas.panel(box, theme.DARKEST)  # or it would shine through a button that is fading in


class Ring:
    """The ring round a move's button. It notes when it appears, so that it can draw itself."""

    def __init__(self) -> None:
        self._on: tuple[Action, float] | None = None

    def draw_beneath(self, canvas: Canvas, action: Action | None) -> None:
        """Say which move is ringed in this frame, if any."""
        if action is None:
            self._on = None
            return
        if self._on is None or self._on[0] is not action:
            self._on = action, canvas.time
        draw_ring_glow(canvas, move_box(canvas.box, action), self._on[1])

    def draw_over(self, canvas: Canvas) -> None:
        if self._on:
            draw_ring(canvas, move_box(canvas.box, self._on[0]), self._on[1])


class CoachPanel:
    """The cherries and their words. It notes when the words change, so that the cherries can react."""

    def __init__(self) -> None:
        self._speech: Speech | None = None
        self._since = 0.0

    def draw(self, canvas: Canvas, speech: Speech) -> None:
        if speech != self._speech:
            self._speech, self._since = speech, canvas.time
        box = coach_box(canvas.box)
        t = 1 if canvas.reduced_motion else canvas.since(self._since, 0.7)
        canvas.layer("coach", (speech.mood, t), partial(_draw_cherries, canvas, box, speech.mood, t))
        shown = 0.4 + 0.6 * part(t, 0, 0.2)
        canvas.layer("speech", (speech, shown), partial(_draw_speech, canvas, box, speech, shown))


def _draw_cherries(canvas: Canvas, box: Box, mood: Mood, t: float) -> None:
    canvas.panel(box, theme.PANEL, 16, theme.see_through(theme.COACH, 0.45))
    lean = {Mood.POINTING: 9 * ease_out(t), Mood.WINCING: 10 * shudder(t)}.get(mood, 0)
    nod = 7 * there_and_back(t * 2 % 1) if mood is Mood.PLEASED else 0
    canvas.put(canvas.picture(art.cherries, 76, mood, round(lean)), (box.x + 49, box.cy + nod))


def _draw_speech(canvas: Canvas, box: Box, speech: Speech, opacity: float) -> None:
    words = Box(box.x + 102, box.y + 40, box.w - 114, box.h - 43)
    with canvas.faded(opacity):
        canvas.text(speech.title, (words.x, box.y + 24), theme.HEADING, theme.COACH, space=words.w)
        canvas.paragraph(speech.text, words, theme.BODY)


def chances(numbers: DecisionOdds | None, insurance: bool) -> list[tuple[str, float | None]]:
    if insurance:
        return [("Dealer blackjack", numbers and numbers.dealer_blackjack), ("Insurance needs", 1 / 3)]
    return [
        ("Dealer busts", numbers and numbers.dealer_bust),
        ("You bust if you hit", numbers and numbers.hit_bust),
    ]


def draw_odds(canvas: Canvas, numbers: DecisionOdds | None, insurance: bool, note: str) -> None:
    """Two chances and a note. Until the numbers are ready, the bars are empty."""
    box = odds_box(canvas.box)
    canvas.panel(box)
    inner = box.inset(18, 0)
    note_height = canvas.paragraph_height(note, inner.w, theme.SMALL)
    spacing = 33 if note_height < 30 else 28 if note_height < 50 else 24
    for row, (label, chance) in enumerate(chances(numbers, insurance)):
        y = box.y + spacing * (row + 0.8)
        canvas.text(label, (inner.x, y), theme.BODY)
        meter(
            canvas, Box(inner.x + 176, y - 5, inner.w - 244, 10), canvas.ease(("odds", row), chance or 0, 0.3)
        )
        if chance is not None:
            canvas.text(f"{chance:.{int(insurance)}%}", (inner.right, y), theme.STRONG, align=Align.RIGHT)
    top = box.y + spacing * 2.55
    canvas.paragraph(note, Box(inner.x, top, inner.w, box.bottom - top - 2), theme.SMALL, theme.MUTED)
