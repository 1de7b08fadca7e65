"""What a panel shows before there is anything to put in it."""

from game.ui import theme
from game.ui.art import coach
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import Align

_LINE = 28
_CHERRIES = 130
_WORDS, _BUTTON = (600, 3 * _LINE), (260, 2 * _LINE)


def draw_empty_state(
    canvas: Canvas, box: Box, title: str, text: str, mood: coach.Mood = coach.Mood.CALM
) -> None:
    """The cherries, a title and a hint, with space beneath for `empty_state_button_box`."""
    canvas.put(canvas.picture(coach.cherries, _CHERRIES, mood, 0), (box.cx, box.cy - 5 * _LINE))
    canvas.text(title, (box.cx, box.cy - _LINE), theme.HEADLINE, align=Align.CENTRE, space=box.w)
    words = Box.around((box.cx, box.cy + 2 * _LINE), min(box.w, _WORDS[0]), _WORDS[1])
    canvas.paragraph(text, words, theme.BODY, theme.SOFT, Align.CENTRE)


def empty_state_button_box(box: Box) -> Box:
    """For the button that leads to something to show."""
    return Box.around((box.cx, box.cy + 5 * _LINE), *_BUTTON)
