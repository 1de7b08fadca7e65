"""Every decision, at the table and in practice, and what the player has learned from them."""

from collections.abc import Iterable
from decimal import Decimal
from sqlite3 import Row
from typing import NamedTuple

from game.coach.chart import CELLS, Cell, cell_of
from game.coach.grading import Grade
from game.coach.mistake_costs import Case, HandSize
from game.coach.odds_engine.decision_odds import fresh_shoe_without
from game.coach.spot import Spot
from game.practice.learner import SLOW_SECONDS, Learner, Recall, Skill
from game.practice.own_mistakes import Costs
from game.records.storage.schema import Save, Statement, day_of, insert
from game.records.storage.stored_values import chips, figure, readable_rows, seconds, table_rules, text, whole
from game.rules.cards import ACE, TEN
from game.rules.moves import INSURANCE_ANSWERS, Action, plays_allowed
from game.rules.payouts import NO_CHIPS

AT_THE_TABLE = "table"
UNGRADED = "SELECT * FROM decisions WHERE verdict IS NULL"
_INSURANCE_MOVES = frozenset(INSURANCE_ANSWERS)
_CELLS = {cell.key: cell for cell in CELLS}


class Decision(NamedTuple):
    id: int
    time: float
    spot: Spot
    action: Action
    right_move: Action  # the chart's, when the move was made
    helped: bool
    mode: str = AT_THE_TABLE
    round: int | None = None
    step: int | None = None  # which of the round's moves, from 0
    bet: Decimal = NO_CHIPS
    unseen: tuple[int, ...] | None = None  # when "this shoe" odds were on screen
    seconds: float | None = None  # taken to answer, in Practice with the clocks on
    true_count: int | None = None  # if the count was on, and made this move as right as any

    @property
    def skill(self) -> Skill:
        return Skill(cell_of(self.spot), self.right_move)

    @property
    def unaided(self) -> bool:
        """It shows what the player knows of the chart."""
        return not self.helped and self.true_count is None

    @property
    def slow(self) -> bool:
        return self.seconds is not None and self.seconds > SLOW_SECONDS


def save_decision(decision: Decision) -> Statement:
    """Without its grade, which may take a moment longer."""
    spot = decision.spot
    return insert(
        "decisions",
        id=decision.id,
        time=decision.time,
        day=day_of(decision.time),
        mode=decision.mode,
        round=decision.round,
        step=decision.step,
        cards=_write_counts(spot.cards),
        up=spot.up,
        legal="".join(sorted(action.value for action in spot.legal)),
        hands=spot.hands,
        unseen=_write_counts(decision.unseen) if decision.unseen else None,
        cell=cell_of(spot).key,
        move=decision.action.value,
        bet=float(decision.bet),
        helped=decision.helped,
        rules=spot.rules.key,
        right_move=decision.right_move.value,
        seconds=decision.seconds,
        true_count=decision.true_count,
    )


def save_grade(decision: Decision, grade: Grade, learner: Learner) -> list[Statement]:
    """`learner` already counts this decision, if it was unaided."""
    graded = (
        "UPDATE decisions SET verdict = :verdict, cost = :cost, unaided = :unaided"
        " WHERE id = :id AND verdict IS NULL",
        {
            "id": decision.id,
            "verdict": grade.verdict.value,
            "cost": float(grade.cost),
            "unaided": learner.hands if decision.unaided else None,
        },
    )
    if not decision.unaided:
        return [graded]
    cell, move = skill = decision.skill
    return [
        graded,
        insert("learner", "REPLACE", id=1, answers=learner.hands),
        insert("skills", "REPLACE", cell=cell.key, move=move.value, state=learner.skills[skill].to_json()),
    ]


def load_learner(db: Save) -> Learner:
    """A skill whose record is unreadable starts again as unseen."""
    skills = dict(readable_rows(db, "skills", db.rows("SELECT cell, move, state FROM skills"), _read_recall))
    answers = readable_rows(db, "learner", db.rows("SELECT id, answers FROM learner"), _read_answers)
    return Learner(max([*answers, *(recall.hand for recall in skills.values())], default=0), skills)


