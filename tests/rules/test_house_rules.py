"""The nine settings, and the rulings that go with each."""

from collections import Counter
from decimal import Decimal
from random import Random

import pytest

from game.rules import Action, IllegalMove, Rules, Shoe, Table
from game.rules import events as ev
from game.rules.cards import DECK, parse_cards, write_cards
from game.rules.house_rules import CHOICES, rules_from_key
from game.rules.moves import largest_bet, why_not
from game.rules.rooms import ROOMS, room_of
from game.rules.rule_words import rules_in_words
from game.rules.shoe import stand_in
from game.rules.table import change_table, part_dealt, round_cards
from support.any_rules import EVERY_TABLE
from support.reference import reference_rows, reference_tables


def play_on(table, moves, bet=100):
    table, events = table.deal(bet)
    for letter in moves.split():
        table, more = table.act(Action(letter))
        events += more
    return table, events


def play(cards, moves="", bet=100, bank=1000, **settings):
    rules = Rules(**settings)
    return play_on(Table(Shoe.stacked(cards, rules.decks), bank, rules), moves, bet)[0]


def dealer(table):
    return write_cards(table.view.dealer)


def moves_now(table):
    return "".join(sorted(action.value for action in table.legal_actions))


@pytest.mark.parametrize("row", reference_rows("tables/rounds.csv"), ids=lambda row: row["case"])
def test_reference_round(row):
    rules = reference_tables()[row["table"]]
    table = Table(Shoe.stacked(row["cards"], decks=rules.decks), int(row["bank"]), rules=rules)
    table, _ = play_on(table, row["moves"], int(row["bet"]))
    assert table.bank == Decimal(row["bank_after"])
    assert not table.legal_actions


class TestTheValue:
    def test_the_rooms_are_the_reference_tables(self):
        assert {room.id: room.rules for room in ROOMS}.items() < reference_tables().items()
        assert (len(ROOMS), room_of(Rules()).id, room_of(Rules(decks=4)).id) == (8, "cherry", "custom")

    @pytest.mark.parametrize(
        "settings",
        [
            {"decks": 3},
            {"decks": True},
            {"decks": 6.0},
            {"hits_soft_17": 1},
            {"blackjack_pays": 1.5},
            {"doubling": "8-11"},
            {"double_after_split": None},
            {"max_hands": 5},
            {"resplit_aces": "yes"},
            {"hole_card": []},
            {"surrender": True, "hole_card": False},
        ],
        ids=str,
    )
    def test_a_bad_value_is_named(self, settings):
        with pytest.raises(ValueError, match=next(iter(settings))):
            Rules(**settings)

    def test_settings_go_by_name_and_cannot_change(self):
        with pytest.raises(TypeError):
            Rules(2)
        with pytest.raises(AttributeError):
            Rules().decks = 2

    def test_every_table_has_its_own_key_and_words(self):
        assert Rules().key == ""
        assert [rules_from_key(rules.key) for rules in EVERY_TABLE] == EVERY_TABLE
        assert len({tuple(rules_in_words(rules).values()) for rules in EVERY_TABLE}) == len(EVERY_TABLE)
        assert list(rules_in_words(Rules())) == list(CHOICES)

    @pytest.mark.parametrize("key", ["decks=3", "decks=6", "decks", "jokers=True", "surrender=True decks=2"])
    def test_other_keys_are_refused(self, key):
        with pytest.raises(ValueError, match="not a table's rules"):
            rules_from_key(key)


