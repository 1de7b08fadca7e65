"""Drill's boards, its filters and its results."""

from dataclasses import replace
from functools import partial

from game.coach.chart import Kind
from game.context import Context
from game.formatting import counted
from game.practice import drill
from game.practice.chart_regions import what_is_different
from game.practice.drill import Focus, Reviews
from game.practice.drill_plan import Drill
from game.practice.plan import Tally
from game.screens.practice import boards, layout
from game.screens.practice.flash_cards import Boards, FlashCards
from game.screens.practice.layout import BUTTON_HEIGHT, CORNER, EMBLEM, GAP, ROW_HEIGHT
from game.screens.practice.mastery_bars import draw_mastery_bars
from game.screens.practice.results import again_or_done, results_of
from game.screens.shared.small_chart import draw_small_chart, rows_around
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.dialog import DialogButton
from game.ui.geometry import REST, Box, split_down
from game.ui.scene import Control, Scene
from game.ui.widgets import Tone, choice, draw_line

_MARKS = 10


def open_drill(context: Context, focus: Focus = None) -> FlashCards[Drill]:
    session = context.session
    plan = Drill(rules=session.rules, real_table=session.settings.real_table_practice, focus=focus)
    return FlashCards(context, plan, DrillBoards(context, plan))


def _figures(tally: Tally) -> dict[str, int]:
    hinted = tally.played - len(tally.marks)
    return {"played": tally.played, "right": tally.unaided} | ({"with a hint": hinted} if hinted else {})


class DrillBoards(Boards[Drill]):
    def __init__(self, context: Context, plan: Drill) -> None:
        super().__init__(context)
        self._count(plan)

    def _count(self, plan: Drill) -> None:
        learner, now = self.context.session.practice.learner, self.context.session.clock()
        self._left, self._due = plan.left(learner, now), drill.due(learner, now, plan.rules)

    def follow(self, before: Drill, after: Drill) -> None:
        super().follow(before, after)
        self._count(after)

    def controls(self, window: Box, cards: FlashCards[Drill]) -> list[Control]:
        different = what_is_different(cards.plan.rules)
        kinds: dict[str, Focus] = {"All": None, "Hard": Kind.HARD, "Soft": Kind.SOFT, "Pairs": Kind.PAIR}
        filters = kinds | {"Different here": different, "Reviews": Reviews.DUE}
        box, pick = layout.drill_bar_boxes(window)[0], partial(self._filter, cards)
        *_, differences, reviews = options = choice(
            "filter", box, filters, cards.plan.focus, pick, fitted=True, about="Hands to drill"
        )
        differences.why_not = None if different.cells else "No play here differs from the Cherry Room’s"
        reviews.why_not = None if self._due else "Nothing is due for review"
        differences.reason_below = reviews.reason_below = True
        return options

    def _filter(self, cards: FlashCards[Drill], focus: Focus) -> None:
        if focus != cards.plan.focus:
            cards.plan = replace(cards.plan, focus=focus)
            self._count(cards.plan)
            cards.go_on()

    def draw(self, canvas: Canvas, cards: FlashCards[Drill]) -> None:
        upper, lower = layout.side_boxes(canvas.box)
        teaching, cell = cards.ringed and not cards.totals_hidden, cards.question.cell
        if teaching:
            boards.draw_rule(
                canvas, upper, cards.question, cards.answers[-1].action if cards.missed else None
            )
        else:
            self._draw_streak(canvas, upper, cards.plan)
        if teaching and cell.kind is not Kind.INSURANCE:
            inner = boards.draw_board(canvas, lower, "On the chart")
            draw_small_chart(canvas, inner.inset(-GAP / 2), rows_around(cell), cards.plan.rules, cell)
        else:
            self._draw_mastery(canvas, lower, cards.plan)

    def _draw_mastery(self, canvas: Canvas, box: Box, plan: Drill) -> None:
        inner = boards.draw_board(canvas, box, "Mastered")
        draw_mastery_bars(canvas, inner, self.context.session.practice.learner, plan.rules)

    def _draw_streak(self, canvas: Canvas, box: Box, plan: Drill) -> None:
        left, tally = "Left to review" if plan.focus is Reviews.DUE else "Left to master", plan.tally
        heading, number = ("In a row", tally.run) if self._left is None else (left, self._left)
        inner, marks = boards.draw_board(canvas, box, heading), tally.marks[-_MARKS:]
        figure, recent, total = split_down(inner, REST, ROW_HEIGHT, inner.h / 4)
        draw_line(canvas, str(number), figure, theme.HUGE_FIGURE)
        boards.draw_marks(canvas, recent, [*marks, *[None] * (_MARKS - len(marks))])
        words = " · ".join(f"{count} {name}" for name, count in _figures(tally).items())
        draw_line(canvas, words if tally.played else "No hands yet", total, theme.BODY, theme.SOFT)

    def results(self, plan: Drill) -> Scene:
        context, draw = self.context, partial(self._draw_result, plan)
        self._count(plan)
        if self._left != 0:
            again = partial(open_drill, context, plan.focus)
            return results_of(context, plan, draw, again_or_done(context, "Drill again", again))
        title = "Today’s reviews are done" if plan.focus is Reviews.DUE else "The Final’s misses are mastered"
        done = DialogButton("Done", context.stack.pop, (*GO_ON, Command.BACK), Tone.CHERRY)
        return results_of(context, plan, draw, [done], title)

    def _draw_result(self, plan: Drill, canvas: Canvas, box: Box) -> None:
        tally, marks = plan.tally, plan.tally.marks
        dial, note, figures, mastery = split_down(box, REST, GAP, BUTTON_HEIGHT, REST, gap=CORNER)
        share = tally.unaided / len(marks) if marks else 0
        boards.draw_dial(
            canvas, dial.centre, EMBLEM + GAP, share, f"{share:.0%}" if marks else "–", theme.GAIN
        )
        if len(marks) < tally.played:
            draw_line(
                canvas, f"of {counted(len(marks), 'hand')} without a hint", note, theme.SMALL, theme.SOFT
            )
        boards.draw_tally(canvas, figures, _figures(tally) | {"best run": tally.best_run})
        self._draw_mastery(canvas, mastery, plan)
