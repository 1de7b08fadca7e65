"""A practice hand on the felt: dealt all at once, played at the table's own buttons, and swept away."""

from collections.abc import Callable, Hashable
from decimal import Decimal
from functools import partial

from game.coach.count import write_count
from game.coach.grading import grade
from game.formatting import as_sentences, write_average
from game.practice.questions import BET, Answer, Question
from game.rules.moves import Action, why_not
from game.rules.view import HandAt
from game.screens.practice.face import Face, Showing
from game.ui import theme
from game.ui.art.cards import BACK
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas, Passage
from game.ui.geometry import Box
from game.ui.motion import ease_out, part
from game.ui.scene import Control
from game.ui.table import rail
from game.ui.table.announcements import draw_announcement, insurance_question
from game.ui.table.cards import travel
from game.ui.table.coach_verdicts import advice_speech, index_speech, verdict_speech
from game.ui.table.commentary import say_question
from game.ui.table.fan import Pose, draw_card
from game.ui.table.labels import dealer_badge, draw_badge, player_badge
from game.ui.table.layout import layout_for
from game.ui.table.speech_bubble import Speech, Topic
from game.ui.table.spreads import DEALER, spreads
from game.ui.widgets import pill

_FLIGHT = 0.6  # of the deal, for each card


def deal_cards(canvas: Canvas, cards: list[tuple[str, Pose]], dealt: float) -> None:
    """They fly in from above as `dealt` runs from 0 to 1."""
    start = Pose(canvas.box.cx + 230, -60, layout_for(canvas.box).dealer_card * 0.8, 24)
    for place, (name, pose) in enumerate(cards):
        delay = (1 - _FLIGHT) * place / max(1, len(cards) - 1)
        t = part(dealt, delay, delay + _FLIGHT)
        travel(canvas, name, start, pose, ease_out(t), 1 if name == BACK else part(t, 0, 0.5))


def sweep_cards(canvas: Canvas, cards: list[tuple[str, Pose]], t: float) -> None:
    slide = 0 if canvas.reduced_motion else 240 * t * t
    for name, pose in cards:
        draw_card(canvas, name, pose._replace(x=pose.x - slide), 1 - t)


class HandFace(Face):
    def __init__(self, question: Question) -> None:
        self._question, self._view, self._spot = question, question.view, question.spot

    def choices(
        self, window: Box, pick: Callable[[Action], None], acts_on: Hashable
    ) -> dict[Action, Control]:
        rules = self._view.rules
        return {
            action: rail.wake(
                rail.move_button(window, action, rules),
                partial(pick, action),
                why_not(self._view, action),
                acts_on,
            )
            for action in rail.actions_offered(self._spot.insurance, rules)
        }

    def in_words(self, totals: bool) -> Passage:
        asked, count = say_question(self._view, totals, in_full=True), self._question.true_count
        by_count = "" if count is None else f"The true count is {write_count(count)}"
        return Passage(as_sentences([asked, by_count]), self)

    def advice(self, totals: bool) -> Speech:
        topic = Topic(self._spot, Decimal(BET))
        if self._question.by_count:
            return index_speech(self._question.by_count, self._question.true_count)
        if totals:
            return advice_speech(topic)
        name = rail.MOVE_NAMES[self._question.move]
        return Speech(name, "Add the cards up yourself, and see why.", Mood.POINTING, topic)

    def correction(self, answer: Answer) -> Speech:
        if self._question.by_count:
            return index_speech(self._question.by_count, self._question.true_count)._replace(
                mood=Mood.WINCING
            )
        found = grade(self._spot, answer.action)
        cost = f"Average cost: {write_average(found.cost * BET)} chips on a bet of {BET}."
        return verdict_speech(Topic(self._spot, Decimal(BET), made=answer.action), found)._replace(cost=cost)

    def in_brief(self, answer: Answer) -> str:
        right, made = (rail.MOVE_NAMES[move] for move in (self._question.move, answer.action))
        if self._spot.insurance:
            return right if self._question.by_count else "No, never insure"
        return f"Too late: {right.lower()}" if answer.late else f"{right}, not {made.lower()}"

    def _cards(self, canvas: Canvas, shake: float = 0) -> list[tuple[str, Pose]]:
        places = spreads(layout_for(canvas.box), self._view)
        yours = ((name, pose._replace(x=pose.x + shake)) for name, pose in places[HandAt()].cards)
        return [*places[DEALER].cards, *yours]

    def draw(self, canvas: Canvas, showing: Showing) -> None:
        view, layout, count = self._view, layout_for(canvas.box), self._question.true_count
        deal_cards(canvas, self._cards(canvas, showing.shake), showing.dealt)
        places = spreads(layout, view)
        with canvas.faded(part(showing.dealt, 0.75, 1) * showing.totals):
            for at, content in (DEALER, dealer_badge(view)), (HandAt(), player_badge(view, HandAt())):
                draw_badge(canvas, content, places[at].badge, places[at].badge_radius)
        if showing.band_free and count is not None:
            words = "Insurance? The true count is" if self._spot.insurance else "The true count is"
            pill(canvas, f"{words} {write_count(count)}", layout.band, theme.FIGURE)
        elif showing.band_free and self._spot.insurance:
            draw_announcement(canvas, layout, insurance_question(view))

    def draw_leaving(self, canvas: Canvas, t: float) -> None:
        sweep_cards(canvas, self._cards(canvas), t)