class TestDecks:
    @pytest.mark.parametrize(
        ("decks", "low", "high"), [(1, 24, 28), (2, 64, 72), (4, 150, 162), (8, 302, 322)]
    )
    def test_the_shoe_and_its_cut(self, decks, low, high):
        random = Random(1)
        shoes = [Shoe.shuffled(random, decks=decks) for _ in range(200)]
        assert Counter(shoes[0].cards) == dict.fromkeys(DECK, decks)
        assert {shoe.cut for shoe in shoes} == set(range(low, high + 1))

    def test_the_shoe_must_suit_the_rules(self):
        with pytest.raises(ValueError, match="six decks, but the shoe holds 2"):
            Table(Shoe.stacked("", decks=2))
        with pytest.raises(ValueError, match="one deck, but the shoe holds 6"):
            Table(Shoe.stacked("", decks=1), rules=Rules(decks=1)).reshuffle(Shoe.stacked(""))
        with pytest.raises(ValueError, match="One deck holds only 1 of As"):
            Shoe.stacked("As As", decks=1)
        with pytest.raises(ValueError, match="decks is 1, 2, 4, 6 or 8, not 3"):
            Shoe.shuffled(Random(1), decks=3)

    def test_a_change_of_table_keeps_the_bank_and_waits_for_the_round(self):
        rules, shoe = Rules(decks=2), Shoe.stacked("", decks=2)
        table, _ = change_table(play("Ts 6d Kh Tc Td", "S"), shoe, rules)
        assert (table.bank, table.view.rules, table.view.dealt, table.view.hands) == (1100, rules, 0, ())
        with pytest.raises(IllegalMove):
            change_table(play("Ts 6d Kh Tc"), shoe, rules)


class TestRunningDry:
    RULES = Rules(decks=1)
    LAST_CARDS = parse_cards("2s 6s 2h 6h 2d 2c 3s 3h 3d 3c 4s 4h 4d 4c 5s 5h 5d 5c As Ah Ad Ac 6d 6c")
    SHOE = Shoe((*(Counter(DECK) - Counter(LAST_CARDS)), *LAST_CARDS), 28)

    def run_dry(self, shoe):
        table, events = part_dealt(shoe, 1000, 28, self.RULES).deal(10)
        while table.legal_actions:
            table, more = table.act(Action.SPLIT if Action.SPLIT in table.legal_actions else Action.HIT)
            events += more
        return table, events

    def test_the_tray_is_shuffled_and_dealing_goes_on(self):
        table, events = self.run_dry(self.SHOE)
        cards = round_cards(table)
        assert [type(event) for event in events].count(ev.TrayShuffled) == 1
        assert cards[:24] == self.LAST_CARDS
        assert len(set(cards)) == len(cards) > 24
        assert cards[24:] != self.SHOE.cards[: len(cards) - 24]
        assert sum(table.view.unseen) == 52 - len(cards)
        assert table.needs_shuffle

    def test_a_resume_and_a_replay_repeat_it(self):
        table, events = self.run_dry(self.SHOE)
        assert self.run_dry(self.SHOE) == (table, events)
        assert self.run_dry(stand_in(round_cards(table), 28, 28, decks=1))[1] == events


class TestSoft17:
    @pytest.mark.parametrize("held", ["6d Ac", "Ad 6c", "2d 4c Ah", "Ad Ac 2h 3h"])
    def test_the_dealer_draws_to_any_soft_17_only_where_the_table_says(self, held):
        up, *rest = held.split()
        cards, moves = f"Ts {up} Kh {' '.join(rest)} 4s", "N S" if up == "Ad" else "S"
        assert dealer(play(cards, moves)) == held
        assert dealer(play(cards, moves, hits_soft_17=True)) == f"{held} 4s"

    @pytest.mark.parametrize("held", ["Td 7c", "7d Ac", "6d Ac Th"])
    def test_never_to_a_hard_17_or_a_soft_18(self, held):
        assert dealer(play(f"Ts {held[:2]} Kh {held[3:]} 4s", "S", hits_soft_17=True)) == held


class TestSixToFive:
    def test_a_bet_is_a_multiple_of_five(self):
        with pytest.raises(IllegalMove, match="multiple of 5"):
            play("", bet=12, blackjack_pays="6:5")
        table = Table(Shoe.stacked(""), Decimal("137.5"), Rules(blackjack_pays="6:5"))
        assert largest_bet(table.view) == 135

    def test_an_insured_blackjack_is_not_even_money(self):
        assert str(play("As Ad Kh 7c", "I", bet=15, blackjack_pays="6:5").bank) == "1010.5"


