"""Draws the felt and everything on it. The live table and replays both come through here."""

from decimal import Decimal

from game.ui.art import chips, felt
from game.ui.art.chips import Chips
from game.ui.canvas import Canvas
from game.ui.table.announcements import draw_announcement_of, draw_behind_cards
from game.ui.table.cards import draw_cards
from game.ui.table.chip_flights import draw_chip_flights
from game.ui.table.chips import draw_bets, draw_own_stacks
from game.ui.table.labels import draw_active_glow, draw_labels
from game.ui.table.layout import CIRCLE, layout_for
from game.ui.table.playback import Moment
from game.ui.table.room import draw_crest, draw_felt, look_of
from game.ui.table.shoe import draw_shoe, draw_shoe_moves


def draw_table(
    canvas: Canvas,
    moment: Moment,
    own_chips: Decimal,
    opening: Chips = (),
    crest: float = 0,
    totals: bool = True,
    shoe_caption: str = "",
) -> None:
    """Everything but chips in flight. `opening` is the bet as it was stacked, and `crest` an opacity.

    Without `totals`, no hand's total shows until the round is settled.
    """
    layout, rules = layout_for(canvas.box), moment.after.rules
    if moment.moving:
        canvas.again()
    draw_felt(canvas, rules)
    if crest:
        draw_crest(canvas, rules, crest)
    canvas.put(canvas.picture(felt.bet_circle, CIRCLE, look_of(rules)), layout.circle)
    canvas.put(canvas.picture(chips.tray), layout.tray)
    draw_own_stacks(canvas, layout, own_chips)
    draw_shoe(canvas, layout, moment, shoe_caption)
    draw_behind_cards(canvas, layout, moment)
    draw_active_glow(canvas, layout, moment)
    draw_cards(canvas, layout, moment)
    draw_bets(canvas, layout, moment, opening)
    draw_labels(canvas, layout, moment, totals)
    draw_shoe_moves(canvas, layout, moment)
    draw_announcement_of(canvas, moment)


def draw_flights(canvas: Canvas, moment: Moment, opening: Chips = (), amount: bool = True) -> None:
    """Chips on the move, which pass over everything. A win's `amount` rises above its chips."""
    draw_chip_flights(canvas, layout_for(canvas.box), moment, opening, amount)
