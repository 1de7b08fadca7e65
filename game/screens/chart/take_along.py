"""The chart as files to take along: a page, a wallet card and a picture for a phone."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.context import Context
from game.rules.house_rules import Rules
from game.rules.rooms import Room
from game.screens.chart import pocket, printout
from game.screens.chart.layout import save_buttons
from game.screens.shared.saved_picture import PAGE, save_picture
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.widgets import button


class ChartCopy(NamedTuple):
    name: str
    label: str  # of its button
    file_stem: str
    pixels: tuple[int, int]
    draw: Callable[[Canvas, Room], None]


COPIES = (
    ChartCopy("chart", "Save to print", "chart", PAGE, printout.draw_sheet),
    ChartCopy("wallet card", "Wallet card", "wallet-card", PAGE, pocket.draw_wallet_sheet),
    ChartCopy("phone picture", "For a phone", "phone", pocket.PHONE, pocket.draw_phone_picture),
)


def copy_buttons(context: Context, window: Box, rules: Rules) -> list[Control]:
    return [
        button(
            f"save {copy.file_stem}",
            copy.label,
            box,
            partial(save_copy, context, copy, rules),
            name=f"Save the {copy.name}",
        )
        for copy, box in zip(COPIES, save_buttons(window, len(COPIES)), strict=True)
    ]


def save_copy(context: Context, copy: ChartCopy, rules: Rules) -> None:
    canvas, table = Canvas(copy.pixels), context.session.room_at(rules)
    copy.draw(canvas, table)
    save_picture(context, canvas.snapshot(), copy.name, f"{copy.file_stem}-{table.id}")