@pytest.mark.parametrize(
    ("cards", "moves", "settings", "action", "refusal"),
    [
        ("5s 6d 4h Tc", "", {"doubling": "10-11"}, "D", "This table doubles on 10 and 11 only"),
        ("5s 6d 4h Tc", "", {"doubling": "9-11"}, "D", None),
        ("5s 6d 3h Tc", "", {"doubling": "9-11"}, "D", "This table doubles on 9, 10 and 11 only"),
        ("As 6d 8h Tc", "", {"doubling": "9-11"}, "D", "This table doubles on hard 9, 10 and 11 only"),
        ("8s 6d 8h Tc 3s", "P", {"double_after_split": False}, "D", "This table has no double after a split"),
        ("8s 6d 8h Tc 8d", "P", {"max_hands": 2}, "P", "Two hands at most"),
        ("8s 6d 8h Tc 8d 8c", "P P", {"max_hands": 3}, "P", "Three hands at most"),
        ("As 6d Ah Tc Ad", "P", {"resplit_aces": True}, "H", "Split aces get one card each"),
        ("Ts Td 6h 9c", "", {}, "R", "This table has no surrender"),
        ("Ts Td 2h 9c 4s", "H", {"surrender": True}, "R", "Surrender is for your first move only"),
        ("8s Td 8h 9c 7s", "P", {"surrender": True}, "R", "Surrender is for your first move only"),
        ("Ts Ad 6h 9c", "", {"surrender": True}, "R", "Answer the insurance question first"),
    ],
)
def test_a_refusal_names_the_rule(cards, moves, settings, action, refusal):
    assert why_not(play(cards, moves, **settings).view, Action(action)) == refusal


class TestResplitAces:
    def test_a_second_ace_may_be_split_or_stood_on(self):
        table = play("As 6d Ah Tc Ad 9s Ts", "P", resplit_aces=True)
        assert moves_now(table) == "PS"
        assert table.act(Action.STAND)[0].bank == 1200

    @pytest.mark.parametrize("limit", [{"max_hands": 2}, {"bank": 250}, {"resplit_aces": False}])
    def test_otherwise_it_stands_by_itself(self, limit):
        table = play("As 6d Ah Tc Ad 9s Ts", "P", **{"resplit_aces": True} | limit)
        assert (moves_now(table), len(table.view.hands)) == ("", 2)


class TestSurrender:
    def test_the_hole_card_is_shown_and_the_dealer_draws_nothing(self):
        table = play("Ts 6d 6h 2c", "R", surrender=True)
        assert (dealer(table), table.bank) == ("6d 2c", 950)

    def test_it_follows_insurance_and_needs_no_chips(self):
        assert play("Ts Ad 6h 9c", "I R", surrender=True).bank == 900
        assert play("Ts Td 6h 9c", "R", bank=100, surrender=True).bank == 50


@pytest.mark.parametrize(
    ("cards", "moves", "dealer_has", "bank"),
    [
        ("Ts 6d 6h Kc", "H", "6d", 900),
        ("Ts Ad 6h Kc", "N H", "Ad", 900),
        ("Ts Ad 6h Kc 2s", "I H", "Ad 2s", 850),
        ("As 9d Kh", "", "9d", 1150),
        ("As Td Kh 2c", "", "Td 2c", 1150),
        ("As Ad Kh Tc", "I", "Ad Tc", 1100),
        ("Ts Ad 9h 2c 5s", "I S", "Ad 2c 5s", 1050),
        ("7s Td 7h 7c As", "H", "Td As", 900),
        ("8s Td 8h 3c Ks Qs Ad", "P D S", "Td Ad", 700),
    ],
)
def test_with_no_hole_card_the_dealer_takes_a_second_only_if_a_bet_waits(cards, moves, dealer_has, bank):
    table, events = play_on(Table(Shoe.stacked(cards), rules=Rules(hole_card=False)), moves)
    assert (dealer(table), table.bank) == (dealer_has, bank)
    assert not [event for event in events if isinstance(event, ev.HoleDealt | ev.Peeked | ev.HoleTurned)]
