"""The chart as files to take along: a page, a wallet card and a picture for a phone."""

from collections.abc import Callable
from typing import NamedTuple

from game.context import Context
from game.rules.house_rules import Rules
from game.rules.rooms import room_of
from game.screens.chart import pocket, printout
from game.screens.shared.saved_picture import PAGE, save_picture
from game.ui.canvas import Canvas


class ChartCopy(NamedTuple):
    name: str
    label: str  # of its button
    file_stem: str
    pixels: tuple[int, int]
    draw: Callable[[Canvas, Rules], None]


COPIES = (
    ChartCopy("chart", "Save to print", "chart", PAGE, printout.draw_sheet),
    ChartCopy("wallet card", "Wallet card", "wallet-card", PAGE, pocket.draw_wallet_sheet),
    ChartCopy("phone picture", "For a phone", "phone", pocket.PHONE, pocket.draw_phone_picture),
)


def save_copy(context: Context, copy: ChartCopy, rules: Rules) -> None:
    canvas = Canvas(copy.pixels)
    copy.draw(canvas, rules)
    save_picture(context, canvas.snapshot(), copy.name, f"{copy.file_stem}-{room_of(rules).id}")
