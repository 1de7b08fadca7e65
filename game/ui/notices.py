"""Messages that float over any screen without stopping play. Each scene says where."""

from dataclasses import dataclass

from game.ui import theme, trophy_notice
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.motion import ease_out
from game.ui.scene import Scene
from game.ui.trophy_notice import TrophyNotice

_LETTERS_A_SECOND = 8  # slow enough to note a folder's name


@dataclass
class _Notice:
    text: str
    only_on: Scene | str | None = None
    shown_at: float | None = None
    box: Box | None = None


class Notices:
    def __init__(self) -> None:
        self._notices: list[_Notice] = []
        self._trophy: tuple[TrophyNotice, float] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._notices or self._trophy)

    def show_trophy(self, notice: TrophyNotice, now: float) -> None:
        self._trophy = notice, now

    def draw_trophy_notice(self, canvas: Canvas, scene: Scene) -> None:
        """Draw any trophy's notice. It gives way to a message, and to a screen with no room for it."""
        if self._trophy:
            box = scene.trophy_space(canvas.box)
            if box and not self._notices and canvas.time < self._trophy[1] + trophy_notice.SECONDS:
                trophy_notice.draw_trophy_notice(canvas, box, *self._trophy)
            else:
                self._trophy = None

    @property
    def texts(self) -> list[str]:
        return [notice.text for notice in self._notices]

    def add(self, text: str, only_on: Scene | None = None) -> None:
        """Queue a message. One that is `only_on` a screen goes when the player leaves it."""
        if text not in self.texts:
            self._notices.append(_Notice(text, only_on and (only_on.family or only_on)))

    def dismiss(self, at: Point) -> bool:
        """Close the notice at this point, if there is one."""
        hit = self._notices and self._notices[0].box and self._notices[0].box.holds(at)
        if hit:
            del self._notices[0]
        return bool(hit)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        """Draw the oldest message, and drop it once it has had its time."""
        self._notices = [
            notice for notice in self._notices if notice.only_on in (None, scene.family or scene)
        ]
        if not self._notices:
            return
        notice, space = self._notices[0], scene.notice_space(canvas.box)
        if notice.shown_at is None:
            notice.shown_at = canvas.time
        left = notice.shown_at + 2 + len(notice.text) / _LETTERS_A_SECOND - canvas.time
        if left <= 0:
            del self._notices[0]
            canvas.again()
            return
        canvas.again(max(0.0, left - 0.3))
        height = canvas.paragraph_height(notice.text, space.w - 62, theme.TINY) + 24
        notice.box = box = Box(space.x, space.bottom - height, space.w, height)
        with canvas.faded(min(ease_out(canvas.since(notice.shown_at - 0.02, 0.25)), left / 0.3)):
            canvas.glow(box.moved(0, 5), theme.SHADOW_DEEP)
            canvas.panel(box, theme.IVORY, 12, theme.BRASS)
            canvas.paragraph(
                notice.text, Box(box.x + 16, box.y + 12, box.w - 62, height), theme.TINY, theme.INK
            )
            canvas.sign("cross", (box.right - 22, box.y + 22), 15, theme.INK)
