"""Choosing whose figures Progress shows: one table's, or all together."""

from collections.abc import Callable, Mapping
from functools import partial

from game.context import Context
from game.formatting import counted
from game.rules.house_rules import Rules
from game.rules.rooms import CUSTOM, room_of
from game.rules.rule_words import differences_in_words
from game.screens.progress import layout
from game.screens.progress.layout import BAR, GAP, ROW_RADIUS, SIGN
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box, Point
from game.ui.scene import Control, ControlState, Scene
from game.ui.theme import Align

_ALL = "All tables"
_MOST_TABLES = 11  # that the list has space for; any more still count towards all


def table_name(context: Context, rules: Rules | None) -> str:
    return context.name_of(rules) if rules else _ALL


def table_button(context: Context, window: Box, chosen: Rules | None, press: Callable[[], object]) -> Control:
    box, label = layout.table_filter(window), table_name(context, chosen)

    def look(canvas: Canvas, control: Control, state: ControlState) -> None:
        canvas.panel(box, theme.DARKEST, control.radius, theme.BRASS if chosen else theme.LINE)
        canvas.panel(box, theme.TINT_BRIGHT, control.radius, opacity=state.hover)
        words, arrow = box.inset(GAP, 0).split_left(box.w - 2 * GAP - SIGN)
        canvas.name(label, (words.x, words.cy), theme.LABEL, space=words.w)
        canvas.sign("down", arrow.centre, 0.75 * SIGN, theme.SOFT)

    return Control("tables", box, press, look, radius=1.5 * BAR, label=label, name=f"Figures for: {label}")


class TableList(Scene):
    """The list of tables that drops down from the button."""

    covers_all = False

    def __init__(
        self,
        context: Context,
        tables: Mapping[Rules, int],
        chosen: Rules | None,
        choose: Callable[[Rules | None], object],
    ) -> None:
        self.context = context
        self._rounds: dict[Rules | None, int] = {None: sum(tables.values())}
        self._rounds.update(list(tables.items())[:_MOST_TABLES])
        self._chosen, self._choose = chosen, choose
        self.focus = next(f"table {at}" for at, rules in enumerate(self._rounds) if rules == chosen)

    def controls(self, window: Box) -> list[Control]:
        _, rows = layout.table_list(window, len(self._rounds))
        return [
            Control(
                f"table {place}",
                row,
                partial(self._pick, rules),
                partial(self._draw_row, rules),
                radius=ROW_RADIUS,
                label=table_name(self.context, rules),
            )
            for place, (rules, row) in enumerate(zip(self._rounds, rows, strict=True))
        ]

    def _pick(self, rules: Rules | None) -> None:
        self._choose(rules)
        self.context.stack.pop()

    def on_command(self, command: Command, control: Control | None) -> bool:
        if command is Command.BACK:
            self.context.stack.pop()
        return command is Command.BACK

    def on_press(self, control: Control | None, at: Point) -> bool:
        if control is None:
            self.context.stack.pop()
        return control is None

    def draw(self, canvas: Canvas) -> None:
        canvas.block(canvas.box, theme.SHADE)
        canvas.panel(layout.table_list(canvas.box, len(self._rounds))[0], theme.PANEL, GAP, theme.BRASS)

    def _draw_row(self, rules: Rules | None, canvas: Canvas, control: Control, state: ControlState) -> None:
        if rules == self._chosen:
            canvas.panel(control.box, theme.RAISED, ROW_RADIUS)
        canvas.panel(control.box, theme.TINT, ROW_RADIUS, opacity=state.hover)
        mark, words = control.box.inset(GAP, 0).split_left(SIGN, GAP)
        if rules == self._chosen:
            canvas.sign("tick", mark.centre, SIGN, theme.GOLD)
        upper, lower = layout.two_lines(words)
        about = self._about(canvas, rules, words.w)
        y = upper[1] if about else words.cy
        rounds = counted(self._rounds[rules], "round") if self._rounds[rules] else "No rounds"
        canvas.name(control.label, (words.x, y), theme.LABEL, space=0.65 * words.w)
        canvas.text(rounds, (words.right, y), theme.SMALL, theme.SOFT, Align.RIGHT)
        canvas.text(about, lower, theme.TINY, theme.MUTED, space=words.w)

    def _about(self, canvas: Canvas, rules: Rules | None, space: float) -> str:
        here = ["You are here"] if rules == self.context.session.rules else []
        words = here + (differences_in_words(rules) if rules and room_of(rules).id == CUSTOM else [])
        shown = list(words)
        while canvas.measure("  ·  ".join(shown), theme.TINY) > space:
            shown = [*words[: len(shown) - 2], f"{len(words) - len(shown) + 2} more"]
        return "  ·  ".join(shown)
