"""Taking seats and inviting company, between rounds of free play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from game.arcade.company import company_of
from game.arcade.rivals import RIVALS, whim
from game.context import Context
from game.formatting import listed
from game.modes.company_chooser import CompanyChooser
from game.modes.next_bet import NextBets
from game.rules.moves import ROUND_IN_PLAY
from game.rules.payouts import MIN_BET
from game.rules.view import CHAIRS, YOUR_CHAIRS, Phase, View
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box
from game.ui.scene import Control, ControlState
from game.ui.table.bet_circle import felt_button
from game.ui.table.company import FRUIT_SIZE
from game.ui.table.layout import FullLayout, TableLayout
from game.ui.theme import Align


@dataclass
class Seating:
    context: Context
    bets: NextBets
    stood_up: list[str] = field(default_factory=list)  # rivals who gave the player their chairs

    @property
    def view(self) -> View:
        return self.context.session.table.view


def seating_controls(seating: Seating, layout: TableLayout, phase: Phase, acts_on: int) -> list[Control]:
    view = seating.context.playback.shown
    seats, company = layout.seating.columns(2, 6)
    add = "Add a seat" if _can_add_a_seat(view) or len(view.yours) == 1 else "One seat"
    invite = "Send away" if company_of(view) else "Company"
    controls = [
        felt_button("seats", add, seats, Command.SEATS, partial(_next_seats, seating)),
        felt_button("company", invite, company, Command.COMPANY, partial(_all_or_none, seating)),
    ]
    if isinstance(layout, FullLayout):
        controls += _chairs(layout, view, partial(_choose, seating))
    for control in controls:
        control.acts_on, control.irreversible = acts_on, True
        control.why_not = None if phase is Phase.BETTING else ROUND_IN_PLAY
        control.tab_stop = control.why_not is None
    if len(view.yours) == 1 and not _can_add_a_seat(view):
        controls[0].why_not = controls[0].why_not or "Not enough chips"
    return controls


def draw_seating_hint(canvas: Canvas, layout: TableLayout, seating: Seating) -> None:
    """On the bare felt, where the player's cards will lie."""
    view = seating.view
    if names := [RIVALS[rival].name for rival in seating.stood_up]:
        hints = [f"{listed(names)} will sit again when you go back to one seat."]
    else:
        hints = ["Click a rival to choose your company."] if company_of(view) else []
    if len(view.yours) > 1:
        hints.append("Click a circle to bet on that seat.")
    for row, hint in enumerate(hints):
        canvas.text(
            hint, (layout.cx, layout.player_y - 50 + 30 * row), theme.LABEL, theme.WHITE, Align.CENTRE
        )


def _can_add_a_seat(view: View) -> bool:
    wanted = len(view.yours) + 1
    return wanted in YOUR_CHAIRS and (view.bank >= wanted * MIN_BET or view.phase is not Phase.BETTING)


def _next_seats(seating: Seating) -> None:
    view, bets = seating.view, seating.bets
    same = bets.chosen.amount
    if not _can_add_a_seat(view):
        _reseat(seating, [same], company_of(view) + seating.stood_up)
        return
    # As when a bet is put back, one press never sets up an all-in.
    new = same if sum(bets.amounts) + same + MIN_BET <= view.bank else 0
    chairs, earlier = YOUR_CHAIRS[len(view.yours) + 1], seating.stood_up
    _reseat(
        seating, [bets.by_chair[c].amount if c in bets.by_chair else new for c in chairs], company_of(view)
    )
    seating.stood_up = earlier + [
        rival for rival in company_of(view) if rival not in company_of(seating.view)
    ]


def _all_or_none(seating: Seating) -> None:
    view = seating.view
    anyone = sorted(RIVALS, key=lambda rival: whim(view, rival))
    _reseat(seating, seating.bets.amounts, [] if company_of(view) else anyone)


def _choose(seating: Seating) -> None:
    seating.context.stack.push(
        CompanyChooser(seating.context, lambda company: _reseat(seating, seating.bets.amounts, company))
    )


def _reseat(seating: Seating, bets: Sequence[int], company: Sequence[str]) -> None:
    context, table = seating.context, seating.context.session.table
    table.seat(bets, company)
    seating.stood_up = []
    seating.bets.reseat(table.view)
    context.playback.show(table.view)
    context.stack.needs_cross_fade = True


def _chairs(layout: FullLayout, view: View, choose: Callable[[], None]) -> list[Control]:
    """Each rival and each empty chair opens the chooser."""
    owners = {seat.chair: seat.owner for seat in view.seats}
    return [
        _rival(layout, chair, RIVALS[owners[chair]].name, choose)
        if chair in owners
        else _empty(layout, chair, choose)
        for chair in CHAIRS
        if chair not in owners or owners[chair] in RIVALS
    ]


def _rival(layout: FullLayout, chair: int, name: str, choose: Callable[[], None]) -> Control:
    box = Box.around(layout.figure(chair), 1.3 * FRUIT_SIZE, 1.3 * FRUIT_SIZE)

    def look(canvas: Canvas, control: Control, state: ControlState) -> None:
        canvas.panel(box, theme.TINT, 24, opacity=state.hover)

    return Control(f"chair {chair}", box, choose, look, radius=24, name=f"{name}. Choose your company")


def _empty(layout: FullLayout, chair: int, choose: Callable[[], None]) -> Control:
    (x, y), radius, *_ = layout.chairs[chair]
    box = layout.chairs[chair].box

    def look(canvas: Canvas, control: Control, state: ControlState) -> None:
        with canvas.faded(0.35 if control.why_not else 1):
            canvas.dot((x, y), radius, theme.TINT_FAINT, theme.TRIM)
            canvas.panel(box, theme.TINT_BRIGHT, radius, theme.GOLD, opacity=state.hover)
            canvas.sign("plus", (x, y), 28, theme.FELT_INK)
        if not control.why_not:
            canvas.text(control.label, (x, box.bottom + 20), theme.CAPTION, theme.FELT_INK, Align.CENTRE)

    return Control(f"chair {chair}", box, choose, look, radius=radius, label="Invite someone")
