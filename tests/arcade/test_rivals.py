"""The rivals' habits and remarks, and who sits where."""

from collections import Counter
from decimal import Decimal
from random import Random

import pytest

from game.arcade.company import company_of, seating
from game.arcade.rivals import RIVALS
from game.arcade.table_talk import remark
from game.coach import advise
from game.rules import Action, Rules, Shoe, Table
from game.rules.table import deal_to
from game.rules.view import Seat
from game.ui.art.fruit import NAMES
from support.any_rules import some_tables


def rounds_of(name, count=300, rules=Rules()):  # noqa: B008
    """Yields each round's decisions by that rival, as a view and a move, and its last view."""
    random = Random(1)
    for _ in range(count):
        seats = Seat(1, name, 10, Decimal(1000)), Seat(bet=10)
        table, made = deal_to(Table(Shoe.shuffled(random, rules.decks), rules=rules), seats)[0], []
        while (view := table.view).turn:
            move = advise(view).action if view.seat.yours else RIVALS[name].move(view)
            made += [] if view.seat.yours else [(view, move)]
            table, _ = table.act(move)
        yield made, table.view


def moves_of(name):
    return [decision for made, _ in rounds_of(name) for decision in made]


def test_every_rival_has_a_picture():
    assert set(RIVALS) == set(NAMES) and len(RIVALS) >= 6


def test_only_orange_always_plays_the_chart():
    assert [name for name in RIVALS if all(move is advise(view).action for view, move in moves_of(name))] == [
        "orange"
    ]


def test_each_has_the_habit_that_the_chooser_names():
    assert not any(view.seats[0].hands[0].bust for _, view in rounds_of("lemon"))
    assert {move for _, move in moves_of("grapes")} == {Action.HIT, Action.STAND, Action.DECLINE}
    assert {move for view, move in moves_of("melon") if Action.SPLIT in legal(view)} == {Action.SPLIT}
    assert {move for view, move in moves_of("banana") if Action.INSURE in legal(view)} == {Action.INSURE}
    on_fifteen = {
        move
        for view, move in moves_of("plum")
        if view.hand.total == (15, False) and view.dealer[0].value == 10
    }
    assert on_fifteen == {Action.HIT, Action.STAND}


def legal(view):
    return advise(view).spot.legal


@pytest.mark.parametrize("name", RIVALS)
def test_they_play_any_table_to_the_end(name):
    for rules in some_tables(3):
        assert all(view.seats[0].hands[0].outcome for _, view in rounds_of(name, 40, rules))


@pytest.mark.parametrize("name", RIVALS)
def test_remarks_are_short_and_varied_and_some_rounds_have_none(name):
    said = Counter((remark(view) or (None, ""))[1] for _, view in rounds_of(name))
    assert said[""] > 100 and len(said) > 10 and max(map(len, said)) <= 24


def test_rivals_keep_their_chairs_and_give_way_to_the_player():
    view = Table(Shoe.stacked("")).view
    view = view._replace(seats=seating(view, [10], ["plum", "lemon", "melon"]))
    assert [(seat.chair, seat.owner) for seat in view.seats] == [
        (0, "melon"),
        (1, "plum"),
        (2, ""),
        (3, "lemon"),
    ]
    assert [seat.owner for seat in seating(view, [10, 10], company_of(view))] == [
        "melon",
        "plum",
        "",
        "",
        "lemon",
    ]
    assert [seat.owner for seat in seating(view, [10] * 3, company_of(view))] == ["melon", "", "", "", "plum"]
