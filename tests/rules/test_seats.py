"""Several seats: the reference rounds, and what holds in any game with any company."""

from collections import Counter
from decimal import Decimal
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.arcade.company import seating, with_bets
from game.arcade.rivals import RIVALS
from game.rules import Action, IllegalMove, Rules, Shoe, Table
from game.rules import events as ev
from game.rules.cards import DECK
from game.rules.moves import largest_bet, why_not
from game.rules.table import deal_to, part_dealt, round_cards, seat
from game.rules.view import Phase, Seat
from support.any_rules import EVERY_TABLE
from support.hands import TABLES
from support.reference import reference_rows, reference_tables

seeds = st.integers(0, 2**32)
tables = st.just(Rules(decks=1)) | st.sampled_from(EVERY_TABLE)


def play(cards, bets, moves, bank=1000, rules=Rules()):  # noqa: B008
    table, _ = Table(Shoe.stacked(cards, decks=rules.decks), bank, rules).deal(bets)
    for letter in moves.split():
        table, _ = table.act(Action(letter))
    return table


@pytest.mark.parametrize("row", reference_rows("tables/seats.csv"), ids=lambda row: row["case"])
def test_reference_round(row):
    bets = [int(bet) for bet in row["bets"].split()]
    table = play(row["cards"], bets, row["moves"], int(row["bank"]), reference_tables()[row["table"]])
    assert (table.bank, table.legal_actions) == (Decimal(row["bank_after"]), frozenset())


@pytest.mark.parametrize(
    ("bets", "reason"),
    [
        ([], "one to three seats"),
        ([10] * 4, "one to three seats"),
        ([10, 5], "at least 10"),
        ([10, "10"], "whole number"),
        ([600, 600], "Not enough chips"),
    ],
)
def test_bets_that_are_refused(bets, reason):
    with pytest.raises(IllegalMove, match=reason):
        Table(Shoe.stacked("")).deal(bets)


def test_a_list_of_one_bet_is_that_bet():
    table = Table(Shoe.shuffled(Random(1)))
    assert table.deal([25]) == table.deal(25)


def test_one_deck_refuses_an_eleventh_hand():
    table = play(
        "Ts Js Qs 6d Th Jh Qh 7c Td Tc Jd 2c 2d 2h Jc Qd Qc 3c 3d 3h Ks", [10] * 3, "", rules=Rules(decks=1)
    )
    while len(table.view.hands) < 10:
        table, _ = table.act(Action.SPLIT if Action.SPLIT in table.legal_actions else Action.STAND)
    assert why_not(table.view, Action.SPLIT) == "One deck has too few cards for another hand"


def any_seats(view, random):
    count = min(random.randint(1, 3), int(view.bank) // 10)
    most = min(largest_bet(view), int(view.bank) // count)
    bets = [random.randrange(10, most + 1, view.rules.bet_step) for _ in range(count)]
    company = random.sample(sorted(RIVALS), random.choice((0, 1, 4, 4)))
    return with_bets(view._replace(seats=seating(view, bets, company)), bets)


def random_play(seed, rules, moves=150):
    """Yields the table before, the events and the table after. Every seat splits whenever it can."""
    random = Random(seed)
    table = Table(Shoe.shuffled(random, rules.decks), random.choice((35, 200, 1000)), rules)
    for _ in range(moves):
        if table.needs_shuffle:
            after, events = table.reshuffle(Shoe.shuffled(random, rules.decks))
        elif legal := sorted(table.legal_actions, key=lambda action: action.value):
            after, events = table.act(Action.SPLIT if Action.SPLIT in legal else random.choice(legal))
        else:
            table, _ = seat(table, any_seats(table.view, random))
            after, events = deal_to(table, table.view.seats)
        yield table, events, after
        table = after


def worth(view):
    """Each owner's chips, on the felt and off it."""
    found = Counter({"": view.bank})
    for one in view.seats:
        found[one.owner] += one.chips + sum(hand.bet for hand in one.hands if hand.outcome is None)
        found[one.owner] += one.insurance if one.insurance_net is None else 0
    return found


@given(seeds, tables)
@settings(max_examples=60)
def test_every_chip_and_card_is_kept(seed, rules):
    for before, events, after in random_play(seed, rules):
        view, expected = before.view, worth(before.view)
        for event in events:
            view = event.apply(view)
            if isinstance(event, ev.HandSettled | ev.InsuranceSettled):
                expected[view.seat_at(event.at.chair).owner] += event.net
            elif isinstance(event, ev.Refilled):
                expected[""] += event.amount
            assert worth(view) == expected
            assert min(view.chips_of(one) for one in view.seats) >= 0
        assert view == after.view
        on_felt = Counter(
            [*view.dealer, *(card for hand in view.every_hand().values() for card in hand.cards)]
        )
        dealt = Counter(round_cards(after))
        assert on_felt <= dealt and (dealt - on_felt).total() == view.hole_down
        assert sum(view.discards) + dealt.total() == view.dealt
        assert min(view.unseen) >= 0 and max(dealt.values(), default=0) <= rules.decks


def test_five_seats_never_run_one_deck_out_of_cards():
    random, ran_dry = Random(1), 0
    seats = tuple(
        Seat(chair, name, 10, Decimal(1000))
        for chair, name in enumerate(["plum", "lemon", "", "melon", "grapes"])
    )
    for _ in range(300):
        # Pairs together, and seats that split and hit whenever they can, make for the longest rounds.
        order = random.sample(range(1, 11), 10)
        cards = sorted(
            DECK, key=lambda card: order.index(card.value) + random.random() * random.choice((1, 3))
        )
        dealt = random.randint(0, 28)
        table, events = deal_to(part_dealt(Shoe(tuple(cards), 28), 1000, dealt, Rules(decks=1)), seats)
        while legal := table.legal_actions:
            table, more = table.act(next(move for move in map(Action, "PHNS") if move in legal))
            events += more
        ran_dry += ev.TrayShuffled() in events
        assert table.view.phase is Phase.BETTING
        assert len(set(round_cards(table))) == len(round_cards(table)) <= len(DECK)
    assert ran_dry


@given(seeds, st.sampled_from(TABLES))  # a few, since each needs its chart
@settings(max_examples=60)
def test_no_rivals_move_depends_on_a_hidden_card(seed, rules):
    """At each decision, the round is played again with every card that has not been shown elsewhere."""
    random = Random(seed)
    shoe = Shoe.shuffled(random, rules.decks)
    start = Table(shoe, rules=rules)
    seats = with_bets(
        start.view._replace(seats=seating(start.view, [10], random.sample(sorted(RIVALS), 4))), [10]
    )

    def moves_from(shoe, most):
        table, moves = deal_to(Table(shoe, rules=rules), seats)[0], []
        while table.view.turn and len(moves) < most:
            view = table.view
            moves.append((RIVALS[view.seat.owner or "orange"].move(view), view.dealt))
            table, _ = table.act(moves[-1][0])
        return moves, table.view.dealer_blackjack

    played, blackjack = moves_from(shoe, 30)
    for count, (_, dealt) in enumerate(played, 1):
        hidden = [*[2 * len(seats) + 1] * rules.hole_card, *range(dealt, len(shoe.cards))]
        cards = list(shoe.cards)
        for place, other in zip(hidden, random.sample(hidden, len(hidden)), strict=True):
            cards[place] = shoe.cards[other]
        again, now_blackjack = moves_from(Shoe(tuple(cards), shoe.cut), count)
        # A dealer's blackjack ends the round at the peek, and only that may shorten it.
        shared = min(len(again), count) if blackjack or now_blackjack else count
        assert again[:shared] == played[:shared]
