"""The chart at pocket size: a card that folds into a wallet, and a picture for a phone."""

from typing import NamedTuple

from game.coach.chart import UPCARDS, Cell, Kind, Play
from game.coach.count import write_count
from game.coach.indices import index_plays
from game.coach.squares import printed_rows, rank_name, squares_for
from game.coach.strategy import play_for
from game.rules.house_rules import Rules
from game.rules.rooms import Room
from game.rules.rule_words import rule_lines, rules_in_words
from game.screens.shared.chart_colours import ON_PAPER, ON_SCREEN, Palette
from game.screens.shared.chart_grid import LETTERS, PAPER_INKS, SCREEN_INKS, SOFT_NOTE, TITLES, Inks
from game.screens.shared.chart_key import BRIEFLY, MEANINGS
from game.screens.shared.saved_picture import PAGE, PIXELS_A_MM
from game.ui import theme
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.geometry import DESIGN_WIDTH, Box, Point
from game.ui.theme import Align

PHONE = 1080, 2160
MM = DESIGN_WIDTH * PIXELS_A_MM / PAGE[0]
CARD = 54 * MM, 85.6 * MM  # a bank card, upright
_PANELS = 4
_RULER = 50  # millimetres
_LABEL_SHARE = 0.14
_WHICH_ROW = "Pairs first, then soft hands (an ace as 11), then hard totals."


class PrintStyle(NamedTuple):
    palette: Palette
    inks: Inks
    size: float  # of a square's letters; the rest is in proportion
    row: float


_WALLET = PrintStyle(ON_PAPER, PAPER_INKS, 2.9 * MM, 5.5 * MM)
_PHONE = PrintStyle(ON_SCREEN, SCREEN_INKS, 50, 68)


def wallet_cards(sheet: Box) -> tuple[Box, Box]:
    """Where the unfolded card lies on its sheet, and the indices, which are a card of their own."""
    card, below = Box.around(sheet.centre, _PANELS * CARD[0], 2 * CARD[1] + 3 * MM).rows(2, 3 * MM)
    return card, below._replace(w=CARD[0])


def draw_wallet_sheet(canvas: Canvas, table: Room) -> None:
    rules = table.rules
    canvas.block(canvas.box, theme.WHITE)
    (card, indices), look = wallet_cards(canvas.box), _WALLET
    for edge in card, indices:
        canvas.panel(edge, None, 3 * MM, theme.INK_SOFT)
    cover, *panels = card.columns(_PANELS)
    _draw_cover(canvas, cover.inset(4 * MM), table)
    _draw_indices(canvas, indices.inset(3 * MM), rules)
    for fold in panels:
        for dash in fold._replace(w=1).rows(24, 1.5 * MM):
            canvas.block(dash, theme.PAPER_RULE)
    for kind, panel in zip(TITLES, panels, strict=True):
        rest = _draw_table(canvas, panel.inset(2 * MM, 3 * MM), kind, rules, look).inset(MM, 0)
        if kind is Kind.SOFT:
            note, bar = rest.split_top(1.5 * look.row)
            canvas.text(SOFT_NOTE, note.centre, theme.BODY.at(look.size), theme.INK, Align.CENTRE, note.w)
            _draw_play(canvas, bar._replace(h=1.4 * look.row), Play.DECLINE, look)
        elif kind is Kind.PAIR:
            canvas.paragraph(_WHICH_ROW, rest.inset(0, 2 * MM), theme.BODY.at(look.size), theme.INK)
    _draw_directions(canvas, indices._replace(x=indices.right, w=card.right - indices.right))


def _draw_cover(canvas: Canvas, box: Box, table: Room) -> None:
    look, rules, plays = _WALLET, table.rules, _plays(table.rules)
    title, rest = box.split_top(7 * MM, MM)
    canvas.name(table.name, (title.x, title.cy), theme.TITLE.at(4.6 * MM), theme.NAVY, space=title.w - 7 * MM)
    canvas.put(canvas.picture(shapes.cherries, 7 * MM), (title.right - 3 * MM, title.cy))
    listing, key = rest.split_top(34 * MM, 2.5 * MM)
    words = rules_in_words(rules).values()
    for line, row in zip(words, listing.rows(len(words)), strict=True):
        canvas.text(line, (row.x, row.cy), theme.BODY.at(look.size), theme.INK, space=row.w)
    canvas.block(Box(key.x, key.y - 1.5 * MM, key.w, 1), theme.BRASS)
    for play, row in zip(plays, key.rows(max(len(plays), 6)), strict=False):
        _draw_meaning(canvas, row, play, MEANINGS[play], look)


def _draw_indices(canvas: Canvas, box: Box, rules: Rules) -> None:
    look, plays = _WALLET, index_plays(rules)
    title, rest = box.split_top(1.2 * look.row)
    canvas.text("Hi-Lo", (title.x, title.cy), theme.TITLE.at(1.4 * look.size), look.inks.title)
    note = theme.BODY.at(0.85 * look.size)
    canvas.text("At this true count or more", (title.right, title.cy), note, look.inks.note, Align.RIGHT)
    for play, row in zip(plays, rest.rows(max(len(plays), 18)), strict=False):
        canvas.text(play.name, (row.x, row.cy), theme.BODY.at(look.size), theme.INK)
        canvas.text(
            write_count(play.index), (row.right, row.cy), theme.STRONG.at(look.size), theme.INK, Align.RIGHT
        )


