"""The game being played. It is saved as the shoe, where the round began, and the moves since."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from game.records.storage.schema import Save, Statement, insert
from game.records.storage.stored_values import chips, table_rules, text, whole
from game.rules.cards import Card, parse_cards, write_cards
from game.rules.events import Event
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action
from game.rules.payouts import MAX_BET, MIN_BET, STARTING_BANK
from game.rules.shoe import Shoe
from game.rules.table import Table, change_table, clear, part_dealt, round_cards
from game.rules.view import Phase, View

GameAndEvents = tuple["LiveGame", tuple[Event, ...]]


class LiveGame(NamedTuple):
    shoe: Shoe
    table: Table
    start_dealt: int = 0  # cards out of the shoe, and the bank, before the round on the felt
    start_bank: Decimal = STARTING_BANK
    bet: int = 0  # this round's opening bet, or the last one
    moves: str | None = None  # a letter for each; None while the felt is clear
    round: int = 0  # rounds dealt so far
    helped: bool = False
    ring_streak: int = 0

    @property
    def view(self) -> View:
        view = self.table.view
        return view if view.bet == self.bet else view._replace(bet=self.bet)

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

    def dealt(self, bet: int) -> GameAndEvents:
        table, events = self.table.deal(bet)
        before = self._at_rest(self.shoe, self.table)
        return before._replace(
            table=table, bet=int(bet), moves="", round=self.round + 1, helped=False
        ), events

    def played(self, action: Action) -> GameAndEvents:
        table, events = self.table.act(action)
        return self._replace(table=table, moves=(self.moves or "") + action.value, helped=False), events

    def _at_rest(self, shoe: Shoe, table: Table) -> "LiveGame":
        return self._replace(
            shoe=shoe, table=table, start_dealt=table.view.dealt, start_bank=table.bank, moves=None
        )


def new_game(shoe: Shoe, rules: Rules = CHERRY) -> LiveGame:
    return LiveGame(shoe, Table(shoe, rules=rules))


def play_out(table: Table, bet: int, moves: str) -> tuple[Table, list[tuple[Event, ...]]]:
    """Play a stored round: the table it ends on, and the events of the deal and of each move."""
    table, events = table.deal(bet)
    steps = [events]
    for letter in moves:
        table, events = table.act(Action(letter))
        steps.append(events)
    return table, steps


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
        "bet": game.bet,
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
    bet, moves, bank = whole(row["bet"], high=MAX_BET), row["moves"], chips(row["bank"])
    rules = table_rules(row["rules"])
    dealt, start_bank = whole(row["start_dealt"], high=rules.shoe_size), chips(row["start_bank"])
    if start_bank < MIN_BET:
        raise ValueError("The bank is out of range")
    shoe = Shoe(parse_cards(text(row["shoe"])), whole(row["cut"]))
    table = part_dealt(shoe, start_bank, dealt, rules)
    if moves is not None:
        table, _ = play_out(table, bet, text(moves))
    # A number that is already taken would stop the round from ever being saved.
    [(taken,)] = db.rows("SELECT coalesce(max(id), 0) FROM rounds")
    number = whole(max(whole(row["round"]), taken + (table.view.phase is not Phase.BETTING)))
    helped, streak = bool(row["helped"]), whole(row["ring_streak"])
    game = LiveGame(shoe, table, dealt, start_bank, bet, moves, number, helped, streak)
    if table.bank == bank:
        return game
    if not game.settled or bank < MIN_BET:
        raise ValueError("The bank does not match the moves")
    # What was paid stands, even if today's rules would pay that round differently.
    return game._replace(
        table=part_dealt(shoe, bank, min(dealt + len(game.cards), rules.shoe_size), rules)
    ).cleared()[0]
