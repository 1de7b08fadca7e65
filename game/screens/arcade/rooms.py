"""How a room is shown in the Arcade: its felt, a hand that it is known for, and its cherries."""

from collections.abc import Sequence

from pygame import Surface

from game.arcade.matches.match import MOST_CHERRIES
from game.arcade.tour import ALL_CHERRIES, TourProgress, matches_in
from game.rules.rooms import Room
from game.screens.arcade.layout import GAP, LINE
from game.ui import page, theme
from game.ui.art import felt, shapes, svg
from game.ui.art.cards import RATIO
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.table.fan import Pose, draw_card
from game.ui.table.room import look_of
from game.ui.theme import Align

# A hand that the room's rules bear on, and those rules in brief.
SIGNATURES = {
    "cherry": ("Qd Jh", "Learn the standard game"),
    "boardwalk": ("Ts 6d", "Eight decks · surrender"),
    "strip": ("As 7c", "Hits soft 17 · surrender"),
    "downtown": ("5h 4c", "Two decks · hits soft 17"),
    "london": ("8s 3h", "No hole card"),
    "riviera": ("Ah 6s", "No hole card · double 9 to 11"),
    "saloon": ("Kd 2s", "One deck · double 10 or 11"),
    "neon": ("As Kc", "Blackjack pays only 6 to 5"),
}
_SPLAY, _CARD_SHARE = 8, 0.3
_RAIL = 19  # at the foot of a sample of felt


def cherries_in(room: Room, tour: TourProgress) -> list[int]:
    return [tour.cherries(fixture) for fixture in matches_in(room)]


def draw_room_felt(canvas: Canvas, box: Box, room: Room) -> None:
    picture = canvas.picture(felt.sample, round(box.w), round(box.h), page.RADIUS, look_of(room.rules))
    canvas.put(picture, box.centre)


def draw_room_name(canvas: Canvas, box: Box, room: Room) -> Box:
    """At the foot of the felt. Returns the space above it."""
    above, line = box.split_top(box.h - _RAIL - LINE - box.h / 14)
    plate = canvas.picture(felt.name_plate, room.name, box.w - 3 * GAP, look_of(room.rules))
    canvas.put(plate, (line.cx, line.y + LINE / 2 + 2))
    return above


def draw_room(canvas: Canvas, box: Box, room: Room, spread: float = 0) -> None:
    """The cards part a little as `spread` goes from 0 to 1."""
    draw_room_felt(canvas, box, room)
    space = draw_room_name(canvas, box, room)
    width = min(_CARD_SHARE * box.w, (space.h - 1.25 * GAP) / RATIO) // 4 * 4
    for side, name in zip((-1, 1), SIGNATURES[room.id][0].split(), strict=True):
        x = space.cx + side * width * (0.4 + 0.12 * spread)
        draw_card(canvas, name, Pose(x, space.cy + GAP / 5 - 3 * spread, width, side * _SPLAY))


def draw_cherries(canvas: Canvas, centre: Point, won: Sequence[int], size: float) -> None:
    """Three places for each match."""
    step = 0.8 * size
    stride = step * MOST_CHERRIES + size / 2
    for group, count in enumerate(won):
        x, y = centre[0] + (group - (len(won) - 1) / 2) * stride, centre[1]
        for place in range(MOST_CHERRIES):
            canvas.put(canvas.picture(cherry, size, place < count), (x + (place - 1) * step, y))


def draw_cherry_count(canvas: Canvas, tour: TourProgress) -> None:
    """In the top bar."""
    box = page.right_of_bar(canvas.box, 0).moved(-GAP, 0)
    words = f"{tour.all_cherries} of {ALL_CHERRIES}"
    with canvas.read_as(f"{words} cherries"):
        width = canvas.text(words, box.centre, theme.HEADING, align=Align.RIGHT)
    canvas.put(canvas.picture(shapes.cherries, 40), (box.x - width - LINE, box.cy))


def cherry(scale: float, size: float, won: bool) -> Surface:
    """A single one, since a row of pairs is hard to count. One that is not yet won is grey."""
    skin = "M0 -7C9 -15 30 -9 30 16C30 35 16 47 0 47S-30 35 -30 16C-30 -9 -9 -15 0 -7Z"
    stalk = "M0 -4C-2 -22 8 -38 26 -46"
    if not won:
        body = svg.line(stalk, theme.SLATE, 4) + svg.path(skin, theme.RAISED, svg.stroke(theme.SLATE, 4))
    else:
        ripe = (0, theme.CHERRY_BRIGHT), (0.55, theme.CHERRY), (1, theme.CHERRY_DARK)
        body = (
            svg.radial("ripe", (-10, 8), 46, *ripe)
            + svg.path(skin, "url(#ripe)")
            + svg.line(stalk, theme.blend(theme.FELT_BRIGHT, theme.GAIN, 0.5), 5)
            + svg.line("M-19 13q1 -9 8 -11", theme.see_through(theme.WHITE, 0.75), 6)
        )
    return svg.render(scale * size / 100, 100, 100, body)
