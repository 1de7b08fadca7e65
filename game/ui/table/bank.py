"""The bank's read-out in the top bar."""

from decimal import Decimal

from game.formatting import write_chips
from game.ui import theme
from game.ui.art import chips
from game.ui.canvas import Canvas
from game.ui.table.layout import layout_for
from game.ui.table.playback import Moment

_COUNTING_SECONDS = 0.45


def bank_shown(moment: Moment) -> Decimal:
    """Stakes leave the bank as they set off, and winnings join it as they arrive."""
    before, after = moment.before.bank, moment.after.bank
    return after if after < before or moment.t > 0.9 else before


def draw_bank(canvas: Canvas, bank: Decimal, caption: str = "play chips") -> None:
    x, y = layout_for(canvas.box).bank
    counted = canvas.ease("bank", float(bank), _COUNTING_SECONDS)
    arrived = counted == float(bank)
    canvas.put(canvas.picture(chips.emblem, 32), (x, y))
    colour = theme.GAIN if counted < bank else theme.IVORY
    across = canvas.text(
        write_chips(bank if arrived else round(counted)), (x + 26, y), theme.FIGURE, colour, space=150
    )
    canvas.text(caption, (x + 36 + across, y + 3), theme.SMALL, theme.MUTED)
