"""A match's part of the top bar: its name, and a pip for each round."""

from game.arcade.matches.forms import Fixture
from game.ui import theme
from game.ui.art import felt
from game.ui.art.cloth import BAR_HEIGHT
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table.room import look_of
from game.ui.theme import Align

_EMBLEM, _PIP = 40, 18
_TITLE = Box(70, 0, 312, BAR_HEIGHT)


def draw_match_bar(canvas: Canvas, fixture: Fixture, round: int, again: bool) -> None:
    form, y, x = fixture.form, _TITLE.cy, canvas.box.cx - 12
    canvas.put(canvas.picture(felt.emblem, _EMBLEM, look_of(fixture.room.rules)), (_EMBLEM, y))
    title = f"{fixture.title}, unrecorded" if again else fixture.title
    canvas.text(title, (_TITLE.x, y), theme.TITLE, space=_TITLE.w)
    words = f"Round {round} of {form.rounds}" if round else f"{form.rounds} rounds"
    canvas.text(words, (x - 8, y), theme.STRONG, align=Align.RIGHT)
    for number in range(1, form.rounds + 1):
        x += _PIP
        if number == round:
            canvas.dot((x - _PIP / 2, y), 7.5, theme.CHERRY_BRIGHT, theme.IVORY)
        else:
            canvas.dot(
                (x - _PIP / 2, y),
                5,
                theme.BRASS if number < round else None,
                None if number < round else theme.MUTED,
            )
        if any(number == after for after, _ in form.knockouts):
            canvas.block(Box(x + 3, y - 11, 2, 22), theme.LOSS)
            x += 8
