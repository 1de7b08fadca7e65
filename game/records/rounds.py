"""Finished rounds. Their results are stored as they were paid, and never worked out again."""

import json
from contextlib import closing
from datetime import datetime
from decimal import Decimal
from enum import Enum
from itertools import islice
from sqlite3 import Row
from typing import NamedTuple

from game.coach.grading import Verdict
from game.coach.spot import Spot
from game.coach.strategy import edge_in_play
from game.formatting import quoted
from game.records.decisions import read_move
from game.records.live_game import LiveGame, play_out, read_seats, write_seats, your_moves
from game.records.storage.faults import readable
from game.records.storage.schema import ALL_TABLES, ALL_TIME, Save, Statement, day_of
from game.records.storage.stored_values import (
    chips,
    figure,
    parsed,
    readable_rows,
    seconds,
    table_rules,
    text,
    whole,
)
from game.rules.cards import Card, parse_cards, write_cards
from game.rules.events import Event
from game.rules.house_rules import Rules
from game.rules.moves import Action
from game.rules.payouts import Outcome
from game.rules.shoe import stand_in
from game.rules.table import part_dealt
from game.rules.view import Hand, Seat, View


class Which(Enum):
    ALL = "true"
    MISTAKES = "mistakes > 0"


class Round(NamedTuple):
    number: int
    ended: datetime  # local time
    cut: int
    start_dealt: int
    cards: tuple[Card, ...]  # in dealing order
    seats: tuple[Seat, ...]  # as they were dealt to; the player's also have their hands as they ended
    all_moves: str  # a letter for each, small for a rival's
    dealer: tuple[Card, ...]
    insurance_net: Decimal | None
    net: Decimal
    refill: Decimal
    bank: Decimal  # after settlement and any refill
    edge: float
    mistakes: int
    mistake_cost: float
    rules: Rules

    @property
    def yours(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.yours)

    @property
    def bet(self) -> int:
        return sum(seat.bet for seat in self.yours)

    @property
    def hands(self) -> tuple[Hand, ...]:
        return tuple(hand for seat in self.yours for hand in seat.hands)

    @property
    def moves(self) -> tuple[Action, ...]:
        return your_moves(self.all_moves)


class GradedMove(NamedTuple):
    """A move of a past round, with what the Coach made of it."""

    spot: Spot
    action: Action
    right_move: Action
    helped: bool
    verdict: Verdict | None  # None until it is graded
    cost: float  # in chips
    bet: float  # that the move was about
    by_the_count: bool = False  # which made it as right as any


class Replay(NamedTuple):
    start: View
    steps: list[tuple[Event, ...]]  # the deal, then each of the player's moves, with the rivals' that follow


OUTCOME_WORDS = {
    Outcome.BLACKJACK: "blackjack",
    Outcome.WIN: "win",
    Outcome.PUSH: "push",
    Outcome.LOSE: "lose",
    Outcome.BUST: "bust",
    Outcome.SURRENDER: "surrender",
}
_OUTCOMES = {word: outcome for outcome, word in OUTCOME_WORDS.items()}
_SAVE = """
    INSERT INTO rounds ({}, mistakes, mistake_cost)
    SELECT :{}, count(*), total(cost * bet) FROM decisions WHERE round = :id AND verdict = 'mistake'
"""


def save_round(game: LiveGame, now: float) -> Statement:
    view = game.view
    yours = view.yours
    # A hand of any but the first seat ends with its seat's place among the player's.
    hands = [
        (write_cards(hand.cards), int(hand.bet), _outcome(hand), float(hand.net), *([nth] if nth else []))
        for nth, seat in enumerate(yours)
        for hand in seat.hands
    ]
    dealer_played = not view.dealer_blackjack and any(hand.live for hand in view.every_hand().values())
    columns = {
        "id": game.round,
        "time": int(now),
        "day": day_of(now),
        "cut": game.shoe.cut,
        "start_dealt": game.start_dealt,
        "cards": write_cards(game.cards),
        "bet": view.bet,
        "moves": game.moves,
        "hands": json.dumps(hands, separators=(",", ":")),
        "dealer": write_cards(view.dealer),
        "insurance_net": None if view.insurance_net is None else float(view.insurance_net),
        "net": float(view.net),
        "refill": float(view.refill),
        "bank": float(view.bank),
        "edge": -edge_in_play(view.rules) * view.bet,
        "blackjack": view.hands[0].blackjack,
        "up": view.dealer[0].value,
        "dealer_total": view.dealer_total.points if dealer_played else None,
        "rules": view.rules.key,
        "seats": write_seats(game.seats),
        "first_net": float(yours[0].net) if len(yours) > 1 else None,
        "bet_pairs": view.bet**2 - sum(seat.bet**2 for seat in yours),
    }
    return _SAVE.format(", ".join(columns), ", :".join(columns)), columns


def _outcome(hand: Hand) -> str:
    assert hand.outcome is not None
    return OUTCOME_WORDS[hand.outcome]


def count_rounds(db: Save, which: Which) -> int:
    """Not counting those that have been found unreadable."""
    if which is Which.ALL and (numbers := _unbroken_run(db)):
        return len(numbers)
    return int(db.execute(f"SELECT count(*) FROM rounds WHERE {_listed(db, which)}").fetchone()[0])