def _draw_directions(canvas: Canvas, box: Box) -> None:
    def say(words: str, at: Point) -> None:
        canvas.text(words, at, theme.BODY, theme.PAPER_GREY, Align.CENTRE)

    canvas.text("Wallet card", (box.cx, box.cy - 20 * MM), theme.HEADLINE, theme.NAVY, Align.CENTRE)
    say(
        "Print at 100%. Cut round the edges, and fold in a zigzag along the dashes.",
        (box.cx, box.cy - 8 * MM),
    )
    ruler = Box.around((box.cx, box.cy + 8 * MM), _RULER * MM, 1.5)
    canvas.block(ruler, theme.INK)
    for along in range(0, _RULER + 1, 10):
        canvas.block(Box.around((ruler.x + along * MM, ruler.cy), 1.5, 3 * MM), theme.INK)
    say(
        f"At true size this line is {_RULER // 10} cm long, and the folded card is as large as a bank card.",
        (box.cx, ruler.y + 8 * MM),
    )


def draw_phone_picture(canvas: Canvas, table: Room) -> None:
    rules = table.rules
    look, small = _PHONE, theme.BODY.at(40)
    canvas.block(canvas.box, theme.DARKEST)
    # A phone's camera and rounded corners cover the very top and bottom.
    title, rest = canvas.box.inset(look.size, 1.5 * look.row).split_top(1.4 * look.row)
    canvas.name(table.name, title.centre, theme.TITLE.at(84), theme.IVORY, Align.CENTRE, space=title.w)
    listing, rest = rest.split_top(2.3 * look.row, look.row / 4)
    for line, row in zip(rule_lines(rules, 3), listing.rows(3), strict=True):
        canvas.text(line, row.centre, small, theme.SOFT, Align.CENTRE, row.w)
    rows = sum(len(labels) + 2.4 for labels in printed_rows(rules).values())
    look = look._replace(row=(rest.h - 4.3 * look.row) / rows)
    for kind in TITLES:
        rest = _draw_table(canvas, rest, kind, rules, look).split_top(0.3 * look.row)[1]
    bar, key = rest.split_top(_PHONE.row, _PHONE.row / 4)
    _draw_play(canvas, bar, Play.DECLINE, look)
    places = [place for row in key.rows(3) for place in row.columns(3)]
    for play, place in zip(_plays(rules), places, strict=False):
        _draw_meaning(canvas, place, play, BRIEFLY[play], look._replace(size=small.size))


def _plays(rules: Rules) -> list[Play]:
    found = {play_for(cells[0], rules) for cells in squares_for(rules)}
    return [play for play in MEANINGS if play in found]


def _draw_table(canvas: Canvas, box: Box, kind: Kind, rules: Rules, look: PrintStyle) -> Box:
    """Draw one of the three tables from the top of the box, and return what is left of the box."""
    label, note = theme.LABEL.at(look.size), theme.BODY.at(0.85 * look.size)
    title, rest = box.split_top(1.2 * look.row)
    canvas.text(
        TITLES[kind], (title.x + look.size / 4, title.cy), theme.TITLE.at(1.4 * look.size), look.inks.title
    )
    canvas.text("Dealer shows", (title.right - look.size / 4, title.cy), note, look.inks.note, Align.RIGHT)
    heading, rest = rest.split_top(0.9 * look.row)
    for up, place in zip(UPCARDS, _squares(heading), strict=True):
        canvas.text(rank_name(up), place.centre, label, look.inks.label, Align.CENTRE)
    for name, totals in printed_rows(rules)[kind].items():
        row, rest = rest.split_top(look.row)
        canvas.text(name, (row.x + row.w * _LABEL_SHARE / 2, row.cy), label, look.inks.label, Align.CENTRE)
        for up, place in zip(UPCARDS, _squares(row), strict=True):
            _draw_play(canvas, place, play_for(Cell(kind, totals[0], up), rules), look)
    return rest


def _squares(row: Box) -> list[Box]:
    return row.split_left(row.w * _LABEL_SHARE)[1].columns(len(UPCARDS))


def _draw_play(canvas: Canvas, box: Box, play: Play, look: PrintStyle) -> None:
    fill, ink, edge = look.palette[play]
    canvas.panel(box.inset(look.size / 16), fill, look.size / 5, edge, thick=look.size / 20)
    canvas.text(LETTERS[play], box.centre, theme.STRONG.at(look.size), ink, Align.CENTRE, box.w)


def _draw_meaning(canvas: Canvas, row: Box, play: Play, words: str, look: PrintStyle) -> None:
    swatch, rest = row.split_left(1.7 * look.size, look.size / 3)
    _draw_play(canvas, swatch, play, look)
    canvas.text(words, (rest.x, rest.cy), theme.BODY.at(look.size), look.inks.label, space=rest.w)
