"""Draws the felt and everything on it. The live table and replays both come through here."""

from decimal import Decimal

from game.ui.art import felt
from game.ui.canvas import Canvas
from game.ui.table.announcements import draw_announcement_of, draw_behind_cards
from game.ui.table.cards import draw_cards
from game.ui.table.chip_flights import draw_chip_flights
from game.ui.table.chips import Opening, draw_bets, draw_own_stacks
from game.ui.table.company import draw_plates, draw_rivals
from game.ui.table.gloves import draw_gloves
from game.ui.table.labels import draw_active_glow, draw_labels
from game.ui.table.layout import FullLayout, layout_for
from game.ui.table.playback import Moment
from game.ui.table.room import draw_crest, draw_felt, look_of
from game.ui.table.shoe import draw_shoe, draw_shoe_moves


def draw_table(
    canvas: Canvas,
    moment: Moment,
    own_chips: Decimal,
    opening: Opening,
    *,
    coach_speaks: bool = False,
    crest: float = 0,
    totals: bool = True,
    shoe_caption: str = "",
    plates: bool = True,
    winner: str | None = None,
) -> None:
    """Everything but chips in flight. `crest` is an opacity, and `winner` is a match's.

    Without `totals`, no hand's total shows until the round is settled.
    """
    layout, rules, band_free = layout_for(canvas.box, moment.after), moment.after.rules, 1.0
    if moment.moving:
        canvas.again(moment.still_for)
    draw_felt(canvas, rules)
    for seat in moment.after.seats:
        chair = layout.chairs[seat.chair]
        canvas.put(canvas.picture(felt.bet_circle, chair.radius, look_of(rules)), chair.circle)
    if isinstance(layout, FullLayout):
        band_free = canvas.ease("band free", not coach_speaks)
        if plates:
            draw_plates(canvas, layout, moment)
        draw_rivals(canvas, layout, moment, winner)
    else:
        draw_own_stacks(canvas, layout, own_chips)
        if crest:
            draw_crest(canvas, rules, crest)
    draw_shoe(canvas, layout, moment, shoe_caption)
    draw_gloves(canvas, layout, moment, over_the_cards=False)
    draw_behind_cards(canvas, layout, moment, band_free)
    draw_active_glow(canvas, layout, moment)
    draw_cards(canvas, layout, moment)
    draw_bets(canvas, layout, moment, opening)
    draw_labels(canvas, layout, moment, totals)
    draw_shoe_moves(canvas, layout, moment)
    draw_gloves(canvas, layout, moment, over_the_cards=True)
    draw_announcement_of(canvas, layout, moment, band_free)


def draw_flights(canvas: Canvas, moment: Moment, opening: Opening) -> None:
    """Chips on the move, which pass over everything."""
    draw_chip_flights(canvas, layout_for(canvas.box, moment.after), moment, opening)
