"""What the Coach says in a run. While a scored decision is open, nothing here can pass for advice on it.

Words about an earlier hand name it and are in the past tense. Its reasons wait for the round's end.
"""

from game.arcade import remarks
from game.arcade.run import Mark, Run
from game.coach.advice import advice_for
from game.coach.corrections import correction_for
from game.coach.sentences import sentence_for
from game.coach.spot import spot_of
from game.coach.strategy import chart_move
from game.rules.view import Phase
from game.scenes.shared.coaching import RIGHT_PLAYS_LOSE, on_a_blackjack
from game.scenes.shared.run_play import RunPlay
from game.ui.art.coach import Mood
from game.ui.table.coach_verdicts import verdict_speech, what_you_did
from game.ui.table.playback import Moment
from game.ui.table.rail import MOVE_NAMES
from game.ui.table.speech_bubble import THINKING, Speech, Topic

_PAUSED = Speech("Take your time", "The run is saved, and will wait for you.")
_TOGETHER = Speech("We play this one together")
_NO_LESSONS = "You have won a cherry here, so we skip the teaching hands."
_LAST_LIFE = Speech(
    "That was your last life", "The game is over. I will see this hand out.", Mood.HIDING_EYES
)
_LOOKED_UP = Speech(
    "This hand scores nothing", "You opened the Chart, Practice or Help while it waited. A miss still counts."
)
_CLOSE_CALL = Speech("A close call, and no miss", "The cards you held favoured your move.", Mood.PLEASED)
_LOST = ("The cards said no, but the points are yours.", "Right plays lose too.", "I would play it the same.")


def speech_in(play: RunPlay, moment: Moment) -> Speech:
    run = play.run
    if play.paused:
        return _LOOKED_UP if run.looked_up and run.view.phase is not Phase.BETTING else _PAUSED
    if not run.rounds:
        return Speech(run.course.title, _NO_LESSONS if run.skipped else run.course.about, Mood.PLEASED)
    # While the felt is swept, the result on it is the last round's.
    settled = moment.result is not None and moment.result == run.view
    if run.lesson:
        return _teaching(play, settled)
    marks = play.marks
    misses = [mark for mark in marks if not mark.right]
    if misses and settled:
        return _correction(play, misses)
    if run.lost:
        return _LAST_LIFE
    if misses and marks[-1] is misses[-1]:
        return _miss(play, misses[-1])
    if run.looked_up:
        return _LOOKED_UP
    if marks:
        return _praise(run, marks[-1], settled)
    if settled and (said := on_a_blackjack(run.view)):
        return said._replace(text="Luck scores no points, for you or against you.")
    return Speech(*remarks.at_the_deal(run))


def _did(mark: Mark) -> str:
    return what_you_did(mark.spot, mark.move.action)


def _better(mark: Mark) -> str:
    return MOVE_NAMES[chart_move(mark.spot)]


def _still_on_the_felt(run: Run, mark: Mark) -> bool:
    """The player holds the very cards of this decision, and no others."""
    return len(run.view.hands) == 1 and run.view.hands[0].cards == mark.view.hand.cards


# Teaching hands


def _teaching(play: RunPlay, settled: bool) -> Speech:
    run = play.run
    tries = run.rounds[-1].tries
    if play.deciding:
        return _advice(play, tries[-1] if tries and not tries[-1].right else None)
    if not tries:
        return Speech("Worth remembering", run.lesson) if settled else _TOGETHER
    last, slips = tries[-1], [mark for mark in tries if not mark.right]
    if slips and (settled or (last is slips[-1] and _is_all_there_is(run, last))):
        return _kindly(play, slips[0] if settled else last, settled and run.view.net > 0)
    if not last.right:
        return Speech(f"You {_did(last)}", f"{_better(last)} was the better move.", Mood.SHRUGGING)
    if last.move.action is not chart_move(last.spot):
        return _CLOSE_CALL
    if _is_all_there_is(run, last) and len(last.view.hand.cards) == 2:
        return Speech("Worth remembering", run.lesson, Mood.PLEASED)
    if settled and run.view.net < 0:
        return Speech(f"Right: you {_did(last)}", RIGHT_PLAYS_LOSE)
    return Speech(f"Right: you {_did(last)}", "Just as the chart has it.", Mood.PLEASED)


