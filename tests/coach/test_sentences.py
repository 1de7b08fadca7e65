"""The chart as sentences. These tests read only their words, as a player would."""

import re

import pytest

from game.coach.chart import CELLS, PAIR_NAMES, UPCARDS, Kind
from game.coach.sentences import sentence_for, sentences_for
from game.coach.spot import lone_hand
from game.coach.strategy import chart_move, strategy_for
from game.rules import Action, Rules
from game.rules.rooms import ROOMS
from support.any_rules import some_tables
from support.hands import TABLES, hands_at

SENTENCE = re.compile(
    r"(?P<how>Always |Never )?(?P<move>\w+)(?: on)? (?P<hands>.+?)(?: against (?P<ups>.+?))?"
    r"(?P<rest>, and hit the rest)?(?:, or (?P<otherwise>\w+) if you can’t)?(?:, unless you \w+)?\."
)


def numbers(words, order):
    """Those in "2 to 6, 8 and 9", "11 or less" and the like."""
    words = words.replace("ace", "1").replace(" or less", " down").replace(" or more", " up")
    found = []
    for first, last, way in re.findall(r"(\d+)(?: to (\d+))?(?: (down|up))?", words):
        start, end = order.index(int(first)), order.index(int(last or first))
        found += order[0 if way == "down" else start : None if way == "up" else end + 1]
    return found


def moves_by_the_sentences(texts, kind, total, up):
    """The moves to try, in order."""
    as_total = (Kind.SOFT, 12) if total == 1 else (Kind.HARD, 2 * total)
    kind_now, points = as_total if kind is Kind.PAIR else (kind, total)
    for text in texts[1:]:
        said = SENTENCE.fullmatch(text)
        move, hands = Action[said["move"].upper()], said["hands"]
        if pairs := [card for card, name in enumerate(PAIR_NAMES, 1) if name in hands]:
            about = kind is Kind.PAIR and total in pairs
        else:
            about = ("soft" in hands) == (kind_now is Kind.SOFT) and points in numbers(hands, range(22))
        if not about:
            continue
        if said["how"] == "Never ":
            yield from [Action.HIT] * (move is Action.STAND)
        elif not said["ups"] or up in numbers(said["ups"], UPCARDS):
            yield move
            yield from [Action[said["otherwise"].upper()]] if said["otherwise"] else []
        elif said["rest"]:
            yield Action.HIT


@pytest.mark.parametrize(
    "rules", [room.rules for room in ROOMS] + some_tables(12), ids=lambda rules: rules.key
)
def test_the_sentences_rebuild_the_chart(rules):
    texts = [sentence.text for sentence in sentences_for(rules)]
    assert texts[0] == "Never take insurance."
    assert 16 <= len(texts) <= 34
    for cell in CELLS[:-1]:
        first, *later = moves_by_the_sentences(texts, *cell)
        fallback = first
        if first in (Action.DOUBLE, Action.SURRENDER):
            fallback = next(move for move in later if move not in (Action.DOUBLE, Action.SURRENDER))
        play = strategy_for(rules).chart[cell]
        if cell[:2] == (Kind.SOFT, 12):  # only ever played without the chips to split, or to double
            assert fallback is play.fallback
        else:
            assert (first, fallback) == play.value, cell


def test_the_cherry_room_has_twenty_one():
    texts = [sentence.text for sentence in sentences_for(Rules())]
    assert len(texts) == 21
    assert "Double 9 against 3 to 6." in texts


@pytest.mark.parametrize(
    ("cards", "up", "instead", "start"),
    [
        ((5, 4), 2, None, "Double 9 against 3 to 6"),
        ((5, 3), 6, "D", "Never double 8 or less"),
        ((5, 4), 2, "S", "Never stand on 11 or less"),
        ((2, 3, 6), 6, None, "Never stand on 11 or less"),
        ((7, 7), 10, "P", "Split twos, threes and sevens"),
        ((7, 7), 10, "S", "Stand on hard 13 to 16"),
        ((7, 7), 10, "D", "Stand on hard 13 to 16"),
        ((5, 5), 6, "H", "Double 10"),
        ((5, 5), 6, "P", "Never split fives"),
        ((1, 7), 9, None, "Stand on soft 18"),
        ((1, 7), 2, "D", "Double soft 17 and 18"),
        ((8, 8), 10, "H", "Always split aces and eights"),
    ],
)
def test_a_hands_sentence_is_the_one_that_settles_it(cards, up, instead, start):
    assert sentence_for(lone_hand(cards, up, Rules()), instead and Action(instead)).text.startswith(start)


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: rules.key)
def test_a_hands_sentence_never_calls_for_another_move(rules):
    for hand in hands_at(rules):
        right = chart_move(hand.spot)
        for instead in (None, *hand.legal - {right}) if Action.HIT in hand.legal else ():
            sentence = sentence_for(hand.spot, instead)
            if sentence.text.endswith(f"or {right.name.lower()} if you can’t."):
                continue
            assert (sentence.move is right) == (hand.up in sentence.ups) or sentence.move is Action.HIT, hand
            assert "hit the rest" not in sentence.text or right in (Action.HIT, Action.STAND), hand
            assert sentence.move is not Action.HIT or (right is Action.HIT and hand.up in sentence.ups), hand


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: rules.key)
def test_always_means_always(rules):
    for sentence in sentences_for(rules):
        if sentence.text.startswith("Always"):
            assert {strategy_for(rules).chart[cell].move for cell in sentence.cells} == {sentence.move}
