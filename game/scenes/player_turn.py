"""The player's decisions, the insurance question among them."""

from functools import partial

from game.coach.spot import spot_of
from game.coach.strategy import chart_move
from game.modes import coaching
from game.rules import events as ev
from game.rules.moves import Action, why_not
from game.rules.view import HandAt, Phase, View
from game.scenes.shared.table_scene import TableScene
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.table import rail
from game.ui.table.announcements import insurance_question
from game.ui.table.commentary import say_question
from game.ui.table.playback import Moment
from game.ui.table.speech_bubble import Speech


def _question(view: View) -> tuple[Phase, int, HandAt | None]:
    """Tells one hand of a round from the next, and the insurance question from both."""
    return view.phase, len(view.hands), view.turn


class PlayerTurn(TableScene):
    """A hand takes moves from when its second card lands, even while a later one is in the air."""

    _last_advice: Speech | None = None

    @property
    def _view(self) -> View:
        """The hand on screen, counting any card that is on its way to it."""
        return self.playback.moment().after if self._hitting else self.playback.shown

    @property
    def _hitting(self) -> bool:
        hand = self.playback.shown.hand
        return (
            isinstance(self.playback.moment().event, ev.PlayerDrew)
            and len(hand.cards) >= 2
            and not hand.doubled
        )

    @property
    def _takes_moves(self) -> bool:
        shown = self.playback.shown
        same_hand = _question(shown) == _question(self.table.view)
        return self._hitting or (same_hand and len(shown.hand.cards) >= 2)

    def _act(self, action: Action) -> None:
        table, view = self.table, self.table.view
        # The hand may already have ended on a card that the player has yet to see.
        if _question(self.playback.shown) != _question(view) or why_not(view, action):
            return
        self.start(table.act(action, coaching.ring_is_on(self.session), table.shoe_odds_seen))

    def _why_not(self, action: Action) -> str | None:
        if not self._takes_moves:
            return self.why_no_move
        # If Hit slept as its card flew, it would give away a bust.
        return None if action is Action.HIT and self._hitting else why_not(self._view, action)

    def move_controls(self, window: Box) -> list[Control]:
        view = self._view
        even_money = view.phase is Phase.INSURANCE and spot_of(view).even_money
        return [
            rail.wake(
                rail.move_button(window, action, view.rules, even_money=even_money),
                partial(self._act, action),
                self._why_not(action),
                (self.mode.deals, _question(view)),
            )
            for action in rail.actions_offered(view.phase is Phase.INSURANCE, view.rules)
        ]

    def controls(self, window: Box) -> list[Control]:
        controls = super().controls(window)
        coached = self.mode.coached and self.session.settings.coach
        if not coached or coaching.ring_is_on(self.session) or self.playback.busy:
            return controls
        return [*controls, self.flow.coach.hint_tab(self.layout, self.table.mark_helped)]

    @property
    def ringed(self) -> Action | None:
        return self.mode.best_move() if coaching.ring_is_on(self.session) and not self.playback.busy else None

    def refresh(self, window: Box) -> None:
        if ringed := self.ringed:
            self._last_advice = self.mode.advice()
        super().refresh(window)
        shown = self.flow.coach.odds_shown_for
        if ringed and shown and shown.unseen and self.context.stack.top is self:
            self.table.mark_shoe_odds_seen()

    def ask_aloud(self, canvas: Canvas) -> None:
        if self.context.loop.narrator.on and not self.playback.busy:
            shown = self.playback.shown
            canvas.say(say_question(shown, self.mode.totals_shown), shown.dealt)

    def speech(self, moment: Moment) -> Speech | None:
        advice, table = self._last_advice, self.table
        if self.ringed:
            return advice
        feedback, same_hand = table.feedback, moment.after.turn in (None, table.last_played)
        # A second move, made while the first's card flies, is on a hand that the advice was not for.
        advised = advice and advice.topic and feedback and feedback.spot == advice.topic.spot
        followed = advised and feedback and feedback.action is chart_move(feedback.spot)
        if advice and followed and same_hand and self.playback.busy and coaching.ring_is_on(self.session):
            # The words stay while the card flies, and the Coach nods.
            return advice._replace(mood=Mood.PLEASED)
        if self.playback.shown.phase is Phase.INSURANCE and not feedback and len(table.view.seats) > 1:
            question = insurance_question(table.view)  # the bubble is in its place
            return Speech(question.words, question.small)
        return coaching.before_the_next_move(self.session, moment)
