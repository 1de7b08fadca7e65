"""The list of lessons, and a lesson's hands."""

from collections.abc import Collection
from functools import partial

import pygame

from game.coach.chart import INSURANCE, Cell
from game.context import Context
from game.practice import lessons
from game.practice.lessons import LESSONS, Lesson
from game.practice.questions import BET, Answer
from game.rules.cards import RANKS, TEN, Card
from game.rules.shoe import FULL_COUNTS, SHOE_SIZE
from game.screens.practice import boards
from game.screens.practice.coached_quiz import CoachedQuiz
from game.screens.shared import dialog
from game.screens.shared.small_chart import draw_small_chart
from game.ui import page, theme
from game.ui.art import coach
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.keys import GO_KEYS
from game.ui.scene import Control, Feel, Scene
from game.ui.table.fan import Pose, draw_card
from game.ui.table.rail import Speech
from game.ui.theme import Align
from game.ui.widgets import Tone, button, meter

_ROUNDS = 100
_VERDICTS = {1: "Lesson done", 2: "Nearly perfect", 3: "Perfect!"}


def stars_won(context: Context) -> dict[Lesson, int]:
    bests = ((lesson, context.session.practice.best_scores(lesson.mode, 1)) for lesson in LESSONS)
    return {lesson: int(best[0].score) if best else 0 for lesson, best in bests}


def next_lesson(stars: dict[Lesson, int]) -> Lesson:
    """The first not yet taken, or else the first with the fewest stars."""
    return min(LESSONS, key=stars.__getitem__)


def _chips_saved(lesson: Lesson) -> str:
    return f"{lesson.saves * BET * _ROUNDS:,.0f}"


