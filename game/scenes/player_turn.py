"""The player's decisions, the insurance question among them."""

from decimal import Decimal
from functools import partial

from game.coach.advice import advice_for
from game.coach.grading import close_call
from game.coach.odds_engine.decision_odds import DecisionOdds
from game.coach.spot import spot_of
from game.formatting import write_chips
from game.records.settings import OddsShown
from game.rules.moves import INSURANCE_ANSWERS, PLAYS, Action, why_not
from game.rules.view import View
from game.scenes.shared import coaching
from game.scenes.shared.table_scene import TableFlow, TableScene
from game.ui import theme
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.table import rail
from game.ui.table.banner import draw_plaque
from game.ui.table.playback import Moment
from game.ui.table.rail import Speech
from game.ui.widgets import button

_AVERAGES = "Under each button: average chips won or lost"
_THIS_SHOE = "\nAll figures are for the cards left in this shoe"
_HINT = "A hint shows the play and the odds. The decision then counts as helped."


class PlayerTurn(TableScene):
    """While a card is in the air, the dock dims but still shows the last decision, so it does not flicker."""

    def __init__(self, flow: TableFlow) -> None:
        super().__init__(flow)
        self._ring = rail.Ring()
        self._face(self.playback.shown)

    def _face(self, view: View) -> None:
        self._view, self._spot = view, spot_of(view)
        self._advice = advice_for(self._spot)
        self._actions = INSURANCE_ANSWERS if self._spot.insurance else PLAYS

    def catch_up(self) -> None:
        super().catch_up()
        if self.flow.scene is self and not self.waiting:
            self._face(self.playback.shown)

    @property
    def _coached(self) -> bool:
        return coaching.ring_is_on(self.session)

    def refresh(self, window: Box) -> None:
        if self._coached and not self.waiting:
            self.session.table.mark_helped()  # seeing the ring is help, even if it is then switched off

    def _act(self, action: Action) -> None:
        if not self.waiting:
            self.start(self.session.table.act(action, self._coached, self._this_shoe))

    def _hint(self) -> None:
        if not self.waiting:
            self.session.table.mark_helped()

    def rail_controls(self, window: Box) -> list[Control]:
        controls = [
            rail.move_button(window, action, self._act, why_not(self._view, action))
            for action in self._actions
        ]
        if self.session.settings.coach and not self._coached:
            panel = rail.odds_box(window)
            box = Box(panel.x + 20, panel.cy - 36, 130, 72)
            controls.append(button("hint", "Hint", box, self._hint, keys=(rail.HINT_KEY,)))
        return controls

    def rail_opacity(self, canvas: Canvas) -> float:
        return super().rail_opacity(canvas) * canvas.ease("dock", 0.55 if self.waiting else 1)

    def speech(self, moment: Moment) -> Speech:
        feedback = self.session.table.feedback
        followed = feedback is not None and feedback.action is self._advice.action
        if not self._coached or (self.waiting and (not followed or moment.before.hand.bust)):
            return super().speech(moment) if feedback else coaching.YOUR_MOVE
        title = self._advice.title + (" · close call" if self._close_call() else "")
        return Speech(title, self._advice.reason, Mood.PLEASED if self.waiting else Mood.POINTING)

    @property
    def _this_shoe(self) -> bool:
        return self.session.settings.odds is OddsShown.THIS_SHOE

    def _numbers(self) -> DecisionOdds | None:
        return self.session.odds(self._spot, self._view.unseen if self._this_shoe else None)

    def _close_call(self) -> str | None:
        numbers = self._numbers()
        return numbers and close_call(self._spot, numbers, self._this_shoe)

    def draw_scene_part(self, canvas: Canvas, moment: Moment) -> None:
        ringed = self._coached and not self.waiting
        self._ring.draw_beneath(canvas, self._advice.action if ringed else None)
        numbers = self._numbers() if self._coached else None
        state = self._view, numbers, self.session.settings, self._coached, self.waiting
        with canvas.faded(self.rail_opacity(canvas)):
            canvas.layer("decision", state, partial(self._draw_decision, canvas, numbers))

    def _draw_decision(self, canvas: Canvas, numbers: DecisionOdds | None) -> None:
        view, settings = self._view, self.session.settings
        show_odds = self._coached and settings.odds is not OddsShown.HIDDEN
        for action in self._actions:
            if reason := why_not(view, action):
                rail.draw_under(canvas, rail.move_box(canvas.box, action), reason)
            elif numbers and show_odds:
                rail.draw_value(canvas, action, numbers.values[action] * float(view.hand.bet))
        if self._spot.insurance and not self.waiting:
            cost = write_chips(Decimal(view.bet) / 2)
            draw_plaque(
                canvas, "Insurance?", f"A side bet of {cost}. It pays 2 to 1 if the dealer has blackjack."
            )
        if show_odds:
            note = self._close_call() or _AVERAGES + (_THIS_SHOE if self._this_shoe else "")
            rail.draw_odds(canvas, numbers, self._spot.insurance, note)
        elif settings.coach and not self._coached:
            panel = rail.odds_box(canvas.box)
            canvas.panel(panel)
            canvas.paragraph(
                _HINT, Box(panel.x + 170, panel.y + 28, panel.w - 188, 80), theme.SMALL, theme.MUTED
            )

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        self._ring.draw_over(canvas)
