"""One sitting of the Final."""

from game.context import Context
from game.formatting import counted
from game.practice.final import MODE, PASS_PERCENT, SITTING, Final
from game.practice.questions import Answer
from game.screens.practice import boards, layout
from game.screens.practice.certificate_screen import CertificateScreen
from game.screens.practice.coached_quiz import CoachedQuiz
from game.screens.practice.final_map import draw_final_map
from game.screens.practice.layout import BUTTON_HEIGHT, EMBLEM, GAP, LINE_HEIGHT, PAD
from game.screens.practice.not_passed import NotPassedScreen
from game.screens.practice.quiz import Stage
from game.screens.shared import dialog
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.geometry import REST, Box, middle, split_down
from game.ui.scene import Scene
from game.ui.table.speech_bubble import Speech
from game.ui.widgets import Tone, draw_line

RULE_SHARE = 0.4  # of the boards' height, which leaves the rest to the map
_MARKS_ACROSS = 9


def open_final(context: Context) -> Scene:
    """The Final's first screen: a certificate, or else a result that fell short, or else its hands."""
    rules, practice = context.session.rules, context.session.practice
    if passed := practice.final_passed(rules):
        return CertificateScreen(context, rules, passed, resume_final)
    if practice.final_result(rules) and not practice.final_at(rules).under_way:
        return NotPassedScreen(context, FinalScreen)
    return resume_final(context)


def resume_final(context: Context) -> Scene:
    """The Final's hands, unless the player must first learn that a pass is out of reach."""
    out_of_reach = context.session.practice.final_at(context.session.rules).out_of_reach
    return NotPassedScreen(context, FinalScreen) if out_of_reach else FinalScreen(context)


def _greet(final: Final) -> Speech:
    if not final.hands:
        words = (
            f"That is {final.mark} of {len(final.items)} hands. No hints, and each miss must be put right."
        )
        return Speech(f"A pass is {PASS_PERCENT}% right first time", words)
    to_go = counted(final.left, "hand")
    if final.out_of_reach:
        return Speech("For practice now", f"{to_go} to go. This attempt can be finished, but not passed.")
    return Speech("Welcome back", f"{to_go} to go. A pass is {PASS_PERCENT}% right first time.")


class FinalScreen(CoachedQuiz):
    title, mode = "The Final", MODE
    why_no_help = "Help is closed during the Final."
    gives_hints = False
    prompt = Speech("Your move", "Every answer is saved. Leave when you like, and carry on later.")

    def __init__(self, context: Context) -> None:
        rules, real_table = context.session.rules, context.session.settings.real_table_practice
        self.final = context.session.practice.final_at(rules)
        self._could_pass = not self.final.out_of_reach  # when this sitting began
        super().__init__(context, self.final.next_question(context.random, real_table), real_table)
        self.greeting = _greet(self.final)

    def save(self, answer: Answer, seconds: float | None) -> None:
        self.final = self.context.session.practice.answer_in_final(self.final, answer, seconds)

    def go_on(self) -> None:
        context, stack = self.context, self.context.stack
        if self.final.complete or (self._could_pass and self.final.out_of_reach):
            self._give_verdict()
        elif len(self.answers) < SITTING:
            self.deal(self.final.next_question(context.random, self.real_table))
        else:
            self.review(
                dialog.DialogButton(
                    "Next sitting", lambda: stack.replace(FinalScreen(context)), GO_ON, Tone.CHERRY
                ),
                dialog.DialogButton("Stop for now", stack.pop, (Command.BACK,)),
            )

    def _give_verdict(self) -> None:
        if self.final.out_of_reach:
            self.context.stack.replace(NotPassedScreen(self.context, FinalScreen))
        else:
            self.context.sound.play("finish")
            self.context.stack.replace(open_final(self.context))

    def leave(self) -> None:
        if self.final.complete:
            self._give_verdict()
        else:
            super().leave()

    def draw_boards(self, canvas: Canvas) -> None:
        upper, lower = layout.side_boxes(canvas.box, RULE_SHARE)
        if self.missed:
            self.draw_rule(canvas, upper)
        else:
            self._draw_sitting(canvas, upper)
        draw_final_map(canvas, boards.draw_board(canvas, lower, "The whole chart"), self.final)

    def _draw_sitting(self, canvas: Canvas, box: Box) -> None:
        done = len(self.answers)
        hands = min(SITTING, done + self.final.left)
        heading = f"Hand {done + (self.stage is not Stage.ANSWERED)} of {hands}"
        marks = [*(answer.right for answer in self.answers), *[None] * (hands - done)]
        starts = range(0, hands, _MARKS_ACROSS)
        inner = boards.draw_board(canvas, box, heading)
        step = min(inner.w / _MARKS_ACROSS, inner.h / len(starts))
        for start, row in zip(starts, middle(inner, step * len(starts)).rows(len(starts)), strict=True):
            boards.draw_marks(canvas, row, marks[start : start + _MARKS_ACROSS])

    def draw_result(self, canvas: Canvas, box: Box) -> None:
        dial, verdict, note, board = split_down(box, REST, BUTTON_HEIGHT, LINE_HEIGHT + GAP, box.h * 0.5)
        share = len(self.final.cleared) / len(self.final.items)
        boards.draw_dial(canvas, dial.centre, EMBLEM - GAP, share, f"{int(100 * share)}%", theme.GOLD)
        draw_line(canvas, f"{counted(self.final.left, 'hand')} to go", verdict, theme.HEADLINE)
        right = sum(answer.right for answer in self.answers)
        words = f"{right} of {len(self.answers)} right in this sitting"
        draw_line(canvas, words, note.moved(0, -PAD / 2), theme.BODY, theme.SOFT)
        draw_final_map(canvas, boards.draw_board(canvas, board), self.final)
