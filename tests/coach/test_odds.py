import math
from collections import Counter
from random import Random

import pytest

import game.coach
from game.coach import odds
from game.coach.odds_engine.decision_odds import decision_odds
from game.coach.odds_engine.hand_values import HandValues
from game.coach.spot import Spot, spot_of
from game.rules import Action, Shoe, Table
from game.rules.house_rules import CHERRY
from game.rules.moves import INSURANCE_ANSWERS, PLAYS
from support import brute_force
from support.reference import VALUES, reference_rows

TOLERANCES = {"stand": 1e-6, "hit": 1e-6, "double": 1e-6, "split": 1e-3}


def exactly(value):
    return pytest.approx(value, abs=1e-12)


def values_of(ranks):
    return tuple(VALUES[rank] for rank in ranks.split())


def shoe_of(ranks):
    return tuple(ranks.count(rank) for rank in VALUES)


def test_every_reference_row_matches():
    rows = reference_rows("odds.csv")
    assert len(rows) == 765
    for row in rows:
        found = odds(row["hand"], row["up"], tuple(map(int, row["unseen"].split())) or None)
        for move, tolerance in TOLERANCES.items():
            expected = pytest.approx(float(row[move]), abs=tolerance) if row[move] else None
            assert getattr(found, move) == expected, (row, move)


def dealer_chances(up):
    """17 to 21, blackjack and bust, with only the upcard out of the shoe."""
    hand_values = HandValues(
        (), up, tuple(n - (value == up) for value, n in enumerate(CHERRY.full_counts, 1)), space=0
    )
    ends, bust = hand_values.dealer_ends[0], hand_values.dealer_busts[0]
    return [*ends, 1 - ends.sum() - bust, bust]


@pytest.mark.parametrize("row", reference_rows("dealer_totals.csv"), ids=lambda row: row["up"])
def test_dealer_totals_match(row):
    ups = range(1, 11) if row["up"] == "all" else [VALUES[row["up"]]]
    chances = [
        sum(CHERRY.full_counts[up - 1] * dealer_chances(up)[place] for up in ups) for place in range(7)
    ]
    if row["given_no_blackjack"] == "1":
        chances[5] = 0
    expected = [float(row[column]) for column in ("17", "18", "19", "20", "21", "blackjack", "bust")]
    assert [chance / sum(chances) for chance in chances] == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("up", VALUES)
@pytest.mark.parametrize("hand", ["T 6", "T 2", "5 4", "A 2", "A 7", "2 3", "A A 4", "4 4 7"])
def test_brute_force_agrees_on_tiny_shoes(hand, up):
    ranks = "56789T" + "".join(Random(hand + up).choices("A23456789TTT", k=6))
    unseen = shoe_of(ranks)
    found, case = odds(hand, up, unseen), (values_of(hand), VALUES[up], unseen)
    assert found.stand == exactly(brute_force.stand(*case))
    assert found.hit == exactly(brute_force.hit(*case))
    assert found.double == (exactly(brute_force.double(*case)) if len(case[0]) == 2 else None)


@pytest.mark.parametrize("up", VALUES)
def test_brute_force_agrees_on_split_aces(up):
    unseen = shoe_of("AA2356789TTTT")
    assert odds("A A", up, unseen).split == exactly(brute_force.split_and_stand(1, VALUES[up], unseen, 0))


@pytest.mark.parametrize("up", [5, 6, 7, 10])
@pytest.mark.parametrize("hands", [1, 2, 3])
def test_resplits_respect_the_hands_left(hands, up):
    # With only nines and tens to come, every split nine stands, so brute force can deal out the whole split.
    unseen = shoe_of("9" * 7 + "T" * 9)
    best = max(brute_force.split_and_stand(9, up, unseen, resplits) for resplits in (0, 3 - hands))
    assert decision_odds(Spot((9, 9), up, frozenset(PLAYS), hands), unseen).values[Action.SPLIT] == exactly(
        best
    )


def test_a_good_split_is_worth_less_with_fewer_hands_left():
    worth = [
        decision_odds(Spot((8, 8), 6, frozenset(PLAYS), hands)).values[Action.SPLIT] for hands in (1, 2, 3)
    ]
    assert worth[0] > worth[1] > worth[2]


