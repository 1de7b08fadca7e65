"""The boards and the results of the counting course's flash cards."""

from collections.abc import Callable
from functools import partial

from game.coach.indices import IndexPlay
from game.context import Context
from game.practice.counting.questions import NumberQuestion
from game.practice.counting.steps import (
    DECK_SECONDS,
    DECKS_RUNNING,
    PASS_MARK,
    QUESTIONS,
    CountingPlan,
    Step,
    plan_for,
)
from game.screens.practice import art, boards, layout, rush_boards
from game.screens.practice.flash_cards import Boards, FlashCards, Stage
from game.screens.practice.layout import BUTTON_HEIGHT, EMBLEM, GAP, LINE_HEIGHT, PAD, ROW_HEIGHT
from game.screens.practice.results import again_or_done, results_of
from game.screens.shared.index_pictures import draw_crossing
from game.screens.shared.tagged_cards import draw_ramp, draw_tags
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.dialog import DialogButton
from game.ui.geometry import REST, Box, middle, split_down
from game.ui.scene import Scene
from game.ui.widgets import Tone, draw_line

Choose = Callable[[Step], None]


def open_step(context: Context, step: Step, plays: tuple[IndexPlay, ...], choose_next: Choose) -> Scene:
    plan = plan_for(step, context.session.rules, plays, context.random)
    kind = DeckBoards if step is Step.DECK else CountingBoards
    return FlashCards(context, plan, kind(context, choose_next))


def draw_verdict(canvas: Canvas, box: Box, step: Step, score: int, out_of: int, words: str) -> None:
    passed = score >= step.mark
    prize, verdict, board = split_down(box, REST, BUTTON_HEIGHT, 7 * LINE_HEIGHT, gap=GAP)
    centre = prize.moved(0, -PAD if passed else 0).centre
    art.draw_rosette(canvas, centre, EMBLEM, str(score), f"of {out_of}", art.GOLD if passed else art.IRON)
    draw_line(canvas, "Passed" if passed else "Not yet", verdict, theme.HEADLINE)
    boards.draw_centred(canvas, words, boards.draw_board(canvas, board))


class CountingBoards(Boards[CountingPlan]):
    out_of = QUESTIONS

    def __init__(self, context: Context, choose_next: Choose) -> None:
        super().__init__(context)
        self._choose_next = choose_next

    def draw(self, canvas: Canvas, cards: FlashCards[CountingPlan]) -> None:
        upper, lower = layout.side_boxes(canvas.box, upper_share=0.42)
        done = len(cards.answers)
        inner = boards.draw_board(
            canvas, upper, f"{done + (cards.stage is not Stage.ANSWERED)} of {QUESTIONS}"
        )
        marks, note = split_down(inner, REST, LINE_HEIGHT)
        right = [answer.right and not answer.helped for answer in cards.answers]
        boards.draw_rows_of_marks(canvas, marks, right, QUESTIONS, across=10)
        in_reach = right.count(False) <= QUESTIONS - PASS_MARK
        draw_line(
            canvas,
            f"A pass is {PASS_MARK}" if in_reach else "No pass this time. Go on for practice.",
            note,
            theme.BODY,
            theme.SOFT,
        )
        if cards.ringed:
            _draw_rule(canvas, lower, cards)
            return
        title, words = middle(boards.draw_board(canvas, lower), 2 * ROW_HEIGHT).rows(2)
        draw_line(canvas, "From memory", title, theme.HEADLINE)
        draw_line(canvas, "A hint shows the answer, and counts as a miss.", words, theme.BODY, theme.SOFT)

    def _words(self, plan: CountingPlan) -> str:
        return (
            f"A pass is {PASS_MARK} of {QUESTIONS}, and a hint counts as a miss. Be right first. "
            "Speed comes later."
        )

    def results(self, plan: CountingPlan) -> Scene:
        context, step, score = self.context, plan.step, plan.result or 0
        ways_on = again_or_done(
            context, "Try again", partial(open_step, context, step, plan.plays, self._choose_next)
        )
        if score >= step.mark:
            self._choose_next(list(Step)[step.number])
            again = ways_on[0]._replace(commands=(Command.REPLAY,), tone=Tone.PLAIN)
            ways_on = [DialogButton("Next step", context.stack.pop, GO_ON, Tone.CHERRY), again]
        verdict = partial(draw_verdict, step=step, score=score, out_of=self.out_of, words=self._words(plan))
        return results_of(context, plan, verdict, ways_on, fanfare=score >= step.mark)


def _draw_rule(canvas: Canvas, box: Box, cards: FlashCards[CountingPlan]) -> None:
    question, step = cards.question, cards.plan.step
    if step is Step.TAGS:
        draw_tags(canvas, boards.draw_board(canvas, box, "The tags"))
    elif step is Step.BETS:
        draw_ramp(canvas, boards.draw_board(canvas, box, "The ramp"))
    elif isinstance(question, NumberQuestion):
        boards.draw_centred(canvas, question.rule, boards.draw_board(canvas, box, "The rule"), theme.TITLE)
    elif question.by_count:
        draw_crossing(canvas, boards.draw_board(canvas, box, "Where they cross"), question.by_count.play)
    else:
        boards.draw_rule(canvas, box, question, None)


class DeckBoards(CountingBoards):
    out_of = DECKS_RUNNING

    def draw(self, canvas: Canvas, cards: FlashCards[CountingPlan]) -> None:
        upper, lower = layout.side_boxes(canvas.box)
        if self.context.session.settings.clocks:
            dial, seconds = layout.stopwatch_box(upper), int(cards.thought)
            colour = theme.GOLD if seconds < DECK_SECONDS else theme.CHERRY_BRIGHT
            rush_boards.draw_stopwatch(canvas, dial.centre, dial.w / 2, seconds, DECK_SECONDS, colour)
            if cards.face.timed:
                canvas.again(1 - cards.thought % 1)
        marks, words = split_down(boards.draw_board(canvas, lower, "In a row"), BUTTON_HEIGHT, REST, gap=GAP)
        boards.draw_rows_of_marks(canvas, marks, [True] * cards.plan.tally.run, DECKS_RUNNING, DECKS_RUNNING)
        boards.draw_centred(canvas, self._words(cards.plan), words, theme.BODY)

    def _words(self, plan: CountingPlan) -> str:
        times = [
            answer.seconds for answer in plan.answers if answer.seconds and (answer.right or answer.late)
        ]
        limit = f", each within {DECK_SECONDS} seconds" if self.context.session.settings.clocks else ""
        quickest = f" Your quickest right count took {min(times):.1f} seconds." if times else ""
        return f"A pass is {DECKS_RUNNING} decks in a row with no error{limit}.{quickest}"
