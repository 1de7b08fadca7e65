"""What the Coach has to say at the table. With the switch off, none of this is asked for."""

from game.coach.advice import advice_for
from game.coach.chart import PAIR_NAMES, Kind, cell_of
from game.coach.corrections import opens_with_total
from game.coach.grading import Verdict, close_call
from game.coach.spot import spot_of
from game.formatting import in_words, listed
from game.records.played_table import Feedback
from game.records.settings import CoachStyle, OddsShown
from game.rules.moves import Action
from game.rules.view import Phase, View
from game.session import Session
from game.ui.art.coach import Mood
from game.ui.table.coach_verdicts import cost_words, verdict_speech, what_you_did
from game.ui.table.playback import Moment
from game.ui.table.speech_bubble import THINKING, Speech, Topic

LONG_RUN = 40  # decisions that followed the ring, before Test me is suggested

SUGGESTION = Speech(
    "Ready to play without the ring?",
    "Choose Test me, in the corner, and I will speak only after you act.",
    Mood.PLEASED,
)
YOUR_MOVE = Speech(
    "Your move",
    (
        "Play it your way, and I’ll say how you did.",
        "What would you do here?",
        "Check the dealer’s card first.",
        "Take your time.",
        "Not a word from me until you choose.",
    ),
)
_GREETINGS = {
    CoachStyle.RING: Speech(
        "I’ll show you the play", "My ring marks the chart’s move on every hand, and I tell you why."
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
_SHORT_BLACKJACK = Speech(
    "Six to five",
    (
        "A fine hand. Most tables would pay three to two for it.",
        "The best two cards, at this table’s low price.",
    ),
    Mood.PLEASED,
)
_TWO_BLACKJACKS = Speech(
    "A blackjack each",
    ("What bad timing! That is a tie.", "The one hand that can match yours."),
    Mood.SHRUGGING,
)
_DEALER_BLACKJACK = Speech(
    "Nothing to decide",
    ("A dealer’s blackjack ends the round at once.", "No move could have changed that one."),
    Mood.SHRUGGING,
)
_RIGHT_TO_DECLINE = Speech(
    "Right to decline, even so",
    "Insurance would have paid this time. It misses too often to pay in the long run.",
    Mood.SHRUGGING,
)
_RIGHT_TO_WAIT = _RIGHT_TO_DECLINE._replace(
    text="Even money would have paid this time. Waiting for 3 to 2 wins more in the long run."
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
    "Right plays lose too. They do better in the long run.",
    "The cards said no. Your choice was sound.",
    "I would play it the same way again.",
)
_LEVEL = ("The right play, and honours even.", "Well played. Your bet comes back.")
_SURRENDERED = (
    "Half a bet saved. Playing on loses more on average.",
    "Knowing when to give up is a skill too.",
)
_CARRY_ON = "Now for your next move."
_PLAY_GOES_ON = (Action.HIT, Action.SPLIT, Action.INSURE, Action.DECLINE)


def ring_is_on(session: Session) -> bool:
    """In Test me, the ring comes out only for a decision that has had help."""
    settings = session.settings
    return settings.coach and (settings.coach_style is CoachStyle.RING or session.playing.helped)


def advice(session: Session) -> Speech:
    table, this_shoe = session.playing, session.settings.odds is OddsShown.THIS_SHOE
    topic = Topic(spot_of(table.view), table.view.stake, table.unseen if this_shoe else None)
    title, cost = advice_for(topic.spot).title, last_cost(table.feedback)
    gist = advice_for(topic.spot).gist if session.explained(topic.spot) else ""
    # The cards left make a close call only once their odds have been seen.
    unseen = topic.unseen if table.shoe_odds_seen else None
    odds = session.odds(topic.spot, unseen)
    close = odds and close_call(topic.spot, odds, unseen is not None)
    return Speech(f"{title} · close call" if close else title, gist, Mood.POINTING, topic, cost)


def between_decisions(session: Session, moment: Moment) -> Speech | None:
    """Feedback on the last decision, and then on the round, going only by what the player can see."""
    feedback, result = session.playing.feedback, moment.result
    if feedback and not (feedback.grade and session.explained(feedback.spot)):
        return THINKING
    if feedback and (result or moment.after.phase is Phase.BETTING) and (recap := _recap(session, feedback)):
        return recap
    nothing_decided = feedback is None or (feedback.spot.insurance and _was(feedback, Verdict.RIGHT))
    if result and feedback and nothing_decided and result.dealer_blackjack and not result.insurance:
        return _RIGHT_TO_WAIT if feedback.spot.even_money else _RIGHT_TO_DECLINE
    if result and nothing_decided and (said := _on_a_blackjack(result)):
        return said
    if feedback is None or feedback.grade is None:
        return None
    speech = verdict_speech(_topic(feedback), feedback.grade)
    if _was(feedback, Verdict.MISTAKE):
        return speech
    if result and _was(feedback, Verdict.RIGHT):
        lines = _WON if result.net > 0 else _LOST if result.net else _LEVEL
        speech = speech._replace(text=_SURRENDERED if feedback.action is Action.SURRENDER else lines)
    elif feedback.action in (Action.HIT, Action.DOUBLE) and _was(feedback, Verdict.RIGHT):
        speech = _looking_back(speech, feedback)
    # A grin at a loss would look like mockery.
    return speech._replace(mood=Mood.SHRUGGING) if _going_badly(result or moment.before) else speech


def before_the_next_move(session: Session, moment: Moment) -> Speech | None:
    """Feedback while the player's turn goes on. Nothing in it can pass for advice on the new hand."""
    feedback = session.playing.feedback
    if feedback is None:
        return YOUR_MOVE
    speech = between_decisions(session, moment)
    other_hand = moment.after.turn not in (None, session.playing.last_played) and moment.after.seat.yours
    if speech is None or speech is THINKING or not (other_hand or feedback.action in _PLAY_GOES_ON):
        return speech
    did = what_you_did(feedback.spot, feedback.action)
    if not _was(feedback, Verdict.MISTAKE):
        going_on = moment.event is None
        title = f"Right: you {did}" if _was(feedback, Verdict.RIGHT) else speech.title
        return Speech(title, _CARRY_ON if going_on else "", speech.mood)
    turn, played = moment.after.turn, session.playing.last_played
    if other_hand and turn and played and turn.chair != played.chair and not feedback.spot.insurance:
        return speech._replace(title=f"On your last seat, you {did}")
    if other_hand:
        return Speech("On to the next hand", cost=last_cost(feedback))
    speech = _looking_back(speech, feedback) if feedback.action is Action.HIT else speech
    return speech._replace(title=f"You {did}", topic=None)


def _looking_back(speech: Speech, feedback: Feedback) -> Speech:
    """A card has been drawn since, so the words must say which total they are about."""
    text, total = str(speech.text), feedback.spot.total
    if not text or (_was(feedback, Verdict.MISTAKE) and opens_with_total(feedback.spot, feedback.action)):
        return speech
    cell = cell_of(feedback.spot)
    hand = f"your {PAIR_NAMES[cell.total - 1]}" if cell.kind is Kind.PAIR else total
    return speech._replace(text=f"Back at {hand}: {text}")


def greeting(session: Session) -> Speech:
    return _GREETINGS[session.settings.coach_style]


def last_cost(feedback: Feedback | None) -> str:
    """The last decision and its cost, if it was a mistake. It stays while the ring moves on to the next."""
    if feedback is None or feedback.grade is None or not _was(feedback, Verdict.MISTAKE):
        return ""
    did = what_you_did(feedback.spot, feedback.action)
    return f"Last move: you {did}. {cost_words(_topic(feedback), feedback.grade)}"


def _recap(session: Session, last: Feedback) -> Speech | None:
    """The round's costliest mistake, and any others, unless the last move was the only one."""
    mistakes = [made for made in session.playing.round_feedback if _was(made, Verdict.MISTAKE)]
    if len(mistakes) == _was(last, Verdict.MISTAKE):
        return None
    worst = max(mistakes, key=lambda made: made.grade.cost * float(made.bet) if made.grade else 0)
    assert worst.grade
    speech = verdict_speech(_topic(worst), worst.grade)
    others = [what_you_did(made.spot, made.action) for made in mistakes if made is not worst]
    if len(others) > 2:
        count = len(others) - 1
        others[1:] = [f"made {in_words(count)} more mistakes"]
    also = f" You also {listed(others)}." if others else ""
    opening = "You" if worst == last else "Earlier, you"
    title = f"{opening} {what_you_did(worst.spot, worst.action)}"
    return speech._replace(title=title, cost=speech.cost + also, brief_cost="" if also else speech.brief_cost)


def _on_a_blackjack(result: View) -> Speech | None:
    blackjack = all(hand.blackjack for hand in result.hands)
    if result.dealer_blackjack:
        return _TWO_BLACKJACKS if blackjack else _DEALER_BLACKJACK
    if blackjack:
        return _BLACKJACK if result.rules.blackjack_pays == "3:2" else _SHORT_BLACKJACK
    return None


def _was(feedback: Feedback, verdict: Verdict) -> bool:
    return feedback.grade is not None and feedback.grade.verdict is verdict


def _topic(feedback: Feedback) -> Topic:
    return Topic(feedback.spot, feedback.bet, feedback.unseen, feedback.action)


def _going_badly(view: View) -> bool:
    if view.hands and view.hands[-1].outcome:
        return view.net < 0
    return any(hand.bust or hand.surrendered for hand in view.hands)
