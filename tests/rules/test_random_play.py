"""What holds in any legal game, at any table."""

from collections import Counter
from decimal import Decimal
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import Action, Rules, Shoe, Table
from game.rules import events as ev
from game.rules.cards import DECK
from game.rules.moves import largest_bet
from game.rules.table import part_dealt, round_cards
from support.any_rules import EVERY_TABLE

banks = st.integers(20, 6000).map(lambda halves: Decimal(halves) / 2)
seeds = st.integers(0, 2**32)
tables = st.just(Rules()) | st.sampled_from(EVERY_TABLE)


def random_play(seed, bank, rules, moves=150):
    """Yields the shoe, the table before, the events and the table after, for each move."""
    random = Random(seed)
    shoe = Shoe.shuffled(random, rules.decks)
    table = Table(shoe, bank, rules)
    for _ in range(moves):
        if table.needs_shuffle:
            shoe = Shoe.shuffled(random, rules.decks)
            after, events = table.reshuffle(shoe)
        elif table.legal_actions:
            legal = sorted(table.legal_actions, key=lambda action: action.value)
            after, events = table.act(Action.SPLIT if Action.SPLIT in legal else random.choice(legal))
        else:
            most = largest_bet(table.view)
            after, events = table.deal(
                random.choice((10, most, random.randrange(10, most + 1, rules.bet_step)))
            )
        yield shoe, table, events, after
        table = after


@given(seeds, banks, tables)
@settings(max_examples=100)
def test_cards_are_conserved(seed, bank, rules):
    for shoe, _, _, table in random_play(seed, bank, rules):
        view = table.view
        on_felt = [*view.dealer, *(card for hand in view.hands for card in hand.cards)]
        swept = sum(view.discards)
        assert swept + len(on_felt) + view.hole_down == view.dealt
        this_round = list(shoe.cards[swept : view.dealt])
        assert tuple(this_round) == round_cards(table)
        hole = [this_round.pop(3)] if view.hole_down else []
        assert Counter(on_felt) == Counter(this_round)
        hidden = Counter(card.value for card in (*hole, *shoe.cards[view.dealt :]))
        assert view.unseen == tuple(hidden[value] for value in range(1, 11))
        assert all(0 <= count <= full for count, full in zip(view.unseen, rules.full_counts, strict=True))


@given(seeds, banks, tables)
@settings(max_examples=100)
def test_chips_are_conserved_and_the_bank_is_never_negative(seed, bank, rules):
    from_the_house = Decimal(0)
    for _, before, events, _ in random_play(seed, bank, rules):
        view = before.view
        for event in events:
            view = event.apply(view)
            if isinstance(event, ev.HandSettled | ev.InsuranceSettled):
                from_the_house += event.net
            elif isinstance(event, ev.Refilled):
                from_the_house += event.amount
            staked = sum(hand.bet for hand in view.hands if hand.outcome is None)
            staked += view.insurance if view.insurance_net is None else 0
            assert view.bank + staked == bank + from_the_house
            assert view.bank >= 0
            assert view.bank * 2 == int(view.bank * 2)


@given(seeds, banks, tables)
@settings(max_examples=100)
def test_playing_the_events_back_gives_the_table_s_view(seed, bank, rules):
    shown = None
    for _, before, events, after in random_play(seed, bank, rules):
        shown = ev.play_back(shown or before.view, events)
        assert shown == after.view


@given(seeds, st.integers(1, 20), tables.filter(lambda rules: rules.hole_card))
def test_the_hole_card_shows_in_no_event_or_view_until_it_is_turned(seed, depth, rules):
    shoe, swap = Shoe.shuffled(Random(seed), rules.decks), -depth
    cards = list(shoe.cards)
    cards[3], cards[swap] = cards[swap], cards[3]
    stories = []
    for table in Table(shoe, rules=rules), Table(Shoe(tuple(cards), shoe.cut), rules=rules):
        random = Random(seed)
        table, events = table.deal(50)
        views = []
        while table.legal_actions:
            views.append(table.view)
            table, more = table.act(random.choice(sorted(table.legal_actions, key=lambda move: move.value)))
            events += more
        turned = next(place for place, event in enumerate(events) if isinstance(event, ev.HoleTurned))
        stories.append((events[:turned], views, table.view.dealer_blackjack))
    for first, second in zip(stories[0][:2], stories[1][:2], strict=True):
        # A dealer blackjack turns the card sooner, and only that may shorten the story.
        shared = min(len(first), len(second)) if stories[0][2] or stories[1][2] else None
        assert first[:shared] == second[:shared]


def test_a_single_deck_can_run_dry_and_no_card_is_dealt_twice():
    random, rules, ran_dry = Random(1), Rules(decks=1), 0
    for _ in range(300):
        # The lowest cards last, and a player who never stands, make for the longest rounds.
        cards = sorted(DECK, key=lambda card: (card.value <= 6, random.random() + (card.value > 2)))
        start = part_dealt(Shoe(tuple(cards), 28), 1000, 28, rules)
        table, events = start.deal(10)
        while legal := table.legal_actions:
            table, more = table.act(next(move for move in map(Action, "PHN") if move in legal))
            events += more
        ran_dry += ev.TrayShuffled() in events
        assert ev.play_back(start.view, events) == table.view
        assert (
            len(set(round_cards(table)))
            == len(round_cards(table))
            == table.view.dealt - sum(table.view.discards)
        )
        assert min(table.view.unseen) >= 0
    assert ran_dry
