"""At rooms and random tables, each of the Coach's reasons is true of every hand that it is shown for."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache

import pytest

from game.coach.chart import Cell, Kind
from game.coach.reason_texts import REASONS, SECOND_BEST
from game.coach.reasons import explain, obstacle_for
from game.coach.spot import Spot, lone_hand
from game.coach.strategy import chart_move, play_for
from game.rules import Action, Rules
from game.rules.cards import total_of
from game.rules.moves import plays_allowed
from support.hands import every_hand, hands_at


@cache
def said():
    """For each reason by name, or None for plain figures, the hands and what was said of them."""
    found = defaultdict(list)
    for hand in every_hand():
        explanation = explain(hand.spot)
        found[explanation.reason and explanation.reason.name].append((hand, explanation))
    return found


def percent(share):
    return round(100 * share)


def doubles_after_split(hand, second):
    cards = hand.cards[0], second
    return (
        chart_move(Spot(cards, hand.up, plays_allowed(hand.rules, cards, 2), 2, hand.rules)) is Action.DOUBLE
    )


def splits_with_doubles(hand):
    kinder = replace(hand.rules, double_after_split=True, doubling="any")
    return play_for(Cell(Kind.PAIR, hand.cards[0], hand.up), kinder).move is Action.SPLIT


def worst_starts(hand):
    return sorted(hand.weakest_upcards[:3])


# What each reason claims, and then the figures that it gives, in order.
CLAIMS = {
    "even money": lambda h: (h.points == 21 and float(h.rules.blackjack_wins) * (1 - h.tens) > 1, 3, 2),
    "too few tens": lambda h: (h.tens < 1 / 3, round(100 * h.tens, 1)),
    "blackjack may come": lambda h: (not h.rules.hole_card and h.up in (1, 10),),
    "fives stay together": lambda h: (h.cards == (5, 5) and h.hit > h.half() + 0.2, h.points, 5),
    "eight beats four": lambda h: (
        h.cards == (4, 4) and h.hit > max(h.half(), h.split),
        8,
        4,
        h.after(10),
        14,
    ),
    "no doubles to gain": lambda h: (not h.rules.double_after_split and splits_with_doubles(h),),
    "one bad hand is enough": lambda h: (h.split < h.hit < 0,),
    "ace rarely busts": lambda h: (
        h.up == 1 and h.dealer_busts < 0.25 and h.hit > h.double,
        percent(h.dealer_busts),
    ),
    "no head start": lambda h: (total_of([h.up]).points >= h.points and h.hit > h.double,),
    "two is sturdy": lambda h: (h.up == h.weakest_upcards[4] and h.hit > max(0, h.double), h.up, h.points),
    "nine needs room": lambda h: (h.dealer_busts < 0.3 and h.hit > h.double / 2, 17),
    "eight is short": lambda h: (h.weak and h.chance_of(0, 16) > 0.5, h.points, 17),
    "no double here": lambda h: (h.hit_busts == 0 and not h.rules.doubles_on(h.spot.total),),
    "sevens are gone": lambda h: (h.cards == (7, 7) and h.rules.decks == 1 and h.stand > h.hit, h.points, 7),
    "free card": lambda h: (h.hit_busts == 0 and h.stand == pytest.approx(2 * h.dealer_busts - 1),),
    "eighteen is behind": lambda h: (h.soft and h.hit > h.stand, h.points, 1),
    "seventeen only ties": lambda h: (h.soft, h.points, 1),
    "soft but small": lambda h: (h.soft and h.chance_of(0, 16) > 0.5 and h.hit > h.double,),
    "safety net": lambda h: (h.soft and h.hit_busts == 0 and h.hit > h.stand, 1),
    "only tens bust": lambda h: (
        h.cards_making(22, 31) == [10] and h.hit > h.stand and h.up in h.weakest_upcards[3:5],
        h.points,
        *sorted(h.weakest_upcards[3:5]),
        *worst_starts(h),
    ),
    "nearly a toss-up": lambda h: (abs(h.hit - h.stand) < 0.02 and max(h.hit, h.stand) < -0.43,),
    "waiting rarely works": lambda h: (
        h.dealer_busts < 0.33 and h.hit > h.stand,
        17,
        percent(1 - h.dealer_busts),
    ),
    "lesser evil": lambda h: (h.hit_busts > 0.5 and h.hit > h.stand, percent((1 - h.stand) / 2)),
    "keep twenty": lambda h: (h.stand > max(0, h.split), h.points, 10),
    "beats seventeen": lambda h: (True, h.up, h.likeliest_finish, h.points),
    "nines outgunned": lambda h: (h.split < h.stand < 0, h.points, h.cards[0]),
    "soft and strong": lambda h: (h.stand > 0 and h.chance_of(0, h.points - 1) > 0.5,),
    "eighteen is enough": lambda h: (h.stand > 0 and h.cards_making(19, 21) == [1, 2, 3], h.points, 2, 3),
    "soft and high": lambda h: (h.soft and h.chance_of(0, h.points - 1) > 0.5,),
    "two chances": lambda h: (not h.rules.double_after_split and h.weak and h.unsplit < 0.1,),
    "made hand": lambda h: (h.stand > h.hit, percent(h.hit_busts)),
    "seventeen is stuck": lambda h: (h.hit < h.stand < 0, h.points),
    "little room": lambda h: (h.cards_making(0, 21) == [1, 2, 3, 4], 2, 3, 4, h.points),
    "twelve just waits": lambda h: (
        h.up in worst_starts(h) and abs(h.stand - h.hit) < 0.07,
        h.points,
        *worst_starts(h),
    ),
    "you bust first": lambda h: (h.hit_busts > 0 and h.weak and h.points >= 13, 13),
    "worst upcards": lambda h: (h.up in worst_starts(h), *worst_starts(h), percent(h.dealer_busts)),
    "fives are ten": lambda h: (h.cards == (5, 5) and h.double > max(0, h.split), h.points),
    "good made better": lambda h: (h.soft and h.double > h.stand > 0, h.points),
    "bet on the bust": lambda h: (h.soft and h.weak and h.double > 0,),
    "small total presses": lambda h: (h.weak and h.double > h.hit > 0, h.after(10)),
    "strong against weak": lambda h: (h.hit_busts == 0 and h.chance_of(17, 21) > 0.5 and h.weak, 17),
    "no blackjack there": lambda h: (
        h.rules.hole_card and h.up in (1, 10) and h.double > h.hit,
        h.after(10),
        h.points,
    ),
    "a step ahead": lambda h: (
        h.up > 1 and h.up + 10 < h.after(10) and h.chance_of(17, 21) > 0.5,
        h.after(10),
    ),
    "two elevens": lambda h: (h.cards == (1, 1), h.points, 11, 21),
    "escape sixteen": lambda h: (h.unsplit < 0 < h.split, h.points, h.cards[0]),
    "damage control": lambda h: (h.unsplit < h.split < 0, h.cards[0], h.points),
    "nines outrank eight": lambda h: (h.likeliest_finish == h.points, h.up, h.likeliest_finish, h.cards[0]),
    "nines draw level": lambda h: (h.up == h.cards[0], h.up, h.likeliest_finish, h.points),
    "nines press": lambda h: (h.split > h.stand > 0 and h.weak, h.points, h.cards[0], h.points),
    "fours seek doubles": lambda h: (
        h.up in h.weakest_upcards[:2] and doubles_after_split(h, 6) and doubles_after_split(h, 7),
        6,
        7,
    ),
    "seven often stops": lambda h: (h.unsplit < min(0, h.split), h.up, h.likeliest_finish),
    "small pair presses": lambda h: (h.unsplit < 0.05 and h.weak and doubles_after_split(h, 8),),
    "break up a stiff": lambda h: (h.stand < 0 and h.hit_busts > 0.3 and h.weak,),
    "half is cheaper": lambda h: (h.played_on < -0.5,),
    "still safe": lambda h: (h.hit_busts == 0,),
    "still draw": lambda h: (h.points < 17,),
    "still ahead": lambda h: (h.soft and h.stand > 0, h.points),
    "still made": lambda h: (h.hit_busts > 0.5,),
    "still wait": lambda h: (h.weak,),
    "still split": lambda h: (h.split > h.unsplit,),
    "still give up": lambda h: (h.played_on < -0.5,),
}
NAMES = [reason.name for group in (*REASONS.values(), *SECOND_BEST.values()) for reason in group]


def figures_in(text):
    return [float(figure) for figure in re.findall(r"\d+(?:\.\d)?", text)]


@pytest.mark.parametrize("name", NAMES)
def test_a_reason_and_its_figures_are_true_of_every_hand_that_it_is_shown_for(name):
    assert said()[name]
    for hand, explanation in said()[name]:
        holds, *figures = CLAIMS[name](hand)
        idea = explanation.text.removeprefix(obstacle_for(hand.spot) or "")
        assert holds, hand
        assert figures_in(idea) == figures, hand
        assert set(figures_in(explanation.gist)) <= set(figures_in(explanation.text)), hand


def test_where_no_idea_holds_the_figures_are_the_hands_own():
    assert said()[None]
    for hand, explanation in said()[None]:
        move = chart_move(hand.spot)
        rival = max(hand.legal - {move}, key=hand.worth)
        assert ("goes by totals" in explanation.text) == (hand.worth(rival) > hand.worth(move)), hand
        if "On a bet of 100" in explanation.text:
            chips = [abs(percent(hand.worth(play))) for play in (move, rival)]
            assert figures_in(explanation.text) == [100, *filter(None, chips)], hand


def test_every_hand_as_dealt_in_the_cherry_room_has_an_idea_of_which_there_are_many():
    dealt = [
        hand.spot for hand in hands_at(Rules()) if hand.spot == lone_hand(hand.cards[:2], hand.up, Rules())
    ]
    names = {reason and reason.name for *_, reason in map(explain, dealt)}
    assert None not in names
    assert len(names) >= 35


def test_every_reason_is_a_sentence_or_two_that_fits():
    for text, gist, _ in {explanation for found in said().values() for _, explanation in found}:
        assert 20 <= len(text) <= 160, text
        assert len(gist) <= 88, gist
        assert text.endswith(".")
        assert text.count(". ") <= 1, text


def test_no_reason_offers_a_test_that_fails_next_door_or_sounds_like_a_betting_system():
    for text in {explanation.text for found in said().values() for _, explanation in found}:
        assert len(re.findall(r"%|in ten", text)) <= 1, text  # two chances invite comparing them
        assert not re.search(r"a third of the time|raise the bet|aim for", text.lower()), text


def test_in_the_cherry_room_the_chart_is_never_far_behind_the_exact_numbers():
    """So "close call" is a fair name for any hand where they differ."""
    for hand in hands_at(Rules()):
        if not hand.insurance:
            assert max(map(hand.worth, hand.legal)) - hand.worth(chart_move(hand.spot)) < 0.0125, hand
