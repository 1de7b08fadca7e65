from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest

from game.coach import advise
from game.coach.advice import advice_for
from game.coach.chart import CELLS, UPCARDS, Cell, Kind, cell_of, typical_spot
from game.coach.grading import Grade, Verdict, close_call, grade
from game.coach.odds_engine.decision_odds import decision_odds
from game.coach.spot import Spot
from game.coach.strategy import play_for
from game.rules import Action, IllegalMove, Shoe, Table
from game.rules.cards import total_of
from game.rules.house_rules import CHERRY
from game.rules.moves import INSURANCE_ANSWERS, PLAYS
from simulations import edge as edge_simulation
from support.reference import VALUES, reference_rows

HIT, STAND, DOUBLE, SPLIT = PLAYS
CHART = {(row["kind"], row["total"]): row for row in reference_rows("basic_strategy.csv")}
RANKS = {value: rank for rank, value in VALUES.items()}
OPENINGS = [cards for cards in combinations_with_replacement(range(1, 11), 2) if cards != (1, 10)]
TEN_RICH = (5,) * 9 + (60,)


def spot(hand, up, moves="HSD"):
    return Spot(tuple(VALUES[rank] for rank in hand.split()), VALUES[up], frozenset(map(Action, moves)))


def view_after(cards, moves="", bank=1000):
    table, _ = Table(Shoe.stacked(cards), bank).deal(10)
    for move in moves:
        table, _ = table.act(Action(move))
    return table.view


def reference_move(cards, up, moves):
    points, soft = total_of(cards)
    row = ("pair", RANKS[cards[0]]) if "P" in moves else ("soft" if soft else "hard", str(points))
    entry = CHART[row][RANKS[up]]
    return Action(entry[0] if entry[0] in moves else entry[1].upper())


def test_the_chart_is_the_reference_chart():
    letters = {"H": (HIT, HIT), "S": (STAND, STAND), "P": (SPLIT, SPLIT)}
    letters |= {"Dh": (DOUBLE, HIT), "Ds": (DOUBLE, STAND)}
    for (kind, total), row in CHART.items():
        for rank, up in VALUES.items() if total != "21" else ():  # 21 stands by itself
            cell = Cell(Kind(kind), VALUES.get(total) or int(total), up)
            assert play_for(cell, CHERRY).value == letters[row[rank]], cell


def test_the_coach_follows_the_reference_chart_with_its_fallbacks():
    hands = [(cards, moves) for cards in OPENINGS for moves in ("HS", "HSD")]
    hands += [((card, card), "HSDP") for card in range(1, 11)]
    hands += [(cards, "HS") for cards in combinations_with_replacement(range(1, 11), 3)]
    for cards, moves in hands:
        for up in UPCARDS if total_of(cards).points < 21 else ():
            advice = advice_for(Spot(cards, up, frozenset(map(Action, moves))))
            assert advice.action is reference_move(cards, up, moves), (cards, up, moves)


@pytest.mark.parametrize(
    ("cards", "moves", "bank", "title", "words"),
    [
        ("8s 6d 8h Tc", "", 1000, "Split eights against a 6", "fresh starts"),
        ("6s 6d 5h Tc", "", 1000, "Double 11 against a 6", "more chips"),
        ("6s 6d 5h Tc", "", 15, "Hit 11 against a 6", "too few chips"),
        ("As 4d 2h Tc 5s", "H", 1000, "Stand on soft 18 against a 4", "first two cards only"),
        ("8s Td 8h 9c", "", 15, "Hit 16 against a ten", "too few chips to split"),
        ("8s 6d 8h Tc 8d 8c 8s", "PPP", 1000, "Stand on 16 against a 6", "Four hands"),
        ("9s Ad 7h Tc", "", 1000, "No insurance", "one card in three"),
        ("As Ad Kh Tc", "", 1000, "No even money", "even money"),
    ],
)
def test_advice_at_the_table(cards, moves, bank, title, words):
    advice = advise(view_after(cards, moves, bank))
    assert advice.title == title
    assert words in advice.reason


