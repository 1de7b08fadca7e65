"""The cabinet, the wardrobe and the spotlight."""

from game.arcade.trophies import PRIZES
from game.screens.trophies.exhibits import Exhibit
from game.screens.trophies.layout import HEADING, TrophiesLayout
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import ControlState
from game.ui.theme import Align
from game.ui.widgets import meter

_BOARD = 32  # the front of a shelf, which bears the names
_LOCKED = 0.4  # a prize's opacity
_BACKING, _WOOD = (
    theme.blend(theme.CHERRY_DARK, theme.BLACK, 0.72),
    theme.blend(theme.blend(theme.INSURE, theme.CHERRY_DARK, 0.35), theme.BLACK, 0.55),
)


def draw_cabinet_and_rails(canvas: Canvas, layout: TrophiesLayout) -> None:
    canvas.panel(layout.cabinet, _WOOD, page.RADIUS, theme.TRIM, thick=2)
    for shelf in layout.shelves:
        back, board = shelf.split_top(shelf.h - _BOARD)
        canvas.block(back, _BACKING)
        for depth in 4, 9, 16:
            canvas.block(back._replace(h=depth), theme.SHADOW)
        canvas.block(board._replace(h=2), theme.BRASS)
    canvas.panel(layout.spotlight, theme.PANEL, page.RADIUS, theme.RULE)
    for rail, title in (layout.card_backs, "Card backs"), (layout.hats, "The Coach’s hats"):
        canvas.panel(rail, theme.PANEL, page.RADIUS, theme.RULE)
        canvas.text(title, (rail.x + 20, rail.y + HEADING / 2 + 4), theme.STRONG, theme.GOLD)


def draw_trophy(canvas: Canvas, box: Box, trophy: Exhibit, chosen: bool, state: ControlState) -> None:
    space, board = box.split_top(box.h - _BOARD)
    size = round(min(space.w - 12, space.h - 18))
    centre = space.cx, space.bottom - size / 2 - 8
    canvas.panel(space.inset(3, 4), theme.TINT, 10, theme.TRIM, opacity=max(chosen, state.hover))
    if trophy.owned:
        canvas.glow(Box.around(centre, size / 2, size / 2), theme.TRIM, size / 6, size / 4)
    canvas.put(trophy.picture(canvas, size), (centre[0], centre[1] - 4 * state.hover))
    if (headway := trophy.headway) and headway.have > 0:
        meter(
            canvas, Box.around((space.cx, space.bottom - 8), 84, 6), headway.have / headway.need, theme.GOLD
        )
    ink = theme.CREAM if trophy.owned else theme.MUTED
    canvas.text(trophy.name, (board.cx, board.cy + 1), theme.TINY, ink, Align.CENTRE, board.w)


def draw_prize(canvas: Canvas, box: Box, prize: Exhibit, worn: bool, state: ControlState) -> None:
    space, label = box.split_top(box.h - 32)
    canvas.panel(box, theme.TINT, 12, opacity=state.hover)
    if worn:
        canvas.panel(box, theme.TILE, 12, theme.GOLD, thick=2)
    picture = prize.picture(canvas, round(min(space.h - 4, 1.12 * space.w)))
    canvas.put(picture, (space.cx, space.cy + 4 - 3 * state.hover), 1 if prize.owned else _LOCKED)
    if worn:
        corner = box.right - 14, box.y + 14
        canvas.dot(corner, 11, theme.GOLD)
        canvas.sign("tick", corner, 13, theme.INK)
    words, ink = (prize.name, theme.IVORY) if prize.owned else (PRIZES[prize.id].price, theme.MUTED)
    canvas.text(words, label.centre, theme.TINY, ink, Align.CENTRE, label.w)


def draw_spotlight(canvas: Canvas, box: Box, exhibit: Exhibit) -> None:
    inner = box.inset(22)
    stage, words = inner.split_top(inner.h - 272)
    size = round(min(stage.w - 40, stage.h - 10))
    if exhibit.owned:
        canvas.glow(Box.around(stage.centre, size / 2, size / 2), theme.TRIM, size / 7, size / 4)
    canvas.put(exhibit.picture(canvas, size), stage.centre)
    canvas.text(exhibit.kind, (words.cx, words.y + 16), theme.CAPTION, theme.GOLD, Align.CENTRE)
    canvas.text(exhibit.name, (words.cx, words.y + 50), theme.TITLE, align=Align.CENTRE, space=words.w)
    about = Box(words.x, words.y + 80, words.w, 80)
    below = about.moved(0, canvas.paragraph(exhibit.about, about, theme.BODY, theme.SOFT, Align.CENTRE) + 6)
    canvas.paragraph(exhibit.small_print, below._replace(h=44), theme.TINY, theme.MUTED, Align.CENTRE)
    if headway := exhibit.headway:
        meter(canvas, Box(words.x, words.bottom - 44, words.w, 10), headway.have / headway.need, theme.GOLD)
    ink = theme.GAIN if exhibit.owned else theme.SOFT
    canvas.text(exhibit.status, (words.cx, words.bottom - 12), theme.LABEL, ink, Align.CENTRE, words.w)
