"""What the Coach says, and the rule, reason and odds that "Why?" opens."""

from contextlib import nullcontext
from decimal import Decimal
from typing import NamedTuple

from game.coach.advice import advice_for
from game.coach.grading import close_call
from game.coach.odds_engine.decision_odds import DecisionOdds
from game.coach.sentences import rule_for
from game.coach.spot import Spot
from game.coach.strategy import chart_move
from game.formatting import write_average, write_chips
from game.rules.moves import Action
from game.ui import theme
from game.ui.art.coach import Mood
from game.ui.canvas import LINE_SPACING, Canvas
from game.ui.geometry import Box
from game.ui.table.rail import MOVES, actions_offered, move_name
from game.ui.theme import Align, Style

_PAD, _TOP, _TITLE, _FOOT, _RADIUS = 18, 14, 36, 24, 22
_LINE = theme.BODY.size * LINE_SPACING
_ODDS_HEIGHT, _CHANCES_HEIGHT = 92, 22
_RULE_INDENT, _RULE_GAP = 12, 6
_MOST_LINES = 4
UNFOLDING_SECONDS = 0.2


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
    brief_cost: str = ""  # the same, for a bubble with little room


THINKING = Speech("")  # the worker has yet to find the words


class Explanation(NamedTuple):
    with_odds: bool
    odds: DecisionOdds | None  # None until the worker has them
    asked: bool = True  # or else it is only pinned open, and a correction keeps its place


def draw_bubble(
    canvas: Canvas,
    most: Box,
    tail_x: float,
    speech: Speech,
    text: str,
    why: Explanation | None,
    unfolding: bool = False,
) -> None:
    """The bubble grows upwards from the bottom of `most`. It is `unfolding` as "Why?" opens or closes."""
    width, topic = most.w - 2 * _PAD, speech.topic
    rule, cost, style, longest, for_odds = "", speech.cost, theme.BODY, _MOST_LINES * _LINE, 0.0
    if why and topic:
        rule = f"Rule: {rule_for(topic.spot, topic.made)}"
        text, style, longest = text and in_full(speech, topic, text, why), theme.SMALL, most.h
        if why.with_odds:
            for_odds = odds_height(topic)
            cost = "" if topic.made and topic.unseen else cost  # it goes by a fresh shoe, unlike the tiles

    def height_of(said: str, lettering: Style, indent: float = 0) -> float:
        return canvas.paragraph_height(said, width - indent, lettering) if said else 0

    too_long = height_of(text, style) + height_of(cost, theme.LABEL) > longest + 1
    if too_long and topic and topic.made and not why:
        text = ""  # a recap of several mistakes leaves the reason to "Why?"
    space = most.h - _TOP - _TITLE - for_odds - _FOOT
    rule_height = height_of(rule, theme.CAPTION, _RULE_INDENT) + _RULE_GAP * bool(rule)
    cost_height, spare = height_of(cost, theme.LABEL), space - height_of(text, theme.TINY)
    # In a full bubble, the rule yields to a cost unless the player has just asked for it.
    if rule_height + cost_height > spare and why and not why.asked and cost_height <= spare:
        rule, rule_height = "", 0
    elif rule_height + cost_height > spare:
        cost, cost_height = "", 0
    text_height = min(height_of(text, style), longest, space - rule_height - cost_height)
    height = most.h - space + rule_height + text_height + cost_height
    eased = canvas.ease("bubble height", height, UNFOLDING_SECONDS * unfolding)
    shown = eased if unfolding else height
    box = Box(most.x, most.bottom - shown, most.w, shown)
    canvas.panel(box.moved(0, 5), theme.SHADOW, _RADIUS)
    canvas.panel(box, theme.IVORY, _RADIUS)
    canvas.sign("tail", (tail_x, box.bottom + 11), 30, theme.IVORY)
    with canvas.clipped(box.inset(0, 4)) if unfolding else nullcontext():
        title, rest = box._replace(h=height).inset(_PAD, _TOP).split_top(_TITLE)
        canvas.text(speech.title, (title.x, title.cy - 2), theme.HEADING, theme.INK, space=width)
        if rule:
            rest = draw_rule(canvas, rest, rule)
        for said, height, lettering, ink in (
            (text, text_height, style, theme.INK_SOFT),
            (cost, cost_height, theme.LABEL, theme.CHERRY_DARK),
        ):
            words, rest = rest.split_top(height)
            if said:
                canvas.paragraph(said, words, lettering, ink)
        if why and topic and why.with_odds:
            draw_odds(canvas, rest._replace(h=for_odds), topic, why.odds)


