"""What the Coach says in a run. While a scored decision is open, nothing here can pass for advice on it."""

from game.arcade.run import Mark
from game.coach.advice import advice_for
from game.coach.spot import spot_of
from game.coach.strategy import chart_move
from game.rules.view import Phase
from game.scenes.shared.coaching import PLAY_GOES_ON, on_a_blackjack
from game.scenes.shared.run_play import RunPlay
from game.ui.art.coach import Mood
from game.ui.table.coach_verdicts import verdict_speech, what_you_did
from game.ui.table.playback import Moment
from game.ui.table.rail import MOVE_NAMES
from game.ui.table.speech_bubble import Speech, Topic

_PAUSED = Speech("Take your time", "The run is saved, and will wait for you.")
_TEACHING = "We play this one together"
_YOUR_MOVE = Speech("Your move")
_ON_YOUR_OWN = Speech("It’s up to you now", "A right move scores, win or lose.")
_PLAY_IT_OUT = Speech("That was your last life", "Play the hand out. It scores nothing.", Mood.SHRUGGING)
_LOOKED_UP = Speech(
    "This hand scores nothing", "You opened the Chart, Practice or Help while it waited. A miss still counts."
)
_NO_TOTALS = Speech("Your move", "There are no totals, so add up the cards.")
_LOST = ("The cards said no, but the points are yours.", "Right plays lose too.", "I would play it the same.")


def speech_in(play: RunPlay, moment: Moment) -> Speech | None:
    run = play.run
    if play.paused:
        return _LOOKED_UP if run.looked_up and run.view.phase is not Phase.BETTING else _PAUSED
    if not run.rounds:
        return Speech(run.course.title, run.course.about, Mood.PLEASED)
    # While the felt is swept, the result on it is the last round's.
    settled = moment.result is not None and moment.result == run.view
    if run.lesson:
        return _teaching(play, settled)
    marks = play.marks
    misses = [mark for mark in marks if not mark.right]
    if misses and (settled or marks[-1] is misses[-1]):
        said = _correction(play, misses[-1], settled)
        if said and settled and len(misses) > 1:
            return said._replace(cost=f"{len(misses)} misses in this round. The results list them all.")
        return said
    if run.looked_up and run.scored:
        return _LOOKED_UP
    if marks:
        return _praise(play, marks[-1], settled) if run.scored or settled else _PLAY_IT_OUT
    if settled and (said := on_a_blackjack(run.view)):
        return said._replace(text="Luck scores no points, for you or against you.")
    return _opening(play)


def _opening(play: RunPlay) -> Speech:
    run = play.run
    if run.hides_totals and run.marks:
        return _NO_TOTALS
    return _YOUR_MOVE if run.marks else _ON_YOUR_OWN


def _teaching(play: RunPlay, settled: bool) -> Speech:
    run = play.run
    if not play.deciding:
        return Speech("Worth remembering" if settled else _TEACHING, run.lesson)
    spot = spot_of(run.view)
    opening = run.view.phase is not Phase.INSURANCE and len(run.view.hands) == 1 and len(spot.cards) == 2
    text = run.lesson if opening else advice_for(spot).gist if play.context.session.explained(spot) else ""
    return Speech(advice_for(spot).title, text, Mood.POINTING, Topic(spot, run.view.hand.bet))


def _praise(play: RunPlay, mark: Mark, settled: bool) -> Speech:
    close = mark.move.action is not chart_move(mark.spot)
    if close:
        return Speech("A close call, and no miss", "These very cards favoured your move.", Mood.PLEASED)
    hidden = play.run.hides_totals and not settled
    title = "Right" if hidden else f"Right: you {what_you_did(mark.spot, mark.move.action)}"
    if settled and play.run.view.net < 0:
        return Speech(title, _LOST)
    return Speech(title, "Now for your next move." if play.deciding else "", Mood.PLEASED)


def _correction(play: RunPlay, mark: Mark, settled: bool) -> Speech | None:
    session, spot, action = play.context.session, mark.spot, mark.move.action
    better = MOVE_NAMES[chart_move(spot)]
    if play.run.hides_totals and not settled:
        text = f"The move was {better}. I will say why when the totals show."
        return Speech("Out of time" if mark.move.late else "A miss", text, Mood.WINCING)
    grade = session.gradebook.grade(spot, action)
    if grade is None or not session.explained(spot):
        return None
    topic = Topic(spot, mark.view.hand.bet, made=action)
    if mark.move.late:
        advice = advice_for(spot)
        said = Speech(f"Out of time, so I {what_you_did(spot, action)}", advice.gist, Mood.WINCING, topic)
    else:
        said = verdict_speech(topic, grade)
    if settled:
        return said
    if not mark.move.late and (action in PLAY_GOES_ON or len(mark.view.hands) > 1):
        said = said._replace(title=f"You {what_you_did(spot, action)}")  # or it would read as advice
    return said._replace(topic=None)
