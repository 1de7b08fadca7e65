"""Rush with the clocks off: a set number of hands at any pace, with best scores of its own."""

from game.arcade.rush import UNTIMED, UNTIMED_HANDS
from game.context import Context
from game.screens.practice import boards
from game.screens.practice.layout import GAP
from game.screens.practice.quiz import Quiz
from game.screens.practice.rush import Clock, RushScreen
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scene import Control
from game.ui.theme import Align


def draw_hands_left(canvas: Canvas, centre: Point, radius: float, left: int) -> None:
    x, y = centre
    boards.draw_dial(canvas, centre, radius, left / UNTIMED_HANDS, "", theme.GOLD)
    canvas.text(str(left), (x, y - GAP), theme.LARGE_FIGURE, theme.IVORY, Align.CENTRE)
    canvas.text("hand" if left == 1 else "hands", (x, y + 2.5 * GAP), theme.LABEL, theme.GOLD, Align.CENTRE)


class UntimedRush(RushScreen):
    mode = UNTIMED
    terms = f"{UNTIMED_HANDS} hands", "A miss resets it. There is no clock."
    ending, bests_title = "Done!", "Best with clocks off"
    while_held = "The cards come back when you stop tapping"

    def __init__(self, context: Context, clock: Clock = Clock.READY) -> None:
        super().__init__(context, Clock.READY if clock is Clock.READY else Clock.RUNNING)

    def start(self) -> None:
        self.set_clock(Clock.RUNNING)

    def stop(self) -> None:
        """There is nothing to stop."""

    def on_window_focus(self, focused: bool) -> None:
        Quiz.on_window_focus(self, focused)

    def run(self, seconds: float) -> None:
        Quiz.step(self, seconds)

    def go_on(self) -> None:
        if len(self.answers) < UNTIMED_HANDS:
            super().go_on()
        else:
            self.finish()

    def leave(self) -> None:
        if len(self.answers) == UNTIMED_HANDS and self.clock is Clock.RUNNING:
            self.finish()
        else:
            super().leave()

    def way_on(self, window: Box) -> Control:
        return super().way_on(window) if self.clock is Clock.READY else Quiz.way_on(self, window)

    def draw_dial(self, canvas: Canvas, box: Box) -> None:
        draw_hands_left(canvas, box.centre, 0.42 * min(box.w, box.h), UNTIMED_HANDS - len(self.answers))


def open_rush(context: Context) -> RushScreen:
    return RushScreen(context) if context.session.settings.clocks else UntimedRush(context)
