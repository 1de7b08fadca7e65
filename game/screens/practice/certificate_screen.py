"""The certificate, with buttons to save it and to take the Final again."""

from collections.abc import Callable

from game.context import Context
from game.practice.final import Result
from game.rules.house_rules import Rules
from game.screens.practice.certificate import HEIGHT, WIDTH, certificate_picture, draw_certificate
from game.screens.practice.layout import BUTTON_HEIGHT, EMBLEM, GAP, LINE_HEIGHT, PAD
from game.screens.shared.saved_picture import save_picture
from game.ui import page, theme
from game.ui.art import coach
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.geometry import REST, Box, middle, split_down
from game.ui.scene import Control, Scene
from game.ui.table.sparks import draw_sparks
from game.ui.theme import Align
from game.ui.widgets import Tone, button, draw_line

_SIDE = 380
_FANFARE_SECONDS = 1.4


def _boxes(window: Box) -> list[Box]:
    """The sheet, and beside it the Coach, a heading, a note and three buttons."""
    both = Box.around(page.content_box(window).centre, WIDTH + 2 * PAD + _SIDE, HEIGHT)
    sheet, side = both.split_left(WIDTH, 2 * PAD)
    return [sheet, *split_down(side, REST, BUTTON_HEIGHT, 5 * LINE_HEIGHT, *[BUTTON_HEIGHT] * 3, gap=GAP)]


class CertificateScreen(Scene):
    def __init__(
        self, context: Context, rules: Rules, passed: Result, sit: Callable[[Context], Scene]
    ) -> None:
        self.context = context
        self._table, self._passed, self._sit = context.session.room_at(rules), passed, sit
        self._again = (
            "Resume the retake" if context.session.practice.final_at(rules).under_way else "Take it again"
        )
        self._holder = context.player.name if context.player and context.player.named else ""
        self._opened = context.loop.now

    def _save(self) -> None:
        save_picture(
            self.context, certificate_picture(self._table, self._passed, self._holder), "certificate"
        )

    def controls(self, window: Box) -> list[Control]:
        *_, save, again, done = _boxes(window)
        stack = self.context.stack
        return [
            button("save", "Save as a picture", save, self._save, tone=Tone.CHERRY, irreversible=True),
            button("again", self._again, again, lambda: stack.replace(self._sit(self.context))),
            button("done", "Done", done, stack.pop, commands=(Command.BACK,)),
            page.back_link(stack.pop),
        ]

    def draw(self, canvas: Canvas) -> None:
        sheet, figure, title, note, *_ = _boxes(canvas.box)
        page.draw_page(canvas, "The Final")
        canvas.panel(sheet.moved(0, GAP / 2), theme.SHADOW_DEEP, 0)
        draw_certificate(canvas, sheet, self._table, self._passed, self._holder)
        at = middle(figure, 0).moved(0, PAD).centre
        if not canvas.reduced_motion:
            draw_sparks(canvas, at, canvas.since(self._opened, _FANFARE_SECONDS), 2 * EMBLEM, squash=0.9)
        canvas.put(canvas.picture(coach.cherries, 2 * EMBLEM + PAD, coach.Mood.CHEERING, 0), at)
        draw_line(canvas, "You are ready", title, theme.HEADLINE, theme.GOLD)
        words = (
            "You know this table’s whole chart. Before you sit at a real one, check that its sign "
            "gives these same rules."
        )
        canvas.paragraph(words, note, theme.BODY, theme.SOFT, Align.CENTRE)
