"""Each rule of the table, and each ruling."""

import csv
from collections import Counter
from decimal import Decimal
from random import Random

import numpy
import pytest

from game.rules import Action, IllegalMove, Shoe, Table
from game.rules import events as ev
from game.rules.cards import DECK, parse_cards, total, write_cards
from game.rules.moves import why_not
from game.rules.payouts import Outcome
from game.rules.table import part_dealt
from support.paths import DATA

H, S, D, P, I, N = map(Action, "HSDPIN")  # noqa: E741 - the table's own letters
ROUNDS = list(csv.DictReader((DATA / "rounds.csv").read_text().splitlines()))


def play_with_events(cards, moves="", bet=100, bank=1000):
    table, events = Table(Shoe.stacked(cards), bank).deal(bet)
    for letter in moves.split():
        table, more = table.act(Action(letter))
        events += more
    return table, events


def play(*args, **kwargs):
    return play_with_events(*args, **kwargs)[0]


def hands(table):
    return [write_cards(hand.cards) for hand in table.view.hands]


def dealer(table):
    return write_cards(table.view.dealer)


@pytest.mark.parametrize("row", ROUNDS, ids=lambda row: row["case"])
def test_reference_round(row):
    table = play(row["cards"], row["moves"], int(row["bet"]), int(row["bank"]))
    assert table.bank == Decimal(row["bank_after"])
    assert not table.legal_actions


class TestShoe:
    def test_holds_six_decks(self):
        for shoe in Shoe.shuffled(Random(1)), Shoe.stacked("As As Kd"):
            assert Counter(shoe.cards) == dict.fromkeys(DECK, 6)

    def test_stacked_cards_lie_on_top(self):
        assert [str(card) for card in Shoe.stacked("8s 6d 10h tc").cards[:4]] == ["8s", "6d", "Th", "Tc"]

    def test_the_cut_is_placed_afresh_after_226_to_242_cards(self):
        random = Random(2)
        assert {Shoe.shuffled(random).cut for _ in range(300)} == set(range(226, 243))

    def test_the_order_depends_on_the_shuffle_alone(self):
        shoe = Shoe.shuffled(Random(3))
        assert shoe == Shoe.shuffled(Random(3)) != Shoe.shuffled(Random(4))
        assert hands(Table(shoe).deal(10)[0]) == hands(Table(shoe, 5000).deal(1000)[0])

    @pytest.mark.parametrize(
        ("cards", "cause"), [("8x", "not a card"), ("8", "not a card"), ("As " * 7, "only 6 of As")]
    )
    def test_bad_cards_are_refused(self, cards, cause):
        with pytest.raises(ValueError, match=cause):
            Shoe.stacked(cards)

    @pytest.mark.parametrize(("past_the_cut", "due"), [(-1, False), (0, False), (1, True)])
    def test_a_resumed_shoe_is_due_a_shuffle_only_once_past_the_cut(self, past_the_cut, due):
        shoe = Shoe.stacked("")
        assert part_dealt(shoe, 1000, shoe.cut + past_the_cut).needs_shuffle is due

    def test_the_cut_card_comes_out_when_a_card_behind_it_is_drawn(self):
        shoe = Shoe.stacked("")
        shoe = Shoe(tuple(sorted(shoe.cards, key=lambda card: card.value)), shoe.cut)  # tens round the cut
        table, events = part_dealt(shoe, 1000, shoe.cut - 4).deal(10)
        table, more = table.act(S)
        assert ev.CutCardOut() not in events + more
        assert not table.needs_shuffle

        table, events = table.deal(10)
        assert ev.CutCardOut() in events
        assert not table.needs_shuffle, "the round finishes first"
        table, _ = table.act(S)
        assert table.needs_shuffle
        with pytest.raises(IllegalMove, match="reshuffle"):
            table.deal(10)

        fresh, _ = table.reshuffle(Shoe.stacked("2s 3s 4s 5s"))
        assert (fresh.bank, fresh.needs_shuffle, sum(fresh.view.unseen)) == (table.bank, False, 312)
        assert hands(fresh.deal(10)[0]) == ["2s 4s"]

    def test_only_a_shoe_will_do(self):
        with pytest.raises(TypeError, match="needs a Shoe"):
            Table(Shoe.stacked("")).reshuffle(None)

    def test_no_shuffle_during_a_round(self):
        with pytest.raises(IllegalMove, match="Finish this round"):
            play("Ts 6d 8h Tc").reshuffle(Shoe.stacked(""))


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("2s 9d", "11"),
        ("Js Qd", "20"),
        ("Ks Td 2c", "22"),
        ("As 6d", "soft 17"),
        ("As 6d Tc", "17"),
        ("As Ad", "soft 12"),
        ("As Ad 9c", "soft 21"),
        ("As Ad Tc", "12"),
    ],
)
def test_totals(cards, words):
    assert str(total(parse_cards(cards))) == words


