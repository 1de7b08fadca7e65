"""The six rivals, to invite or send away one at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from game.arcade.company import company_of
from game.arcade.rivals import RIVALS, Rival
from game.context import Context
from game.formatting import counted
from game.rules.view import CHAIRS
from game.ui import theme
from game.ui.art.fruit import Feeling, fruit
from game.ui.canvas import Canvas
from game.ui.commands import NUMBERS, Command
from game.ui.geometry import Box
from game.ui.scene import Control, ControlState, Scene
from game.ui.table.rail import draw_key
from game.ui.theme import Align
from game.ui.widgets import Tone, button, pill

_PANEL, _PAD, _HEAD, _FOOT, _DONE = (1320, 520), 28, 70, 60, 200


def _layout(window: Box) -> tuple[Box, Box, list[Box], Box]:
    """The panel, its heading, a tile for each rival, and the foot."""
    panel = Box.around(window.centre, *_PANEL)
    head, rest = panel.inset(_PAD).split_top(_HEAD)
    tiles, foot = rest.split_top(rest.h - _FOOT - _PAD, _PAD)
    return panel, head, tiles.columns(len(RIVALS), _PAD / 2), foot


class CompanyChooser(Scene):
    covers_all = False

    def __init__(self, context: Context, seat: Callable[[Sequence[str]], None]) -> None:
        self._context, self._seat = context, seat

    @property
    def _free_chairs(self) -> int:
        return len(CHAIRS) - len(self._context.session.table.view.seats)

    def controls(self, window: Box) -> list[Control]:
        *_, tiles, foot = _layout(window)
        done, close = foot.split_left(foot.w - _DONE)[1], (Command.BACK, Command.GO, Command.COMPANY)
        return [
            *map(self._tile, RIVALS.values(), tiles, NUMBERS),
            button("done", "Done", done, self._context.stack.pop, commands=close, tone=Tone.CHERRY),
        ]

    def _tile(self, rival: Rival, box: Box, key: Command) -> Control:
        company = company_of(self._context.session.table.view)
        seated = rival.id in company
        after = [other for other in company if other != rival.id] if seated else [*company, rival.id]
        label = "Send away" if seated else "Invite"

        def look(canvas: Canvas, control: Control, state: ControlState) -> None:
            canvas.panel(
                box, theme.FELT_SHADED if seated else theme.TILE, 16, theme.BRASS if seated else theme.LINE
            )
            canvas.panel(box, theme.TINT, 16, opacity=state.hover)
            feeling = Feeling.HAPPY if seated else Feeling.CALM
            canvas.put(canvas.picture(fruit, rival.id, 92, feeling), (box.cx, box.y + 86))
            canvas.text(rival.name, (box.cx, box.y + 164), theme.TITLE, align=Align.CENTRE)
            canvas.paragraph(
                rival.about, Box(box.x + 10, box.y + 186, box.w - 20, 72), theme.SMALL, align=Align.CENTRE
            )
            ink = theme.ASLEEP if control.why_not else theme.IVORY
            pill(canvas, label, (box.cx, box.bottom - 28), theme.CAPTION, ink)
            if state.keys_shown:
                draw_key(canvas, key, (box.right - 20, box.y + 20))

        why_not = None if seated or self._free_chairs else "Every chair is taken"
        press, name = partial(self._seat, after), f"{label} {rival.name}"
        return Control(rival.id, box, press, look, (key,), why_not, irreversible=True, label=label, name=name)

    def draw(self, canvas: Canvas) -> None:
        panel, head, _, foot = _layout(canvas.box)
        canvas.block(canvas.box, theme.SHADE)
        canvas.panel(panel, theme.PANEL, 24, theme.BRASS)
        canvas.text("Company", (head.x, head.cy - 10), theme.HEADLINE, theme.GOLD)
        free = f"{counted(self._free_chairs, 'chair')} free" if self._free_chairs else "Every chair is taken"
        canvas.text(free, (head.right, head.cy - 8), theme.LEAD, theme.SOFT, Align.RIGHT)
        canvas.text(
            "However they play, your own average stays the same.", (foot.x, foot.cy), theme.BODY, theme.SOFT
        )
