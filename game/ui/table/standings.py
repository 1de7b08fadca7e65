"""A match at a glance: each seat's place and chips, the crown, the button, and the open bets."""

from game.arcade.matches import news
from game.arcade.matches.standings import Position, Standing, Standings, ranked
from game.arcade.rivals import name_of
from game.formatting import ordinal, write_chips
from game.rules.view import YOU, Phase, View
from game.ui import theme
from game.ui.art import hats
from game.ui.art.chips import chips_for
from game.ui.art.fruit import Feeling, fruit
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.motion import ease_in_out, part
from game.ui.table.chip_flights import send
from game.ui.table.chips import draw_next_bet
from game.ui.table.company import FRUIT_SIZE, is_playing, move_of
from game.ui.table.layout import FullLayout
from game.ui.table.playback import Moment
from game.ui.table.rail import MOVE_NAMES
from game.ui.theme import Align
from game.ui.widgets import pill

_BUTTON, _CROWN, _PLACE = 29, 58, 56  # a radius, and two widths
_GLIDE_SECONDS = 0.45
_FADED = 0.4


def draw_standings(
    canvas: Canvas, layout: FullLayout, moment: Moment, shown: Position, settled: Standings | None
) -> None:
    """`settled` is how the round on the felt ended, once its last chip is paid."""
    view, event = shown.view, moment.event
    standings = ranked(view, shown.earlier) if settled is None or event == news.Pause() else settled
    seats = {seat.owner: seat for seat in view.seats}
    still_in = [standing for standing in standings if not standing.out]
    level = all(standing.chips == standings[0].chips for standing in still_in) and len(still_in) > 1
    for place, standing in enumerate(standings, 1):
        seat, box = seats.get(standing.owner), layout.name_plate(standing.chair).inset(-8, 0)
        if seat is None:
            canvas.put(
                canvas.picture(fruit, standing.owner, FRUIT_SIZE, Feeling.GLUM),
                layout.figure(standing.chair),
                _FADED,
            )
        move = move_of(seat, moment) if seat and not seat.yours else None
        name = MOVE_NAMES[move] if move else name_of(standing.owner)
        lit = seat is not None and (
            is_playing(moment.after, seat) or (seat is _betting(view) and not seat.yours)
        )
        _draw_plate(canvas, box, standing, place, name, lit)
        in_danger = shown.knockout and settled is None and not level and standing is still_in[-1]
        if (standing.out or in_danger) and view.phase is not Phase.INSURANCE:  # that question is asked there
            words = "Out" if standing.out else "In danger"
            pill(
                canvas,
                words,
                (box.cx, box.bottom + 13),
                theme.CAPTION.at(theme.TINY.size),
                theme.IVORY,
                theme.CHERRY_DARK,
                theme.LOSS,
            )
    _draw_open_bets(canvas, layout, moment)
    _draw_button(canvas, _gliding(canvas, "button", layout.button(view.seats[0].chair)))
    crown = _gliding(canvas, "crown", _crown_place(layout, standings[0]))
    canvas.put(canvas.picture(hats.crown, _CROWN), crown, canvas.ease("crowned", not level))


def _betting(view: View) -> object:
    """The seat whose turn it is to bet."""
    return None if view.hands else next((seat for seat in view.seats if not seat.bet), None)


def _draw_plate(canvas: Canvas, box: Box, standing: Standing, place: int, name: str, lit: bool) -> None:
    yours, leads = standing.owner == YOU, place == 1
    fill, ink, name_ink = (
        (theme.CREAM, theme.INK, theme.INK_SOFT) if yours else (theme.PLAQUE, theme.IVORY, theme.GOLD)
    )
    if lit:
        canvas.panel(box.inset(-5), None, 17, theme.IVORY, thick=3)
    canvas.panel(box, fill, 12, theme.GOLD if leads else theme.TRIM)
    badge, words = box.inset(5).split_left(_PLACE - 5)
    canvas.panel(badge, theme.GOLD if leads else theme.RAISED, 8)
    canvas.text(
        ordinal(place), badge.centre, theme.HEADING, theme.INK if leads else theme.IVORY, Align.CENTRE
    )
    canvas.text(name, (words.cx + 2, box.y + 13), theme.TINY, name_ink, Align.CENTRE)
    canvas.text(
        write_chips(standing.chips),
        (words.cx + 2, box.cy + 10),
        theme.HEADING,
        ink,
        Align.CENTRE,
        words.w - 4,
    )


def _draw_open_bets(canvas: Canvas, layout: FullLayout, moment: Moment) -> None:
    """The rivals', until the deal takes them over."""
    event, view = moment.event, moment.before
    if moment.after.phase is not Phase.BETTING or view.hands:
        return
    for seat in view.seats:
        chair = layout.chairs[seat.chair]
        if seat.bet and not seat.yours:
            draw_next_bet(canvas, chair, chips_for(seat.bet), "Bet")
        elif isinstance(event, news.BetPlaced) and event.chair == seat.chair:
            flown = ease_in_out(part(moment.t, 0.2, 0.85))
            send(canvas, chips_for(event.amount), layout.purse(seat), chair.circle, flown, chair.chip_size)


def _gliding(canvas: Canvas, name: str, to: Point) -> Point:
    if canvas.reduced_motion:
        return to
    return canvas.ease((name, "x"), to[0], _GLIDE_SECONDS), canvas.ease((name, "y"), to[1], _GLIDE_SECONDS)


def _crown_place(layout: FullLayout, leader: Standing) -> Point:
    if leader.owner == YOU:
        plate = layout.name_plate(leader.chair)
        return plate.x - 42, plate.y + 8
    x, y = layout.figure(leader.chair)
    return x, y - 0.66 * FRUIT_SIZE


def _draw_button(canvas: Canvas, at: Point) -> None:
    x, y = at
    canvas.dot((x, y + 3), _BUTTON, theme.SHADOW)
    canvas.panel(Box.around(at, 2 * _BUTTON, 2 * _BUTTON), theme.IVORY, _BUTTON, theme.CHERRY, thick=3.5)
    for word, drop in ("Bets", -9), ("first", 9):
        canvas.text(word, (x, y + drop), theme.STRONG.at(theme.TINY.size), theme.CHERRY_DARK, Align.CENTRE)