def _is_all_there_is(run: Run, mark: Mark) -> bool:
    """No card and no decision has followed it."""
    return run.view.phase is Phase.BETTING and _still_on_the_felt(run, mark)


def _advice(play: RunPlay, slip: Mark | None) -> Speech:
    run = play.run
    spot = spot_of(run.view)
    opening = run.view.phase is not Phase.INSURANCE and len(run.view.hands) == 1 and len(spot.cards) == 2
    text = run.lesson if opening else advice_for(spot).gist if play.context.session.explained(spot) else ""
    last = f"Last move: you {_did(slip)}. {_better(slip)} was better." if slip else ""
    return Speech(advice_for(spot).title, text, Mood.POINTING, Topic(spot, run.view.hand.bet), last)


def _kindly(play: RunPlay, slip: Mark, won: bool) -> Speech:
    spot, action = slip.spot, slip.move.action
    title = advice_for(spot).title
    why = correction_for(spot, action, figures=False) if play.context.session.explained(spot) else ""
    return Speech(
        f"Next time, {title[0].lower()}{title[1:]}",
        why or "",
        Mood.SHRUGGING,
        Topic(spot, slip.view.hand.bet, made=action),
        "You won anyway, and this is only practice." if won else "No harm done: this is only practice.",
    )


# Scored hands


def _praise(run: Run, mark: Mark, settled: bool) -> Speech:
    if mark.move.action is not chart_move(mark.spot):
        return _CLOSE_CALL
    noticed = remarks.noticed(run)
    title = "Right" if run.hides_totals and not settled else f"{remarks.yes(run)}: you {_did(mark)}"
    if settled and run.view.net < 0:
        return Speech(title, noticed or _LOST)  # a grin at a loss would look like mockery
    return Speech(title, noticed or remarks.well_done(run), Mood.PLEASED)


def _miss(play: RunPlay, mark: Mark) -> Speech:
    """While the round goes on."""
    run, late = play.run, mark.move.late
    if run.hides_totals:
        text = f"The move was {_better(mark)}. I will say why when the totals show."
        return Speech("Out of time" if late else "A miss", text, Mood.WINCING)
    if _is_all_there_is(run, mark):
        return _correction(play, [mark])
    if late:
        return Speech(f"Out of time, so I {_did(mark)}", "That counted as a miss.", Mood.WINCING)
    text = f"{_better(mark)} was the move then. I will say why when the round is over."
    return Speech(f"You {_did(mark)}", text, Mood.WINCING)


def _rule(mark: Mark) -> str:
    """A rule may name only the move that it rules out here."""
    sentence = sentence_for(mark.spot)
    named = sentence.move is mark.move.action
    return sentence.text if named else f"{sentence.text} Here, that means {_better(mark)}."


def _correction(play: RunPlay, misses: list[Mark]) -> Speech:
    session, mark = play.context.session, misses[-1]
    spot, action = mark.spot, mark.move.action
    grade = session.gradebook.grade(spot, action)
    if grade is None or not session.explained(spot):
        return THINKING
    topic = Topic(spot, mark.view.hand.bet, made=action)
    if mark.move.late:
        # The reason speaks of "you" and "the next card", but the rule holds whatever was drawn since.
        text = advice_for(spot).gist if _still_on_the_felt(play.run, mark) else _rule(mark)
        said = Speech(f"Out of time, so I {_did(mark)}", text, Mood.WINCING, topic)
    else:
        said = verdict_speech(topic, grade)
    if play.run.lost:
        return said._replace(cost=f"{_LAST_LIFE.title}.")
    if len(misses) > 1:
        return said._replace(cost=f"{len(misses)} misses in this round. The results list them all.")
    return said
