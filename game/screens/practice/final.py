"""One sitting of the Final."""

from functools import partial

import pygame

from game.context import Context
from game.formatting import counted
from game.practice.final import MODE, SITTING, Final
from game.practice.questions import Answer
from game.screens.practice import boards, layout
from game.screens.practice.boards import draw_line
from game.screens.practice.certificate_screen import CertificateScreen
from game.screens.practice.coached_quiz import CoachedQuiz
from game.screens.practice.final_map import draw_final_map
from game.screens.practice.layout import BUTTON_HEIGHT, EMBLEM, GAP, LINE_HEIGHT, PAD, REST, split_down
from game.screens.practice.quiz import Stage
from game.screens.shared import dialog
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.keys import GO_KEYS
from game.ui.scene import Scene
from game.ui.table.speech_bubble import Speech
from game.ui.widgets import Tone

_MARKS_ACROSS = 9


def open_final(context: Context) -> Scene:
    """Once it is passed, its certificate comes first."""
    rules, practice = context.session.table.rules, context.session.practice
    passed = practice.final_passed(rules)
    return CertificateScreen(context, rules, passed, FinalScreen) if passed else FinalScreen(context)


class FinalScreen(CoachedQuiz):
    title, mode = "The Final", MODE
    why_no_help = "Help is closed during the Final."
    gives_hints = False
    prompt = Speech("Your move", "Every answer is saved. Leave when you like, and carry on later.")

    def __init__(self, context: Context) -> None:
        rules, real_table = context.session.table.rules, context.session.settings.real_table_practice
        saved = context.session.practice.final_at(rules)
        self.final = Final(rules) if saved.complete else saved
        super().__init__(context, self.final.next_question(context.random, real_table), real_table)
        self.greeting = (
            Speech("Welcome back", f"{counted(self.final.left, 'square')} to go, and still no hints.")
            if self.final.hands
            else Speech("Every square, once", "No hints. A miss comes back until you get it right.")
        )

    def save(self, answer: Answer, seconds: float | None) -> None:
        self.final = self.context.session.practice.answer_in_final(self.final, answer, seconds)

    def go_on(self) -> None:
        context, stack = self.context, self.context.stack
        if self.final.complete:
            self._award()
        elif len(self.answers) < SITTING:
            self.deal(self.final.next_question(context.random, self.real_table))
        else:
            self.review(
                dialog.DialogButton(
                    "Next sitting", lambda: stack.replace(FinalScreen(context)), GO_KEYS, Tone.CHERRY
                ),
                dialog.DialogButton("Stop for now", stack.pop, (pygame.K_ESCAPE,)),
            )

    def _award(self) -> None:
        self.context.sound.play("finish")
        self.context.stack.replace(open_final(self.context))

    def leave(self) -> None:
        if self.final.complete:
            self._award()
        else:
            super().leave()

    def draw_boards(self, canvas: Canvas) -> None:
        upper, lower = layout.side_boxes(canvas.box, upper_share=0.46)
        if self.missed:
            self.draw_rule(canvas, upper)
        else:
            canvas.layer(
                "sitting", (len(self.answers), self.stage), partial(self._draw_sitting, canvas, upper)
            )
        draw_final_map(canvas, boards.draw_board(canvas, lower, "The whole chart"), self.final)

    def _draw_sitting(self, canvas: Canvas, box: Box) -> None:
        done = len(self.answers)
        hands = min(SITTING, done + self.final.left)
        heading = f"Hand {done + (self.stage is not Stage.ANSWERED)} of {hands}"
        marks = [*(answer.right for answer in self.answers), *[None] * (hands - done)]
        starts = range(0, hands, _MARKS_ACROSS)
        inner = boards.draw_board(canvas, box, heading)
        step = min(inner.w / _MARKS_ACROSS, inner.h / len(starts))
        for start, row in zip(
            starts, layout.middle(inner, step * len(starts)).rows(len(starts)), strict=True
        ):
            boards.draw_marks(canvas, row, marks[start : start + _MARKS_ACROSS])

    def draw_result(self, canvas: Canvas, box: Box) -> None:
        dial, verdict, note, board = split_down(box, REST, BUTTON_HEIGHT, LINE_HEIGHT + GAP, box.h * 0.44)
        share = len(self.final.cleared) / len(self.final.squares)
        boards.draw_dial(canvas, dial.centre, EMBLEM, share, f"{int(100 * share)}%", theme.GOLD)
        draw_line(canvas, f"{counted(self.final.left, 'square')} to go", verdict, theme.HEADLINE)
        right = sum(answer.right for answer in self.answers)
        words = f"{right} of {len(self.answers)} right in this sitting"
        draw_line(canvas, words, note.moved(0, -PAD / 2), theme.BODY, theme.SOFT)
        draw_final_map(canvas, boards.draw_board(canvas, board), self.final)