def read_cell(key: object) -> Cell:
    if (cell := _CELLS.get(text(key))) is None:
        raise ValueError(f"{key!r} is not on the chart")
    return cell


def _read_recall(row: Row) -> tuple[Skill, Recall]:
    return Skill(read_cell(row["cell"]), Action(row["move"])), Recall.from_json(text(row["state"]))


def _read_answers(row: Row) -> int:
    return whole(row["answers"])


def load_ungraded(db: Save) -> list[Decision]:
    return list(readable_rows(db, "decisions", db.rows(f"{UNGRADED} ORDER BY id"), read_decision))


def load_round(db: Save, number: int) -> list[Decision]:
    rows = db.rows("SELECT * FROM decisions WHERE round = :round ORDER BY id", round=number)
    return list(readable_rows(db, "decisions", rows, read_decision))


def load_costs(db: Save, most: int) -> Costs:
    query = "SELECT id, cell, cards, cost FROM decisions WHERE unaided NOT NULL ORDER BY id DESC LIMIT :most"
    rows = db.rows(query, most=most)
    return tuple(
        readable_rows(db, "decisions", rows, lambda row: (read_case(row), figure(row["cost"], low=0)))
    )


def read_case(row: Row) -> Case:
    size = HandSize.TWO_CARDS if len(text(row["cards"]).split()) == 2 else HandSize.MORE_CARDS
    return Case(read_cell(row["cell"]), size)


def read_decision(row: Row) -> Decision:
    spot, action, right_move = read_move(row)
    return Decision(
        id=row["id"],
        time=seconds(row["time"]),
        spot=spot,
        action=action,
        right_move=right_move,
        helped=bool(row["helped"]),
        mode=text(row["mode"]),
        round=None if row["round"] is None else whole(row["round"]),
        step=None if row["step"] is None else whole(row["step"]),
        bet=chips(row["bet"]),
        unseen=_read_counts(text(row["unseen"])) if row["unseen"] else None,
        seconds=None if row["seconds"] is None else figure(row["seconds"], low=0),
        true_count=None if row["true_count"] is None else round(figure(row["true_count"])),
    )


def last_decision(db: Save) -> int:
    """The highest decision id, or 0. Raises ValueError if the stored id is invalid."""
    return whole(db.rows("SELECT max(0, coalesce(max(id), 0)) FROM decisions").fetchone()[0])


def read_move(row: Row) -> tuple[Spot, Action, Action]:
    """The hand, the move made and the right one, in a row of `decisions`."""
    cards, legal, rules = row["cards"], row["legal"], table_rules(row["rules"])
    values = tuple(whole(value, ACE, TEN) for value in _read_counts(text(cards)))
    moves = frozenset(map(Action, text(legal)))
    spot = Spot(values, whole(row["up"], ACE, TEN), moves, whole(row["hands"], 1, rules.max_hands), rules)
    if len(values) < 2 or spot.total.points > 21:
        raise ValueError(f"{cards!r} is not a hand")
    if spot.legal != _INSURANCE_MOVES and (spot.legal & _INSURANCE_MOVES or Action.STAND not in spot.legal):
        raise ValueError(f"{legal!r} is not a choice of moves")
    move, right_move = Action(row["move"]), Action(row["right_move"])
    if not {move, right_move} <= spot.legal <= plays_allowed(rules, values, spot.hands) | _INSURANCE_MOVES:
        raise ValueError(f"{move} or {right_move} was not allowed")
    fresh_shoe_without((*values, spot.up), rules)  # raises if the shoe cannot hold them
    return spot, move, right_move


def _write_counts(counts: Iterable[int]) -> str:
    return " ".join(map(str, counts))


def _read_counts(counts: str) -> tuple[int, ...]:
    return tuple(map(int, counts.split()))
