"""The edge with the cut card, and how a table's rounds end, against independent simulations."""

import pytest

from game.coach import strategy
from game.coach.edge_words import write_edge
from game.coach.strategy import edge_in_play, house_edge, outcomes_for
from game.rules.house_rules import CHERRY, rules_from_key
from game.rules.rooms import ROOMS, ROOMS_BY_ID
from support.reference import reference_rows


def test_the_cherry_room_keeps_its_edge():
    assert edge_in_play(CHERRY) == 0.00426


@pytest.mark.parametrize("row", reference_rows("tables/edges.csv"), ids=lambda row: row["table"])
def test_a_rooms_edge_and_swings_are_those_of_its_shoe_as_dealt(row):
    rules = ROOMS_BY_ID[row["table"]].rules
    assert 100 * edge_in_play(rules) == pytest.approx(float(row["cut_card_percent"]), abs=0.03)
    assert outcomes_for(rules).deviation == pytest.approx(float(row["sd"]), abs=0.002)


@pytest.mark.parametrize("row", reference_rows("tables/cut_card.csv"), ids=lambda row: row["rules"])
def test_so_are_any_other_tables(row):
    rules = rules_from_key(row["rules"])
    edge, found = edge_in_play(rules), outcomes_for(rules)
    assert 100 * (edge - house_edge(rules)) == pytest.approx(float(row["cut_card_adds"]), abs=0.025)
    assert 100 * edge == pytest.approx(float(row["edge_percent"]), abs=0.03)
    assert found.deviation == pytest.approx(float(row["sd"]), abs=0.003)
    assert (found.win, found.push) == pytest.approx((float(row["wins"]), float(row["pushes"])), abs=0.0003)
    assert sum(found.chances.values()) == pytest.approx(1)
    assert sum(net * chance for net, chance in found.chances.items()) == pytest.approx(-edge, abs=1e-7)


def test_each_net_result_is_as_frequent_as_in_the_reference():
    reference = {float(row["net"]): float(row["frequency"]) for row in reference_rows("round_outcomes.csv")}
    assert outcomes_for(CHERRY).chances == pytest.approx(reference, abs=0.00015)


def test_a_rooms_outcomes_are_never_derived(monkeypatch):
    monkeypatch.setattr(strategy, "_known_outcomes", {})
    monkeypatch.delattr(strategy, "derive_outcomes")
    assert all(outcomes_for(room.rules) for room in ROOMS)


def test_a_settings_effect_is_its_change_to_the_edge_in_play():
    for rules, effect in strategy.rule_effects().items():
        assert effect.edge == pytest.approx(edge_in_play(rules) - edge_in_play(CHERRY)), rules


def test_an_edge_has_two_decimals_unless_that_would_show_nothing():
    assert list(map(write_edge, (0.00426, 0.01998, -0.00034, 0.00004))) == [
        "0.43%",
        "2.00%",
        "0.03%",
        "0.004%",
    ]
