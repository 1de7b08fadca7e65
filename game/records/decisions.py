"""Every decision, at the table and in practice, and what the player has learned from them."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from game.coach.chart import CELLS, Cell, cell_of
from game.coach.grading import Grade
from game.coach.spot import Spot
from game.practice.learner import Learner, Recall
from game.records.storage.schema import Save, Statement, day_of
from game.records.storage.stored_values import Row, chips, readable_rows, seconds, text, whole
from game.rules.cards import ACE, TEN
from game.rules.moves import INSURANCE_ANSWERS, Action
from game.rules.payouts import MAX_HANDS, NO_CHIPS

AT_THE_TABLE = "table"
SPOT_COLUMNS = "cards, up, legal, hands"
UNGRADED = (
    f"SELECT id, time, move, helped, mode, round, step, bet, unseen, {SPOT_COLUMNS}"
    " FROM decisions WHERE verdict IS NULL"
)
_INSURANCE_MOVES = frozenset(INSURANCE_ANSWERS)
_CELLS = {cell.key: cell for cell in CELLS}


class Decision(NamedTuple):
    id: int
    time: float
    spot: Spot
    action: Action
    helped: bool
    mode: str = AT_THE_TABLE
    round: int | None = None
    step: int | None = None  # which of the round's moves, from 0
    bet: Decimal = NO_CHIPS
    unseen: tuple[int, ...] | None = None  # when "this shoe" odds were on


def save_decision(decision: Decision) -> Statement:
    """Without its grade, which may take a moment longer."""
    spot = decision.spot
    legal = "".join(sorted(action.value for action in spot.legal))
    return (
        f"INSERT INTO decisions (id, time, day, mode, round, step, {SPOT_COLUMNS}, unseen, cell, move, bet,"
        " helped) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(
                decision.id,
                decision.time,
                day_of(decision.time),
                decision.mode,
                decision.round,
                decision.step,
            ),
            *(_write_counts(spot.cards), spot.up, legal, spot.hands),
            _write_counts(decision.unseen) if decision.unseen else None,
            *(cell_of(spot).key, decision.action.value, float(decision.bet), decision.helped),
        ),
    )


def save_grade(decision: Decision, grade: Grade, learner: Learner) -> list[Statement]:
    """`learner` already counts this decision, unless it was helped."""
    graded = (
        "UPDATE decisions SET verdict = ?, cost = ?, unaided = ? WHERE id = ? AND verdict IS NULL",
        (grade.verdict.value, float(grade.cost), None if decision.helped else learner.hands, decision.id),
    )
    return [graded] if decision.helped else [graded, *save_learner(learner, [cell_of(decision.spot)])]


def save_learner(learner: Learner, cells: Iterable[Cell]) -> list[Statement]:
    return [
        ("REPLACE INTO learner VALUES (1, ?)", (learner.hands,)),
        *(("REPLACE INTO recall VALUES (?, ?)", (cell.key, learner.cells[cell].to_json())) for cell in cells),
    ]


def load_learner(db: Save) -> Learner:
    """A cell whose record is unreadable starts again as unseen."""
    cells = dict(readable_rows(db, "recall", db.execute("SELECT cell, state FROM recall"), _read_recall))
    answers = readable_rows(db, "learner", db.execute("SELECT id, answers FROM learner"), _read_answers)
    return Learner(max([*answers, *(recall.hand for recall in cells.values())], default=0), cells)


def read_cell(key: object) -> Cell:
    if (cell := _CELLS.get(text(key))) is None:
        raise ValueError(f"{key!r} is not on the chart")
    return cell


def _read_recall(row: Row) -> tuple[Cell, Recall]:
    return read_cell(row[0]), Recall.from_json(text(row[1]))


def _read_answers(row: Row) -> int:
    return whole(row[1])


def load_ungraded(db: Save) -> list[Decision]:
    return list(readable_rows(db, "decisions", db.execute(f"{UNGRADED} ORDER BY id"), read_ungraded))


def read_ungraded(row: Row) -> Decision:
    number, time, move, helped, mode, round_, step, bet, unseen, *spot = row
    return Decision(
        *(number, seconds(time), *read_move(move, *spot), bool(helped), text(mode)),
        round=None if round_ is None else whole(round_),
        step=None if step is None else whole(step),
        bet=chips(bet),
        unseen=_read_counts(text(unseen)) if unseen else None,
    )


def last_decision(db: Save) -> int:
    """Raises ValueError if no number could follow it."""
    return whole(db.execute("SELECT max(0, coalesce(max(id), 0)) FROM decisions").fetchone()[0])


def read_move(move: object, cards: object, up: object, legal: object, hands: object) -> tuple[Spot, Action]:
    """From a decision's move and its SPOT_COLUMNS."""
    values = tuple(whole(value, ACE, TEN) for value in _read_counts(text(cards)))
    spot = Spot(values, whole(up, ACE, TEN), frozenset(map(Action, text(legal))), whole(hands, 1, MAX_HANDS))
    if len(values) < 2 or spot.total.points > 21:
        raise ValueError(f"{cards!r} is not a hand")
    if spot.legal != _INSURANCE_MOVES and (spot.legal & _INSURANCE_MOVES or Action.STAND not in spot.legal):
        raise ValueError(f"{legal!r} is not a choice of moves")
    if Action(move) not in spot.legal:
        raise ValueError(f"{move!r} was not allowed")
    return spot, Action(move)


def _write_counts(counts: Iterable[int]) -> str:
    return " ".join(map(str, counts))


def _read_counts(counts: str) -> tuple[int, ...]:
    return tuple(map(int, counts.split()))