def draw_rule(canvas: Canvas, box: Box, rule: str) -> Box:
    """At the top of the box, as a quotation. Returns the rest of the box."""
    words = box.split_left(_RULE_INDENT)[1]
    height = canvas.paragraph_height(rule, words.w, theme.CAPTION)
    canvas.panel(box._replace(w=4, h=height), theme.BRASS, 2)
    canvas.paragraph(rule, words._replace(h=height), theme.CAPTION, theme.INK)
    return box.split_top(height, _RULE_GAP)[1]


def odds_height(topic: Topic) -> float:
    return _ODDS_HEIGHT + (_CHANCES_HEIGHT if topic.spot.insurance else 0)


def in_full(speech: Speech, topic: Topic, text: str, why: Explanation) -> str:
    if speech.cost and topic.made and not why.asked:
        return text
    advice = advice_for(topic.spot)
    call = why.odds and close_call(topic.spot, why.odds, topic.unseen is not None)
    return f"{advice.gist} {call}" if call else advice.reason


def averages(topic: Topic, odds: DecisionOdds) -> dict[Action, str]:
    """With one more decimal if rounding would put them at odds with a mistake's cost."""
    chips = {action: value * float(topic.bet) for action, value in odds.values.items()}
    best = chips[chart_move(topic.spot)]
    made = chips[topic.made] if topic.made else best
    places = 1 if max(abs(best), abs(made)) < 100 else 0
    if best <= made or write_average(round(best, places) - round(made, places)) == write_average(best - made):
        return {action: write_average(value, signed=True) for action, value in chips.items()}
    return {action: f"{value:+,.{places + 1}f}".replace("-", "−") for action, value in chips.items()}


def draw_odds(canvas: Canvas, box: Box, topic: Topic, odds: DecisionOdds | None) -> None:
    heading, rest = box.split_top(30, 3)
    moves, footer = rest.split_top(52, 7)
    shoe = ", from this shoe" if topic.unseen else ""
    words = f"Average chips won on a bet of {write_chips(topic.bet)}{shoe}"
    canvas.text(words, (heading.x, heading.cy), theme.TINY, theme.INK_SOFT, space=heading.w)
    offered = actions_offered(topic.spot.insurance, topic.spot.rules)
    actions = [action for action in offered if action in topic.spot.legal]
    for action, tile in zip(actions, moves.columns(len(actions), 7), strict=True):
        best = action is chart_move(topic.spot)
        if best:
            canvas.panel(tile.inset(-5.5), theme.COACH, 15, theme.INK, thick=1.5)
        canvas.panel(tile, MOVES[action].colour, 10)
        canvas.text(
            move_name(action, topic.spot.even_money), (tile.cx, tile.y + 14), theme.TINY, align=Align.CENTRE
        )
        if odds:
            average = averages(topic, odds)[action]
            canvas.text(average, (tile.cx, tile.y + 36), theme.STRONG, align=Align.CENTRE, space=tile.w - 6)
    if odds and topic.spot.insurance:
        for words, x, align in (
            (f"Dealer blackjack {odds.dealer_blackjack:.1%}", footer.x, Align.LEFT),
            (f"Insurance needs {1 / 3:.1%}", footer.right, Align.RIGHT),
        ):
            canvas.text(words, (x, footer.cy), theme.TINY, theme.INK_SOFT, align)
