"""Who sits at a full table: each seat's plate, and the rivals with their faces and remarks."""

from game.arcade.matches import news
from game.arcade.rivals import RIVALS
from game.arcade.table_talk import Luck, luck_of, remark
from game.formatting import write_chips
from game.rules import events as ev
from game.rules.moves import Action
from game.rules.view import Phase, Seat, View
from game.ui import theme
from game.ui.art.fruit import Feeling, fruit
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.motion import in_steps, part, there_and_back
from game.ui.table.layout import FullLayout
from game.ui.table.playback import Moment
from game.ui.table.rail import MOVE_NAMES
from game.ui.theme import Align
from game.ui.widgets import pill, pill_width

FRUIT_SIZE = 80
_FEELINGS = {
    Luck.BLACKJACK: Feeling.HAPPY,
    Luck.WON: Feeling.HAPPY,
    Luck.LEVEL: Feeling.CALM,
    Luck.LOST: Feeling.GLUM,
    Luck.BUST: Feeling.GLUM,
}
_MOVES: dict[type[ev.Event], Action] = {
    ev.PlayerDrew: Action.HIT,
    ev.Stood: Action.STAND,
    ev.Doubled: Action.DOUBLE,
    ev.Split: Action.SPLIT,
    ev.Surrendered: Action.SURRENDER,
    ev.InsuranceTaken: Action.INSURE,
    ev.InsuranceDeclined: Action.DECLINE,
}
_BLINK_EVERY, _BLINK_SECONDS = 3.1, 0.12


def draw_plates(canvas: Canvas, layout: FullLayout, moment: Moment) -> None:
    view = moment.after
    for seat in view.seats:
        box, playing = layout.name_plate(seat.chair), is_playing(view, seat)
        if not seat.yours:
            move, chips = move_of(seat, moment), moment.before.worth_of(moment.before.seat_at(seat.chair))
            _draw_plate(
                canvas,
                box,
                playing,
                RIVALS[seat.owner].name,
                MOVE_NAMES[move] if move else write_chips(chips),
            )
        elif view.phase is not Phase.BETTING:
            _draw_plate(canvas, box.inset(0, 8), playing, "", _your_words(view, seat))


def draw_rivals(canvas: Canvas, layout: FullLayout, moment: Moment, winner: str | None) -> None:
    for seat in moment.after.seats:
        if not seat.yours:
            _draw_rival(canvas, layout.figure(seat.chair), seat, _feeling(seat, moment, winner), moment)
    if winner is None and moment.result and not moment.result.refill and (said := remark(moment.result)):
        with canvas.faded(in_steps(part(moment.result_age, 0.5, 0.7), 3)):
            _draw_remark(canvas, layout.figure(said[0].chair), said[1])


def is_playing(view: View, seat: Seat) -> bool:
    asked = view.phase is Phase.INSURANCE and view.seat.owner == seat.owner
    return asked or (view.turn is not None and view.turn.chair == seat.chair)


def move_of(seat: Seat, moment: Moment) -> Action | None:
    event, before = moment.event, moment.before
    if not (isinstance(event, ev.SeatEvent) and event.at == before.turn and event.at.chair == seat.chair):
        return None
    if isinstance(event, ev.PlayerDrew) and (before.hand.doubled or len(before.hand.cards) < 2):
        return Action.DOUBLE if before.hand.doubled else Action.SPLIT
    return _MOVES.get(type(event))


def _your_words(view: View, seat: Seat) -> str:
    if view.phase is not Phase.PLAYER_TURN or view.turn is None:
        return "You"
    if view.turn.chair == seat.chair:
        return "You · playing"
    if seat.chair > view.turn.chair:
        waiting = [
            other for other in view.yours if other.chair > view.turn.chair and not other.hands[0].blackjack
        ]
        return "You · next" if waiting[:1] == [seat] else "You"
    if all(hand.bust for hand in seat.hands):
        return "You · bust"
    return "You · stood" if any(hand.live for hand in seat.hands) else "You"


def _draw_plate(canvas: Canvas, box: Box, lit: bool, name: str, figure: str) -> None:
    fill, ink, name_ink = (
        (theme.CREAM, theme.INK, theme.INK) if lit else (theme.PLAQUE, theme.IVORY, theme.GOLD)
    )
    canvas.panel(box, fill, 12, theme.TRIM)
    canvas.text(name, (box.cx, box.y + 13), theme.TINY, name_ink, Align.CENTRE)
    canvas.text(figure, (box.cx, box.cy + (10 if name else 0)), theme.STRONG, ink, Align.CENTRE, box.w - 10)


def _draw_rival(canvas: Canvas, at: Point, seat: Seat, feeling: Feeling, moment: Moment) -> None:
    x, y = at
    if moment.result and feeling is Feeling.HAPPY and not canvas.reduced_motion:
        y -= 14 * there_and_back(part(moment.result_age, 0.1, 0.45))
    # They blink only while the table moves, so that they cost a still table no frames.
    blinking = moment.event is not None and (canvas.time + 0.7 * seat.chair) % _BLINK_EVERY < _BLINK_SECONDS
    canvas.put(
        canvas.picture(fruit, seat.owner, FRUIT_SIZE, feeling, blinking and not canvas.reduced_motion), (x, y)
    )


def _feeling(seat: Seat, moment: Moment, winner: str | None) -> Feeling:
    view, event, chair = moment.before, moment.event, seat.chair
    if winner is not None:
        return Feeling.HAPPY if seat.owner == winner else Feeling.GLUM
    if isinstance(event, news.WentOut | news.TookTheLead) and event.owner == seat.owner:
        return Feeling.SHOCKED if isinstance(event, news.WentOut) else Feeling.HAPPY
    if moment.result:
        return _FEELINGS[luck_of(moment.result.seat_at(chair))]
    hands = view.seat_at(chair).hands
    if isinstance(event, ev.Busted) and event.at.chair == chair:
        return Feeling.SHOCKED
    if view.turn and view.turn.chair == chair and not view.hand.bust:
        return Feeling.THINKING
    if hands and all(hand.bust for hand in hands):
        return Feeling.GLUM
    return Feeling.HAPPY if any(hand.total.points == 21 for hand in hands) else Feeling.CALM


def _draw_remark(canvas: Canvas, speaker: Point, words: str) -> None:
    """Beneath the speaker, where no card ever lies."""
    (x, y), reach = speaker, pill_width(canvas, words, theme.CAPTION) / 2 + 12
    y += FRUIT_SIZE + 4
    canvas.line(((x - 9, y - 15), (x, y - 30), (x + 9, y - 15)), None, fill=theme.CREAM)
    at = max(reach, min(x, canvas.box.w - reach)), y
    pill(canvas, words, at, theme.CAPTION, theme.INK, theme.CREAM, None)
