"""Finished rounds. Their results are stored as they were paid, and never worked out again."""

import json
from collections import Counter
from contextlib import closing
from datetime import datetime
from decimal import Decimal
from enum import Enum
from itertools import islice
from typing import NamedTuple

from game.coach.grading import HOUSE_EDGE, Verdict
from game.coach.spot import Spot
from game.records.decisions import SPOT_COLUMNS, read_move
from game.records.live_game import LiveGame, play_out
from game.records.storage.integrity import readable
from game.records.storage.schema import ALL_TIME, Save, Statement, day_of
from game.records.storage.stored_values import Row, chips, figure, parsed, readable_rows, seconds, text, whole
from game.rules.cards import DECK, Card, parse_cards, write_cards
from game.rules.events import Event
from game.rules.moves import Action
from game.rules.payouts import MAX_HANDS, Outcome
from game.rules.shoe import DECKS, SHOE_SIZE, Shoe
from game.rules.table import part_dealt
from game.rules.view import Hand, View


class Which(Enum):
    ALL = "true"
    MISTAKES = "mistakes > 0"


class Round(NamedTuple):
    number: int
    ended: datetime  # local time
    cut: int
    start_dealt: int
    cards: tuple[Card, ...]  # in dealing order
    bet: int
    moves: tuple[Action, ...]
    hands: tuple[Hand, ...]
    dealer: tuple[Card, ...]
    insurance_net: Decimal | None
    net: Decimal
    refill: Decimal
    bank: Decimal  # after settlement and any refill
    edge: float
    mistakes: int
    mistake_cost: float


class Judged(NamedTuple):
    """A move of a past round, with what the Coach made of it."""

    spot: Spot
    action: Action
    helped: bool
    verdict: Verdict | None  # None until it is graded
    cost: float  # in chips


class Replay(NamedTuple):
    start: View
    steps: list[tuple[Event, ...]]  # the deal, then each move


OUTCOME_WORDS = {
    Outcome.BLACKJACK: "blackjack",
    Outcome.WIN: "win",
    Outcome.PUSH: "push",
    Outcome.LOSE: "lose",
    Outcome.BUST: "bust",
}
_OUTCOMES = {word: outcome for outcome, word in OUTCOME_WORDS.items()}
_COLUMNS = (
    "id, time, cut, start_dealt, cards, bet, moves, hands, dealer, insurance_net, net, refill, bank, edge,"
    " mistakes, mistake_cost"
)
_SAVE = f"""
    INSERT INTO rounds (day, blackjack, up, dealer_total, {_COLUMNS})
    SELECT {"?, " * 18} count(*), total(cost * bet) FROM decisions WHERE round = ? AND verdict = 'mistake'
"""


def save_round(game: LiveGame, now: float) -> Statement:
    view = game.view
    hands = [(write_cards(hand.cards), int(hand.bet), _outcome(hand), float(hand.net)) for hand in view.hands]
    dealer_played = not view.dealer_blackjack and any(
        not (hand.bust or hand.blackjack) for hand in view.hands
    )
    return _SAVE, (
        *(day_of(now), view.hands[0].blackjack, view.dealer[0].value),
        view.dealer_total.points if dealer_played else None,
        *(
            game.round,
            int(now),
            game.shoe.cut,
            game.start_dealt,
            write_cards(game.cards),
            game.bet,
            game.moves,
        ),
        *(json.dumps(hands, separators=(",", ":")), write_cards(view.dealer)),
        None if view.insurance_net is None else float(view.insurance_net),
        *(float(view.net), float(view.refill), float(view.bank), -HOUSE_EDGE * game.bet),
        game.round,
    )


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
    with closing(db.execute(f"SELECT {_COLUMNS} FROM rounds WHERE {page}")) as rows:
        return list(islice(readable_rows(db, "rounds", rows, _read), count))