class TestBetting:
    def test_a_new_table_has_a_thousand_chips(self):
        assert Table(Shoe.stacked("")).bank == 1000

    @pytest.mark.parametrize("bet", [10, 11, 999, 1000, Decimal(25), numpy.int64(25)])
    def test_any_whole_bet_within_the_limits(self, bet):
        assert play("Ts 6d 8h Tc", bet=bet).bank == 1000 - int(bet)

    @pytest.mark.parametrize(
        ("bet", "bank", "reason"),
        [
            (9, 1000, "at least 10"),
            (-10, 1000, "at least 10"),
            (1001, 5000, "limit is 1,000"),
            (100, Decimal("99.5"), "Not enough chips"),
            *(
                (bad, 1000, "whole number")
                for bad in (Decimal("12.5"), 12.5, "25", None, True, Decimal("NaN"))
            ),
        ],
    )
    def test_a_bad_bet_is_refused_with_the_reason(self, bet, bank, reason):
        table = Table(Shoe.stacked(""), bank)
        with pytest.raises(IllegalMove, match=reason):
            table.deal(bet)
        assert table == Table(Shoe.stacked(""), bank)

    def test_no_second_deal_during_a_round(self):
        with pytest.raises(IllegalMove, match="Finish this round"):
            play("Ts 6d 8h Tc").deal(10)

    @pytest.mark.parametrize("bank", [-1, 10.5, "10", Decimal("Infinity")])
    def test_a_bad_bank_is_refused(self, bank):
        with pytest.raises(ValueError, match="bank"):
            Table(Shoe.stacked(""), bank)


class TestPlay:
    def test_deal_order_with_no_burn_card(self):
        table = play("2s 3s 4s 5s")
        assert (hands(table), dealer(table), table.view.hole_down) == (["2s 4s"], "3s", True)

    def test_the_only_moves_are_these(self):
        assert play("8s 6d 8h Tc").legal_actions == {H, S, D, P}
        assert play("8s 6d 9h Tc").legal_actions == {H, S, D}
        assert play("2s 6d 2h Tc 2d", "H").legal_actions == {H, S}
        assert Table(Shoe.stacked("")).legal_actions == frozenset()

    @pytest.mark.parametrize(
        ("table", "action", "reason"),
        [
            (play("8s 6d 9h Tc"), P, "Not a pair"),
            (play("8s 6d 9h Tc"), I, "not on offer"),
            (play("2s 6d 2h Tc 2d", "H"), D, "Two cards only"),
            (play("8s 6d 8h Tc", bank=199), D, "Not enough chips"),
            (play("8s 6d 8h Tc", bank=199), P, "Not enough chips"),
            (play("8s 6d 8h Tc 8d 8c 8s", "P P P"), P, "Four hands at most"),
            (play("8s Ad 8h Tc"), H, "insurance question"),
            (play("Ts 7d Th Tc", "S"), H, "No hand is in play"),
            (play("8s 6d 9h Tc"), "hit", "not a move"),
        ],
    )
    def test_an_illegal_move_gives_the_reason_and_changes_nothing(self, table, action, reason):
        view = table.view
        with pytest.raises(IllegalMove, match=reason) as refusal:
            table.act(action)
        assert (table.view, str(refusal.value)) == (view, why_not(view, action))

    def test_a_move_leaves_the_old_table_as_it_was(self):
        table = play("Ts 6d 2h Tc 5s")
        table.act(H)
        assert hands(table) == ["Ts 2h"]

    @pytest.mark.parametrize("cards", ["Ts 7d 5h Tc 6s", "As 7d 5h Tc 5s"])
    def test_21_stands_by_itself(self, cards):
        assert play(cards, "H").bank == 1100

    def test_a_double_takes_exactly_one_card(self):
        table = play("2s 7d 3h Tc 2d", "D")
        assert (hands(table), table.bank) == (["2s 3h 2d"], 800)

    @pytest.mark.parametrize("cards", ["Ts 7d Th Tc", "As 7d 9h Tc", "2s 7d 2h Tc"])
    def test_any_two_cards_may_double_with_one_more_bet_in_the_bank(self, cards):
        assert D in play(cards, bank=200).legal_actions