@pytest.mark.parametrize("gone", range(10))
@pytest.mark.parametrize(("hand", "up"), [("8 8", "T"), ("7 7", "A"), ("T T", "6")])
def test_a_rank_used_up_gives_right_numbers(hand, up, gone):
    unseen = tuple(0 if place == gone else count // 12 for place, count in enumerate(CHERRY.full_counts))
    found, case = odds(hand, up, unseen), (values_of(hand), VALUES[up], unseen)
    assert found[:3] == exactly((brute_force.stand(*case), brute_force.hit(*case), brute_force.double(*case)))
    assert math.isfinite(found.split)


def test_shoes_of_one_rank():
    assert odds("8 8", "6", shoe_of("T" * 20)) == exactly((1, -1, -2, 2))
    assert odds("T T", "6", shoe_of("T" * 20)) == exactly((1, -1, -2, 4))
    assert odds("6 5", "T", shoe_of("T" * 10))[:3] == exactly((-1, 1, 2))


def test_the_chances_of_busting_allow_for_the_peek():
    # The hole card must be a 6, so the next card is a ten three times in four, not three in five.
    found = decision_odds(Spot((10, 5), 1, frozenset(PLAYS[:2])), shoe_of("66TTT"))
    assert found.hit_bust == exactly(3 / 4)
    assert found.dealer_bust == exactly(0)
    assert found.dealer_blackjack == 0


def test_insurance_needs_one_ten_in_three():
    spot = Spot((9, 7), 1, frozenset(INSURANCE_ANSWERS))
    assert decision_odds(spot).dealer_blackjack == exactly(96 / 309)
    assert decision_odds(spot).values == exactly({Action.INSURE: (3 * 96 / 309 - 1) / 2, Action.DECLINE: 0})
    assert decision_odds(spot, shoe_of("778899TTT")).values[Action.INSURE] == exactly(0)
    assert decision_odds(spot, shoe_of("TTTT")).values[Action.INSURE] == exactly(1)


def test_21_only_stands_and_a_blackjack_pays_three_to_two():
    assert odds("A K", "T") == (1.5, None, None, None)
    assert odds("7 7 7", "6") == (pytest.approx(0.9, abs=0.01), None, None, None)


def test_court_cards_are_tens():
    assert odds("k, Q", "10") == odds("T T", "J")


@pytest.mark.parametrize(
    ("hand", "up", "unseen", "cause"),
    [
        ("T 6 9", "5", None, "bust, with 25"),
        ("T X", "5", None, "Unknown rank 'X'"),
        ("T 6", "11", None, "Unknown rank '11'"),
        ("T", "5", None, "at least two cards"),
        ("T 6", "", None, "one card"),
        ("T 6", "5 5", None, "one card"),
        ("T 6", 5, None, "as text"),
        ("T 6", "5", (9,) * 9, "ten counts"),
        ("T 6", "5", (), "ten counts"),
        ("T 6", "5", (9.5,) * 10, "whole numbers"),
        ("T 6", "5", 52, "whole numbers"),
        ("T 6", "5", (9,) * 9 + (-1,), "count for T is -1"),
        ("T 6", "5", CHERRY.full_counts, "count for 5 is 24"),
        ("T 6", "5", (0,) * 10, "all zero"),
        ("T 6", "5", shoe_of("223"), "run out"),
        ("T 6", "T", shoe_of("T"), "run out"),
        ("T 6", "A", shoe_of("TTTTTT"), "must have blackjack"),
    ],
)
def test_impossible_questions_say_why(hand, up, unseen, cause):
    with pytest.raises(ValueError, match=cause):
        odds(hand, up, unseen)


@pytest.mark.parametrize("deal", ["Ts Td 6h", "8s 6d 8h", "9s Ad 7h"])
def test_swapping_the_hole_card_changes_no_number(deal):
    views = [Table(Shoe.stacked(f"{deal} {rest}")).deal(10)[0].view for rest in ("5c 9c", "9c 5c")]
    first, second = ((spot_of(view), view.unseen) for view in views)
    assert first == second
    assert decision_odds(*first) == decision_odds(*second)


def test_the_public_surface_is_six_functions():
    assert game.coach.__all__ == ["advise", "correction", "count_index", "house_edge", "odds", "trip"]


@pytest.mark.parametrize("kind", [dict, Counter, set])
def test_counts_with_no_order_are_refused(kind):
    with pytest.raises(ValueError, match=f"in order .* not a {kind.__name__}"):
        odds("T 6", "T", unseen=kind(dict.fromkeys(range(1, 11), 20)))
