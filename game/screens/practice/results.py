"""The page after a practice: the result on the left, and each miss with its correction on the right."""

from collections.abc import Callable, Sequence

from game.context import Context
from game.practice.questions import Answer
from game.rules.house_rules import Rules
from game.screens.practice import boards, layout
from game.screens.practice.layout import EMBLEM
from game.screens.shared import dialog
from game.screens.shared.felt_patch import draw_felt_patch
from game.screens.shared.miss_list import MissList
from game.ui import page
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scene import Control, Scene
from game.ui.table.sparks import draw_sparks
from game.ui.widgets import button

_FANFARE_SECONDS = 1.1


class ResultsScreen(Scene):
    celebrates = True

    def __init__(
        self,
        context: Context,
        title: str,
        rules: Rules,
        answers: Sequence[Answer],
        draw_result: Callable[[Canvas, Box], None],
        ways_on: Sequence[dialog.DialogButton],
    ) -> None:
        self.context = context
        self._title, self._draw_result, self._ways_on = title, draw_result, ways_on
        self._rules, self._misses = rules, MissList(context, answers, played=bool(answers))
        self._opened = context.loop.now
        if self.celebrates:
            context.sound.play("finish")

    def on_wheel(self, notches: int, at: Point | None) -> None:
        self._misses.turn(layout.page_columns(self.context.loop.canvas.box)[1], (notches > 0) - (notches < 0))

    def controls(self, window: Box) -> list[Control]:
        _, _, *boxes = layout.result_boxes(window, len(self._ways_on))
        controls = [
            button(f"way on {place}", way.label, box, way.press, commands=way.commands, tone=way.tone)
            for place, (way, box) in enumerate(zip(self._ways_on, boxes, strict=True))
        ]
        misses = self._misses.controls(layout.page_columns(window)[1])
        return [*controls, *misses, page.back_link(self.context.stack.pop)]

    def draw(self, canvas: Canvas) -> None:
        felt, result, *_ = layout.result_boxes(canvas.box, len(self._ways_on))
        misses = layout.page_columns(canvas.box)[1]
        page.draw_page(canvas, self._title)
        boards.draw_table_name(canvas, self._rules)
        draw_felt_patch(canvas, felt, self._rules)
        if self.celebrates and not canvas.reduced_motion:
            t = canvas.since(self._opened, _FANFARE_SECONDS)
            draw_sparks(canvas, result.rows(2)[0].centre, t, 2 * EMBLEM, squash=0.7)
        self._draw_result(canvas, result)
        self._misses.draw(canvas, misses)
