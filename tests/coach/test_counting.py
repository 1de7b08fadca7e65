"""The count, its indices, the ramp and trips, against figures that were worked out without the game."""

import csv
from decimal import Decimal

import pytest

from game.coach import count_index, trip
from game.coach.count import Count, units_at, write_count, write_decks
from game.coach.indices import index_plays, move_by_count
from game.coach.ramp import ramp_at
from game.coach.spot import lone_hand
from game.coach.trips import fan_of, rounds_in
from game.rules import Action, Rules
from game.rules.house_rules import CHERRY
from game.rules.rooms import ROOMS
from support.paths import DATA

TABLES = {room.id: room.rules for room in ROOMS} | {
    "cherry+surrender": Rules(surrender=True),
    "two-deck-s17": Rules(decks=2, double_after_split=False),
}


def reference(name):
    with (DATA / "counting" / f"{name}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_every_index_is_within_a_point_of_the_published_one():
    for row in reference("indices"):
        hand, play = None if row["hand"] == "any" else row["hand"], Action[row["play"].upper()]
        index = count_index(hand, row["upcard"], play, rules=TABLES[row["table"]])
        assert abs(index - int(row["published_index"])) <= 1, row


def test_trips_match_the_simulation():
    for row in reference("trips"):
        plan = trip(
            bank=10 * int(row["bankroll"]), bet=10, rounds=int(row["rounds"]), rules=TABLES[row["table"]]
        )
        assert plan.broke == pytest.approx(float(row["chance_broke"]), abs=0.015), row
        assert plan.ahead == pytest.approx(float(row["chance_ahead"]), abs=0.015), row
        assert plan.average / 10 == pytest.approx(float(row["mean_result"]), rel=0.1), row


@pytest.mark.parametrize("row", reference("ramps"), ids=lambda row: row["table"])
def test_the_ramps_gain_and_swings_match_the_simulation(row):
    ramp = ramp_at(TABLES[row["table"]])
    assert ramp.gain == pytest.approx(float(row["units_per_100_rounds"]), abs=0.2, rel=0.25)
    assert ramp.swing == pytest.approx(10 * float(row["sd_per_round"]), rel=0.05)


def test_the_ramp_is_honest_about_its_worth():
    assert "gains about 0.4 units in 100 rounds" in ramp_at(CHERRY).in_words
    assert "still loses about 2.0 units" in ramp_at(TABLES["neon"]).in_words


def test_the_true_count_is_floored_and_never_minus_zero():
    assert [Count(running, 104, 0.5).true for running in (5, 1, 0, -1, -5)] == [2, 0, 0, -1, -3]
    assert [write_count(count) for count in (3, 0, -0.0, -2)] == ["+3", "0", "0", "−2"]
    assert [write_decks(decks) for decks in (0.25, 2, 2.5)] == ["¼", "2", "2½"]
    assert [units_at(count) for count in range(-1, 8)] == [1, 1, 1, 2, 4, 6, 8, 8, 8]


def test_judging_the_tray_to_half_a_deck_either_way_is_fair():
    assert Count(9, 118, 0.5).fair_guesses == {3, 4}  # 2.27 decks, taken for 2½ or for 2


@pytest.mark.parametrize(
    ("table", "cards", "up", "count", "move", "allowed"),
    [
        ("cherry", (10, 6), 10, 3, "S", "S"),
        ("cherry", (10, 6), 10, 0, "S", "SH"),
        ("cherry", (10, 6), 10, -1, "H", "SH"),
        ("cherry", (10, 6), 10, -3, "H", "H"),
        ("cherry", (8, 8), 10, 6, "P", "P"),
        ("cherry", (5, 5), 10, 7, "D", "D"),
        ("cherry", (10, 10), 6, 7, "P", "P"),
        ("cherry", (2, 3, 5), 10, 7, "H", "H"),
        ("boardwalk", (10, 6), 10, 6, "R", "R"),
        ("boardwalk", (10, 5), 10, 6, "R", "R"),
        ("boardwalk", (10, 5), 10, -4, "H", "H"),
        ("boardwalk", (10, 2, 3), 10, 7, "S", "S"),
    ],
)
def test_the_move_by_the_count(table, cards, up, count, move, allowed):
    found = move_by_count(lone_hand(cards, up, TABLES[table]), count, index_plays(TABLES[table]))
    assert (found.move, found.allowed) == (Action(move), set(map(Action, allowed)))


def test_a_table_has_the_illustrious_18_and_with_surrender_the_fab_4():
    assert [len(index_plays(TABLES[table])) for table in ("cherry", "boardwalk")] == [18, 22]


def test_a_play_with_no_index_has_none():
    assert count_index("20", "6", Action.DOUBLE) is None
    assert count_index("15", "T", Action.SURRENDER) is None
    assert count_index("12", "4", Action.HIT) is None


@pytest.mark.parametrize(
    "arguments",
    [
        ("3", "T", Action.STAND),
        ("T 6 2", "T", Action.STAND),
        ("16", "X", Action.STAND),
        (None, "A", Action.STAND),
        (None, "9", Action.INSURE),
        ("16", "T", "stand"),
        (16, "T", Action.STAND),
    ],
)
def test_a_bad_index_question_is_refused(arguments):
    with pytest.raises(ValueError, match=r"\w"):
        count_index(*arguments)


@pytest.mark.parametrize(
    ("bank", "bet", "rounds", "cause"),
    [
        (5, 10, 10, "cover one bet"),
        (400, 0, 10, "A bet"),
        (float("nan"), 10, 10, "A bank"),
        (10**30, 10, 10, "A bank"),
        (400, 10, 10**6, "rounds"),
        (400, 10, 2.5, "rounds"),
        ("400", 10, 10, "A bank"),
    ],
)
def test_an_absurd_trip_is_refused_with_its_cause(bank, bet, rounds, cause):
    with pytest.raises(ValueError, match=cause):
        trip(bank, bet, rounds)


def test_a_trip_takes_decimals_and_mistakes_add_their_cost():
    assert trip(Decimal(400), Decimal(15), 210) == trip(400, 15, rounds_in(3, players=4))
    perfect, sloppy = (fan_of(10_000, 10, 100, CHERRY, mistakes).trip for mistakes in (0, 0.02))
    assert perfect.average - sloppy.average == pytest.approx(20)
