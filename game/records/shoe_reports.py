"""How free play is going: the streak of right decisions, and a report on each shoe played to its end."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from sqlite3 import Row
from typing import NamedTuple

from game.coach.sentences import slip_for
from game.practice.plan import Tally
from game.records.decisions import AT_THE_TABLE, read_move
from game.records.storage.schema import Save, Statement, insert
from game.records.storage.stored_values import figure, readable_rows, seconds, whole

_IN_FREE_PLAY, _IN_MATCHES = 1, 2  # the rows of `streak`
_MOST_ROUNDS = 200  # more than any shoe holds
# Each card is two letters and a space.
_CUT_CARD_CAME = "start_dealt + (length(cards) + 1) / 3 > cut"


class Streak(NamedTuple):
    """Right decisions in a row. Help ends one, as a mistake does."""

    now: int = 0
    best: int = 0


class PlayedShoe(NamedTuple):
    first_round: int
    last_round: int
    ended: float


class ShoeReport(NamedTuple):
    last_round: int
    tally: Tally
    cost: float  # of the mistakes, in chips
    most_missed: str  # a sentence of the chart; of those missed equally often, the costliest


def load_streak(db: Save, kind: int = _IN_FREE_PLAY) -> Streak:
    rows = db.rows("SELECT id, now, best FROM streak WHERE id = :id AND now NOT NULL", id=kind)
    return next(readable_rows(db, "streak", rows.fetchall(), _read_streak), Streak())


def longest_streak(db: Save) -> int:
    return max(load_streak(db, kind).best for kind in (_IN_FREE_PLAY, _IN_MATCHES))


def extend_match_streak(right: bool) -> Statement:
    """Matches have a streak of their own, which carries from one to the next. A trigger keeps free play's."""
    return (
        "INSERT INTO streak VALUES (:id, :right, :right) ON CONFLICT (id)"
        " DO UPDATE SET now = (now + 1) * :right, best = max(best, (now + 1) * :right)",
        {"id": _IN_MATCHES, "right": int(right)},
    )


def _read_streak(row: Row) -> Streak:
    return Streak(whole(row["now"]), whole(row["best"]))


def history_is_uncounted(db: Save) -> bool:
    """The save has just been upgraded from a format with no streak and no trophies."""
    return db.execute("SELECT 1 FROM streak WHERE now IS NULL").fetchone() is not None


def count_streak(db: Save) -> Streak:
    """From the whole history."""
    marks = db.execute(
        "SELECT helped OR verdict = 'mistake' FROM decisions WHERE mode = ? AND verdict NOT NULL ORDER BY id",
        (AT_THE_TABLE,),
    )
    runs = bytes(bool(broken) for (broken,) in marks).split(b"\1")
    return Streak(len(runs[-1]), max(map(len, runs)))


def save_streak(streak: Streak) -> Statement:
    return insert("streak", "REPLACE", id=_IN_FREE_PLAY, now=streak.now, best=streak.best)


def last_round(db: Save) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM rounds").fetchone()[0])


def shoes_ended(db: Save, after: int) -> Iterator[PlayedShoe]:
    """Those played from the shuffle to the cut card, whose last round came after this one."""
    rows = db.rows(
        f"SELECT id, time, start_dealt = 0 AS opens, {_CUT_CARD_CAME} AS closes FROM rounds"
        " WHERE id > :start AND (opens OR closes) ORDER BY id",
        start=after - _MOST_ROUNDS,
    )
    first = None
    for number, time, opens, closes in readable_rows(db, "rounds", rows.fetchall(), _read_end):
        first = number if opens else first
        if closes:
            if first is not None and number > after:
                yield PlayedShoe(first, number, time)
            first = None


def _read_end(row: Row) -> tuple[int, float, bool, bool]:
    return row["id"], seconds(row["time"]), bool(row["opens"]), bool(row["closes"])


def tally_of(db: Save, shoe: PlayedShoe) -> Tally:
    """A decision that is still to be graded is not yet right. A close call is."""
    query = (
        "SELECT count(*), total(verdict != 'mistake'), total(verdict != 'mistake' AND NOT helped)"
        " FROM decisions WHERE round BETWEEN ? AND ?"
    )
    played, right, unaided = map(int, db.execute(query, shoe[:2]).fetchone())
    return Tally(played, right, unaided)


def report_after(db: Save, number: int) -> ShoeReport | None:
    """On the first shoe to end after this round."""
    if (shoe := next(shoes_ended(db, number), None)) is None:
        return None
    query = "SELECT * FROM decisions WHERE round BETWEEN :first AND :last AND verdict = 'mistake'"
    with closing(db.rows(query, first=shoe.first_round, last=shoe.last_round)) as rows:
        mistakes = list(readable_rows(db, "decisions", rows, _read_mistake))
    times = Counter(rule for rule, _ in mistakes)

    def weight(rule: str) -> tuple[int, float]:
        return times[rule], sum(cost for broken, cost in mistakes if broken == rule)

    cost = sum(cost for _, cost in mistakes)
    return ShoeReport(shoe.last_round, tally_of(db, shoe), cost, max(times, key=weight, default=""))


def _read_mistake(row: Row) -> tuple[str, float]:
    spot, action, _ = read_move(row)
    return slip_for(spot, action).sentence.text, figure(row["cost"], low=0) * figure(row["bet"], low=0)
