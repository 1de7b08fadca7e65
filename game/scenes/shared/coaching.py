"""What the Coach has to say at the table. With the switch off, none of this is asked for."""

from game.coach.chart import chart_move
from game.coach.grading import Verdict
from game.formatting import write_average
from game.records.live_table import Feedback
from game.records.settings import CoachStyle
from game.session import Session
from game.ui.art.coach import Mood
from game.ui.table.coach_verdicts import verdict_speech
from game.ui.table.playback import Moment
from game.ui.table.rail import MOVE_NAMES, Speech

LONG_RUN = 40  # decisions that followed the ring, before Test me is suggested

SUGGESTION = Speech(
    "Ready to play without the ring?",
    "You have followed it for a long run. Choose Test me, just above, and I will speak only after you act.",
    Mood.PLEASED,
)
DEALING = Speech("Let’s see the cards", "")
YOUR_MOVE = Speech("Your move", "Play it your way, and I will tell you how you did.")
_STILL_RIGHT = "The round went against you, but that was still the best play."
_WAITING = {
    CoachStyle.RING: Speech(
        "I’ll show you the play", "On every hand, my ring marks the basic-strategy move, and I tell you why."
    ),
    CoachStyle.TEST_ME: Speech(
        "Let’s see what you know", "I keep quiet until you act. If you are stuck, ask for a hint."
    ),
}


def ring_is_on(session: Session) -> bool:
    """In Test me, the ring comes out only for a decision that has had help."""
    settings = session.settings
    return settings.coach and (settings.coach_style is CoachStyle.RING or session.table.helped)


def between_decisions(session: Session, moment: Moment) -> Speech:
    """Feedback on the last decision, going only by what the player can see."""
    view, result = moment.before, moment.result
    if session.table.feedback is None:
        if result is not None and (result.dealer_blackjack or result.hands[0].blackjack):
            return Speech(
                "Nothing to decide", "A blackjack settles the round before there is a move to make."
            )
        return _WAITING[session.settings.coach_style]
    spot, grade = session.table.feedback.spot, session.table.feedback.grade
    if grade is None:
        return Speech("Let me see…", "")
    speech = verdict_speech(spot, grade.verdict)
    lost = result.net < 0 if result else any(hand.bust for hand in view.hands)
    if not lost or grade.verdict is Verdict.MISTAKE:
        return speech
    # A grin at a loss would look like mockery.
    consoling = result is not None and grade.verdict is Verdict.RIGHT and not spot.insurance
    return Speech(speech.title, _STILL_RIGHT if consoling else speech.text, Mood.CALM)


def cost_words(feedback: Feedback | None) -> str:
    """What the last decision cost, if it was a mistake. It stays while the ring moves on to the next."""
    if feedback is None or feedback.grade is None or feedback.grade.verdict is not Verdict.MISTAKE:
        return ""
    better = "Declining" if feedback.spot.insurance else MOVE_NAMES[chart_move(feedback.spot)]
    return f"{better} was {write_average(feedback.grade.cost * float(feedback.bet))} chips better"