class TestSplitting:
    def test_the_first_hand_is_played_out_before_the_next_gets_a_card(self):
        assert hands(play("8s 6d 8h Tc 2s 3s 4s", "P")) == ["8s 2s", "8h"]
        assert hands(play("8s 6d 8h Tc 2s 3s 4s", "P H S")) == ["8s 2s 3s", "8h 4s"]

    def test_a_resplit_goes_directly_after_the_current_hand(self):
        assert hands(play("8s 6d 8h Tc 8d 2s", "P P")) == ["8s 2s", "8d", "8h"]

    def test_split_aces_get_one_card_each_and_stand(self):
        table = play("As 7d Ah Tc Ad 5s", "P")
        assert (hands(table), table.legal_actions) == (["As Ad", "Ah 5s"], frozenset())

    def test_a_ten_and_an_ace_after_a_split_is_21_and_loses_nothing_to_21(self):
        table = play("Ks 6d Qh Tc As Ad 5s", "P")
        assert [hand.outcome for hand in table.view.hands] == [Outcome.PUSH] * 2

    def test_each_hand_is_settled_by_itself(self):
        table = play("9s 9d 9h Tc As Ts 2s", "P S S")
        assert [hand.net for hand in table.view.hands] == [100, 0]


class TestDealer:
    @pytest.mark.parametrize(
        ("cards", "ends"),
        [
            ("Ts Td 9h 6c 5s", "Td 6c 5s"),
            ("Ts Td 9h 7c 4s", "Td 7c"),
            ("Ts 6d 9h Ac 4s", "6d Ac"),
            ("Ts 5d 9h Ac Ts 2s", "5d Ac Ts 2s"),
        ],
    )
    def test_draws_to_16_and_stands_on_every_17(self, cards, ends):
        assert dealer(play(cards, "S")) == ends

    def test_shows_the_hole_card_but_does_not_draw_when_no_hand_is_waiting(self):
        assert dealer(play("As 5d Kh 4c")) == "5d 4c"
        assert dealer(play("Ts 5d 6h 4c Kd", "H")) == "5d 4c"
        assert dealer(play("8s 5d 8h 4c Ts Td Th Tc", "P H H")) == "5d 4c"

    @pytest.mark.parametrize(("up", "peeks"), [("Kd", True), ("Td", True), ("9d", False)])
    def test_peeks_under_a_ten(self, up, peeks):
        assert (ev.Peeked() in play_with_events(f"8s {up} 8h 7c")[1]) == peeks

    def test_a_dealer_blackjack_takes_only_the_opening_bet(self):
        assert play("8s Kd 8h Ac").bank == play("8s Ad 8h Kc", "N").bank == 900

    @pytest.mark.parametrize(
        ("cards", "bank"),
        [("Ts Td Th 9c", 1100), ("Ts Td 9h 9c", 1000), ("Ts Td 8h 9c", 900), ("Ts Td 2h 6c Ks", 1100)],
    )
    def test_wins_pay_even_money_and_ties_push(self, cards, bank):
        assert play(cards, "S").bank == bank


class TestInsurance:
    def test_is_asked_before_the_peek_even_of_a_blackjack(self):
        table, events = play_with_events("As Ad Kh Kc")
        assert table.legal_actions == {I, N}
        assert ev.Peeked() not in events

    def test_is_not_asked_under_a_ten(self):
        assert I not in play("9s Td 9h 7c").legal_actions

    def test_costs_exactly_half_the_bet_and_play_goes_on(self):
        table = play("Ts Ad 9h 7c", "I", bet=25)
        assert (table.bank, table.view.insurance_net) == (Decimal("962.5"), Decimal("-12.5"))
        assert H in table.legal_actions

    def test_pays_two_to_one(self):
        assert play("Ts Ad 9h Kc", "I", bet=25).view.insurance_net == 25

    def test_is_skipped_if_the_bank_cannot_cover_it(self):
        assert play("Ts Ad 9h 7c", bank=150).legal_actions == {I, N}
        table = play("Ts Ad 9h 7c", bank=Decimal("149.5"))
        assert table.view.seat.insurance_skipped
        assert table.legal_actions == {H, S}


class TestRefill:
    def test_waits_until_the_round_is_settled(self):
        assert play("Ts Td 7h Kc", bank=100).bank == 0
        assert play("Ts Td Kh 7c", "S", bank=100).bank == 200

    def test_a_bank_under_ten_becomes_exactly_a_thousand(self):
        table, events = play_with_events("Ts Td 7h Kc", "S", bank=Decimal("109.5"))
        assert table.bank == 1000
        assert events[-2:] == (ev.Refilled(Decimal("990.5")), ev.RoundEnded(Decimal(-100)))
