"""What a panel shows before there is anything to put in it."""

from game.ui import theme
from game.ui.art import coach
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import Align


def draw_empty_state(
    canvas: Canvas, box: Box, title: str, text: str, mood: coach.Mood = coach.Mood.CALM
) -> None:
    """The cherries, a title and a hint, above the place of `empty_state_button_box`."""
    canvas.put(canvas.picture(coach.cherries, 130, mood, 0), (box.cx, box.cy - 140))
    canvas.text(title, (box.cx, box.cy - 26), theme.HEADLINE, align=Align.CENTRE, space=box.w)
    words = Box.around((box.cx, box.cy + 56), min(box.w, 600), 90)
    canvas.paragraph(text, words, theme.BODY, theme.SOFT, Align.CENTRE)


def empty_state_button_box(box: Box) -> Box:
    """For the button that leads to something to show."""
    return Box.around((box.cx, box.cy + 140), 260, 56)
