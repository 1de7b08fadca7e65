"""The page after a practice: the result on the left, and on the right each miss with its correction."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from game.context import Context
from game.practice.plan import Plan
from game.rules.house_rules import Rules
from game.screens.practice import boards, layout
from game.screens.practice.layout import EMBLEM
from game.screens.shared.felt_patch import draw_felt_patch
from game.screens.shared.miss_list import MissList
from game.ui import page
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.dialog import DialogButton
from game.ui.geometry import Box, Point
from game.ui.scene import Control, Scene
from game.ui.table.sparks import draw_sparks
from game.ui.widgets import Tone, button

_FANFARE_SECONDS = 1.1
DrawResult = Callable[[Canvas, Box], None]


class Panel(Protocol):
    def turn(self, panel: Box, pages: int) -> None: ...
    def controls(self, panel: Box) -> list[Control]: ...
    def draw(self, canvas: Canvas, panel: Box) -> None: ...


def again_or_done(context: Context, label: str, another: Callable[[], Scene]) -> list[DialogButton]:
    return [
        DialogButton(label, lambda: context.stack.replace(another()), GO_ON, Tone.CHERRY),
        DialogButton("Done", context.stack.pop, (Command.BACK,)),
    ]


def results_of(
    context: Context,
    plan: Plan[Any, Any],
    draw_result: DrawResult,
    ways_on: Sequence[DialogButton],
    title: str = "",
    fanfare: bool = True,
) -> "ResultsScreen":
    misses = MissList(context, plan.answers, plan.rules, played=bool(plan.answers))
    screen = ResultsScreen(context, title or plan.title, plan.rules, misses, draw_result, ways_on)
    return screen.celebrated() if fanfare else screen


class ResultsScreen(Scene):
    def __init__(
        self,
        context: Context,
        title: str,
        rules: Rules,
        misses: Panel,
        draw_result: DrawResult,
        ways_on: Sequence[DialogButton],
    ) -> None:
        self.context = context
        self._title, self._draw_result, self._ways_on = title, draw_result, ways_on
        self._rules, self._misses = rules, misses
        self._cheered_at: float | None = None

    def celebrated(self) -> "ResultsScreen":
        self._cheered_at = self.context.loop.now
        self.context.sound.play("finish")
        return self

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
        boards.draw_table_name(canvas, self.context.name_of(self._rules))
        draw_felt_patch(canvas, felt, self._rules)
        if self._cheered_at is not None and not canvas.reduced_motion:
            t = canvas.since(self._cheered_at, _FANFARE_SECONDS)
            draw_sparks(canvas, result.rows(2)[0].centre, t, 2 * EMBLEM, squash=0.7)
        self._draw_result(canvas, result)
        self._misses.draw(canvas, misses)
