"""The game being played. It is saved as the shoe, where the round began, and the moves since."""

import json
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from random import Random
from sqlite3 import Row
from typing import NamedTuple

from game.arcade.company import with_bets
from game.arcade.rivals import RIVALS
from game.formatting import quoted
from game.records.storage.schema import Save, Statement, insert
from game.records.storage.stored_values import chips, table_rules, text, whole
from game.rules.cards import Card, parse_cards, write_cards
from game.rules.events import Event
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action, IllegalMove, why_not_bets
from game.rules.payouts import MAX_BET, MIN_BET, STARTING_BANK
from game.rules.shoe import Shoe
from game.rules.table import Played, Table, change_table, clear, deal_to, part_dealt, round_cards, seat
from game.rules.view import CHAIRS, YOU, YOUR_CHAIRS, Phase, Seat, View

GameAndEvents = tuple["LiveGame", tuple[Event, ...]]


class LiveGame(NamedTuple):
    shoe: Shoe
    table: Table
    start_dealt: int = 0  # cards out of the shoe, and the bank, before the round on the felt
    start_bank: Decimal = STARTING_BANK
    seats: tuple[Seat, ...] = (Seat(),)  # as that round began, or as they are while the felt is clear
    moves: str | None = None  # a letter for each, small for a rival's; None while the felt is clear
    round: int = 0  # rounds dealt so far
    helped: bool = False
    ring_streak: int = 0

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def settled(self) -> bool:
        return self.moves is not None and self.table.view.phase is Phase.BETTING

    @property
    def cards(self) -> tuple[Card, ...]:
        """This round's cards in dealing order."""
        return round_cards(self.table)

    def cleared(self) -> GameAndEvents:
        table, events = clear(self.table)
        return self._at_rest(self.shoe, table), events

    def reshuffled(self, shoe: Shoe, rules: Rules) -> GameAndEvents:
        table, events = change_table(self.table, shoe, rules)
        return self._at_rest(shoe, table), events

    def swept(self, shuffler: Random) -> GameAndEvents:
        """Ready for the next deal: cleared, and reshuffled if the cut card is out."""
        if self.table.needs_shuffle:
            return self.reshuffled(Shoe.shuffled(shuffler, self.view.rules.decks), self.view.rules)
        return self.cleared()

    def seated(self, seats: tuple[Seat, ...]) -> GameAndEvents:
        table, events = seat(self.table, seats)
        return self._at_rest(self.shoe, table), events

    def dealt(self, bets: Sequence[int]) -> GameAndEvents:
        seats = with_bets(self.view, bets)
        begun = self._at_rest(self.shoe, self.table)._replace(seats=seats, round=self.round + 1)
        return begun._until_your_turn("", deal_to(self.table, seats))

    def played(self, action: Action) -> GameAndEvents:
        played = self.table.act(action)
        return self._until_your_turn((self.moves or "") + action.value, played)

    def _until_your_turn(self, moves: str, played: Played) -> GameAndEvents:
        table, events = played
        while table.view.turn and not table.view.seat.yours:
            action = RIVALS[table.view.seat.owner].move(table.view)
            table, more = table.act(action)
            moves, events = moves + action.value.lower(), events + more
        return self._replace(table=table, moves=moves, helped=False), events

    def _at_rest(self, shoe: Shoe, table: Table) -> "LiveGame":
        view = table.view
        return self._replace(
            shoe=shoe, table=table, start_dealt=view.dealt, start_bank=view.bank, seats=view.seats, moves=None
        )


def new_game(shoe: Shoe, rules: Rules = CHERRY) -> LiveGame:
    return LiveGame(shoe, Table(shoe, rules=rules))


def your_moves(moves: str) -> tuple[Action, ...]:
    return tuple(Action(letter) for letter in moves if not letter.islower())


def play_out(table: Table, moves: str) -> tuple[Table, list[tuple[Event, ...]]]:
    """Play a stored round to the table's seats: the table it ends on, and its events up to each decision."""
    if reason := why_not_bets(table.view, [seat.bet for seat in table.view.yours]):
        raise IllegalMove(reason)
    table, events = deal_to(table, table.view.seats)
    steps = [events]
    for letter in moves:
        if table.view.seat.yours == letter.islower():
            raise IllegalMove("That move was somebody else's")
        table, events = table.act(Action(letter.upper()))
        steps[-1:] = [steps[-1] + events] if letter.islower() else [steps[-1], events]
    return table, steps


