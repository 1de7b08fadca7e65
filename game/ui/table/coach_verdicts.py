"""What the Coach says about a move that has been made, at the table or in a replay."""

from game.coach.advice import advice_for
from game.coach.grading import Verdict
from game.coach.spot import Spot
from game.ui.art.coach import Mood
from game.ui.table.rail import Speech


def verdict_speech(spot: Spot, verdict: Verdict) -> Speech:
    advice = advice_for(spot)
    chart = advice.title[0].lower() + advice.title[1:]
    if verdict is Verdict.MISTAKE:
        return Speech(f"Better: {chart}", advice.reason, Mood.WINCING)
    if verdict is Verdict.CLOSE:
        text = f"The chart says {chart}, but for these very cards the numbers favoured your move."
        return Speech("A close call, and no mistake", text, Mood.PLEASED)
    return Speech(f"Right: {chart}", advice.reason, Mood.PLEASED)
