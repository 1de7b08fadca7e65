"""The Coach as a character: the figure, its words and its ring."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial

from game.coach.odds_engine.decision_odds import DecisionOdds
from game.coach.spot import Spot
from game.formatting import as_sentences
from game.records.settings import CoachStyle, OddsShown, Settings
from game.ui import theme
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box, Point
from game.ui.motion import between, ease_out, in_steps, mix
from game.ui.scene import Control, ControlState
from game.ui.table import rail, ring
from game.ui.table.band_bubble import draw_band_bubble
from game.ui.table.coach_figure import BAND_SIZE, BRIEFING_SIZE, FULL_SIZE, SMALL_SIZE, Stance, draw_figure
from game.ui.table.large_bubble import Words, draw_page_of_words, pages_of, paragraphs_of
from game.ui.table.layout import TAB, FullLayout, TableLayout
from game.ui.table.speech_bubble import THINKING, UNFOLDING_SECONDS, Explanation, Speech, Topic, draw_bubble
from game.ui.theme import Align
from game.ui.widgets import Press, pill

COACH_STYLES = {"Show me": CoachStyle.RING, "Test me": CoachStyle.TEST_ME}
_SHRINKING_STEPS = 4
_SHORTEST_STREAK = 3
_ENTRANCE_SECONDS, _FADE_SECONDS, _FADE_STEPS = 0.3, 0.18, 4
_PAUSE_FOR_THOUGHT = 0.3  # seconds for which the last words may stay, so that the bubble does not blink

OddsSource = Callable[[Spot, tuple[int, ...] | None], DecisionOdds | None]


class Coach:
    def __init__(self) -> None:
        self.aside = False  # out of the way of more cards, or of a panel
        self._speech: Speech | None = None
        self._whole: tuple[Words, ...] = ()  # all of the speech, for large text and the voice
        self._large: tuple[Words, ...] = ()
        self._page = 0
        self._text = ""
        self._turns: Counter[tuple[str, ...]] = Counter()
        self._asked_why = self._unpinned = False
        self._why: Explanation | None = None
        self._bubble: tuple[Speech, str, Explanation | None] | None = None  # as last drawn, to fade out
        self._opacity, self._unfolded_at = 0.0, -math.inf
        self._mood = Mood.CALM
        self._ringed: Box | None = None  # a button
        self._spoke_at = self._mood_at = self._ringed_at = 0.0
        self._thinking_until: float | None = None

    def update(
        self, now: float, speech: Speech | None, ringed: Box | None = None, reaction: Mood | None = None
    ) -> None:
        """Call before each frame. A `reaction` to the cards shows in place of the speech's own mood."""
        if speech is THINKING:
            self._thinking_until = self._thinking_until or now + _PAUSE_FOR_THOUGHT
            speech = self._speech if now < self._thinking_until else None
        else:
            self._thinking_until = None
        earlier, self._speech = self._speech, speech
        if speech and (earlier is None or speech[:2] != earlier[:2]):
            self._spoke_at, self._text = now, self._wording(speech.text)
        if (speech and speech.topic) != (earlier and earlier.topic):
            self._asked_why = self._unpinned = False
        mood = reaction or (speech.mood if speech else Mood.CALM)
        if mood is not self._mood:
            self._mood, self._mood_at = mood, now
        if ringed != self._ringed:
            self._ringed, self._ringed_at = ringed, now

    def _wording(self, text: str | tuple[str, ...]) -> str:
        if isinstance(text, str):
            return text
        self._turns[text] += 1
        return text[(self._turns[text] - 1) % len(text)]

    @property
    def _left_open(self) -> bool:
        """For this topic only, whatever the pin."""
        return self._asked_why or self._unpinned

    def explain(self, settings: Settings, odds: OddsSource) -> None:
        """Call after `update`, to fetch the figures if "Why?" is open."""
        topic, self._why = self._speech and self._speech.topic, None
        if topic and (self._left_open or settings.why_pinned):
            with_odds = settings.odds is not OddsShown.HIDDEN
            figures = odds(topic.spot, topic.unseen) if with_odds else None
            self._why = Explanation(with_odds, figures, self._asked_why)
        wanted = settings.large_text or settings.speech
        self._whole = paragraphs_of(self._speech, self._text, self._why) if self._speech and wanted else ()
        if (large := self._whole if settings.large_text else ()) != self._large:
            self._large, self._page = large, 0

    def _large_box(self, layout: TableLayout) -> Box:
        return layout.large_bubble_aside if self.aside else layout.large_bubble

    def _first_tab(self, layout: TableLayout) -> Point:
        box = self._large_box(layout)
        return (box.right - 18 - TAB[0] / 2, box.bottom - 2) if self._large else layout.first_tab

    @property
    def speaking(self) -> bool:
        return self._speech is not None

    @property
    def odds_shown_for(self) -> Topic | None:
        return self._speech.topic if self._speech and self._why and self._why.odds else None

    def close_why(self) -> bool:
        """False if it was not open. A pinned one stays."""
        was_open = self._left_open and self._why is not None
        self._asked_why = self._unpinned = False
        return was_open

    def controls(self, layout: TableLayout, pinned: bool, pin: Callable[[bool], object]) -> list[Control]:
        tab = partial(_tab, self._first_tab(layout), opacity=lambda: self._opacity)
        more = []
        if (pages := len(pages_of(self._large, self._large_box(layout)))) > 1:
            label = "More" if (self._page + 1) % pages else "Again"
            more = [
                tab(3 if self._left_open or pinned else 1, "read on", label, self._read_on, Command.READ_ON)
            ]
        if not (self._speech and self._speech.topic):
            return more
        is_open = self._left_open or pinned

        def toggle() -> None:
            self._asked_why, self._unpinned = not is_open, False
            pin(False)

        def toggle_pin() -> None:
            self._unpinned = pinned  # it stays open, with the words that it had
            pin(not pinned)

        why = tab(0, "why", "Close" if is_open else "Why?", toggle, Command.WHY)
        return [
            why,
            *([tab(1, "pin", "Unpin" if pinned else "Pin", toggle_pin)] if is_open else []),
            *more,
        ]

    def _read_on(self) -> None:
        self._page += 1

    def hint_tab(self, layout: TableLayout, press: Press) -> Control:
        return _tab(self._first_tab(layout), 2, "hint", "Hint", press, Command.HINT)

    def draw(
        self,
        canvas: Canvas,
        layout: TableLayout,
        looking_at: Point | None = None,
        present: bool = True,
        aloud: bool = True,
    ) -> None:
        """Beneath the controls. The Coach rises into view on becoming `present`, and sinks away after."""
        entered = canvas.ease("coach present", present, _ENTRANCE_SECONDS)
        steps = round(_FADE_STEPS * canvas.ease("bubble", self._speech is not None, _FADE_SECONDS))
        self._opacity = max(steps, self._speech is not None) / _FADE_STEPS  # the first step shows at once
        if not (present or entered):
            return
        if self._ringed:
            ring.draw_ring_glow(canvas, self._ringed, self._ringed_at)
            looking_at = self._ringed.centre
        t = float(self.aside) if canvas.reduced_motion else canvas.ease("coach aside", self.aside, 0.3)
        full = isinstance(layout, FullLayout)
        sizes = (BAND_SIZE, BRIEFING_SIZE) if full else (FULL_SIZE, SMALL_SIZE)
        zoom = mix(*sizes, in_steps(t, _SHRINKING_STEPS))
        at = between(layout.coach, layout.coach_aside, t)
        at = at[0], at[1] + (0 if canvas.reduced_motion or full else 36 * (1 - entered))
        self._stance = Stance(at, zoom, self._mood, self._mood_at, looking_at or (layout.cx, layout.player_y))
        with canvas.faded(entered):
            draw_figure(canvas, self._stance)
        if self._whole and aloud:
            canvas.say(as_sentences(["Coach:", *(words.text for words in self._whole)]))
        with canvas.faded(self._opacity), canvas.unspoken():
            self._draw_bubble(canvas, layout, round(at[0] - 22 * zoom))
        if not self._opacity:
            self._bubble = None

    def _draw_bubble(self, canvas: Canvas, layout: TableLayout, tail_x: float) -> None:
        if canvas.large_text:
            pages = pages_of(self._large, box := self._large_box(layout))
            if self._large:
                draw_page_of_words(canvas, box, tail_x, pages[self._page % len(pages)])
            return
        if self._speech:
            if self._bubble and bool(self._bubble[2]) != bool(self._why) and not canvas.reduced_motion:
                self._unfolded_at = canvas.time
            self._bubble = self._speech, self._text, self._why
        if not self._bubble:
            return
        pop = 1 if canvas.reduced_motion else in_steps(ease_out(canvas.since(self._spoke_at, 0.16)), 3)
        unfolding = canvas.since(self._unfolded_at, UNFOLDING_SECONDS) < 1
        if isinstance(layout, FullLayout):
            draw_band_bubble(canvas, layout, *self._bubble)
        else:
            draw_bubble(canvas, layout.bubble.moved(0, 8 * (1 - pop)), tail_x, *self._bubble, unfolding)
        speech, _, why = self._bubble
        if speech.topic and not self._speech:  # the control has gone, and its picture fades with the bubble
            _draw_tab(canvas, _tab_box(layout.first_tab, 0), "Close" if why else "Why?")

    def draw_ring(self, canvas: Canvas) -> None:
        """Above the controls."""
        if self._ringed:
            canvas.gives_answers = True
            ring.draw_ring(
                canvas,
                self._ringed,
                self._ringed_at,
                self._stance.finger,
            )


