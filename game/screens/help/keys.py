"""Help's page of keys."""

from game.rules.house_rules import Rules
from game.screens.help.illustrations import (
    CardGroup,
    ChipStack,
    CoachPointing,
    Illustration,
    draw_illustration,
)
from game.screens.help.layout import LINE, UNIT, key_column_parts
from game.screens.help.topics import VS
from game.screens.shared.felt_patch import draw_felt_patch
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.commands import NUMBERS, Command, key_name
from game.ui.gamepad import button_for
from game.ui.geometry import Box
from game.ui.theme import Align

FOOTNOTE = "A click on the felt, or any play key, hurries the cards. It never plays a move."

_ARROWS = Command.UP  # stands for all four
GROUPS: dict[str, tuple[tuple[Illustration, ...], dict[str, tuple[Command, ...]]]] = {
    "Betting": (
        (
            ChipStack((10,) * 3, "1"),
            ChipStack((25,) * 4, "2"),
            ChipStack((50,) * 5, "3"),
            ChipStack((100,) * 6, "4"),
            ChipStack((500,) * 7, "5"),
        ),
        {
            "Add a chip": NUMBERS[:5],
            "Five less, or five more": (Command.LESS, Command.MORE),
            "Take the last chip back": (Command.UNDO,),
            "Clear the bet": (Command.CLEAR,),
            "Bet the most you can": (Command.MAX,),
            "One more seat, or back to one": (Command.SEATS,),
            "Choose a seat to bet on": (Command.LEFT, Command.RIGHT),
            "Invite company, or send it away": (Command.COMPANY,),
            "Deal": (Command.GO, Command.CONFIRM),
        },
    ),
    "Playing a hand": (
        (CardGroup("Jh 8c", "You: 18"), VS, CardGroup("7s", "Dealer: 7")),
        {
            "Hit": (Command.HIT,),
            "Stand": (Command.STAND,),
            "Double": (Command.DOUBLE,),
            "Split": (Command.SPLIT,),
            "Surrender, where allowed": (Command.SURRENDER,),
            "Insure, or no insurance": (Command.INSURE, Command.DECLINE),
            "Ask the Coach why": (Command.WHY,),
            "A hint, or advice on a bet": (Command.HINT,),
            "Coach on or off": (Command.COACH,),
            "The count: shown, asked or off": (Command.COUNT,),
        },
    ),
    "Getting around": (
        (CoachPointing(),),
        {
            "The Arcade": (Command.ARCADE,),
            "Choose a table": (Command.TABLES,),
            "Menu, or back": (Command.BACK,),
            "Move between controls": (Command.NEXT_CONTROL, _ARROWS),
            "Press the marked control": (Command.CONFIRM,),
            "Mute": (Command.MUTE,),
            "Help": (Command.HELP,),
            "Speech, and say it again": (Command.SPEECH, Command.REPEAT),
            "Large text": (Command.LARGE_TEXT,),
            "Full screen": (Command.FULL_SCREEN,),
        },
    ),
}
_MOST_ROWS = max(len(keys) for _, keys in GROUPS.values())


def draw_keys(canvas: Canvas, box: Box, rules: Rules, headings: list[str]) -> None:
    """Or a gamepad's buttons, while one is in use."""
    for heading, column in zip(headings, box.columns(len(headings), page.GAP), strict=True):
        picture, keys = GROUPS[heading]
        felt, title, rows = key_column_parts(column, alone=len(headings) == 1)
        page.draw_card_panel(canvas, column)
        draw_felt_patch(canvas, felt, rules)
        with canvas.unspoken():
            draw_illustration(canvas, felt, picture)
        canvas.text(heading, (title.x, title.cy), canvas.sized(theme.TITLE), theme.GOLD)
        for (meaning, pressed), row in zip(keys.items(), rows.rows(_MOST_ROWS), strict=False):
            canvas.block(row._replace(h=1), theme.RULE)
            canvas.text(meaning, (row.x, row.cy), canvas.sized(theme.BODY))
            _draw_caps(canvas, _names(pressed, canvas.by_gamepad), row)


def _names(commands: tuple[Command, ...], by_gamepad: bool) -> list[str]:
    if not by_gamepad:
        return ["Arrows" if command == _ARROWS else key_name(command) for command in commands]
    names = ["D-pad" if command == _ARROWS else button_for(command) for command in commands]
    return names if all(names) else ["D-pad", "A"]


def _draw_caps(canvas: Canvas, names: list[str], row: Box) -> None:
    style, height = (
        canvas.sized(theme.STRONG),
        min(row.h - UNIT / 2, 1.4 * LINE if canvas.large_text else LINE),
    )
    widths = [max(height, canvas.measure(name, style) + 3 * UNIT) for name in names]
    x = row.right - sum(widths) - UNIT * (len(names) - 1)
    for name, width in zip(names, widths, strict=True):
        cap = Box(x, row.cy - height / 2, width, height)
        top = cap._replace(h=height - UNIT / 2)
        canvas.panel(cap, theme.KEY_SIDE, UNIT)
        canvas.panel(top, theme.IVORY, UNIT, to=theme.KEY_SHADE)
        canvas.text(name, top.centre, style, theme.INK, Align.CENTRE)
        x = cap.right + UNIT
