"""The betting circle."""

from game.rules import events as ev
from game.scenes.shared.next_bet import restacked
from game.ui.art import felt
from game.ui.art.chips import Chips
from game.ui.canvas import Canvas
from game.ui.motion import between, ease_in_out, part
from game.ui.table.chips import draw_stack
from game.ui.table.layout import layout_for
from game.ui.table.playback import Moment

_CIRCLE = 68


def circle_opacity(moment: Moment) -> float:
    return part(moment.t, 0.4, 1) if isinstance(moment.event, ev.Cleared) else 1


def draw_stake(canvas: Canvas, moment: Moment, chips: Chips) -> None:
    """The betting circle and what is in it. As the last round is swept away, the bet slides in."""
    layout = layout_for(canvas.box)
    canvas.put(canvas.picture(felt.bet_circle, _CIRCLE), layout.bet_circle, circle_opacity(moment))
    if canvas.reduced_motion or not isinstance(moment.event, ev.Cleared):
        draw_stack(canvas, restacked(chips), layout.bet_circle, circle_opacity(moment))
    else:
        draw_stack(
            canvas, restacked(chips), between(layout.next_bet, layout.bet_circle, ease_in_out(moment.t))
        )
