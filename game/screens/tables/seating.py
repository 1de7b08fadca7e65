"""What the chooser and Your table share: a table's banner, its edge, and sitting down at it."""

from contextlib import suppress
from functools import partial

from game.coach.edge_words import write_edge
from game.coach.strategy import known_strategy
from game.context import Context
from game.rules.events import play_back
from game.rules.house_rules import CHERRY, Rules, rules_from_key
from game.rules.moves import ROUND_IN_PLAY
from game.rules.rooms import CUSTOM, room_of
from game.rules.view import Phase
from game.screens.tables import naming, wording
from game.screens.tables.layout import GAP, LINE
from game.ui import page, theme
from game.ui.art import felt
from game.ui.art.looks import Look
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.table.prefetch import prefetch_cards
from game.ui.theme import Align
from game.ui.widgets import Tone, button

_NOT_READY = "The chart is still being worked out"
_LARGEST_EMBLEM = 104


def remembered_rules(context: Context) -> Rules:
    """The rules last set at Your table."""
    with suppress(ValueError):
        return rules_from_key(context.session.settings.your_table)
    return CHERRY


def sit_button(context: Context, box: Box, rules: Rules) -> Control:
    table = context.session.table
    if rules == table.rules:
        return button("sit", "Stay here", box, context.stack.back_to_table, commands=(Command.CONFIRM,))
    why_not = ROUND_IN_PLAY if table.view.phase is not Phase.BETTING else None
    why_not = why_not or (None if known_strategy(rules) else _NOT_READY)
    return button(
        "sit",
        "Sit down",
        box,
        partial(_sit, context, rules),
        commands=(Command.CONFIRM,),
        hint=why_not,
        tone=Tone.CHERRY,
        why_not=why_not,
        irreversible=True,
        name=f"Sit down at {context.name_of(rules)}",
    )


def _sit(context: Context, rules: Rules) -> None:
    """The last round's cards stay behind in the old room, so only the shuffle is played."""
    if room_of(rules).id == CUSTOM and rules not in context.session.settings.table_names:
        naming.ask_for_a_name(context, rules, partial(_sit, context, rules))
        return
    left = context.session.table.view
    *sweeping, shuffle = context.session.table.sit_at(rules)
    context.playback.show(play_back(left, sweeping))
    context.playback.play((shuffle,))
    prefetch_cards(context.loop.canvas, context.playback.ahead)
    context.stack.back_to_table()


def draw_banner(canvas: Canvas, box: Box, name: str, look: Look) -> None:
    """The room's emblem and name, on a piece of its table."""
    canvas.put(canvas.picture(felt.sample, round(box.w), round(box.h), page.RADIUS, look), box.centre)
    size = min(_LARGEST_EMBLEM, round(box.h * 0.42))
    top = box.cy - (size + LINE + 1.5 * GAP) / 2
    canvas.put(canvas.picture(felt.emblem, size, look), (box.cx, top + size / 2))
    canvas.put(
        canvas.picture(felt.name_plate, name, box.w - 3 * GAP, look), (box.cx, top + size + LINE * 0.65)
    )


def edge_colour(edge: float) -> str:
    """Red is kept for an edge several times the usual."""
    return theme.GAIN if edge < 0 else theme.LOSS if edge > 0.01 else theme.GOLD


def draw_verdict(canvas: Canvas, box: Box, edge: float) -> None:
    canvas.block(box._replace(h=1), theme.RULE)
    figure, words = box.split_top(2 * LINE)
    canvas.text(wording.whose_edge(edge), (figure.x, figure.cy + 3), theme.HEADING)
    canvas.text(write_edge(edge), (figure.right, figure.cy + 3), theme.FIGURE, edge_colour(edge), Align.RIGHT)
    canvas.paragraph(wording.cost(edge), words._replace(h=words.h - GAP / 2), theme.SMALL, theme.SOFT)
