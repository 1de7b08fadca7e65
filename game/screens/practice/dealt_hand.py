"""A practice hand on the felt: dealt all at once, judged, and swept away."""

from game.practice.questions import Question
from game.rules.view import HandAt
from game.ui import theme
from game.ui.art.cards import BACK
from game.ui.canvas import Canvas
from game.ui.motion import ease_out, overshoot, part
from game.ui.table.cards import travel
from game.ui.table.fan import Pose, draw_card
from game.ui.table.labels import dealer_badge, draw_badge, player_badge
from game.ui.table.layout import layout_for
from game.ui.table.sparks import draw_sparks
from game.ui.table.spreads import DEALER, spreads
from game.ui.widgets import pill

_FLIGHT = 0.6  # of the deal, for each card


def _cards(canvas: Canvas, question: Question) -> list[tuple[str, Pose]]:
    places = spreads(layout_for(canvas.box), question.view)
    return [*places[DEALER].cards, *places[HandAt()].cards]


def draw_hand(
    canvas: Canvas, question: Question, dealt: float, shake: float = 0, totals: bool = True
) -> None:
    """Draw the question's cards, which fly in from above as `dealt` runs from 0 to 1."""
    view, cards = question.view, _cards(canvas, question)
    start = Pose(canvas.box.cx + 230, -60, layout_for(canvas.box).dealer_card * 0.8, 24)
    for place, (name, pose) in enumerate(cards):
        delay = (1 - _FLIGHT) * place / (len(cards) - 1)
        t = part(dealt, delay, delay + _FLIGHT)
        shaken = pose._replace(x=pose.x + shake) if place >= len(cards) - len(view.hand.cards) else pose
        travel(canvas, name, start, shaken, ease_out(t), 1 if name == BACK else part(t, 0, 0.5))
    if not totals:
        return
    places = spreads(layout_for(canvas.box), view)
    with canvas.faded(part(dealt, 0.75, 1)):
        for at, content in (DEALER, dealer_badge(view)), (HandAt(), player_badge(view, HandAt())):
            draw_badge(canvas, content, places[at].badge, places[at].badge_radius)


def draw_leaving(canvas: Canvas, question: Question, t: float) -> None:
    slide = 0 if canvas.reduced_motion else 240 * t * t
    for name, pose in _cards(canvas, question):
        draw_card(canvas, name, pose._replace(x=pose.x - slide), 1 - t)


def draw_cheer(canvas: Canvas, words: str, t: float) -> None:
    """A right answer: a tag that pops up between the hands, in a ring of sparks."""
    x, y = layout_for(canvas.box).band
    if not canvas.reduced_motion:
        draw_sparks(canvas, (x, y), t, 230)
        y += 22 * (1 - overshoot(part(t, 0, 0.3)))
    with canvas.faded(part(t, 0, 0.06) * (1 - part(t, 0.75, 1))):
        style = theme.FIGURE
        box = pill(canvas, f"     {words}", (x, y), style, theme.INK, theme.GAIN, theme.IVORY)
        canvas.sign("tick", (box.x + 38, y), 28, theme.INK)