def test_there_is_no_advice_between_rounds():
    with pytest.raises(IllegalMove, match="between rounds"):
        advise(Table(Shoe.stacked("")).view)


def test_a_typical_hand_belongs_to_its_cell():
    assert [cell_of(typical_spot(cell, CHERRY)) for cell in CELLS] == list(CELLS)


def test_the_charts_move_is_right_even_when_another_is_better_by_a_hair():
    assert grade(spot("T 2", "4"), STAND) == Grade(Verdict.RIGHT, 0)


@pytest.mark.parametrize(("hand", "move"), [(spot("T 2", "4"), HIT), (spot("4 5 7", "T", "HS"), STAND)])
def test_a_close_call_is_no_mistake(hand, move):
    assert grade(hand, move) == Grade(Verdict.CLOSE, 0)
    assert grade(hand, move, TEN_RICH) == Grade(Verdict.CLOSE, 0)
    assert close_call(hand, decision_odds(hand), this_shoe=False).startswith("Close call")


@pytest.mark.parametrize(("lead", "start"), [(0.0124, "Close call"), (0.0126, "These exact cards favour")])
def test_a_call_is_close_only_up_to_one_and_a_quarter_chips_in_a_hundred(lead, start):
    hand = spot("4 5 7", "T", "HS")
    shown = decision_odds(hand)._replace(values={HIT: -0.55, STAND: -0.55 + lead})
    assert close_call(hand, shown, this_shoe=False).startswith(start)


def test_a_clear_hand_has_no_close_call():
    assert close_call(spot("T 6", "7"), decision_odds(spot("T 6", "7")), this_shoe=False) is None


def test_a_mistake_costs_the_fresh_shoe_difference_whatever_the_shoe():
    row = next(row for row in reference_rows("odds.csv") if (row["hand"], row["up"]) == ("T T", "6"))
    cost = pytest.approx(float(row["stand"]) - float(row["hit"]))
    assert grade(spot("T T", "6", "HSDP"), HIT) == (Verdict.MISTAKE, cost)
    assert grade(spot("T T", "6", "HSDP"), HIT, TEN_RICH) == (Verdict.MISTAKE, cost)


def test_insurance_costs_the_side_bets_average_loss():
    side_bet = 0.5 * (2 * 96 / 309 - 213 / 309)
    assert grade(spot("9 7", "A", "IN"), Action.INSURE) == (Verdict.MISTAKE, pytest.approx(-side_bet))


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        (spot("T 6", "T"), STAND),
        (spot("5 3", "6"), DOUBLE),
        (spot("T T", "6", "HSDP"), SPLIT),
        (Spot((9, 7), 1, frozenset(INSURANCE_ANSWERS)), Action.INSURE),
    ],
)
def test_a_move_that_this_shoe_favours_is_no_mistake(hand, move):
    assert grade(hand, move).verdict is Verdict.MISTAKE
    assert grade(hand, move, TEN_RICH) == Grade(Verdict.CLOSE, 0)
    why = close_call(hand, decision_odds(hand, TEN_RICH), this_shoe=True)
    assert "this shoe" in why
    assert len(why) <= 140


def test_a_move_that_is_not_allowed_cannot_be_graded():
    with pytest.raises(IllegalMove):
        grade(spot("T 6", "T"), SPLIT)


def test_the_coach_gets_the_reference_results_through_the_real_rules():
    rows = list(edge_simulation.compare(edge_simulation.play(10_000, Random(1))))
    assert len(rows) > 6
    assert all(abs(row.errors) < edge_simulation.MOST_ERRORS for row in rows), rows


def test_the_simulation_notices_blackjacks_that_pay_even_money():
    results = Counter(
        {net: round(share * 1e6) for net, share in edge_simulation.reference_frequencies().items()}
    )
    results[1] += results.pop(1.5)
    assert next(edge_simulation.compare(results)).errors > edge_simulation.MOST_ERRORS
