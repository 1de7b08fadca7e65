"""What the Coach says about a move, at the table, in Practice or in a replay."""

from game.coach.advice import advice_for
from game.coach.chart import cell_name, cell_of
from game.coach.corrections import correction_for
from game.coach.count import write_count
from game.coach.grading import Grade, Verdict
from game.coach.indices import CountMove
from game.coach.spot import Spot
from game.formatting import write_average
from game.rules.moves import Action
from game.ui.art.coach import Mood
from game.ui.table.rail import MOVE_NAMES
from game.ui.table.speech_bubble import Speech, Topic

_SMALL_SLIP, _COSTLY = 0.05, 0.3  # of the bet
_FEW_CHIPS, _MANY_CHIPS = 1, 10  # below the first any slip is small, and below the second none is costly
_CLOSE = "The chart says {}, but {} favoured your move."
_DID = {
    Action.HIT: "hit",
    Action.STAND: "stood on",
    Action.DOUBLE: "doubled",
    Action.SPLIT: "split",
    Action.SURRENDER: "surrendered",
    Action.INSURE: "took",
    Action.DECLINE: "declined",
}
_REMARKS = {Mood.SHRUGGING: "Nearly! ", Mood.WINCING: "", Mood.HIDING_EYES: "Ouch! "}


def advice_speech(topic: Topic) -> Speech:
    advice = advice_for(topic.spot)
    return Speech(advice.title, advice.gist, Mood.POINTING, topic)


def index_speech(found: CountMove, true_count: int | None = None) -> Speech:
    """With no `true_count`, it does not give that away."""
    assert found.play
    side = "there now" if found.move is found.play.move else "below that"
    side = side if true_count is None else write_count(true_count)
    return Speech(
        f"{MOVE_NAMES[found.move]}, by the count",
        f"{found.play.rule} The true count is {side}.",
        Mood.POINTING,
    )


def verdict_speech(topic: Topic, grade: Grade) -> Speech:
    advice = advice_for(topic.spot)
    chart = advice.title[0].lower() + advice.title[1:]
    if grade.verdict is Verdict.MISTAKE:
        correction = topic.made and correction_for(topic.spot, topic.made, figures=False)
        mood = _reaction(topic, grade)
        remark = "" if topic.spot.insurance else _REMARKS[mood]  # yes or no has no "nearly"
        cost = remark + cost_words(topic, grade)
        brief = f"Cost {write_average(grade.cost * float(topic.bet))} chips on average"
        return Speech(f"Better: {chart}", correction or advice.gist, mood, topic, cost, brief)
    if grade.verdict is Verdict.CLOSE:
        cause = "the cards left" if topic.unseen else "these very cards"
        text = _CLOSE.format(MOVE_NAMES[advice.action].lower(), cause)
        return Speech("A close call, and no mistake", text, Mood.PLEASED, topic)
    return Speech(f"Right: {chart}", advice.gist, Mood.PLEASED, topic)


def cost_words(topic: Topic, grade: Grade) -> str:
    better = "Declining" if topic.spot.insurance else MOVE_NAMES[advice_for(topic.spot).action]
    chips = write_average(grade.cost * float(topic.bet))
    return f"{better} was {chips} chips better on average."


def what_you_did(spot: Spot, action: Action) -> str:
    """To follow "you": "stood on 13 against a 7", "took insurance"."""
    return f"{_DID[action]} {'even money' if spot.even_money else cell_name(cell_of(spot))}"


def _reaction(topic: Topic, grade: Grade) -> Mood:
    chips = grade.cost * float(topic.bet)
    if chips < _FEW_CHIPS or (grade.cost < _SMALL_SLIP and chips < _MANY_CHIPS):
        return Mood.SHRUGGING
    return Mood.HIDING_EYES if grade.cost >= _COSTLY and chips >= _MANY_CHIPS else Mood.WINCING
