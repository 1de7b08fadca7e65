"""The backups of the save: make one, or go back to one."""

from functools import partial
from pathlib import Path

from game.context import Context, Place
from game.formatting import counted, write_chips, write_date_and_time
from game.records.backups import Contents, contents_of, read_contents
from game.records.storage.copies import DAYS_KEPT, Backup, list_backups
from game.records.storage.faults import FAULTS, cause_of
from game.screens.backups.wording import learnt
from game.screens.shared.empty_state import draw_empty_state
from game.ui import page, theme
from game.ui.art import chips, shapes
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import Box, Point
from game.ui.scene import Control, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button

_WIDTH, _PADDING = 1180, 14
_LINE, _ROW_HEIGHT = 28, 80
_BUTTON_WIDTH, _BUTTON_HEIGHT, _CHIP = 200, 54, 24
_NAME_WIDTH, _ROUNDS_AT, _BANK_AT, _CHERRIES_AT = 0.37, 0.41, 0.56, 0.73  # shares of a row's width

_NO_BACKUPS = (
    "No backups yet",
    "A backup holds your bank, history, cherries and all that you have learnt. Quitting makes one too.",
)
_NOT_SAVED = "This game is not being saved", "So it has no backups, and none can be restored."
_NOTE = f"Daily ones are kept for {DAYS_KEPT} days of play. Restoring keeps this game as another."


