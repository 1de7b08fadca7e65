"""The scenes in which the player only watches: dealing, the dealer's turn and settlement."""

from game.scenes.shared import coaching
from game.scenes.shared.table_scene import TableScene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.table import rail
from game.ui.table.playback import Moment
from game.ui.table.rail import Speech
from game.ui.theme import Align


class Watching(TableScene):
    def status(self, moment: Moment) -> str:
        raise NotImplementedError

    def speech(self, moment: Moment) -> Speech:
        return super().speech(moment) if self.session.table.feedback else coaching.DEALING

    def draw_scene_part(self, canvas: Canvas, moment: Moment) -> None:
        status = self.status(moment)
        with canvas.faded(self.rail_opacity(canvas)):
            canvas.layer("status", status, lambda: _draw_status(canvas, status))


def _draw_status(canvas: Canvas, status: str) -> None:
    box = rail.middle_box(canvas.box)
    canvas.text(status, box.centre, theme.TITLE, theme.SOFT, Align.CENTRE)
    rail.draw_under(canvas, box.moved(0, -24), "Click to hurry")
