"""The count in the top bar, and the tray from the side for a player who keeps it."""

from game.coach.count import Count, write_count, write_decks
from game.rules.view import View
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table.discard_tray import draw_tray, inside
from game.ui.table.layout import TableLayout
from game.ui.theme import Align

BOX = Box(348, 7, 322, 48)
_TRAY = 128, 140


def figures_of(count: Count) -> dict[str, str]:
    return {
        "Running": write_count(count.running),
        "Decks left": write_decks(count.decks_left),
        "True count": write_count(count.true),
    }


def draw_count(canvas: Canvas, count: Count | None, hover: float) -> None:
    """With None, it is hidden."""
    canvas.panel(BOX, theme.PANEL, 12, theme.LINE)
    canvas.panel(BOX, theme.TINT, 12, opacity=hover)
    if count is None:
        canvas.text("Keep the count. I will ask.", BOX.centre, theme.CAPTION, theme.SOFT, Align.CENTRE)
        return
    figures = figures_of(count)
    for (name, figure), cell in zip(figures.items(), BOX.columns(len(figures)), strict=True):
        canvas.text(name, (cell.cx, cell.y + 12), theme.TINY, theme.MUTED, Align.CENTRE)
        canvas.text(figure, (cell.cx, cell.y + 34), theme.STRONG, theme.GOLD, Align.CENTRE)


def draw_side_tray(canvas: Canvas, layout: TableLayout, view: View) -> None:
    """Over the discards, with a notch for each deck."""
    x, y = layout.discards
    box = Box.around((2 * layout.cx - x if canvas.large_text else x, y), *_TRAY)  # clear of the large bubble
    tray = box.inset(26, 10)
    canvas.panel(box, theme.PLAQUE, 12, theme.TRIM)
    draw_tray(canvas, tray, sum(view.discards), view.rules.decks)
    for deck in inside(tray).rows(view.rules.decks):
        canvas.block(Box(tray.x - 12, deck.y, 10, 2), theme.GOLD)