def latest_rounds(db: Save, which: Which, skip: int, count: int) -> list[Round]:
    """Newest first."""
    if which is Which.ALL and (numbers := _unbroken_run(db)):
        # This finds a far page as fast as the first.
        page = f"id <= {numbers[-1] - skip} ORDER BY id DESC"
    else:
        page = f"{_listed(db, which)} ORDER BY id DESC LIMIT -1 OFFSET {skip}"
    with closing(db.rows(f"SELECT * FROM rounds WHERE {page}")) as rows:
        return list(islice(readable_rows(db, "rounds", rows, _read), count))


def _unbroken_run(db: Save) -> range | None:
    """The rounds' numbers, if none is missing or known to be unreadable."""
    first, last, count = db.execute(
        "SELECT (SELECT min(id) FROM rounds), (SELECT max(id) FROM rounds),"
        f" (SELECT rounds FROM totals WHERE day = {ALL_TIME} AND rules = '{ALL_TABLES}')"
    ).fetchone()
    return range(first, last + 1) if first and count == last - first + 1 and not _left_out(db) else None


def _listed(db: Save, which: Which) -> str:
    return f"{which.value} AND id NOT IN ({_left_out(db)})"


def _left_out(db: Save) -> str:
    return ",".join(str(number) for table, number in db.left_out if table == "rounds")


def rounds_after(db: Save, number: int, count: int) -> dict[int, Round | None]:
    """By number, oldest first. One that is unreadable is None."""
    rows = db.rows(
        "SELECT * FROM rounds WHERE id > :after ORDER BY id LIMIT :count", after=number, count=count
    )
    return {row["id"]: parsed(_read, row) for row in rows.fetchall()}


def _read(row: Row) -> Round:
    rules, moves = table_rules(row["rules"]), text(row["moves"])
    your_moves(moves)  # raises for a letter that is no move
    return Round(
        number=row["id"],
        ended=datetime.fromtimestamp(seconds(row["time"])),
        cut=whole(row["cut"]),
        start_dealt=whole(row["start_dealt"], high=rules.shoe_size),
        cards=_read_cards(row["cards"]),
        seats=read_played_seats(row),
        all_moves=moves,
        dealer=_read_cards(row["dealer"], fewest=1 + rules.hole_card),
        insurance_net=None if row["insurance_net"] is None else chips(row["insurance_net"]),
        net=chips(row["net"]),
        refill=chips(row["refill"]),
        bank=chips(row["bank"]),
        edge=figure(row["edge"]),
        mistakes=whole(row["mistakes"]),
        mistake_cost=figure(row["mistake_cost"], low=0),
        rules=rules,
    )


def _read_cards(stored: object, fewest: int = 2) -> tuple[Card, ...]:
    if len(cards := parse_cards(text(stored))) < fewest:
        raise ValueError(f"{quoted(stored)} is too few cards for a finished hand")
    return cards


def read_played_seats(row: Row) -> tuple[Seat, ...]:
    """A round's seats, with the player's hands in theirs."""
    seats, stored = list(read_seats(row)), json.loads(text(row["hands"]))
    if not isinstance(stored, list) or not all(isinstance(hand, list) for hand in stored):
        raise ValueError(f"{quoted(stored)} is not a list of hands")
    for nth, seat in enumerate([seat for seat in seats if seat.yours]):
        hands = [hand[:4] for hand in stored if hand[4:] == ([nth] if nth else [])]
        whole(len(hands), 1, table_rules(row["rules"]).max_hands)
        played = tuple(_read_hand(hand, seat.bet, split=len(hands) > 1) for hand in hands)
        seats[seats.index(seat)] = seat._replace(hands=played)
    return tuple(seats)


def _read_hand(stored: object, opening_bet: int, split: bool) -> Hand:
    match stored:
        case [cards, bet, str(word), net] if word in _OUTCOMES:
            doubled = chips(bet) > opening_bet
            outcome = _OUTCOMES[word]
            gave_up = outcome is Outcome.SURRENDER
            return Hand(_read_cards(cards), chips(bet), doubled, split, outcome, chips(net), gave_up)
    raise ValueError(f"{quoted(stored)} is not a hand")


def judged_moves(db: Save, number: int) -> dict[int, GradedMove]:
    """A round's decisions, by their place among its moves."""
    rows = db.rows("SELECT * FROM decisions WHERE round = :round", round=number)
    return dict(readable_rows(db, "decisions", rows.fetchall(), _read_judged))


def _read_judged(row: Row) -> tuple[int, GradedMove]:
    verdict = None if row["verdict"] is None else Verdict(row["verdict"])
    share, bet = figure(row["cost"] or 0, low=0), figure(row["bet"], low=1)
    helped, by_the_count = bool(row["helped"]), row["true_count"] is not None
    return whole(row["step"]), GradedMove(*read_move(row), helped, verdict, share * bet, bet, by_the_count)


def replay(past: Round) -> Replay:
    """Deal a past round again, at its own depth in a stand-in shoe. Raises Damaged if it cannot be."""
    with readable(f"round {past.number}"):
        shoe = stand_in(past.cards, past.start_dealt, past.cut, past.rules.decks)
        seats = tuple(seat.cleared for seat in past.seats)
        start = part_dealt(shoe, past.bank - past.refill - past.net, past.start_dealt, past.rules, seats)
        _, steps = play_out(start, past.all_moves)
    return Replay(start.view, steps)
