"""The chart as files to take along: a page, a wallet card and a picture for a phone."""

from collections.abc import Callable
from typing import NamedTuple

from game.context import Context
from game.rules.house_rules import Rules
from game.rules.rooms import room_of
from game.screens.chart import pocket, printout
from game.screens.shared.saved_picture import PAGE, save_picture
from game.ui.canvas import Canvas


class Copy(NamedTuple):
    name: str
    button: str
    label: str  # in the file's name
    pixels: tuple[int, int]
    draw: Callable[[Canvas, Rules], None]


COPIES = (
    Copy("chart", "Save to print", "chart", PAGE, printout.draw_sheet),
    Copy("wallet card", "Wallet card", "wallet-card", PAGE, pocket.draw_wallet_sheet),
    Copy("phone picture", "For a phone", "phone", pocket.PHONE, pocket.draw_phone_picture),
)


def save_copy(context: Context, copy: Copy, rules: Rules) -> None:
    canvas = Canvas(copy.pixels)
    copy.draw(canvas, rules)
    save_picture(context, canvas.snapshot(), copy.name, f"{copy.label}-{room_of(rules).id}")
