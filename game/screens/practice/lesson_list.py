"""The list of lessons."""

from game.context import Context
from game.formatting import write_chips
from game.practice.lessons import Lesson
from game.practice.questions import BET
from game.screens.practice.lesson import draw_idea, open_lesson
from game.screens.practice.step_list import Row, StepList
from game.ui.canvas import Canvas
from game.ui.geometry import Box

_ROUNDS = 100


def _row(lesson: Lesson, stars: int) -> Row:
    chips = write_chips(round(lesson.saves * BET * _ROUNDS))
    foot = (
        f"Saves about {chips} chips in {_ROUNDS} rounds at a bet of {BET},",
        f"compared with {lesson.habit}.",
    )
    return Row(lesson.title, f"Saves {chips} chips", stars > 0, lesson.idea, foot, stars)


class LessonList(StepList[Lesson]):
    title = "Lessons"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.chosen = min(self.rows, key=lambda lesson: self.rows[lesson].stars or 0)

    def catch_up(self) -> None:
        stars = self.context.session.practice.stars(self.context.session.rules)
        self.rows = {lesson: _row(lesson, won) for lesson, won in stars.items()}

    def start(self) -> None:
        self.context.stack.push(open_lesson(self.context, self.chosen, self.choose))

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        draw_idea(canvas, box, self.chosen)
