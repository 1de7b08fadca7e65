"""The chart on screen: the table's rules, the squares, their key, and what is lit among them."""

from collections.abc import Iterable

from game.coach.chart import UPCARDS
from game.coach.sentences import Sentence
from game.formatting import as_sentences, counted
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action
from game.rules.rule_words import rules_in_words
from game.screens.chart.layout import RING, STAR, UNIT, ChartLayout
from game.screens.shared.chart_colours import ON_SCREEN, draw_squares
from game.screens.shared.chart_grid import RADIUS, Grid, Square, draw_changed_corner, draw_square
from game.screens.shared.chart_key import KEY_HEIGHT, draw_key
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scene import Control
from game.ui.theme import Align

_DIMMED = theme.see_through(theme.PANEL, 0.76)
_TIP_WIDTH, _EXTRAS_SHARE = 310, 0.62


def draw_board(canvas: Canvas, layout: ChartLayout, live: bool) -> None:
    grid, key, extras = layout.grid, layout.key, layout.extras
    _draw_rules(canvas, layout.rules, grid.rules)
    page.draw_card_panel(canvas, layout.chart)
    grid.draw_headings(canvas)
    draw_squares(canvas, grid, ON_SCREEN)
    surrenders = {play for play in grid.plays if play.move is Action.SURRENDER}
    rows = (
        (key._replace(w=key.w - _TIP_WIDTH), grid.plays - surrenders),
        (extras._replace(w=extras.w * _EXTRAS_SHARE), surrenders),
    )
    for row, plays in rows:
        draw_key(canvas, row, plays, style=theme.SMALL, align=Align.LEFT)
    if live:
        taken = canvas.text("Your hand", (key.right, key.cy), theme.LABEL, theme.COACH, Align.RIGHT)
        _draw_star(canvas, (key.right - taken - STAR - UNIT, key.cy))
    else:
        tip = "Point for the reason, click to practise"
        canvas.text(tip, (key.right, key.cy), theme.SMALL, theme.MUTED, Align.RIGHT, _TIP_WIDTH)
    if grid.rules != CHERRY:
        _draw_mark_key(canvas, extras, len(grid.changed), beside=bool(surrenders))


def rules_control(layout: ChartLayout) -> Control:
    """It does nothing, but can be pointed at, for the caption and the voice."""
    name = as_sentences(rules_in_words(layout.grid.rules).values())
    return Control(
        "table rules", layout.rules, lambda: None, radius=UNIT, tab_stop=False, sound=None, name=name
    )


def _draw_rules(canvas: Canvas, row: Box, rules: Rules) -> None:
    """Draw all nine rules. Those that are not the Cherry Room's stand out."""
    texts = rules_in_words(rules)

    def spare(size: float) -> float:
        return row.w - sum(canvas.measure(text, theme.CAPTION.at(size)) for text in texts.values())

    size = theme.SMALL.size if spare(theme.SMALL.size) > 3 * UNIT * len(texts) else theme.TINY.size
    x, gap = row.x, spare(size) / (len(texts) - 1)
    for place, (setting, text) in enumerate(texts.items(), 1):
        unusual = getattr(rules, setting) != getattr(CHERRY, setting)
        style, ink = (theme.CAPTION, theme.GOLD) if unusual else (theme.SMALL, theme.SOFT)
        width = canvas.measure(text, theme.CAPTION.at(size))
        canvas.text(text, (x + width / 2, row.cy), style.at(size), ink, Align.CENTRE, width + gap - UNIT)
        x += width + gap
        if place < len(texts):
            canvas.dot((x - gap / 2, row.cy), 2, theme.BRASS)


def _draw_mark_key(canvas: Canvas, row: Box, count: int, beside: bool) -> None:
    if not count:
        canvas.text(
            "Every hand is as in the Cherry Room", (row.right, row.cy), theme.SMALL, theme.SOFT, Align.RIGHT
        )
        return
    words = f"{counted(count, 'hand')} unlike the Cherry Room’s"
    x = row.right - canvas.measure(words, theme.SMALL) - KEY_HEIGHT - UNIT if beside else row.x
    swatch = Box(x, row.y, KEY_HEIGHT, KEY_HEIGHT)
    canvas.panel(swatch, theme.RAISED, RADIUS)
    draw_changed_corner(canvas, swatch)
    canvas.text(words, (swatch.right + UNIT, row.cy), theme.SMALL, theme.SOFT)


def dim(canvas: Canvas, squares: Iterable[Square]) -> None:
    for square in squares:
        canvas.panel(square.box.inset(-1), _DIMMED, RADIUS)


def light_sentence(canvas: Canvas, grid: Grid, sentence: Sentence) -> None:
    """Dim all but the sentence's rows, and outline the upcards that it names."""
    for square in grid.squares.values():
        if not any(map(sentence.is_about, square.cells)):
            dim(canvas, [square])
        elif square.cell.up in sentence.ups and sentence.ups != UPCARDS:
            canvas.panel(square.box.inset(-1), None, RADIUS, theme.IVORY, thick=2)


def draw_rings(canvas: Canvas, grid: Grid, shown: Square, live: Square | None) -> None:
    grid.draw_crosshair(canvas, shown)
    if shown != live:
        _draw_ringed(canvas, grid, shown, theme.IVORY)
    if live:
        _draw_ringed(canvas, grid, live, theme.COACH)
        _draw_star(canvas, (live.box.right, live.box.y))


def _draw_ringed(canvas: Canvas, grid: Grid, square: Square, ring: str) -> None:
    fill, ink, _ = ON_SCREEN[square.play]
    canvas.panel(square.box.inset(-2 * RING - 1), theme.DARKEST, RADIUS + 2 * RING)
    canvas.panel(square.box.inset(-2 * RING + 1), None, RADIUS + RING + 1, ring, thick=RING)
    draw_square(canvas, square.box, square.letters, fill, ink)
    if square in grid.changed:
        draw_changed_corner(canvas, square.box)


def _draw_star(canvas: Canvas, at: Point) -> None:
    canvas.dot(at, STAR - RING, theme.COACH, theme.DARKEST)
    canvas.sign("star", at, STAR, theme.INK)
