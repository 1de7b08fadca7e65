"""What a run lays on the felt between hands: its terms, its pause, and Survival's news."""

from pygame import Surface

from game.arcade.course import Course
from game.arcade.survival import LEVEL_PLAYS, LIVES, News, Survival
from game.arcade.today import ROUNDS, TodaysShoe
from game.arcade.tour import MOST_CHERRIES, SKIPPED_LESSONS
from game.formatting import in_words
from game.ui import theme
from game.ui.art import lettering, mode_emblems, shapes
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import ease_out, part
from game.ui.table.layout import layout_for
from game.ui.table.run_boards import Livery, livery_of
from game.ui.table.sparks import draw_sparks
from game.ui.theme import Align

NEWS_SECONDS = 1.9
_PLAQUE, _RIBBON = (580, 256), (596, 112)
_CHERRY_TERMS = ("No miss", "One miss", "Two or three")
_ARRANGED = "Only the opening cards are arranged.\nEvery card drawn after them is fair."
_FAIR = "A fair shoe: no card is arranged."


def emblem_of(canvas: Canvas, course: Course, size: float) -> Surface:
    """Of Survival or Today's shoe."""
    if isinstance(course, TodaysShoe):
        return canvas.picture(mode_emblems.calendar, size, course.day.day)
    return canvas.picture(mode_emblems.hearts, size)


def _plaque(canvas: Canvas, title: str, livery: Livery) -> Box:
    """Where the player's cards would be. Returns the space beneath the title."""
    layout = layout_for(canvas.box)
    box = Box.around((layout.cx, layout.player_y), *_PLAQUE)
    canvas.panel(box, livery.fill, 20, livery.edge, thick=2)
    heading, rest = box.inset(28, 14).split_top(58, 4)
    canvas.text(title, heading.centre, theme.HEADLINE, theme.GOLD, Align.CENTRE, heading.w)
    return rest


def _draw_centred(canvas: Canvas, words: str, box: Box, style: theme.Style, ink: str) -> None:
    spare = max(0.0, box.h - canvas.paragraph_height(words, box.w, style))
    canvas.paragraph(words, box.split_top(spare / 2)[1], style, ink, Align.CENTRE)


def draw_terms(canvas: Canvas, course: Course, untaught: bool) -> None:
    """Before the first deal. `untaught` is for a player who has skipped the Cherry Room's lessons."""
    prize, small_print = _plaque(canvas, course.title, livery_of(course)).split_top(88, 4)
    daily = isinstance(course, TodaysShoe)
    if daily or isinstance(course, Survival):
        emblem, words = prize.inset(36, 0).split_left(prize.h, 18)
        canvas.put(emblem_of(canvas, course, prize.h - 8), emblem.centre)
        lines = (
            (f"You and the Coach, for {ROUNDS} rounds.", "Same cards, and a purse each.")
            if daily
            else (
                f"A miss takes one of {in_words(LIVES)} lives.",
                f"A new level every {LEVEL_PLAYS} decisions.",
            )
        )
        for line, row in zip(lines, words.inset(0, 10).rows(2), strict=True):
            canvas.text(line, (row.x, row.cy), theme.LEAD, space=row.w)
    else:
        _draw_cherry_terms(canvas, prize)
    terms = f"Right moves score, and luck does not.\n{_FAIR if daily else _ARRANGED}"
    _draw_centred(canvas, terms, small_print, theme.SMALL, theme.SOFT)
    if untaught:
        layout = layout_for(canvas.box)
        box = Box.around((layout.cx, layout.dealer_row.y), _PLAQUE[0] - 60, 88)
        canvas.panel(box, theme.BOARD, 16, theme.TRIM)
        _draw_centred(canvas, "\n".join(SKIPPED_LESSONS), box.inset(12), theme.BODY, theme.IVORY)


def _draw_cherry_terms(canvas: Canvas, box: Box) -> None:
    for lost, (words, cell) in enumerate(zip(_CHERRY_TERMS, box.columns(MOST_CHERRIES, 10), strict=True)):
        canvas.panel(cell, theme.TINT_FAINT, 12)
        fruit, label = cell.inset(0, 4).split_top(52)
        won = MOST_CHERRIES - lost
        for place in Box.around(fruit.centre, 46 * won, fruit.h).columns(won):
            canvas.put(canvas.picture(shapes.cherries, 44), place.centre)
        canvas.text(
            f"{words} misses" if won == 1 else words,
            label.centre,
            theme.CAPTION,
            align=Align.CENTRE,
            space=cell.w - 6,
        )


def draw_pause(canvas: Canvas, course: Course, words: str) -> None:
    space = _plaque(canvas, "Paused", livery_of(course))
    _draw_centred(canvas, words, space._replace(h=space.h - 24), theme.BODY, theme.IVORY)


def draw_news(canvas: Canvas, news: News, began: float) -> None:
    """A ribbon that unrolls across the middle of the felt, where no card lies."""
    t = canvas.since(began, NEWS_SECONDS)
    if t == 1:
        return
    box, moving = Box.around(layout_for(canvas.box).band, *_RIBBON), not canvas.reduced_motion
    unrolled = ease_out(part(t, 0, 0.16)) if moving else 1
    if news.level_up and moving:
        draw_sparks(canvas, box.centre, part(t, 0.05, 0.7), 0.62 * box.w, squash=0.24, count=20)
    with (
        canvas.faded(1 - part(t, 0.9, 1)),
        canvas.clipped(Box.around(box.centre, box.w * unrolled + 2, box.h + 2)),
    ):
        canvas.panel(
            box,
            theme.CHERRY_DARK,
            14,
            theme.GOLD if news.level_up else theme.CHERRY_BRIGHT,
            to=theme.WINE,
            thick=2,
        )
        hearts, words = box.inset(18, 6).split_left(174, 8)
        for place, cell in enumerate(hearts.columns(LIVES)):
            colour = theme.CHERRY_BRIGHT if place < news.lives else theme.SHADOW_DEEP
            canvas.sign("heart", cell.centre, 48, colour)
        finish = lettering.GOLD if news.level_up else lettering.PEARL
        canvas.put(
            canvas.picture(lettering.gilded, news.title, theme.DISPLAY.at(56), finish),
            (words.cx, box.cy - 17),
        )
        canvas.text(news.small, (words.cx, box.cy + 33), theme.LABEL, theme.IVORY, Align.CENTRE, words.w)
