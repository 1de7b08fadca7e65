"""Results of matches, Rush, the lessons, the Exam and the Final."""

import math
from contextlib import closing
from itertools import islice
from sqlite3 import Row
from typing import NamedTuple

from game.records.storage.schema import Save, Statement, insert
from game.records.storage.stored_values import figure, readable_rows, seconds, text
from game.rules.house_rules import Rules


class Score(NamedTuple):
    score: float
    when: float  # Unix seconds


def at_table(mode: str, rules: Rules) -> str:
    """The name that a table's scores are kept by. The Cherry Room's is the mode's own."""
    return f"{mode}@{rules.key}" if rules.key else mode


def save_score(mode: str, score: Score) -> Statement:
    if not math.isfinite(score.score):
        raise ValueError(f"{score.score!r} is not a score")
    return insert("scores", mode=mode, score=score.score, time=score.when)


def best_scores(db: Save, mode: str, count: int) -> list[Score]:
    """Highest first; of equal scores, the earlier."""
    query = "SELECT id, score, time FROM scores WHERE mode = :mode ORDER BY score DESC, id"
    with closing(db.rows(query, mode=mode)) as rows:
        return list(islice(readable_rows(db, "scores", rows, _read), count))


def all_scores(db: Save) -> list[tuple[str, Score]]:
    """Each with its name, the latest first."""
    rows = db.rows("SELECT id, mode, score, time FROM scores ORDER BY id DESC")
    return list(readable_rows(db, "scores", rows, lambda row: (text(row["mode"]), _read(row))))


def bests(db: Save) -> dict[str, float]:
    """The highest score of every mode that has one."""
    numbers = "typeof(score) = 'real' AND abs(score) < 1e15"
    return dict(db.execute(f"SELECT mode, max(score) FROM scores WHERE {numbers} GROUP BY mode"))


def _read(row: Row) -> Score:
    return Score(figure(row["score"]), seconds(row["time"]))
