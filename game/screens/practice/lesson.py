"""A lesson: its hands, between its idea in words and its idea as a picture."""

from collections.abc import Callable, Collection
from functools import partial

from game.coach.chart import INSURANCE, Cell
from game.context import Context
from game.practice import lessons
from game.practice.lessons import Attempt, Lesson, lessons_for
from game.rules.cards import RANKS, TEN, Card
from game.rules.house_rules import Rules
from game.screens.practice import boards, layout
from game.screens.practice.flash_cards import Boards, FlashCards
from game.screens.practice.layout import BUTTON_HEIGHT, EMBLEM, GAP, PAD, ROW_HEIGHT, meter_boxes
from game.screens.practice.results import results_of
from game.screens.shared.small_chart import draw_small_chart
from game.ui import dialog, theme
from game.ui.art.cards import RATIO
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.geometry import REST, Box, middle, split_down
from game.ui.scene import Scene
from game.ui.table.fan import draw_card, fan
from game.ui.theme import Align
from game.ui.widgets import Tone, draw_line, meter

_VERDICTS = {1: "Lesson done", 2: "Nearly perfect", 3: "Perfect!"}


def draw_idea(
    canvas: Canvas, box: Box, lesson: Lesson, marked: Cell | None = None, blank: Collection[Cell] = ()
) -> None:
    if INSURANCE in lesson.cells:
        _draw_insurance(canvas, box, lesson.rules)
    else:
        draw_small_chart(canvas, box, lesson.cells, lesson.rules, marked, blank)


def _draw_insurance(canvas: Canvas, box: Box, rules: Rules) -> None:
    chances = {
        "Tens needed to break even": 1 / 3,
        "Tens in the shoe": rules.full_counts[TEN - 1] / (rules.shoe_size - 1),
    }
    ranks, bars = Box.around(box.centre, min(box.w, 2 * box.h), box.h).inset(0, GAP).rows(2)
    tens = {rank for rank in RANKS if Card(rank, "s").value == TEN}
    names = [rank + ("h" if rank in tens else "s") for rank in RANKS]
    spread = fan(names, ranks.centre, ranks.w, round(ranks.h * 0.75 / RATIO)).cards
    for rank, (name, pose) in zip(RANKS, spread, strict=True):
        raised = pose.width / 8 if rank in tens else 0  # so that the tens can be counted at a glance
        draw_card(canvas, name, pose._replace(y=pose.y - raised))
    rows = bars.rows(2)
    for (name, chance), row, colour in zip(chances.items(), rows, (theme.GOLD, theme.LOSS), strict=True):
        line, bar = meter_boxes(row, row.h / 4)
        draw_line(canvas, name, line, theme.LABEL, align=Align.LEFT)
        draw_line(canvas, f"{chance:.1%}", line, theme.HEADING, colour, Align.RIGHT)
        meter(canvas, bar, chance / max(chances.values()), colour)


def open_lesson(
    context: Context, lesson: Lesson, choose_next: Callable[[Lesson], None]
) -> FlashCards[Attempt]:
    return FlashCards(context, lessons.begin(lesson, context.random), LessonBoards(context, choose_next))


class LessonBoards(Boards[Attempt]):
    def __init__(self, context: Context, choose_next: Callable[[Lesson], None]) -> None:
        super().__init__(context)
        self._choose_next = choose_next

    def results(self, plan: Attempt) -> Scene:
        context, lesson, stack = self.context, plan.lesson, self.context.stack
        later = lessons_for(plan.rules)[lessons_for(plan.rules).index(lesson) + 1 :]
        self._choose_next(later[0] if later else lesson)
        again = partial(open_lesson, context, lesson, self._choose_next)
        ways_on = (
            dialog.DialogButton("Next lesson" if later else "All lessons", stack.pop, GO_ON, Tone.CHERRY),
            dialog.DialogButton("Try again", lambda: stack.replace(again()), (Command.REPLAY,)),
        )
        return results_of(context, plan, partial(_draw_result, plan), ways_on)

    def draw(self, canvas: Canvas, cards: FlashCards[Attempt]) -> None:
        # Reading the answer off the board would teach nothing, so the rule shows only while the ring does.
        attempt, revealed = cards.plan, cards.ringed or cards.plan.shown
        lesson, (upper, lower) = attempt.lesson, layout.side_boxes(canvas.box, upper_share=0.44)
        inner = boards.draw_board(canvas, upper, lesson.title)
        words, foot = split_down(inner, REST, 3 * GAP)
        progress, stars = foot.split_left(foot.w * 0.72, GAP)
        if revealed:
            boards.draw_centred(canvas, lesson.idea_for(cards.question.cell), words.inset(0, GAP / 2))
        else:
            title, note = middle(words, 2 * ROW_HEIGHT).rows(2)
            heading = "From memory" if None in attempt.marks else "Now the misses again"
            draw_line(canvas, heading, title, theme.HEADLINE)
            draw_line(canvas, "A miss or a hint costs a star.", note, theme.LEAD, theme.SOFT)
        boards.draw_marks(canvas, progress, attempt.marks)
        boards.draw_stars(canvas, stars.centre, attempt.stars, stars.h * 0.6)
        played = {answer.question.cell for answer in attempt.answers if answer.right}
        blank = () if revealed else set(lesson.cells) - played
        picture = boards.draw_board(canvas, lower)
        if INSURANCE not in lesson.cells:
            picture = picture.inset(-GAP / 2, 0)  # ten columns need the width
        draw_idea(canvas, picture, lesson, cards.question.cell, blank)


def _draw_result(attempt: Attempt, canvas: Canvas, box: Box) -> None:
    stars, verdict, board = split_down(box.inset(0, GAP), REST, BUTTON_HEIGHT + PAD, box.h * 0.44)
    boards.draw_stars(canvas, stars.moved(0, PAD).centre, attempt.stars, EMBLEM)
    draw_line(canvas, _VERDICTS[attempt.stars], verdict.moved(0, -PAD), theme.HEADLINE)
    boards.draw_centred(canvas, attempt.lesson.idea, boards.draw_board(canvas, board, attempt.lesson.title))
