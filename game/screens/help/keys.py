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
from game.ui.geometry import Box
from game.ui.theme import Align

FOOTNOTE = "A click on the felt, or any play key, hurries the cards. It never plays a move."

_ARROWS = Command.UP  # stands for all four
_GROUPS: dict[str, tuple[tuple[Illustration, ...], dict[str, tuple[Command, ...]]]] = {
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
            "Five more, or five less": (Command.MORE, Command.LESS),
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
        },
    ),
    "Getting around": (
        (CoachPointing(),),
        {
            "Coach on or off": (Command.COACH,),
            "The count: shown, asked or off": (Command.COUNT,),
            "The Arcade": (Command.ARCADE,),
            "Choose a table": (Command.TABLES,),
            "Menu, or back": (Command.BACK,),
            "Move between controls": (Command.NEXT_CONTROL, _ARROWS),
            "Press the marked control": (Command.CONFIRM,),
            "Mute": (Command.MUTE,),
            "Help": (Command.HELP,),
            "Full screen": (Command.FULL_SCREEN,),
        },
    ),
}
_MOST_ROWS = max(len(keys) for _, keys in _GROUPS.values())


def draw_keys(canvas: Canvas, box: Box, rules: Rules) -> None:
    columns = box.columns(len(_GROUPS), page.GAP)
    for (heading, (picture, keys)), column in zip(_GROUPS.items(), columns, strict=True):
        felt, title, rows = key_column_parts(column)
        page.draw_card_panel(canvas, column)
        draw_felt_patch(canvas, felt, rules)
        draw_illustration(canvas, felt, picture)
        canvas.text(heading, (title.x, title.cy), theme.TITLE, theme.GOLD)
        for (meaning, pressed), row in zip(keys.items(), rows.rows(_MOST_ROWS), strict=False):
            canvas.block(row._replace(h=1), theme.RULE)
            canvas.text(meaning, (row.x, row.cy), theme.BODY)
            _draw_caps(canvas, ["Arrows" if key == _ARROWS else key_name(key) for key in pressed], row)


def _draw_caps(canvas: Canvas, names: list[str], row: Box) -> None:
    right = row.right
    for name in reversed(names):
        width = max(LINE, canvas.measure(name, theme.STRONG) + 3 * UNIT)
        cap = Box(right - width, row.cy - LINE / 2, width, LINE)
        top = cap._replace(h=LINE - UNIT / 2)
        canvas.panel(cap, theme.KEY_SIDE, UNIT)
        canvas.panel(top, theme.IVORY, UNIT, to=theme.KEY_SHADE)
        canvas.text(name, top.centre, theme.STRONG, theme.INK, Align.CENTRE)
        right = cap.x - UNIT
