"""Charts, edges and odds at any table."""

from dataclasses import replace
from random import Random

import pytest

from game.asset_files import read_asset
from game.coach import advise, house_edge, odds, strategy
from game.coach.chart import CELLS, UPCARDS, Cell, Kind, cell_of, typical_spot
from game.coach.odds_engine.decision_odds import can_work_out, decision_odds
from game.coach.spot import Spot, lone_hand
from game.coach.strategy import Derivation, chart_move, from_json, known_strategy, strategy_for, to_json
from game.rules import Action, Rules, Shoe, Table
from game.rules.rooms import ROOMS
from generate import strategies as generator
from simulations import edge as edge_simulation
from support import brute_force
from support.any_rules import some_tables
from support.reference import VALUES, reference_rows, reference_tables

TABLES = reference_tables()
each_reference_table = pytest.mark.parametrize("table", TABLES)


def rows_for(table, file):
    rows = [row for row in reference_rows(f"tables/{file}.csv") if row["id"] == table]
    assert rows
    return rows


def exactly(value):
    return pytest.approx(value, abs=1e-12)


def shoe_of(ranks):
    return tuple(ranks.count(rank) for rank in VALUES)


@each_reference_table
def test_the_odds_match(table):
    for row in rows_for(table, "odds"):
        for move, found in odds(row["hand"], row["upcard"], rules=TABLES[table])._asdict().items():
            tolerance = 1e-4 if move == "split" else 1e-8
            assert found == (pytest.approx(float(row[move]), abs=tolerance) if row[move] else None), row


@each_reference_table
def test_the_chart_matches(table):
    expected = {
        Cell(Kind(row["kind"]), VALUES.get(row["total"]) or int(row["total"]), up): row[rank]
        for row in rows_for(table, "charts")
        for rank, up in VALUES.items()
        if row["total"] != "21"
    }
    found = {
        cell: play.move.value + play.fallback.value.lower() * (play.fallback is not play.move)
        for cell, play in strategy_for(TABLES[table]).chart.items()
    }
    assert found == expected | {CELLS[-1]: "N"}


@each_reference_table
def test_the_edge_matches(table):
    [row] = rows_for(table, "tables")
    assert 100 * house_edge(TABLES[table]) == pytest.approx(float(row["house_edge_percent"]), abs=1e-5)


def test_the_shipped_strategies_are_what_the_odds_give():
    for name, text in generator.files().items():
        assert read_asset(name) == text, name


def test_a_room_is_never_derived(monkeypatch):
    monkeypatch.setattr(strategy, "_known", {})
    monkeypatch.delattr(strategy, "against_upcard")
    assert [strategy_for(room.rules).rules for room in ROOMS] == [room.rules for room in ROOMS]


def test_a_derivation_shows_progress_and_can_be_abandoned(monkeypatch):
    rules, seen, column = TABLES["generous"], [], strategy.against_upcard
    monkeypatch.setattr(strategy, "_known", {})

    def watched(*arguments):
        seen.append(derivation.progress)
        derivation.abandoned = len(seen) == 3
        return column(*arguments)

    monkeypatch.setattr(strategy, "against_upcard", watched)
    derivation = Derivation(rules)
    assert not derivation.run()
    assert (len(seen), known_strategy(rules)) == (3, None)
    derivation = Derivation(rules)
    assert derivation.run()
    assert seen[3:] == sorted(set(seen[3:]))
    assert seen[-1] < derivation.progress == 1


def test_a_strategy_is_read_back_as_it_was_written():
    derived = strategy_for(TABLES["generous"])
    assert vars(from_json(to_json(derived))) == vars(derived)


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"chart": 3}', '{"chart": [], "cases": [], "rules": ""}'])
def test_other_text_is_no_strategy(text):
    with pytest.raises(ValueError, match=r"."):
        from_json(text)


def test_hitting_soft_17_changes_three_plays():
    assert strategy.rule_effects()[Rules(hits_soft_17=True)].cells == (
        Cell(Kind.HARD, 11, 1),
        Cell(Kind.SOFT, 18, 2),
        Cell(Kind.SOFT, 19, 6),
    )


@pytest.mark.parametrize("rules", some_tables(8), ids=lambda rules: rules.key)
def test_at_any_table_the_chart_is_the_best_play_where_a_square_is_one_hand(rules):
    """The chart comes from tables shared by all hands, and these odds from one hand's alone."""
    for cell in CELLS:
        spot = typical_spot(cell, rules)
        assert cell_of(spot) == cell
        assert chart_move(spot) in spot.legal
        if cell.kind is Kind.PAIR or (cell.kind is Kind.SOFT and cell.total > 12):
            values = decision_odds(spot).values
            assert chart_move(spot) is max(values, key=values.get), cell


