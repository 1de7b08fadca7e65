"""A counting question on the felt: cards, a deck to turn, a tray or a figure, and numbers to press."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from game.context import Context
from game.formatting import as_sentences, counted
from game.practice.counting.questions import Guess, NumberQuestion, Tray
from game.practice.counting.steps import DECK_SECONDS
from game.screens.practice import boards
from game.screens.practice.face import Face, Showing
from game.screens.practice.hand_face import deal_cards, sweep_cards
from game.screens.shared.tagged_cards import draw_tag
from game.ui import theme
from game.ui.art.cards import BACK, RATIO
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas, Passage
from game.ui.commands import Command
from game.ui.geometry import Box, Point
from game.ui.number_row import NumberRow
from game.ui.scene import Control, Scene
from game.ui.table import discard_tray, rail
from game.ui.table.commentary import say_cards, say_tray
from game.ui.table.fan import SIDE_BY_SIDE, Pose, draw_card, fan
from game.ui.table.layout import layout_for
from game.ui.table.speech_bubble import Speech
from game.ui.theme import Align
from game.ui.widgets import draw_line

_CARD, _TURNING_SECONDS = 190, 0.1
_STAGE, _TRAY_WIDTH, _GIVEN = (600, 400), 150, (220, 150)


def _stage(window: Box) -> Box:
    """Between the Coach and the boards, above the question."""
    layout = layout_for(window)
    return Box.around((layout.cx + 10, layout.band[1] - 60), *_STAGE)


class NumberFace(Face):
    def __init__(self, context: Context, question: NumberQuestion) -> None:
        self._context, self._question = context, question
        self._row = NumberRow(question.options)
        cards = [str(card) for card in question.cards]
        self._pairs = [cards[first : first + 2] for first in range(0, len(cards), 2)]
        self._a_deck = len(self._pairs) > 1
        self._turned, self._turned_at = 0 if self._a_deck else 1, 0.0
        self.timed = not self._a_deck

    @property
    def _turning(self) -> bool:
        return self._a_deck and self._turned <= len(self._pairs)

    def _turn(self) -> None:
        self._turned, self._turned_at = self._turned + 1, self._context.loop.now
        self.timed = self._turning
        self._context.sound.play("card")

    def way_on(self, window: Box) -> Control | None:
        if not self._turning:
            return None
        turn = rail.wake(
            rail.deal_button(window, "Turn" if self._turned else "Start"), self._turn, None, self
        )
        return replace(turn, takes_tapping=self._turned > 0)

    def choices(self, window: Box, pick: Callable[[str], None], acts_on: Hashable) -> dict[str, Control]:
        options = self._question.options
        boxes = rail.moves_box(window).columns(len(options), 60 / len(options))
        why_not = "Turn all the cards first" if self._turning else None
        return dict(zip(options, self._row.controls(boxes, pick, acts_on, why_not), strict=True))

    def on_command(self, scene: Scene, command: Command, control: Control | None) -> bool:
        return self._row.on_command(scene, command, control, self._context.loop.now)

    def in_words(self, totals: bool) -> Passage:
        question, first = self._question, 2 * (self._turned - 1)
        cards = question.cards[first : first + 2] if self._turned else ()
        shown = [
            say_cards(cards) if cards else "",
            say_tray(*question.tray) if question.tray else "",
            " ".join(question.given or ()),
        ]
        if self._turning:
            return Passage(shown[0] or "Start turns the first two cards", (self, self._turned))
        return Passage(as_sentences([*shown, question.prompt]), self)

    def advice(self, totals: bool) -> Speech:
        return Speech(self._question.title, self._question.why, Mood.POINTING)

    def correction(self, answer: Guess) -> Speech:
        if answer.late:
            words = f"The mark is {DECK_SECONDS} seconds. Speed comes by itself, once the pairs are familiar."
            return Speech("The count is right", words, Mood.PLEASED)
        return self.advice(True)._replace(mood=Mood.WINCING)

    def in_brief(self, answer: Guess) -> str:
        if answer.late:
            return f"Right, but {answer.seconds:.1f} seconds"
        return f"{self._question.move}, not {answer.action}"

    def _cards(self, canvas: Canvas, shake: float = 0) -> list[tuple[str, Pose]]:
        stage, names = (
            _stage(canvas.box),
            self._pairs[self._turned - 1 : self._turned] if self._turned else [],
        )
        at = stage.cx + shake + (70 if self._a_deck else 0), stage.cy
        return (
            list(fan(names[0], at, stage.w, _CARD, step=SIDE_BY_SIDE, vary=self._turned).cards)
            if names
            else []
        )

    def band(self, window: Box) -> Point:
        stage = _stage(window)
        return stage.cx, stage.bottom + 110

    def draw(self, canvas: Canvas, showing: Showing) -> None:
        question, stage, cards = self._question, _stage(canvas.box), self._cards(canvas, showing.shake)
        if self._a_deck:
            self._draw_deck(canvas, stage)
        deal_cards(
            canvas, cards, canvas.since(self._turned_at, _TURNING_SECONDS) if self._a_deck else showing.dealt
        )
        for card, (_, pose) in zip(question.cards, cards, strict=False) if showing.ringed else ():
            draw_tag(canvas, card, (pose.x, pose.y + _CARD * RATIO / 2 + 34), theme.FIGURE)
        with canvas.faded(showing.dealt):
            picture, figure = (
                stage.split_left(stage.w - _GIVEN[0]) if question.tray and question.given else (stage, stage)
            )
            if question.tray:
                _draw_tray(canvas, picture, question.tray, showing.ringed)
            if question.given:
                name, given = question.given
                inner = boards.draw_board(canvas, Box.around(figure.centre, *_GIVEN)).inset(-12, 0)
                above, below = inner.split_top(36)
                draw_line(canvas, name, above, theme.HEADING, theme.GOLD)
                draw_line(canvas, given, below, theme.LARGE_FIGURE)
        if showing.band_free and not self._turning:
            prompt = f"{question.prompt}  {self._row.typed}".strip()
            canvas.text(prompt, self.band(canvas.box), theme.TITLE.at(36), align=Align.CENTRE, space=stage.w)

    def _draw_deck(self, canvas: Canvas, stage: Box) -> None:
        left = sum(map(len, self._pairs[self._turned :]))
        x, y = (stage.x + 56, stage.cy) if self._turned else stage.centre
        width = 104 if self._turned else _CARD
        for layer in range(-(-left // 8)):
            draw_card(canvas, BACK, Pose(x - layer, y - 2 * layer, width, 0))
        if left:
            at = x, y + width * RATIO / 2 + 28
            canvas.text(counted(left, "card"), at, theme.LABEL, theme.FELT_INK, Align.CENTRE)

    def draw_leaving(self, canvas: Canvas, t: float) -> None:
        sweep_cards(canvas, self._cards(canvas), t)


def _draw_tray(canvas: Canvas, box: Box, tray: Tray, marked: bool) -> None:
    """With a single deck beside it, to measure by."""
    holder = Box(box.cx - _TRAY_WIDTH + 10, box.y, _TRAY_WIDTH, box.h)
    discard_tray.draw_tray(canvas, holder, *tray, marked)
    space = discard_tray.inside(holder)
    deck = space.split_top(space.h - space.h / tray.decks)[1].moved(_TRAY_WIDTH + 4, 0)
    discard_tray.draw_stack(canvas, deck)
    for under, words in (holder, f"Tray for {counted(tray.decks, 'deck')}"), (deck, "One deck"):
        canvas.text(words, (under.cx, holder.bottom + 22), theme.LABEL, theme.FELT_INK, Align.CENTRE)
