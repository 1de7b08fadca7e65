"""Draws the felt and everything on it. The live table and replays both come through here."""

from functools import partial

from game.rules import events as ev
from game.ui.art import felt
from game.ui.art.chips import Chips
from game.ui.canvas import Canvas
from game.ui.table.banner import draw_banner, draw_burst
from game.ui.table.cards import draw_cards
from game.ui.table.chips import draw_bets, draw_chip_flights
from game.ui.table.labels import RESULT_OPENS, draw_active_glow, draw_totals
from game.ui.table.layout import TableLayout, layout_for, seats
from game.ui.table.playback import Moment
from game.ui.table.prefetch import prefetch_pictures
from game.ui.table.shoe import draw_shoe, draw_shoe_moves


def draw_table(canvas: Canvas, moment: Moment, stake: Chips = ()) -> None:
    """Everything but the top bar and the chips in flight."""
    layout = layout_for(canvas.box)

    def draw() -> None:
        if moment.moving:
            canvas.again()
        canvas.layer("ahead", moment.ahead, partial(prefetch_pictures, canvas, layout, moment.ahead))
        canvas.cover(canvas.picture(felt.table, canvas.pixels, layout.motto_y))
        draw_shoe(canvas, layout, moment)
        draw_active_glow(canvas, layout, moment)
        draw_burst(canvas, layout, moment)
        labels = _for_labels(layout, moment)
        canvas.layer("bets", (labels, stake), partial(draw_bets, canvas, layout, labels, stake))
        draw_cards(canvas, layout, moment)
        canvas.layer("totals", labels, partial(draw_totals, canvas, layout, labels))
        draw_shoe_moves(canvas, layout, moment)
        draw_banner(canvas, moment)

    canvas.layer("table", (moment, stake), draw)


def _for_labels(layout: TableLayout, moment: Moment) -> Moment:
    """Bets and totals are still through most events. With their clock stopped, their stamps are reused."""
    if isinstance(moment.event, ev.HandSettled):
        t = min(moment.t, RESULT_OPENS)
    else:
        before, after = seats(layout, moment.before), seats(layout, moment.after)
        t = 1 if [seat.box for seat in before.values()] == [seat.box for seat in after.values()] else moment.t
    return Moment(moment.before, moment.event, moment.after, t, None, 0, ())


def draw_flights(canvas: Canvas, moment: Moment, stake: Chips = ()) -> None:
    """Chips on their way to or from the bank. They pass over the top bar."""
    draw_chip_flights(canvas, layout_for(canvas.box), moment, stake)