def write_seats(seats: tuple[Seat, ...]) -> str | None:
    """None for the player alone in one seat, whose bet has a column of its own."""
    rows = [(seat.chair, seat.owner, seat.bet, float(seat.chips)) for seat in seats]
    return json.dumps(rows, separators=(",", ":")) if len(seats) > 1 else None


def read_seats(row: Row) -> tuple[Seat, ...]:
    """Raises ValueError."""
    if row["seats"] is None:
        return (Seat(bet=whole(row["bet"], high=MAX_BET)),)
    stored = json.loads(text(row["seats"]))
    seats = tuple(map(_read_seat, stored if isinstance(stored, list) else ()))
    chairs, yours = [seat.chair for seat in seats], tuple(seat.chair for seat in seats if seat.yours)
    if len({seat.owner for seat in seats}) + len(yours) - 1 != len(seats) or chairs != sorted(set(chairs)):
        raise ValueError("Somebody is in two places, or two are in one")
    if yours not in YOUR_CHAIRS.values():
        raise ValueError("The player's seats are not side by side")
    return seats


def _read_seat(stored: object) -> Seat:
    match stored:
        case [chair, str(owner), bet, held] if owner == YOU or owner in RIVALS:
            return Seat(whole(chair, high=CHAIRS[-1]), owner, whole(bet, high=MAX_BET), chips(held))
    raise ValueError(f"{quoted(stored)} is not a seat")


@lru_cache(maxsize=1)
def _written(shoe: Shoe) -> str:
    return write_cards(shoe.cards)


def save_game(game: LiveGame) -> Statement:
    columns = {
        "id": 1,
        "shoe": _written(game.shoe),
        "cut": game.shoe.cut,
        "start_dealt": game.start_dealt,
        "start_bank": float(game.start_bank),
        "bet": game.view.bet,
        "seats": write_seats(game.seats),
        "moves": game.moves,
        "bank": float(game.table.bank),
        "round": game.round,
        "helped": game.helped,
        "ring_streak": game.ring_streak,
        "rules": game.view.rules.key,
    }
    # The row's other columns belong to the store.
    sql, _ = insert("game", **columns)
    return f"{sql} ON CONFLICT (id) DO UPDATE SET ({', '.join(columns)}) = (:{', :'.join(columns)})", columns


def load_game(db: Save) -> LiveGame:
    """Raises ValueError if what is stored is not a game."""
    [row] = db.rows("SELECT * FROM game WHERE id = 1")
    seats, moves, bank = read_seats(row), row["moves"], chips(row["bank"])
    rules = table_rules(row["rules"])
    dealt, start_bank = whole(row["start_dealt"], high=rules.shoe_size), chips(row["start_bank"])
    if start_bank < MIN_BET:
        raise ValueError("The bank is out of range")
    shoe = Shoe(parse_cards(text(row["shoe"])), whole(row["cut"]))
    table = part_dealt(shoe, start_bank, dealt, rules, seats)
    if moves is not None:
        table, _ = play_out(table, text(moves))
    if not table.view.seat.yours:
        raise ValueError("A rival's move is missing")
    # A number that is already taken would stop the round from ever being saved.
    [(taken,)] = db.rows("SELECT coalesce(max(id), 0) FROM rounds")
    number = whole(max(whole(row["round"]), taken + (table.view.phase is not Phase.BETTING)))
    helped, streak = bool(row["helped"]), whole(row["ring_streak"])
    game = LiveGame(shoe, table, dealt, start_bank, seats, moves, number, helped, streak)
    if table.bank == bank:
        return game
    if not game.settled or bank < MIN_BET:
        raise ValueError("The bank does not match the moves")
    # What was paid stands, even if today's rules would pay that round differently.
    return game._replace(
        table=part_dealt(shoe, bank, min(dealt + len(game.cards), rules.shoe_size), rules, seats)
    ).cleared()[0]
