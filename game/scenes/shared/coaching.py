"""What the Coach has to say at the table. With the switch off, none of this is asked for."""

from game.coach.grading import Verdict
from game.records.live_table import Feedback
from game.records.settings import CoachStyle
from game.rules.view import View
from game.session import Session
from game.ui.art.coach import Mood
from game.ui.table.coach_verdicts import cost_words, verdict_speech
from game.ui.table.playback import Moment
from game.ui.table.speech_bubble import Speech, Topic

LONG_RUN = 40  # decisions that followed the ring, before Test me is suggested

SUGGESTION = Speech(
    "Ready to play without the ring?",
    "Choose Test me, just below me, and I will speak only after you act.",
    Mood.PLEASED,
)
YOUR_MOVE = Speech(
    "Your move",
    (
        "Play it your way, and I’ll say how you did.",
        "What does the chart say?",
        "Check the dealer’s card first.",
        "Take your time.",
        "Not a word from me until you choose.",
    ),
)
_GREETINGS = {
    CoachStyle.RING: Speech(
        "I’ll show you the play", "My ring marks the best move on every hand, and I tell you why."
    ),
    CoachStyle.TEST_ME: Speech(
        "Let’s see what you know", "I keep quiet until you act. If you are stuck, ask for a hint."
    ),
}
_BLACKJACK = Speech(
    "Three to two!",
    (
        "About one hand in 21 starts like that.",
        "No decision needed. Enjoy it!",
        "The best two cards in the shoe.",
    ),
    Mood.CHEERING,
)
_DEALER_BLACKJACK = Speech(
    "Nothing to decide",
    ("A dealer’s blackjack ends the round at once.", "No move could have changed that one."),
    Mood.SHRUGGING,
)
# After a right move, by how the round went.
_WON = (
    "The right play, and the cards agreed.",
    "Just as the chart has it.",
    "Good choice. This time it paid, too.",
    "That is how it’s done.",
    "Nicely played.",
)
_LOST = (
    "The round went against you, but that was still the best play.",
    "Right plays lose too. They just lose less.",
    "The cards said no. Your choice was sound.",
    "I would play it the same way again.",
)
_LEVEL = ("The right play, and honours even.", "Well played. Nobody wins this one.")


def ring_is_on(session: Session) -> bool:
    """In Test me, the ring comes out only for a decision that has had help."""
    settings = session.settings
    return settings.coach and (settings.coach_style is CoachStyle.RING or session.table.helped)


def between_decisions(session: Session, moment: Moment) -> Speech | None:
    """Feedback on the last decision, going only by what the player can see."""
    feedback, result = session.table.feedback, moment.result
    if feedback is None or (
        feedback.grade and feedback.grade.verdict is Verdict.RIGHT and feedback.spot.insurance
    ):
        if result and result.dealer_blackjack:
            return _DEALER_BLACKJACK
        if result and result.hands[0].blackjack:
            return _BLACKJACK
    if feedback is None or feedback.grade is None:
        return None
    speech = verdict_speech(_topic(feedback), feedback.grade)
    if feedback.grade.verdict is Verdict.MISTAKE:
        return speech
    if result and feedback.grade.verdict is Verdict.RIGHT:
        speech = speech._replace(text=_WON if result.net > 0 else _LOST if result.net else _LEVEL)
    # A grin at a loss would look like mockery.
    return speech._replace(mood=Mood.CALM) if _going_badly(result or moment.before) else speech


def greeting(session: Session) -> Speech:
    return _GREETINGS[session.settings.coach_style]


def last_cost(feedback: Feedback | None) -> str:
    """What the last decision cost, if it was a mistake. It stays while the ring moves on to the next."""
    if feedback is None or feedback.grade is None or feedback.grade.verdict is not Verdict.MISTAKE:
        return ""
    return f"Last move: {cost_words(_topic(feedback), feedback.grade).lower()}"


def _topic(feedback: Feedback) -> Topic:
    return Topic(feedback.spot, feedback.bet, feedback.unseen, feedback.action)


def _going_badly(view: View) -> bool:
    return view.net < 0 if view.hands and view.hands[-1].outcome else any(hand.bust for hand in view.hands)
