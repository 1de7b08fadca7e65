"""What a panel shows before there is anything to put in it."""

from collections.abc import Callable

from game.ui import theme
from game.ui.art import coach
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.theme import Align
from game.ui.widgets import Tone, button

_LINE = 28
_CHERRIES = 130
_WORDS, _BUTTON = (600, 3 * _LINE), (260, 2 * _LINE)


def draw_empty_state(
    canvas: Canvas, box: Box, title: str, text: str, mood: coach.Mood = coach.Mood.CALM
) -> None:
    """The cherries, a title and a hint, with space beneath for `empty_state_button`."""
    canvas.put(canvas.picture(coach.cherries, _CHERRIES, mood, 0), (box.cx, box.cy - 5 * _LINE))
    canvas.text(title, (box.cx, box.cy - _LINE), theme.HEADLINE, align=Align.CENTRE, space=box.w)
    words = Box.around((box.cx, box.cy + 2 * _LINE), min(box.w, _WORDS[0]), _WORDS[1])
    canvas.paragraph(text, words, theme.BODY, theme.SOFT, Align.CENTRE)


def empty_state_button(box: Box, label: str, press: Callable[[], object]) -> Control:
    """The button under an empty state, which leads to something to fill it."""
    place = Box.around((box.cx, box.cy + 5 * _LINE), *_BUTTON)
    return button("get started", label, place, press, tone=Tone.CHERRY)
