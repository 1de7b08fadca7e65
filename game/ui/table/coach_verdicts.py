"""What the Coach says about a move, at the table, in Practice or in a replay."""

from game.coach.advice import advice_for
from game.coach.corrections import correction_for
from game.coach.grading import Grade, Verdict
from game.formatting import write_average
from game.ui.art.coach import Mood
from game.ui.table.rail import MOVE_NAMES
from game.ui.table.speech_bubble import Speech, Topic

_SMALL_SLIP = 0.05  # of the bet
_CLOSE = "The chart says {}, but these very cards favoured your move."


def advice_speech(topic: Topic, mood: Mood = Mood.POINTING) -> Speech:
    advice = advice_for(topic.spot)
    return Speech(advice.title, advice.gist, mood, topic)


def verdict_speech(topic: Topic, grade: Grade) -> Speech:
    advice = advice_for(topic.spot)
    chart = advice.title[0].lower() + advice.title[1:]
    if grade.verdict is Verdict.MISTAKE:
        mood = Mood.SHRUGGING if grade.cost < _SMALL_SLIP else Mood.WINCING
        correction = topic.made and correction_for(topic.spot, topic.made)
        return Speech(f"Better: {chart}", correction or advice.gist, mood, topic, cost_words(topic, grade))
    if grade.verdict is Verdict.CLOSE:
        return Speech(
            "A close call, and no mistake",
            _CLOSE.format(MOVE_NAMES[advice.action].lower()),
            Mood.PLEASED,
            topic,
        )
    return Speech(f"Right: {chart}", advice.gist, Mood.PLEASED, topic)


def cost_words(topic: Topic, grade: Grade) -> str:
    better = "Declining" if topic.spot.insurance else MOVE_NAMES[advice_for(topic.spot).action]
    return f"{better} was {write_average(grade.cost * float(topic.bet))} chips better."
