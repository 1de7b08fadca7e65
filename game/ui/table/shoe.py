"""The shoe, the discards, the dealer's tray, the cut card and the shuffle."""

from collections.abc import Callable

from pygame import Surface

from game.rules import events as ev
from game.ui import theme
from game.ui.art import cards, chips
from game.ui.art import shoe as art
from game.ui.art.cards import BACK, CUT
from game.ui.art.outfit import zoomed
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import ease_in_out, ease_out, in_steps, mix, part, there_and_back
from game.ui.table.cards import draw_moving, glide, travel
from game.ui.table.fan import Pose, draw_card
from game.ui.table.layout import TableLayout
from game.ui.table.playback import Moment
from game.ui.theme import Align

# The stretches of a shuffle, as shares of its length.
_GATHER, _RIFFLE, _CUT_IN, _RETURN = (0, 0.17), (0.17, 0.68), (0.68, 0.81), (0.81, 0.94)
_RIFFLE_ANGLES = 0, -14, 14, -7, 7
_RIFFLED = 30  # cards drawn to stand for them all


def draw_shoe(canvas: Canvas, layout: TableLayout, moment: Moment, caption: str = "") -> None:
    view, after = moment.before, moment.after
    holds = after.rules.shoe_size
    left, discards = holds - after.dealt, float(sum(view.discards))
    before_cut = None if view.cut_out or after.cut_out else after.cut - after.dealt
    if isinstance(moment.event, ev.Shuffled | ev.TrayShuffled):
        # Amounts move in steps, so that few pictures are painted.
        waiting = in_steps(1 - part(moment.t, *_GATHER), 4) * (view.rules == after.rules)
        returned = in_steps(part(moment.t, 0.92, 1), 8)
        left = round((holds - view.dealt) * waiting + left * returned)
        discards, before_cut = discards * waiting, None
    _draw_discards(canvas, layout, discards)
    _put(canvas, layout.tray, layout.tray_zoom, chips.tray)
    draw_loaded_shoe(canvas, layout.shoe, layout.shoe_zoom, holds, left, before_cut)
    if view.cut_out and not isinstance(moment.event, ev.Shuffled):
        draw_card(canvas, CUT, layout.cut_card)
    canvas.text(caption or _caption(moment), layout.shoe_caption, theme.SMALL, theme.FELT_INK, Align.CENTRE)


def draw_loaded_shoe(
    canvas: Canvas, at: Point, zoom: float, holds: int, left: int, before_cut: int | None
) -> None:
    _put(canvas, at, zoom, art.shoe, holds)
    _put(canvas, at, zoom, art.emptied, art.gap_starts(left), holds)
    for painter, in_front in (art.weight, left), (art.mark, before_cut):
        if in_front is not None:
            x, y = art.card_offset(in_front)
            _put(canvas, (at[0] + x * zoom, at[1] + y * zoom), zoom, painter)


def _put(canvas: Canvas, at: Point, zoom: float, painter: Callable[..., Surface], *args: object) -> None:
    canvas.put(canvas.picture(zoomed, zoom, painter, args), at)


def _caption(moment: Moment) -> str:
    view = moment.before
    if isinstance(moment.event, ev.Shuffled):
        return ""
    if view.cut_out:
        return "Shuffle before the next deal" if moment.result else "Last round of this shoe"
    tens = round((view.cut - view.dealt) / 10)
    return f"Shuffle in about {tens * 10} cards" if tens else "The cut card is close"


def _draw_discards(canvas: Canvas, layout: TableLayout, discards: float) -> None:
    _put(canvas, layout.discards, layout.tray_zoom, art.discard_holder)
    if discards:
        _put(canvas, layout.discards, layout.tray_zoom, art.pile_sides, art.pile_layers(discards))
        draw_card(canvas, BACK, layout.pile_top(discards))


def draw_shoe_moves(canvas: Canvas, layout: TableLayout, moment: Moment) -> None:
    """The parts that pass over the other cards."""
    if isinstance(moment.event, ev.CutCardOut):
        t = ease_in_out(part(moment.t, 0, 0.8))
        if canvas.reduced_motion or t == 1:
            travel(canvas, CUT, layout.mouth, layout.cut_card, t)
        else:
            pose, out = glide(layout.mouth, layout.cut_card, t), there_and_back(t)
            draw_moving(
                canvas, CUT, _packet(layout), pose._replace(x=pose.x - 170 * out, width=pose.width + 26 * out)
            )
    elif isinstance(moment.event, ev.Shuffled) and not canvas.reduced_motion:
        _shuffle(canvas, layout, moment)
    elif isinstance(moment.event, ev.TrayShuffled) and not canvas.reduced_motion:
        _shuffle_tray(canvas, layout, moment)