def _unbroken_run(db: Save) -> range | None:
    """The rounds' numbers, if none is missing or known to be unreadable."""
    first, last, count = db.execute(
        "SELECT (SELECT min(id) FROM rounds), (SELECT max(id) FROM rounds),"
        f" (SELECT rounds FROM totals WHERE day = {ALL_TIME})"
    ).fetchone()
    return range(first, last + 1) if first and count == last - first + 1 and not _left_out(db) else None


def _listed(db: Save, which: Which) -> str:
    return f"{which.value} AND id NOT IN ({_left_out(db)})"


def _left_out(db: Save) -> str:
    return ",".join(str(number) for table, number in db.left_out if table == "rounds")


def rounds_after(db: Save, number: int, count: int) -> dict[int, Round | None]:
    """By number, oldest first. One that is unreadable is None."""
    rows = db.execute(f"SELECT {_COLUMNS} FROM rounds WHERE id > ? ORDER BY id LIMIT ?", (number, count))
    return {row[0]: parsed(_read, row) for row in rows.fetchall()}


def _read(row: Row) -> Round:
    number, time, cut, dealt, cards, bet, moves, hands, dealer, insurance, net, refill, bank, *parts = row
    edge, mistakes, cost = parts
    return Round(
        number=number,
        ended=datetime.fromtimestamp(seconds(time)),
        cut=whole(cut),
        start_dealt=whole(dealt, high=SHOE_SIZE),
        cards=_read_cards(cards),
        bet=whole(bet),
        moves=tuple(map(Action, text(moves))),
        hands=_read_hands(hands, whole(bet)),
        dealer=_read_cards(dealer),
        insurance_net=None if insurance is None else chips(insurance),
        net=chips(net),
        refill=chips(refill),
        bank=chips(bank),
        edge=figure(edge),
        mistakes=whole(mistakes),
        mistake_cost=figure(cost, low=0),
    )


def _read_cards(stored: object) -> tuple[Card, ...]:
    if len(cards := parse_cards(text(stored))) < 2:
        raise ValueError(f"{stored!r} is too few cards for a finished hand")
    return cards


def _read_hands(stored: object, opening_bet: int) -> tuple[Hand, ...]:
    hands = json.loads(text(stored))
    if not isinstance(hands, list) or not 1 <= len(hands) <= MAX_HANDS:
        raise ValueError(f"{stored!r} is not a list of hands")
    return tuple(_read_hand(hand, opening_bet, split=len(hands) > 1) for hand in hands)


def _read_hand(stored: object, opening_bet: int, split: bool) -> Hand:
    match stored:
        case [cards, bet, str(word), net] if word in _OUTCOMES:
            doubled = chips(bet) > opening_bet
            return Hand(_read_cards(cards), chips(bet), doubled, split, _OUTCOMES[word], chips(net))
    raise ValueError(f"{stored!r} is not a hand")


def judged_moves(db: Save, number: int) -> dict[int, Judged]:
    """A round's decisions, by their place among its moves."""
    rows = db.execute(
        f"SELECT id, step, helped, verdict, cost, bet, move, {SPOT_COLUMNS} FROM decisions WHERE round = ?",
        (number,),
    )
    return dict(readable_rows(db, "decisions", rows.fetchall(), _read_judged))


def _read_judged(row: Row) -> tuple[int, Judged]:
    _, step, helped, verdict, cost, bet, *move = row
    graded = None if verdict is None else Verdict(verdict)
    in_chips = figure(cost or 0, low=0) * figure(bet, low=0)
    return whole(step), Judged(*read_move(*move), bool(helped), graded, in_chips)


def replay(past: Round) -> Replay:
    """Deal a past round again, at its own depth in a stand-in shoe. Raises Damaged if it cannot be."""
    with readable(f"round {past.number}"):
        rest = list((Counter(DECK * DECKS) - Counter(past.cards)).elements())
        shoe = Shoe((*rest[: past.start_dealt], *past.cards, *rest[past.start_dealt :]), past.cut)
        start = part_dealt(shoe, past.bank - past.refill - past.net, past.start_dealt)
        _, steps = play_out(start, past.bet, "".join(move.value for move in past.moves))
    return Replay(start.view, steps)
