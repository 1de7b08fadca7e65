"""A lesson: its hands, between its idea in words and its idea as a picture."""

from collections.abc import Callable, Collection
from functools import partial

from game.coach.chart import INSURANCE, Cell
from game.context import Context
from game.practice import lessons
from game.practice.lessons import Lesson, lessons_for
from game.practice.questions import Answer
from game.rules.cards import RANKS, TEN, Card
from game.rules.house_rules import Rules
from game.screens.practice import boards, layout
from game.screens.practice.coached_quiz import CoachedQuiz
from game.screens.practice.layout import BUTTON_HEIGHT, EMBLEM, GAP, PAD, ROW_HEIGHT, meter_boxes
from game.screens.shared import dialog
from game.screens.shared.small_chart import draw_small_chart
from game.ui import theme
from game.ui.art.cards import RATIO
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.geometry import REST, Box, middle, split_down
from game.ui.table.fan import draw_card, fan
from game.ui.table.speech_bubble import Speech
from game.ui.theme import Align
from game.ui.widgets import Tone, draw_line, meter

_MARKS = 12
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


class LessonScreen(CoachedQuiz):
    greeting = Speech("Follow my ring", "I will show you the first two hands. Then it is your turn.")
    prompt = Speech("Your move", "Not sure? Take a hint, and I will show you the rule again.")

    def __init__(self, context: Context, lesson: Lesson, choose_next: Callable[[Lesson], None]) -> None:
        self._attempt = lessons.begin(lesson, context.random)
        super().__init__(context, self._attempt.waiting[0])
        self._lesson, self._choose_next = lesson, choose_next
        self.title, self.mode = f"Lesson {lessons_for(self.rules).index(lesson) + 1}", lesson.mode
        self.helped = self._attempt.shown

    def judge(self, answer: Answer) -> None:
        self._attempt = self._attempt.answered(answer.action, hinted=self.helped and not self._attempt.shown)
        if not self._attempt.waiting:
            self.context.session.practice.record_score(self.mode, self._attempt.stars)
        super().judge(answer)

    def go_on(self) -> None:
        if self._attempt.waiting:
            self.deal(self._attempt.waiting[0])
            self.helped = self._attempt.shown
        else:
            self._finish()

    def _finish(self) -> None:
        context, lesson, stack = self.context, self._lesson, self.context.stack
        later = lessons_for(self.rules)[lessons_for(self.rules).index(lesson) + 1 :]
        self._choose_next(later[0] if later else lesson)
        again = partial(LessonScreen, context, lesson, self._choose_next)
        self.review(
            dialog.DialogButton("Next lesson" if later else "All lessons", stack.pop, GO_ON, Tone.CHERRY),
            dialog.DialogButton("Try again", lambda: stack.replace(again()), (Command.REPLAY,)),
        )

    def draw_boards(self, canvas: Canvas) -> None:
        # Reading the answer off the board would teach nothing, so the rule shows only while the ring does.
        revealed = self.ringed or self._attempt.shown
        lesson, (upper, lower) = self._lesson, layout.side_boxes(canvas.box, upper_share=0.44)
        inner = boards.draw_board(canvas, upper, lesson.title)
        words, foot = split_down(inner, REST, 3 * GAP)
        progress, stars = foot.split_left(foot.w * 0.72, GAP)
        if revealed:
            boards.draw_centred(canvas, lesson.idea_for(self.question.cell), words.inset(0, GAP / 2))
        else:
            title, note = middle(words, 2 * ROW_HEIGHT).rows(2)
            draw_line(canvas, "From memory", title, theme.HEADLINE)
            draw_line(canvas, "A miss or a hint costs a star.", note, theme.LEAD, theme.SOFT)
        marks = [*(answer.right for answer in self.answers), *(None for _ in self._attempt.waiting)]
        boards.draw_marks(canvas, progress, marks[-_MARKS:])
        boards.draw_stars(canvas, stars.centre, self._attempt.stars, stars.h * 0.6)
        played = {answer.question.cell for answer in self.answers if answer.right}
        blank = () if revealed else set(lesson.cells) - played
        picture = boards.draw_board(canvas, lower)
        if INSURANCE not in lesson.cells:
            picture = picture.inset(-GAP / 2, 0)  # ten columns need the width
        draw_idea(canvas, picture, lesson, self.question.cell, blank)

    def draw_result(self, canvas: Canvas, box: Box) -> None:
        stars, verdict, board = split_down(box.inset(0, GAP), REST, BUTTON_HEIGHT + PAD, box.h * 0.44)
        boards.draw_stars(canvas, stars.moved(0, PAD).centre, self._attempt.stars, EMBLEM)
        draw_line(canvas, _VERDICTS[self._attempt.stars], verdict.moved(0, -PAD), theme.HEADLINE)
        boards.draw_centred(canvas, self._lesson.idea, boards.draw_board(canvas, board, self._lesson.title))