def _packet(layout: TableLayout) -> Pose:
    return Pose(layout.cx, layout.dealer_row.y + 16, 116, 0)


def shuffle_cards(layout: TableLayout) -> list[tuple[str, Pose]]:
    """The pictures that the cut card and the shuffle are made of."""
    packet = _packet(layout)
    return [
        (CUT, packet),
        (CUT, layout.cut_card),
        *((BACK, packet._replace(angle=angle)) for angle in _RIFFLE_ANGLES),
    ]


def _shuffle(canvas: Canvas, layout: TableLayout, moment: Moment) -> None:
    t, middle = moment.t, _packet(layout)
    halves = [middle._replace(x=middle.x + 150 * side, angle=-14 * side) for side in (-1, 1)]
    if t < _CUT_IN[0]:
        draw_card(canvas, CUT, layout.cut_card, 1 if moment.before.cut_out else part(t, *_GATHER))
    if t < _GATHER[1]:
        same_table = moment.before.rules == moment.after.rules
        sources = layout.pile_top(sum(moment.before.discards)) if same_table else layout.mouth, layout.mouth
        for source, half in zip(sources, halves, strict=True):
            travel(canvas, BACK, source, half, ease_in_out(part(t, *_GATHER)))
    elif t < _RIFFLE[1]:
        _riffle(canvas, halves, middle, part(t, *_RIFFLE))
    elif t < _CUT_IN[1]:
        going_in = middle._replace(x=middle.x + 22, y=middle.y - 8)
        draw_card(canvas, BACK, middle)
        for layer in range(0, _RIFFLED, 2):
            _draw_in_packet(canvas, middle._replace(y=middle.y - layer))
            if layer == 8:
                travel(canvas, CUT, layout.cut_card, going_in, ease_out(part(t, *_CUT_IN)))
    elif t < _RETURN[1]:
        top = middle._replace(y=middle.y - _RIFFLED / 2)
        draw_moving(canvas, BACK, middle, glide(top, layout.mouth, ease_in_out(part(t, *_RETURN))))


def _shuffle_tray(canvas: Canvas, layout: TableLayout, moment: Moment) -> None:
    """Over the dealer's chips, because the round's cards are still on the felt."""
    t, middle = moment.t, _packet(layout)._replace(x=layout.tray[0] + 20, y=layout.tray[1] + 50)
    halves = [middle._replace(x=middle.x + 130 * side, angle=-14 * side) for side in (-1, 1)]
    if t < _GATHER[1]:
        pile = layout.pile_top(sum(moment.before.discards))
        for half in halves:
            travel(canvas, BACK, pile, half, ease_in_out(part(t, *_GATHER)))
    elif t < _RIFFLE[1]:
        _riffle(canvas, halves, middle, part(t, *_RIFFLE))
    elif t < _RETURN[1]:
        top = middle._replace(y=middle.y - _RIFFLED / 2)
        draw_moving(
            canvas, BACK, middle, glide(top, layout.mouth, ease_in_out(part(t, _RIFFLE[1], _RETURN[1])))
        )


def _riffle(canvas: Canvas, halves: list[Pose], middle: Pose, t: float) -> None:
    """Cards drop from each half in turn, overlap in the middle, and are squared up."""
    squared = ease_in_out(part(t, 0.82, 1))
    dropped: list[Pose] = []
    waiting: list[Pose] = []
    for place in range(_RIFFLED):
        half, side = halves[place % 2], place % 2 * 2 - 1
        start = 0.68 * place / _RIFFLED
        fallen = ease_out(part(t, start, start + 0.12))
        x = mix(half.x, middle.x + side * 30 * (1 - squared), fallen)
        y = mix(half.y - (_RIFFLED - place) * part(t, 0, 0.05), middle.y - place, fallen)
        # Angles go in steps, so a handful of cached pictures serves the whole riffle.
        pose = Pose(
            x, y - 14 * there_and_back(fallen), middle.width, round(half.angle * (1 - fallen) / 7) * 7
        )
        (dropped if fallen else waiting).append(pose)
    for packet in dropped, waiting[::-2], waiting[-2::-2]:
        for depth, pose in enumerate(packet):
            if depth:
                _draw_in_packet(canvas, pose)
            else:
                draw_card(canvas, BACK, pose)


def _draw_in_packet(canvas: Canvas, pose: Pose) -> None:
    canvas.put(canvas.picture(cards.bare, BACK, pose.width, pose.angle), pose.at)
