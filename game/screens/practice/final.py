"""The Final's screens: a sitting, its results, and what follows one that is passed or can no longer be."""

from functools import partial

from game.context import Context
from game.formatting import counted
from game.practice import drill
from game.practice.final import PASS_PERCENT, SITTING, Result, Sitting, pass_mark
from game.practice.next_step import TableProgress
from game.practice.questions import Answer, ask_hand
from game.records.decisions import Decision
from game.rules.view import Phase
from game.screens.practice import boards, layout
from game.screens.practice.certificate_screen import CertificateScreen
from game.screens.practice.drill import open_drill
from game.screens.practice.final_map import draw_final_map
from game.screens.practice.flash_cards import Boards, FlashCards, Stage
from game.screens.practice.layout import BUTTON_HEIGHT, EMBLEM, GAP, LINE_HEIGHT, PAD
from game.screens.practice.results import ResultsScreen, again_or_done, results_of
from game.screens.shared.miss_list import MissList
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.dialog import DialogButton
from game.ui.geometry import REST, Box, split_down
from game.ui.scene import Scene
from game.ui.widgets import Tone, draw_line

RULE_SHARE = 0.4  # of the boards' height, which leaves the rest to the map


def open_final(context: Context) -> Scene:
    """The Final's first screen: a certificate, or else a result that fell short, or else its hands."""
    rules, practice = context.session.rules, context.session.practice
    if passed := practice.final_passed(rules):
        return CertificateScreen(context, rules, passed, resume_final)
    if practice.final_result(rules) and not practice.final_at(rules).under_way:
        return _not_passed(context)
    return resume_final(context)


def resume_final(context: Context) -> Scene:
    """The Final's hands, unless the player must first learn that a pass is out of reach."""
    out_of_reach = context.session.practice.final_at(context.session.rules).out_of_reach
    return _not_passed(context) if out_of_reach else sit_final(context)


def sit_final(context: Context) -> FlashCards[Sitting]:
    session = context.session
    final, real_table = session.practice.final_at(session.rules), session.settings.real_table_practice
    plan = Sitting(rules=final.rules, real_table=real_table, final=final, could_pass=not final.out_of_reach)
    return FlashCards(context, plan, FinalBoards(context))


class FinalBoards(Boards[Sitting]):
    def draw(self, canvas: Canvas, cards: FlashCards[Sitting]) -> None:
        upper, lower = layout.side_boxes(canvas.box, RULE_SHARE)
        final, done = cards.plan.final, len(cards.answers)
        if cards.missed:
            boards.draw_rule(canvas, upper, cards.question, cards.answers[-1].action)
        else:
            hands = min(SITTING, done + final.left)
            inner = boards.draw_board(
                canvas, upper, f"Hand {done + (cards.stage is not Stage.ANSWERED)} of {hands}"
            )
            boards.draw_rows_of_marks(canvas, inner, cards.plan.tally.marks, hands, across=9)
        draw_final_map(canvas, boards.draw_board(canvas, lower, "The whole chart"), final)

    def results(self, plan: Sitting) -> Scene:
        context = self.context
        if not plan.decided:
            more, stop = again_or_done(context, "Next sitting", partial(sit_final, context))
            return results_of(
                context, plan, partial(_draw_sitting, plan), [more, stop._replace(label="Stop for now")]
            )
        if plan.final.out_of_reach:
            return _not_passed(context)
        context.sound.play("finish")
        return open_final(context)


def _draw_sitting(plan: Sitting, canvas: Canvas, box: Box) -> None:
    dial, verdict, note, board = split_down(box, REST, BUTTON_HEIGHT, LINE_HEIGHT + GAP, box.h * 0.5)
    final, tally = plan.final, plan.tally
    share = len(final.cleared) / len(final.items)
    boards.draw_dial(canvas, dial.centre, EMBLEM - GAP, share, f"{int(100 * share)}%", theme.GOLD)
    draw_line(canvas, f"{counted(final.left, 'hand')} to go", verdict, theme.HEADLINE)
    words = f"{tally.right} of {tally.played} right in this sitting"
    draw_line(canvas, words, note.moved(0, -PAD / 2), theme.BODY, theme.SOFT)
    draw_final_map(canvas, boards.draw_board(canvas, board), final)


def _not_passed(context: Context) -> Scene:
    rules, practice = context.session.rules, context.session.practice
    record = practice.record_at(rules)
    misses = MissList(context, [_as_answered(context, miss) for miss in practice.final_misses(rules)], rules)
    verdict = partial(_draw_verdict, record, practice.final_result(rules))
    return ResultsScreen(context, "The Final", rules, misses, verdict, _ways_on(context, record))


def _as_answered(context: Context, miss: Decision) -> Answer:
    spot = miss.spot
    phase = Phase.INSURANCE if spot.insurance else Phase.PLAYER_TURN
    return Answer(ask_hand(spot.cards, spot.up, context.random, spot.rules, phase), miss.action)


def _ways_on(context: Context, record: TableProgress) -> list[DialogButton]:
    stack, final, misses = context.stack, record.final, record.misses

    def start_again() -> None:
        context.session.practice.give_up_final(final.rules)
        stack.replace(sit_final(context))

    ways = [DialogButton("Start again", start_again)]
    if misses and drill.left_to_master(record.learner, misses, final.rules):
        ways.insert(0, DialogButton("Drill the misses", lambda: stack.replace(open_drill(context, misses))))
    if final.under_way:
        ways.append(DialogButton("Finish anyway", lambda: stack.replace(sit_final(context))))
    else:
        ways.append(DialogButton("Done", stack.pop, (Command.BACK,)))
    return [ways[0]._replace(commands=GO_ON, tone=Tone.CHERRY), *ways[1:]]


def _draw_verdict(record: TableProgress, result: Result | None, canvas: Canvas, box: Box) -> None:
    final = record.final
    if result and not final.under_way:
        right, asked, verdict = result.right, result.out_of, "Finished, not passed"
        needed = f"A pass needs {PASS_PERCENT}%, which is {pass_mark(asked)}."
    else:
        right, asked = final.first_time, len(final.cleared | final.missed)
        verdict = "A pass is out of reach"
        needed = (
            f"A pass needs {PASS_PERCENT}% of all {len(final.items)}, which allows {final.misses_allowed} "
            "misses."
        )
    kept = " Your certificate stands." if record.passed else ""
    dial, title, board = split_down(box, REST, BUTTON_HEIGHT, 6 * LINE_HEIGHT, gap=GAP)
    # Rounded down, so that a near miss never reads as the mark.
    boards.draw_dial(canvas, dial.centre, EMBLEM + GAP, right / asked, f"{100 * right // asked}%", theme.GOLD)
    draw_line(canvas, verdict, title, theme.HEADLINE)
    words = f"{right} of {asked} hands were right at the first asking. {needed}{kept}"
    boards.draw_centred(canvas, words, boards.draw_board(canvas, board))
