"""A correction names the move that was made, and what it says is true of the hand."""

import re
from collections import defaultdict
from functools import cache

import pytest

from game.coach import advise, correction
from game.coach.corrections import CORRECTIONS, choose_correction, correction_for
from game.coach.facts import Facts
from game.coach.move_words import DOING
from game.coach.strategy import chart_move
from game.rules import Action, IllegalMove, Shoe, Table
from support.hands import every_hand


def view_of(cards):
    return Table(Shoe.stacked(cards)).deal(10)[0].view


@pytest.mark.parametrize(
    ("cards", "move", "start", "words"),
    [
        ("5s 3d 3h Tc", "D", "Doubling", "one card only"),
        ("7s Td 7h Tc", "S", "Standing on 14", "only if the dealer busts"),
        ("9s Td 9h Tc", "H", "Hitting 18", "busts 77%"),
        ("5s 6d 5h Tc", "H", "Hitting wastes", "two bets"),
        ("5s 6d 6h Tc", "S", "Standing on 11", "two bets"),
        ("As 2d 6h Tc", "D", "Doubling", "gives up drawing again"),
        ("Ts Ad 6h Tc", "I", "Insuring", "one time in three"),
    ],
)
def test_the_move_that_was_made_is_answered(cards, move, start, words):
    text = correction(view_of(cards), Action(move))
    assert text.startswith(start)
    assert words in text
    assert "split" not in text.lower()


def test_the_charts_move_needs_none():
    view = view_of("8s 6d 8h Tc")
    assert correction(view, advise(view).action) is None


def test_a_move_that_is_not_allowed_is_refused():
    for move, cause in (Action.SURRENDER, "no surrender"), (Action.SPLIT, "Not a pair"), ("H", "not a move"):
        with pytest.raises(IllegalMove, match=cause):
            correction(view_of("Ts 6d 8h Tc"), move)
    with pytest.raises(IllegalMove, match="between rounds"):
        correction(Table(Shoe.stacked("")).view, Action.HIT)


@cache
def said():
    found = defaultdict(list)
    for hand in every_hand():
        for move in hand.legal - {chart_move(hand.spot)}:
            text = correction_for(hand.spot, move)
            name = "close call" if "no mistake" in text else choose_correction(Facts(hand.spot), move).name
            found[name].append((hand, move, text))
    return found


def says(text, share):
    return f" {100 * share:.0f}%" in text


CLAIMS = {
    "twelve need not": lambda h, _: h.points == 12 and h.up in h.weakest_upcards[:3],
    "busts first": lambda h, text: h.weak and says(text, h.hit_busts),
    "busts a made hand": lambda h, text: h.points >= 17 and says(text, h.hit_busts),
    "spoils a soft hand": lambda h, _: h.soft and h.chance_of(0, h.points - 1) > 0.5,
    "passes up a free card": lambda h, _: h.points < 17 and h.hit_busts == 0,
    "not weak enough": lambda h, _: h.points < 17 and h.weak,
    "waits for a strong card": lambda h, text: h.points < 17 and not h.weak and says(text, h.dealer_busts),
    "passes up a double": lambda h, _: h.points < 17 and h.hit_busts == 0 and h.double > 0,
    "sevens are gone": lambda h, _: (h.cards, h.up, h.rules.decks) == ((7, 7), 10, 1),
    "seventeen beats nothing": lambda h, _: h.total == (17, True),
    "eighteen is not enough": lambda h, _: h.total == (18, True) and h.stand < 0,
    "second bet at risk": lambda h, _: not h.rules.hole_card and h.up in (1, 10),
    "breaks twenty": lambda h, _: h.cards == (10, 10),
    "breaks ten": lambda h, _: h.cards == (5, 5) and h.half() < h.hit,
    "breaks eight": lambda h, _: h.cards == (4, 4) and h.half() < h.hit,
    "breaks eighteen": lambda h, _: h.cards == (9, 9) and h.stand > 0,
    "two losers": lambda h, _: h.split < h.unsplit < 0,
    "keeps the pair": lambda h, _: h.cards[0] == h.cards[1],
    "plays on": lambda h, _: Action.SURRENDER in h.legal,
    "one bet only": lambda h, _: h.double > 0,
    "doubles a stiff": lambda h, text: says(text, h.hit_busts),
    "one card is too few": lambda h, _: h.chance_of(0, 16) > 0.5,
    "gives up the next card": lambda h, _: h.hit > max(h.double, h.double / 2),
    "doubles from behind": lambda h, _: h.hit < 0,
    "risks eighteen": lambda h, _: h.total == (18, True) and h.stand > 0,
    "forces a card": lambda h, _: h.stand > h.double,
    "too few tens": lambda h, text: f" {h.tens:.1%} " in text and h.tens < 1 / 3,
    "gives up": lambda h, _: h.played_on > -0.5,
}


@pytest.mark.parametrize(
    "name", sorted({fault.name for faults in CORRECTIONS.values() for fault in faults} | {"gives up"})
)
def test_a_fault_is_true_of_every_hand_that_it_is_shown_for(name):
    assert said()[name]
    for hand, _, text in said()[name]:
        assert CLAIMS[name](hand, text), (hand, text)


def test_every_correction_names_the_move_fits_and_is_right_about_which_is_worse():
    for name, found in said().items():
        for hand, move, text in found:
            assert text.startswith(DOING[move].capitalize())
            assert len(text) <= 160, text
            if hand.insurance:
                continue
            made, right = hand.worth(move), hand.worth(chart_move(hand.spot))
            assert (made >= right) == (name == "close call"), (hand, text)
            quoted = re.findall(r"(wins|loses) (\d+)", text)
            if len(quoted) == 2:
                chips = [int(chips) * (1 if word == "wins" else -1) for word, chips in quoted]
                assert chips == [round(100 * made), round(100 * right)], (hand, text)