class _Layout:
    def __init__(self, window: Box) -> None:
        content = page.content_box(window)
        whole = Box.around(content.centre, _WIDTH, content.h)
        self.now, self.list = whole.split_top(_ROW_HEIGHT + 3 * _PADDING, page.GAP)
        self.playing, inner = self.now.inset(_PADDING), self.list.inset(_PADDING)
        rows, footer = inner.split_top(inner.h - _BUTTON_HEIGHT - _PADDING, _PADDING)
        self.rows = rows.rows(int(rows.h // _ROW_HEIGHT))
        footer = footer.inset(_PADDING, _PADDING / 4)
        self.rule = footer._replace(y=footer.y - _PADDING, h=1)
        self.note, self.page_turns = footer.split_left(footer.w - _BUTTON_WIDTH)


def _button_box(row: Box) -> Box:
    return Box.around((row.right - _PADDING - _BUTTON_WIDTH / 2, row.cy), _BUTTON_WIDTH, _BUTTON_HEIGHT)


class BackupsScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self._top = 0
        self._just_made: Path | None = None
        self._backups: list[Backup] = []
        self._contents: dict[Path, Contents | str] = {}  # read when first shown
        self._playing = context.session.save.read(read_contents)
        self._look_in_folder()

    def _look_in_folder(self) -> None:
        folder = self.context.session.save.folder
        self._top, self._backups = 0, list_backups(folder) if folder else []

    def _shown(self, layout: _Layout) -> list[tuple[Backup, Contents | str, Box]]:
        self._top = max(0, min(self._top, len(self._backups) - len(layout.rows)))
        shown = list(zip(self._backups[self._top :], layout.rows, strict=False))
        for backup, _ in shown:
            if backup.file not in self._contents:
                self._contents[backup.file] = contents_of(backup.file)
        return [(backup, self._contents[backup.file], row) for backup, row in shown]

    def controls(self, window: Box) -> list[Control]:
        layout = _Layout(window)
        not_saved = None if self.context.session.save.has_save else _NOT_SAVED[0]
        make = _button_box(layout.playing)
        return [
            page.back_link(self.context.stack.pop),
            button(
                "back up now",
                "Back up now",
                make,
                self._back_up,
                tone=Tone.CHERRY,
                why_not=not_saved,
                irreversible=True,
            ),
            *(
                button(
                    f"restore {backup.file.name}",
                    "Restore",
                    _button_box(row),
                    partial(self._restore, backup),
                    why_not=not_saved,
                    name=f"Restore the backup from {write_date_and_time(backup.kept)}",
                )
                for backup, contents, row in self._shown(layout)
                if isinstance(contents, Contents)
            ),
            *self._page_turns(layout),
        ]

    def _page_turns(self, layout: _Layout) -> list[Control]:
        length = len(layout.rows)
        if len(self._backups) <= length:
            return []
        newer, older = layout.page_turns.columns(2, _PADDING)
        at_top = "These are the newest" if self._top == 0 else None
        at_end = "These are the oldest" if self._top + length >= len(self._backups) else None
        return [
            button(
                f"turn {rows}",
                label,
                box,
                partial(self._scroll, rows),
                commands=(command,),
                hint="",
                why_not=why_not,
                name=name,
            )
            for label, name, box, rows, command, why_not in (
                ("Newer", "Newer backups", newer, -length, Command.PAGE_UP, at_top),
                ("Older", "Older backups", older, length, Command.PAGE_DOWN, at_end),
            )
        ]

    def on_wheel(self, notches: int, at: Point | None) -> None:
        self._scroll(notches)

    def _scroll(self, rows: int) -> None:
        self._top += rows

    def _back_up(self) -> None:
        try:
            self._just_made = self.context.session.save.back_up()
        except FAULTS as error:
            self.context.notify(f"No backup could be made: {cause_of(error)}.")
        self._look_in_folder()

    def _restore(self, backup: Backup) -> None:
        if self.context.session.restore(backup.file):
            self.context.go_to(Place.TABLE)
        else:
            self._contents.clear()
            self._look_in_folder()

    def draw(self, canvas: Canvas) -> None:
        layout, session = _Layout(canvas.box), self.context.session
        page.draw_page(canvas, "Backups")
        page.draw_card_panel(canvas, layout.now)
        page.draw_card_panel(canvas, layout.list)
        state = "Saved after every move" if session.save.has_save else _NOT_SAVED[0]
        _draw_game(canvas, layout.playing, "The game you are playing", state, self._playing)
        if not self._backups:
            draw_empty_state(canvas, layout.list, *(_NO_BACKUPS if session.save.has_save else _NOT_SAVED))
            return
        for place, (backup, contents, row) in enumerate(self._shown(layout)):
            canvas.panel(row, theme.TINT_FAINT, _PADDING, opacity=place % 2)
            canvas.panel(row, theme.RAISED, _PADDING, theme.BRASS, opacity=backup.file == self._just_made)
            _draw_game(canvas, row, write_date_and_time(backup.kept), backup.file.name, contents)
        canvas.block(layout.rule, theme.RULE)
        note = f"{counted(len(self._backups), 'backup')}, newest first. {_NOTE}"
        canvas.text(note, (layout.note.x, layout.note.cy), theme.SMALL, theme.MUTED, space=layout.note.w)


def _draw_game(canvas: Canvas, row: Box, title: str, detail: str, contents: Contents | str) -> None:
    x, space = row.x + _PADDING, row.w * _NAME_WIDTH
    canvas.text(title, (x, row.cy - _LINE / 2), theme.HEADING, space=space)
    while canvas.measure(detail, theme.SMALL) > space:
        detail = f"{detail[:-2]}…"
    canvas.text(detail, (x, row.cy + _LINE / 2), theme.SMALL, theme.MUTED)
    if isinstance(contents, str):
        canvas.text(contents, (row.right - _PADDING, row.cy), theme.BODY, theme.MUTED, Align.RIGHT)
        return
    rounds_at, bank_at, cherries_at = (
        row.x + row.w * share for share in (_ROUNDS_AT, _BANK_AT, _CHERRIES_AT)
    )
    upper, lower = row.cy - _LINE / 2, row.cy + _LINE / 2
    canvas.text(counted(contents.rounds, "round"), (rounds_at, upper), theme.LABEL)
    canvas.put(canvas.picture(chips.chip, 100, _CHIP), (bank_at, upper))
    space = cherries_at - bank_at - 2 * _LINE
    canvas.text(write_chips(contents.bank), (bank_at + _CHIP, upper), theme.LABEL, space=space)
    canvas.put(canvas.picture(shapes.cherries, _CHIP), (cherries_at, upper))
    canvas.text(str(contents.cherries), (cherries_at + _CHIP, upper), theme.LABEL)
    space = _button_box(row).x - rounds_at - _PADDING
    canvas.text(learnt(contents), (rounds_at, lower), theme.SMALL, theme.SOFT, space=space)
