"""What the Coach says, and the full reason and odds that "Why?" opens."""

from decimal import Decimal
from typing import NamedTuple

from game.coach.advice import advice_for
from game.coach.grading import close_call
from game.coach.odds_engine.decision_odds import DecisionOdds
from game.coach.spot import Spot
from game.formatting import write_average, write_chips
from game.rules.moves import Action
from game.ui import theme
from game.ui.art.coach import Mood
from game.ui.canvas import LINE_SPACING, Canvas
from game.ui.geometry import Box
from game.ui.table.rail import MOVES, actions_offered
from game.ui.theme import Align

_PAD, _TOP, _TITLE, _FOOT, _RADIUS = 18, 14, 36, 24, 22
_LINE = theme.BODY.size * LINE_SPACING
_ODDS_HEIGHT = 112


class Topic(NamedTuple):
    """The decision that a speech is about."""

    spot: Spot
    bet: Decimal
    unseen: tuple[int, ...] | None = None  # for this shoe's odds
    made: Action | None = None  # the player's move, once it is made


class Speech(NamedTuple):
    title: str
    text: str | tuple[str, ...] = ""  # or several ways to say it, which take turns
    mood: Mood = Mood.CALM
    topic: Topic | None = None
    cost: str = ""  # of a mistake


class Explanation(NamedTuple):
    with_odds: bool
    odds: DecisionOdds | None  # None until the worker has them


def chances(odds: DecisionOdds | None, insurance: bool) -> list[tuple[str, float | None]]:
    if insurance:
        return [("Dealer blackjack", odds and odds.dealer_blackjack), ("Insurance needs", 1 / 3)]
    return [("Dealer busts", odds and odds.dealer_bust), ("You bust if you hit", odds and odds.hit_bust)]


def draw_bubble(
    canvas: Canvas, most: Box, tail_x: float, speech: Speech, text: str, why: Explanation | None
) -> None:
    """The bubble grows upwards from the bottom of `most`."""
    width, topic, lines = most.w - 2 * _PAD, speech.topic, 4 if speech.cost else 3
    style, odds_height = theme.BODY, 0.0
    if why and topic:
        text, lines, odds_height = advice_for(topic.spot).reason, 4, _ODDS_HEIGHT * why.with_odds
        if call := why.odds and close_call(topic.spot, why.odds, topic.unseen is not None):
            text, style, lines = f"{text} {call}", theme.TINY, 5
    text_height = min(canvas.paragraph_height(text, width, style), lines * _LINE) if text else 0
    height = _TOP + _TITLE + text_height + _LINE * bool(speech.cost) + odds_height + _FOOT
    box = Box(most.x, most.bottom - height, most.w, height)
    canvas.panel(box.moved(0, 5), theme.SHADOW, _RADIUS)
    canvas.panel(box, theme.IVORY, _RADIUS)
    canvas.sign("tail", (tail_x, box.bottom + 11), 30, theme.IVORY)
    title, rest = box.inset(_PAD, _TOP).split_top(_TITLE)
    canvas.text(speech.title, (title.x, title.cy - 2), theme.HEADING, theme.INK, space=width)
    words, rest = rest.split_top(text_height)
    if text:
        canvas.paragraph(text, words, style, theme.INK_SOFT)
    cost, rest = rest.split_top(_LINE * bool(speech.cost))
    canvas.text(speech.cost, (cost.x, cost.cy), theme.LABEL, theme.CHERRY_DARK, space=width)
    if why and topic and why.with_odds:
        _draw_odds(canvas, rest._replace(h=odds_height), topic, why.odds)


def _draw_odds(canvas: Canvas, box: Box, topic: Topic, odds: DecisionOdds | None) -> None:
    heading, rest = box.split_top(30)
    moves, footer = rest.split_top(54, 4)
    shoe = ", from this shoe" if topic.unseen else ""
    words = f"Average chips won on a bet of {write_chips(topic.bet)}{shoe}"
    canvas.text(words, (heading.x, heading.cy), theme.TINY, theme.INK_SOFT, space=heading.w)
    offered = actions_offered(topic.spot.insurance, topic.spot.rules)
    actions = [action for action in offered if action in topic.spot.legal]
    for action, tile in zip(actions, moves.columns(len(actions), 6), strict=True):
        canvas.panel(tile, MOVES[action].colour, 10)
        canvas.text(MOVES[action].name, (tile.cx, tile.y + 15), theme.TINY, align=Align.CENTRE)
        if odds:
            average = write_average(odds.values[action] * float(topic.bet), signed=True)
            canvas.text(average, (tile.cx, tile.y + 37), theme.STRONG, align=Align.CENTRE, space=tile.w - 6)
    ends = (footer.x, Align.LEFT), (footer.right, Align.RIGHT)
    for (name, chance), (x, align) in zip(chances(odds, topic.spot.insurance), ends, strict=True):
        if chance is not None:
            canvas.text(
                f"{name} {chance:.{int(topic.spot.insurance)}%}",
                (x, footer.cy),
                theme.TINY,
                theme.INK_SOFT,
                align,
            )
