"""The backups of the save: make one, or go back to one."""

from functools import partial
from pathlib import Path

import pygame

from game.context import Context, Place
from game.formatting import counted, write_chips, write_date
from game.records.backups import Backup, Contents, contents_of, list_backups, read_contents
from game.screens.shared.empty_state import draw_empty_state
from game.ui import page, theme
from game.ui.art import chips
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button

_WIDTH, _GAP = 1180, 20
_NOW_HEIGHT, _ROW_HEIGHT, _FOOTER_HEIGHT = 128, 80, 52
_ROUNDS_AT, _BANK_AT = 0.52, 0.59  # across a row
_BUTTON = 200, 54
_NO_BACKUPS = (
    "No backups yet",
    "A backup holds your bank, your history and all that you have learnt. Starting over keeps one too.",
)
_NOT_SAVED = "This game is not being saved", "So it has no backups, and none can be restored."
_NOTE = "Restoring keeps the game you are playing as another backup."


class _Layout:
    def __init__(self, window: Box) -> None:
        content = page.content_box(window)
        self.now, self.list = Box.around(content.centre, _WIDTH, content.h).split_top(_NOW_HEIGHT, _GAP)
        inner = self.list.inset(14)
        rows, footer = inner.split_top(inner.h - _FOOTER_HEIGHT - 12, 10)
        self.rows = rows.rows(int(rows.h // _ROW_HEIGHT))
        self.footer = footer.inset(12, 3)


def _button_box(row: Box) -> Box:
    return Box.around((row.right - 12 - _BUTTON[0] / 2, row.cy), *_BUTTON)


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
        make = _button_box(layout.now.inset(14))
        return [
            page.back_link(self.context.stack.pop),
            button("back up now", "Back up now", make, self._back_up, tone=Tone.CHERRY, why_not=not_saved),
            *(
                button(
                    f"restore {backup.file.name}",
                    "Restore",
                    _button_box(row),
                    partial(self._restore, backup),
                    why_not=not_saved,
                )
                for backup, contents, row in self._shown(layout)
                if isinstance(contents, Contents)
            ),
            *self._page_turns(layout),
        ]

    def _page_turns(self, layout: _Layout) -> list[Control]:
        length, footer = len(layout.rows), layout.footer
        if len(self._backups) <= length:
            return []
        newer, older = footer.split_left(footer.w - _BUTTON[0])[1].columns(2, 10)
        at_top = "These are the newest" if self._top == 0 else None
        at_end = "These are the oldest" if self._top + length >= len(self._backups) else None
        return [
            button(
                f"turn {key}", label, box, partial(self.on_wheel, rows), keys=(key,), hint="", why_not=why_not
            )
            for label, box, rows, key, why_not in (
                ("Newer", newer, -length, pygame.K_PAGEUP, at_top),
                ("Older", older, length, pygame.K_PAGEDOWN, at_end),
            )
        ]

    def on_wheel(self, notches: int) -> None:
        self._top += notches

    def _back_up(self) -> None:
        self.context.loop.ignore_double_click()
        self._just_made = self.context.session.save.back_up()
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
        _draw_game(canvas, layout.now.inset(14), "The game you are playing", state, self._playing)
        if not self._backups:
            draw_empty_state(canvas, layout.list, *(_NO_BACKUPS if session.save.has_save else _NOT_SAVED))
            return
        for place, (backup, contents, row) in enumerate(self._shown(layout)):
            canvas.panel(row, theme.TINT_FAINT, 12, opacity=place % 2)
            canvas.panel(row, theme.RAISED, 12, theme.BRASS, opacity=backup.file == self._just_made)
            _draw_game(
                canvas, row, f"{write_date(backup.kept)}, {backup.kept:%H:%M}", backup.file.name, contents
            )
        footer = layout.footer
        canvas.block(Box(footer.x, footer.y - 8, footer.w, 1), theme.RULE)
        note = f"{counted(len(self._backups), 'backup')}, newest first. {_NOTE}"
        canvas.text(note, (footer.x + 4, footer.cy), theme.SMALL, theme.MUTED, space=footer.w - _BUTTON[0])


def _draw_game(canvas: Canvas, row: Box, title: str, detail: str, contents: Contents | str) -> None:
    x, space = row.x + 16, row.w * _ROUNDS_AT - 190
    canvas.text(title, (x, row.cy - 13), theme.HEADING, space=space)
    while canvas.measure(detail, theme.SMALL) > space:
        detail = f"{detail[:-2]}…"
    canvas.text(detail, (x, row.cy + 16), theme.SMALL, theme.MUTED)
    if isinstance(contents, str):
        canvas.text(contents, (row.right - 16, row.cy), theme.BODY, theme.MUTED, Align.RIGHT)
        return
    rounds_at, bank_at = row.x + row.w * _ROUNDS_AT, row.x + row.w * _BANK_AT
    canvas.text(counted(contents.rounds, "round"), (rounds_at, row.cy), theme.BODY, theme.SOFT, Align.RIGHT)
    canvas.put(canvas.picture(chips.chip, 100, 34), (bank_at, row.cy))
    canvas.text(write_chips(contents.bank), (bank_at + 28, row.cy), theme.HEADING, space=190)
