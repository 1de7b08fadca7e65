"""A Final that is finished below the mark, or can no longer reach it: its misses, and the ways on."""

from collections.abc import Callable

from game.context import Context
from game.practice import drill
from game.practice.final import PASS_PERCENT, pass_mark
from game.practice.questions import Answer, ask_hand
from game.records.decisions import Decision
from game.rules.view import Phase
from game.screens.practice import boards
from game.screens.practice.drill import DrillScreen
from game.screens.practice.layout import BUTTON_HEIGHT, EMBLEM, GAP, LINE_HEIGHT
from game.screens.practice.results import ResultsScreen
from game.screens.shared.dialog import DialogButton
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.geometry import REST, Box, split_down
from game.ui.scene import Scene
from game.ui.widgets import Tone, draw_line


class NotPassedScreen(ResultsScreen):
    celebrates = False

    def __init__(self, context: Context, sit: Callable[[Context], Scene]) -> None:
        self.context, self._sit = context, sit
        rules, practice = context.session.rules, context.session.practice
        self._record, self._result = practice.record_at(rules), practice.final_result(rules)
        misses = [self._as_answered(miss) for miss in practice.final_misses(rules)]
        super().__init__(context, "The Final", rules, misses, self._draw_verdict, self._choices())

    def _as_answered(self, miss: Decision) -> Answer:
        spot = miss.spot
        phase = Phase.INSURANCE if spot.insurance else Phase.PLAYER_TURN
        return Answer(ask_hand(spot.cards, spot.up, self.context.random, spot.rules, phase), miss.action)

    def _choices(self) -> list[DialogButton]:
        context, stack = self.context, self.context.stack
        learner, final, misses = self._record.learner, self._record.final, self._record.misses
        ways = [DialogButton("Start again", self._start_again)]
        if misses and drill.left_to_master(learner, misses, final.rules):
            ways.insert(
                0, DialogButton("Drill the misses", lambda: stack.replace(DrillScreen(context, misses)))
            )
        if final.under_way:
            ways.append(DialogButton("Finish anyway", lambda: stack.replace(self._sit(context))))
        else:
            ways.append(DialogButton("Done", stack.pop, (Command.BACK,)))
        return [ways[0]._replace(commands=GO_ON, tone=Tone.CHERRY), *ways[1:]]

    def _start_again(self) -> None:
        self.context.session.practice.give_up_final(self._rules)
        self.context.stack.replace(self._sit(self.context))

    def _draw_verdict(self, canvas: Canvas, box: Box) -> None:
        final, result = self._record.final, self._result
        if result and not final.under_way:
            right, asked, verdict = result.right, result.out_of, "Finished, not passed"
            needed = f"A pass needs {PASS_PERCENT}%, which is {pass_mark(asked)}."
        else:
            right, asked = final.first_time, len(final.cleared | final.missed)
            verdict = "A pass is out of reach"
            needed = (
                f"A pass needs {PASS_PERCENT}% of all {len(final.items)}, "
                f"which allows {final.misses_allowed} misses."
            )
        kept = " Your certificate stands." if self._record.passed else ""
        dial, title, board = split_down(box, REST, BUTTON_HEIGHT, 6 * LINE_HEIGHT, gap=GAP)
        # Rounded down, so that a near miss never reads as the mark.
        boards.draw_dial(
            canvas, dial.centre, EMBLEM + GAP, right / asked, f"{100 * right // asked}%", theme.GOLD
        )
        draw_line(canvas, verdict, title, theme.HEADLINE)
        words = f"{right} of {asked} hands were right at the first asking. {needed}{kept}"
        boards.draw_centred(canvas, words, boards.draw_board(canvas, board))
