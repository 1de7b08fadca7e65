"""Who plays on this computer: switch, add, rename, remove and bring back."""

from collections.abc import Callable
from functools import partial

from game.context import Context
from game.records.names import LONGEST_NAME, default_name, why_not_name
from game.records.players import Player
from game.records.storage.faults import cause_of
from game.screens.shared.pages import Pages
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.dialog import DialogButton, OverlayDialog
from game.ui.geometry import REST, Box, Point, middle, split_across, split_down
from game.ui.scene import Control, Scene
from game.ui.text_dialog import TextDialog
from game.ui.theme import Align
from game.ui.widgets import Tone, button, draw_line

_WIDTH, _ROW, _GAP = 1100, 88, 12
_BUTTON = 160, 54
_NOTE = "Each player has their own chips, records, settings and backups."


def _boxes(window: Box) -> tuple[Box, Box, list[Box], Box, Box]:
    """The panel, its heading, its rows, the note and Add."""
    content = page.content_box(window)
    panel = Box.around(content.centre, _WIDTH, content.h)
    head, body, foot = split_down(panel.inset(*page.PADDING), 48, REST, 64, gap=_GAP)
    rows = split_down(body, *[_ROW] * int((body.h + _GAP) // (_ROW + _GAP)), gap=_GAP)
    return panel, head, rows, *foot.split_left(foot.w - 1.6 * _BUTTON[0], _GAP)


def _row_parts(row: Box) -> list[Box]:
    """The initial, the name, and three buttons."""
    initial, name, *buttons = split_across(row.inset(16, 12), 64, REST, *[_BUTTON[0]] * 3, gap=_GAP)
    return [initial, name, *(middle(box, _BUTTON[1]) for box in buttons)]


class PlayersScreen(Scene):
    def __init__(self, context: Context) -> None:
        assert context.players
        self.context, self._players = context, context.players
        self._pages = Pages(0, "players")
        self.catch_up()

    def catch_up(self) -> None:
        self._players.look_again()
        self._listed = sorted(self._players.all, key=lambda player: player.removed)
        self._pages.count = len(self._listed)

    def controls(self, window: Box) -> list[Control]:
        _, head, rows, _, add = _boxes(window)
        return [
            *(one for place, row in self._pages.shown(rows) for one in self._row(self._listed[place], row)),
            *self._pages.controls(head, rows),
            button("add", "Add a player", add, self._ask_to_add, tone=Tone.CHERRY),
            page.back_link(self.context.stack.pop),
        ]

    def _row(self, player: Player, row: Box) -> list[Control]:
        *_, first, second, third = _row_parts(row)
        playing = player == self.context.player

        def offer(label: str, name: str, box: Box, press: Callable[[Player], object]) -> Control:
            id = f"{label.lower()} {self._players.all.index(player) + 1}"
            return button(id, label, box, partial(press, player), name=name, irreversible=True)

        if player.removed:
            return [offer("Bring back", f"Bring back {player.name}", third, self._bring_back)]
        play = offer("Play", f"Play as {player.name}", first, self.context.go_to)
        remove = offer("Remove", f"Remove {player.name}", third, self._ask_to_remove)
        if player.folder == self._players.home:
            remove.why_not = "The first player can only be renamed"
        elif playing:
            remove.why_not = "Play as someone else first"
        rename = offer("Rename", f"Rename {player.name}", second, self._ask_to_rename)
        return [rename, remove] if playing else [play, rename, remove]

    def on_wheel(self, notches: int, at: Point | None) -> None:
        self._pages.turn(_boxes(self.context.loop.canvas.box)[2], (notches > 0) - (notches < 0))

    def _change(self, change: Callable[[], object]) -> None:
        try:
            change()
        except OSError as error:
            self.context.notify(f"The players could not be changed: {cause_of(error)}.")
        self.catch_up()

    def _ask_for_a_name(self, title: str, player: Player | None, take: Callable[[str], object]) -> None:
        others = [other for other in self._listed if other != player]
        taken = [other.name for other in others]

        def why_not(name: str) -> str | None:
            removed = (holder := self._players.called(name)) in others and holder and holder.removed
            return "A removed player has that name" if removed else why_not_name(name, taken)

        def keep(name: str) -> None:
            self._change(partial(take, name))

        suggestion = player.name if player else default_name("Player", taken, len(taken) + 1)
        stack = self.context.stack
        stack.push(TextDialog(stack, title, suggestion, LONGEST_NAME, why_not, keep))

    def _ask_to_add(self) -> None:
        self._ask_for_a_name(
            "Who is playing?", None, lambda name: self.context.go_to(self._players.add(name))
        )

    def _ask_to_rename(self, player: Player) -> None:
        self._ask_for_a_name("A new name", player, partial(self._players.rename, player))

    def _bring_back(self, player: Player) -> None:
        self._change(partial(self._players.bring_back, player))

    def _ask_to_remove(self, player: Player) -> None:
        stack = self.context.stack

        def remove() -> None:
            stack.pop()
            self._change(partial(self._players.remove, player))

        text = f"The game that {player.name} played is kept, and can be brought back from this list."
        answers = DialogButton("Keep", stack.pop, (Command.BACK,)), DialogButton("Remove", remove)
        stack.push(OverlayDialog("Remove this player?", text, answers))

    def draw(self, canvas: Canvas) -> None:
        panel, head, rows, note, _ = _boxes(canvas.box)
        page.draw_page(canvas, "Players")
        page.draw_card_panel(canvas, panel)
        draw_line(canvas, "Who is playing?", head, theme.TITLE, theme.GOLD, Align.LEFT)
        self._pages.draw(canvas, head, rows)
        for place, row in self._pages.shown(rows):
            _draw_row(canvas, row, self._listed[place], self._listed[place] == self.context.player)
        draw_line(canvas, _NOTE, note, theme.BODY, theme.SOFT, Align.LEFT)


def _draw_row(canvas: Canvas, row: Box, player: Player, playing: bool) -> None:
    initial, name, first, second, _ = _row_parts(row)
    canvas.panel(row, theme.FELT_DEEP if playing else theme.WELL, 16, theme.GOLD if playing else None)
    ink = theme.MUTED if player.removed else theme.IVORY
    canvas.dot(initial.centre, 30, theme.RAISED if player.removed else theme.CHERRY_DARK, theme.BRASS)
    with canvas.unspoken():
        canvas.name(player.name[0].upper(), initial.centre, theme.TITLE, ink, Align.CENTRE, space=50)
    canvas.name(player.name, (name.x + 6, name.cy), theme.FIGURE, ink, space=name.w - 6)
    if playing:
        draw_line(canvas, "Playing now", first, theme.LABEL, theme.GOLD)
    elif player.removed:
        draw_line(canvas, "Removed", second, theme.LABEL, theme.MUTED)