class LessonList(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.catch_up()
        self._chosen = next_lesson(self._stars)

    def catch_up(self) -> None:
        self._stars = stars_won(self.context)

    def choose(self, lesson: Lesson) -> None:
        self._chosen = lesson

    def _start(self) -> None:
        self.context.stack.push(LessonScreen(self.context, self._chosen, self))

    def _boxes(self, window: Box) -> tuple[Box, Box]:
        return page.content_box(window).split_left(520, 24)

    def controls(self, window: Box) -> list[Control]:
        rows, detail = self._boxes(window)
        start = Box(detail.right - 296, detail.bottom - 104, 260, 72)
        return [
            *(
                Control(
                    lesson.mode,
                    row,
                    partial(self.choose, lesson),
                    partial(self._draw_row, lesson),
                    label=lesson.title,
                )
                for lesson, row in zip(LESSONS, rows.rows(len(LESSONS), 10), strict=True)
            ),
            button("start", "Start", start, self._start, keys=GO_KEYS, tone=Tone.CHERRY),
            page.back_link(self.context.stack.pop),
        ]

    def _draw_row(self, lesson: Lesson, canvas: Canvas, control: Control, feel: Feel) -> None:
        box, chosen, stars = control.box, lesson is self._chosen, self._stars[lesson]
        canvas.panel(box, theme.PANEL, 16, theme.RULE)
        canvas.panel(
            box,
            theme.FELT_SHADED,
            16,
            theme.GOLD,
            to=theme.FELT_DEEP,
            thick=2,
            opacity=canvas.ease(lesson.key, chosen),
        )
        canvas.panel(box, theme.TINT, 16, opacity=feel.hover)
        badge = box.x + 46, box.cy
        canvas.dot(badge, 25, theme.GOLD if stars else theme.DARKEST, theme.BRASS)
        number = str(LESSONS.index(lesson) + 1)
        canvas.text(number, badge, theme.TITLE, theme.INK if stars else theme.GOLD, Align.CENTRE)
        canvas.text(lesson.title, (box.x + 88, box.cy - 14), theme.HEADING)
        canvas.text(f"Saves {_chips_saved(lesson)} chips", (box.x + 88, box.cy + 17), theme.SMALL, theme.SOFT)
        boards.draw_stars(canvas, (box.right - 72, box.cy), stars, 28)

    def draw(self, canvas: Canvas) -> None:
        page.draw_page(canvas, "Lessons")
        lesson, panel = self._chosen, self._boxes(canvas.box)[1]
        inner = page.draw_card_panel(canvas, panel).inset(10)
        head, rest = inner.split_top(170, 10)
        chart, foot = rest.split_top(rest.h - 96, 24)
        canvas.put(canvas.picture(coach.cherries, 120, coach.Mood.POINTING, 5), (head.x + 62, head.y + 72))
        canvas.text(lesson.title, (head.x + 156, head.y + 26), theme.HEADLINE, theme.GOLD)
        canvas.paragraph(lesson.idea, Box(head.x + 156, head.y + 66, head.w - 156, 100), theme.LEAD)
        canvas.panel(chart, theme.WELL, 14)
        _draw_idea(canvas, chart.inset(24, 16), lesson)
        words = f"Saves about {_chips_saved(lesson)} chips in {_ROUNDS} rounds at a bet of {BET},"
        canvas.text(words, (foot.x, foot.cy - 15), theme.LABEL)
        canvas.text(f"compared with {lesson.habit}.", (foot.x, foot.cy + 15), theme.BODY, theme.SOFT)


def _draw_idea(
    canvas: Canvas, box: Box, lesson: Lesson, marked: Cell | None = None, blank: Collection[Cell] = ()
) -> None:
    if INSURANCE in lesson.cells:
        _draw_insurance(canvas, box)
    else:
        draw_small_chart(canvas, box, lesson.cells, marked, blank)


def _draw_insurance(canvas: Canvas, box: Box) -> None:
    chances = {"Tens needed to break even": 1 / 3, "Tens in the shoe": FULL_COUNTS[TEN - 1] / (SHOE_SIZE - 1)}
    ranks, bars = Box.around(box.centre, min(box.w, 800), 380).split_top(190)
    width = min(96, ranks.w / 5.2)
    for place, rank in enumerate(RANKS):
        x = ranks.x + width / 2 + (ranks.w - width) * place / (len(RANKS) - 1)
        raised = width / 12 * (Card(rank, "s").value == TEN)
        draw_card(canvas, rank + ("h" if raised else "s"), Pose(x, ranks.cy + 8 - raised, width, 0))
    rows = bars.rows(2)
    for (name, chance), row, colour in zip(chances.items(), rows, (theme.GOLD, theme.LOSS), strict=True):
        canvas.text(name, (row.x, row.cy - 22), theme.LABEL)
        canvas.text(f"{chance:.1%}", (row.right, row.cy - 22), theme.HEADING, colour, Align.RIGHT)
        meter(canvas, Box(row.x, row.cy + 4, row.w, 24), chance * 3, colour)


class LessonScreen(CoachedQuiz):
    greeting = Speech("Follow my ring", "I will show you the first two hands. Then it is your turn.")

    def __init__(self, context: Context, lesson: Lesson, contents: LessonList) -> None:
        self._attempt = lessons.begin(lesson, context.random)
        super().__init__(context, self._attempt.waiting[0])
        self._lesson, self._contents = lesson, contents
        self.title, self.mode = f"Lesson {LESSONS.index(lesson) + 1}", lesson.mode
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
        later = LESSONS[LESSONS.index(lesson) + 1 :]
        self._contents.choose(later[0] if later else lesson)
        again = partial(LessonScreen, context, lesson, self._contents)
        self.review(
            dialog.DialogButton("Next lesson" if later else "All lessons", stack.pop, GO_KEYS, Tone.CHERRY),
            dialog.DialogButton("Try again", lambda: stack.replace(again()), (pygame.K_r,)),
        )

    def side_buttons(self, window: Box) -> list[Box]:
        first, second = super().side_buttons(window)
        return [first.moved((second.x - first.x) / 2, 0)]

    def draw_boards(self, canvas: Canvas) -> None:
        # Reading the answer off the board would teach nothing, so the rule shows only while the ring does.
        open_book = self.ringed or self._attempt.shown
        state = self._attempt, self.question, open_book
        canvas.layer("lesson", state, partial(self._draw_boards, canvas, open_book))

    def _draw_boards(self, canvas: Canvas, open_book: bool) -> None:
        lesson, (left, right) = self._lesson, boards.side_boxes(canvas.box, 440)
        inner = boards.draw_board(canvas, left, lesson.title)
        words, progress = inner.split_top(214)
        if open_book:
            boards.draw_centred(canvas, lesson.idea, words)
        else:
            canvas.text("From memory", (words.cx, words.cy - 32), theme.HEADLINE, align=Align.CENTRE)
            boards.draw_centred(canvas, "A miss or a hint costs a star.", words.moved(0, 24), theme.SOFT)
        marks = [*(answer.right for answer in self.answers), *(None for _ in self._attempt.waiting)]
        boards.draw_marks(canvas, progress.split_top(60)[0], marks[-12:])
        boards.draw_stars(canvas, (inner.cx, inner.bottom - 34), self._attempt.stars, 40)
        played = {answer.question.cell for answer in self.answers if answer.right}
        blank = () if open_book else set(lesson.cells) - played
        _draw_idea(canvas, boards.draw_board(canvas, right).inset(-6, 0), lesson, self.question.cell, blank)

    def draw_result(self, canvas: Canvas, box: Box) -> None:
        stars = self._attempt.stars
        boards.draw_stars(canvas, (box.cx, box.y + 140), stars, 110)
        canvas.text(_VERDICTS[stars], (box.cx, box.y + 262), theme.HEADLINE, theme.IVORY, Align.CENTRE)
        inner = boards.draw_board(canvas, Box(box.x, box.y + 340, box.w, 280), self._lesson.title)
        boards.draw_centred(canvas, self._lesson.idea, inner)
