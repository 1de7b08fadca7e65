"""The Trophies screen."""

from game.context import Context
from game.ui import page
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control, Scene


class TrophiesScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context

    def controls(self, window: Box) -> list[Control]:
        return [page.back_link(self.context.stack.pop)]

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, "Trophies")
