"""One judged move, on one line."""

from game.coach.grading import Verdict
from game.screens.history.layout import GAP, SIGN
from game.screens.history.wording import MARKS
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import Align


def draw_move_line(
    canvas: Canvas, line: Box, verdict: Verdict | None, done: str, aside: str = "", ink: str = theme.IVORY
) -> None:
    """The verdict's mark, what was done, and an aside at the right."""
    sign, colour = MARKS[verdict]
    mark, words = line.split_left(SIGN, GAP)
    canvas.sign(sign, mark.centre, SIGN, colour)
    aside_ink = colour if verdict is Verdict.MISTAKE else theme.MUTED
    taken = canvas.text(aside, (words.right, words.cy), theme.CAPTION, aside_ink, Align.RIGHT)
    canvas.text(done, (words.x, words.cy), theme.BODY, ink, space=words.w - taken - GAP / 2)