def sleeping_coach(layout: TableLayout, wake: Press) -> Control:
    """The Coach with the switch off. A click wakes it."""
    (x, y), zoom = layout.coach_asleep, BAND_SIZE if isinstance(layout, FullLayout) else SMALL_SIZE
    box = Box.around((x, y), 104 * zoom, 92 * zoom)

    def look(canvas: Canvas, control: Control, state: ControlState) -> None:
        canvas.panel(box, theme.TINT, 20, opacity=state.hover)
        draw_figure(canvas, Stance((x, y), zoom, Mood.ASLEEP, -math.inf, (x, y + 100)))
        for step, size in enumerate((17, 21, 26)):
            canvas.text(
                "z",
                (x + (30 + 9 * step) * zoom, y - (12 + 13 * step) * zoom),
                theme.STRONG.at(size),
                theme.FELT_INK,
            )

    return Control(
        "wake the coach", box, wake, look, radius=20, tab_stop=False, irreversible=True, name="Wake the Coach"
    )


def _tab_box(first: Point, place: int) -> Box:
    """On the bubble's edge, counted from the right."""
    return Box.around(first, *TAB).moved(-place * (TAB[0] + 8), 0)


def _draw_tab(canvas: Canvas, box: Box, label: str, hover: float = 0, command: Command | None = None) -> None:
    canvas.panel(box, theme.INK, box.h / 2, theme.IVORY, thick=2)
    canvas.panel(box, theme.TINT_BRIGHT, box.h / 2, opacity=hover)
    canvas.text(label, box.centre, theme.CAPTION, align=Align.CENTRE)
    if command:
        rail.draw_key(canvas, command, (box.right + 4, box.y + 2))


def _tab(
    first: Point,
    place: int,
    id: str,
    label: str,
    press: Press,
    command: Command | None = None,
    opacity: Callable[[], float] = lambda: 1,
) -> Control:
    box = _tab_box(first, place)

    def look(canvas: Canvas, control: Control, state: ControlState) -> None:
        with canvas.faded(opacity()):
            _draw_tab(
                canvas,
                box,
                label,
                state.hover,
                command if state.keys_shown and not canvas.large_text else None,
            )

    return Control(id, box, press, look, (command,) if command else (), radius=box.h / 2, label=label)


def draw_streak(canvas: Canvas, at: Point, right: int) -> None:
    if right >= _SHORTEST_STREAK:
        box = pill(canvas, f"      {right:,} right in a row", at, theme.LABEL, edge=None)
        canvas.sign("tick", (box.x + 24, box.cy), 17, theme.GAIN)
