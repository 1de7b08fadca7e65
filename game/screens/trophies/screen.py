"""The Trophies screen. Whatever is pointed at, or has the focus, stands in the spotlight."""

from functools import partial

from game.context import Context
from game.screens.trophies import drawing
from game.screens.trophies.exhibits import Exhibit, prizes_of, trophies_of
from game.screens.trophies.layout import layout_for
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control, ControlState, Scene
from game.ui.theme import Align


class TrophiesScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self._take_stock()
        won = context.session.trophies.won
        self._chosen = max(won, key=won.__getitem__, default=self._trophies[0].id)
        self._pointed: tuple[str | None, str | None] = None, None

    def _take_stock(self) -> None:
        session = self.context.session
        self._won = session.trophies.won
        self._trophies, self._prizes = trophies_of(session), prizes_of(session)
        self._exhibits = {exhibit.id: exhibit for exhibit in (*self._trophies, *self._prizes)}

    def controls(self, window: Box) -> list[Control]:
        layout = layout_for(window)
        return [
            *map(self._trophy, self._trophies, layout.trophies),
            *map(self._prize, self._prizes, layout.prizes),
            page.back_link(self.context.stack.pop),
        ]

    def _trophy(self, trophy: Exhibit, box: Box) -> Control:
        def look(canvas: Canvas, control: Control, state: ControlState) -> None:
            drawing.draw_trophy(canvas, box, trophy, trophy.id == self._chosen, state)

        press = partial(self._choose, trophy.id)
        first = trophy is self._trophies[0]
        return Control(trophy.id, box, press, look, radius=10, tab_stop=first, label=trophy.name)

    def _prize(self, prize: Exhibit, box: Box) -> Control:
        setting, _, id = prize.id.partition(":")
        worn = getattr(self.context.session.settings, setting) == id

        def look(canvas: Canvas, control: Control, state: ControlState) -> None:
            drawing.draw_prize(canvas, box, prize, worn, state)

        def press() -> None:
            self._choose(prize.id)
            if prize.owned:
                self.context.change(**{setting: id})

        sound = "button" if prize.owned else "denied"
        return Control(
            prize.id,
            box,
            press,
            look,
            radius=12,
            sound=sound,
            label=prize.name,
            name=f"{prize.kind}: {prize.name}",
        )

    def _choose(self, id: str) -> None:
        self._chosen = id

    def refresh(self, window: Box) -> None:
        if self._won != self.context.session.trophies.won:
            self._take_stock()
        pointed = self.hover, self.focus
        for now, before in zip(pointed, self._pointed, strict=True):
            if now != before and now in self._exhibits:
                self._choose(now)
        self._pointed = pointed

    def draw(self, canvas: Canvas) -> None:
        layout, shown = layout_for(canvas.box), self._exhibits[self._chosen]
        page.draw_page(canvas, "Trophies")
        count, corner = f"{len(self._won)} of {len(self._trophies)} won", page.right_of_bar(canvas.box, 200)
        canvas.text(count, (corner.right - 16, corner.cy), theme.LABEL, theme.GOLD, Align.RIGHT)
        drawing.draw_cabinet_and_rails(canvas, layout)
        drawing.draw_spotlight(canvas, layout.spotlight, shown)