@pytest.mark.parametrize("rules", some_tables(2, seed=1), ids=lambda rules: rules.key)
def test_a_kinder_rule_never_raises_the_edge(rules):
    kinder = {"blackjack_pays": "3:2", "doubling": "any", "max_hands": 4, "hole_card": True}
    kinder |= {"hits_soft_17": False, "double_after_split": True, "resplit_aces": True}
    for name, value in kinder.items():
        assert house_edge(replace(rules, **{name: value})) <= house_edge(rules), name


@pytest.mark.parametrize("up", VALUES)
@pytest.mark.parametrize("rules", some_tables(12), ids=lambda rules: rules.key)
def test_brute_force_agrees_on_tiny_shoes_at_any_table(rules, up):
    rules, random = replace(rules, decks=8), Random(rules.key + up)
    unseen = shoe_of("A56789T" + "".join(random.choices("A23456789TTT", k=6)))
    for hand in "T 6", "5 4", "6 4", "A 7", "A A 4":
        cards = tuple(VALUES[rank] for rank in hand.split())
        found, case = odds(hand, up, unseen, rules), (cards, VALUES[up], unseen, rules)
        doubles = len(cards) == 2 and brute_force.may_double(cards, rules)
        assert found.stand == exactly(brute_force.stand(*case))
        assert found.hit == exactly(brute_force.hit(*case))
        assert found.double == (exactly(brute_force.double(*case)) if doubles else None)
    for rank in "479":
        once = replace(rules, max_hands=2)
        expected = brute_force.split_once(int(rank), VALUES[up], unseen, once)
        assert odds(f"{rank} {rank}", up, unseen, once).split == exactly(expected)
    aces = shoe_of("AAAAA56789TTTTT")
    resplits = {0, (rules.max_hands - 2) * rules.resplit_aces}
    expected = max(brute_force.split_and_stand(1, VALUES[up], aces, more, rules) for more in resplits)
    assert odds("A A", up, aces, rules).split == exactly(expected)


def test_a_surrender_is_half_the_bet_whatever_the_dealer_shows():
    for up in UPCARDS:
        values = decision_odds(lone_hand((10, 6), up, Rules(surrender=True))).values
        assert values[Action.SURRENDER] == exactly(-0.5)


def test_a_blackjack_is_worth_what_the_table_pays_unless_the_dealer_may_match_it():
    assert odds("A K", "T", rules=Rules(blackjack_pays="6:5")).stand == 1.2
    assert odds("A K", "T", rules=Rules(hole_card=False)).stand == exactly(1.5 * (1 - 23 / 309))


def test_the_coach_splits_aces_again_even_where_it_would_not_have_split_them():
    rules = Rules(resplit_aces=True, hole_card=False)
    table, _ = Table(Shoe.stacked("As Ad Ah Ac"), rules=rules).deal(10)
    table, _ = table.act(Action.DECLINE)
    assert advise(table.view).action is Action.HIT
    assert advise(table.act(Action.SPLIT)[0].view).action is Action.SPLIT


def test_odds_refuse_what_the_decks_cannot_hold():
    with pytest.raises(ValueError, match="more of rank 2 than one deck"):
        odds("2 2 2 2", "2", rules=Rules(decks=1))
    with pytest.raises(ValueError, match="count for A is 5, but one deck"):
        odds("T 6", "9", (5,) + (1,) * 9, rules=Rules(decks=1))
    for call in lambda: odds("T 6", "9", rules="strip"), lambda: house_edge("strip"):
        with pytest.raises(ValueError, match="are a Rules"):
            call()


def test_a_shoe_that_is_said_to_last_does():
    random, rules, lasted = Random(1), Rules(decks=1, hits_soft_17=True), 0
    for _ in range(1500):
        deck = [min(rank, 10) for rank in range(1, 14)] * 4
        first, second, up, *rest = random.sample(deck, random.randint(8, 16))
        spot, unseen = lone_hand((first, second), up, rules), tuple(map(rest.count, range(1, 11)))
        if can_work_out(spot, unseen):
            lasted += len(decision_odds(spot, unseen).values) > 0
    assert lasted > 500
    assert not can_work_out(Spot((2, 3), 1, frozenset(), rules=rules), shoe_of("TTTTTT"))


@pytest.mark.parametrize("room", ROOMS[1:], ids=lambda room: room.id)
def test_the_coach_gets_each_rooms_edge_through_the_real_rules(room):
    results = edge_simulation.play(3000, Random(1), room.rules)
    assert abs(edge_simulation.compare_edge(results, room.rules).errors) < edge_simulation.MOST_ERRORS
