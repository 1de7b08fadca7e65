"""The table: an immutable value. Each move returns the next table and the events that led there."""

from collections.abc import Sequence
from decimal import Decimal

from game.formatting import quoted
from game.rules.cards import VALUES, Card
from game.rules.dealer import Dealer
from game.rules.events import Event
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import (
    ROUND_IN_PLAY,
    Action,
    IllegalMove,
    is_chips,
    legal_actions,
    why_not,
    why_not_bets,
)
from game.rules.payouts import MAX_BANK, STARTING_BANK, Limits
from game.rules.rule_words import decks_in_words
from game.rules.shoe import Shoe
from game.rules.view import YOUR_CHAIRS, Phase, Seat, View

Played = tuple["Table", tuple[Event, ...]]


class Table:
    __slots__ = ("_hole", "_shoe", "_view")

    def __init__(self, shoe: Shoe, bank: int | Decimal = STARTING_BANK, rules: Rules = CHERRY) -> None:
        if not is_chips(bank) or not 0 <= bank <= MAX_BANK:
            raise ValueError(f"The bank is an int or a Decimal, from 0 to {MAX_BANK:.0e}, not {quoted(bank)}")
        self._shoe = shoe
        chips = bank if isinstance(bank, Decimal) else Decimal(int(bank))
        self._view = View(chips, _checked(shoe, rules).cut, rules=rules)
        self._hole: Card | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and (self._shoe, self._view) == (other._shoe, other._view)

    def __hash__(self) -> int:
        return hash((self._shoe, self._view))

    def __repr__(self) -> str:
        return f"<Table {self._view.phase.name.lower()}, bank {self.bank}>"

    @property
    def view(self) -> View:
        return self._view

    @property
    def bank(self) -> Decimal:
        """Chips not on the felt."""
        return self._view.bank

    @property
    def legal_actions(self) -> frozenset[Action]:
        return legal_actions(self._view)

    @property
    def needs_shuffle(self) -> bool:
        return self._view.cut_out and self._view.phase is Phase.BETTING

    def deal(self, bet: int | Decimal | list[int] | list[Decimal] | tuple[int | Decimal, ...]) -> Played:
        """A list of bets takes a seat for each, from left to right."""
        bets = bet if isinstance(bet, list | tuple) else (bet,)
        _refuse(why_not_bets(self._view, bets))
        return deal_to(self, your_seats([int(one) for one in bets]))

    def act(self, action: Action) -> Played:
        _refuse(why_not(self._view, action))
        dealer = _dealer_at(self)
        dealer.act(action)
        return _after(dealer)

    def reshuffle(self, shoe: Shoe) -> Played:
        return change_table(self, shoe, self._view.rules)


def your_seats(bets: Sequence[int]) -> tuple[Seat, ...]:
    return tuple(Seat(chair, bet=bet) for chair, bet in zip(YOUR_CHAIRS[len(bets)], bets, strict=True))


def seat(table: Table, seats: tuple[Seat, ...]) -> Played:
    """Change who sits where. The last round's cards are swept first."""
    dealer = _dealer_between_rounds(table)
    dealer.seat(seats)
    return _after(dealer)


def deal_to(table: Table, seats: tuple[Seat, ...]) -> Played:
    """Deal to these seats, in this order. The player's bets have been checked."""
    if table.needs_shuffle:
        raise IllegalMove("The cut card is out: reshuffle first")
    dealer = _dealer_between_rounds(table)
    dealer.deal(seats)
    return _after(dealer)


def change_table(table: Table, shoe: Shoe, rules: Rules) -> Played:
    """The same bank, with a fresh shoe under these rules."""
    dealer = _dealer_between_rounds(table)
    dealer.reshuffle(_checked(shoe, rules), rules)
    return _after(dealer)


def round_cards(table: Table) -> tuple[Card, ...]:
    """The cards on the felt in dealing order, the hole card too."""
    return table._shoe.cards[sum(table.view.discards) : table.view.dealt]


def clear(table: Table) -> Played:
    """Sweep the last round off the felt without dealing the next."""
    dealer = _dealer_between_rounds(table)
    dealer.clear()
    return _after(dealer)


def part_dealt(
    shoe: Shoe, bank: int | Decimal, dealt: int, rules: Rules = CHERRY, seats: tuple[Seat, ...] = (Seat(),)
) -> Table:
    """A clear table whose first `dealt` cards are in the tray. Saves and replays start a round from here."""
    if not 0 <= dealt <= len(shoe.cards):
        raise ValueError(f"A shoe cannot have dealt {dealt} cards")
    values = [card.value for card in shoe.cards[:dealt]]
    discards = tuple(values.count(value) for value in VALUES)
    table = Table(shoe, bank, rules)
    table._view = table._view._replace(dealt=dealt, cut_out=dealt > shoe.cut, discards=discards, seats=seats)
    return table


def with_limits(table: Table, limits: Limits) -> Table:
    dealer = _dealer_between_rounds(table)
    dealer.view = dealer.view._replace(limits=limits)
    return _after(dealer)[0]


def _checked(shoe: object, rules: object) -> Shoe:
    if not isinstance(shoe, Shoe):
        raise TypeError(f"The table needs a Shoe, not {quoted(shoe)}")
    if not isinstance(rules, Rules):
        raise TypeError(f"The table needs Rules, not {quoted(rules)}")
    if shoe.decks != rules.decks:
        raise ValueError(f"The rules are for {decks_in_words(rules.decks)}, but the shoe holds {shoe.decks}")
    return shoe


def _refuse(reason: str | None) -> None:
    if reason is not None:
        raise IllegalMove(reason)


def _dealer_at(table: Table) -> Dealer:
    return Dealer(table._shoe, table._view, table._hole)


def _dealer_between_rounds(table: Table) -> Dealer:
    if table.view.phase is not Phase.BETTING:
        raise IllegalMove(ROUND_IN_PLAY)
    return _dealer_at(table)


def _after(dealer: Dealer) -> Played:
    table = Table.__new__(Table)
    table._shoe, table._view, table._hole = dealer.shoe, dealer.view, dealer.hole
    return table, tuple(dealer.events)
