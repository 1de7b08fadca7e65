"""From save format 1 to 2: any table's rules, and what the player knows filed by square and right move.

Every format 1 game was played in the Cherry Room, whose `rules` are the empty text.
"""

import sqlite3
from functools import lru_cache
from typing import Any

from game.coach.chart import Cell
from game.coach.spot import Spot
from game.coach.strategy import chart_move
from game.practice.learner import Recall, main_skill
from game.rules.house_rules import CHERRY
from game.rules.moves import Action

_EVERY_SUM = "(SELECT new.day AS day UNION SELECT 0), (SELECT new.rules AS rules UNION SELECT '*')"
_BOTH = "(SELECT '' AS rules UNION SELECT '*')"

SCRIPT = f"""
DROP TRIGGER round_finished;
DROP TRIGGER answer_graded;
DROP TRIGGER mistake_graded;

ALTER TABLE game ADD COLUMN rules TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN rules TEXT NOT NULL DEFAULT '';
ALTER TABLE decisions ADD COLUMN rules TEXT NOT NULL DEFAULT '';
ALTER TABLE decisions ADD COLUMN right_move TEXT;
ALTER TABLE decisions ADD COLUMN seconds REAL;
CREATE INDEX decisions_in_finals ON decisions (rules, id) WHERE mode = 'final';
UPDATE decisions SET right_move = CASE verdict
    WHEN 'right' THEN move ELSE cherry_move(CAST(cards AS BLOB), up + 0, CAST(legal AS BLOB))
END;

-- One bank serves every table, so each keeps its own result: `net` after its `nth` round.
CREATE TABLE results (
    rules TEXT, nth INTEGER, round INTEGER NOT NULL, net REAL, PRIMARY KEY (rules, nth)
) WITHOUT ROWID;
INSERT INTO results
SELECT '', count(*) OVER so_far, id, total(net) OVER so_far FROM rounds
WINDOW so_far AS (ORDER BY id ROWS UNBOUNDED PRECEDING);

-- So that a table of the player's own need not be derived again at each start.
CREATE TABLE strategies (rules TEXT PRIMARY KEY, strategy TEXT NOT NULL, checksum INTEGER NOT NULL);

-- The latest run on each course. `again` keeps a later try at Today's shoe apart from the first.
CREATE TABLE runs (
    course TEXT, again INTEGER, run TEXT NOT NULL, spent REAL NOT NULL, helped INTEGER NOT NULL,
    on_screen INTEGER NOT NULL, PRIMARY KEY (course, again)
) WITHOUT ROWID;

-- How many cards --cards put on top of the first shoe. Their rounds win no trophy for a rare hand.
CREATE TABLE stacked (cards INTEGER PRIMARY KEY);

-- A cell keeps its record, unless it was answered with another right move than the printed one. Those
-- answers are filed again. A save that lost its history to damage has too few of them to replace the record.
CREATE TABLE skills (cell TEXT, move TEXT, state TEXT NOT NULL, PRIMARY KEY (cell, move)) WITHOUT ROWID;
CREATE TEMP TABLE answered AS
SELECT cell, printed_move(CAST(cell AS BLOB)) AS printed, right_move, count(*) AS answers
FROM decisions WHERE unaided IS NOT NULL GROUP BY cell, right_move;
INSERT INTO skills
SELECT cell, right_move, recall_of(unaided + 0, verdict != 'mistake', time + 0.0) FROM decisions
WHERE unaided IS NOT NULL AND right_move IS NOT NULL
    AND cell IN (SELECT cell FROM answered WHERE right_move != printed)
GROUP BY cell, right_move;
REPLACE INTO skills
SELECT cell, coalesce(printed_move(CAST(cell AS BLOB)), ''), state FROM recall
WHERE cell NOT IN (SELECT cell FROM skills)
    OR answers_in(CAST(state AS BLOB)) > (SELECT total(answers) FROM answered WHERE cell = recall.cell);
DROP TABLE answered;
DROP TABLE recall;

-- The running sums gain a row for each table, and '*' for all of them.
-- A key's columns come first: otherwise SQLite 3.40's quick_check finds NULLs that are not there.
ALTER TABLE totals RENAME TO old_totals;
CREATE TABLE totals (
    day INTEGER, rules TEXT, first_round INTEGER NOT NULL, last_round INTEGER NOT NULL,
    rounds INTEGER NOT NULL, wagered REAL NOT NULL, wagered_squares REAL NOT NULL,
    net REAL NOT NULL, edge REAL NOT NULL, mistakes INTEGER NOT NULL, mistake_cost REAL NOT NULL,
    wins INTEGER NOT NULL, pushes INTEGER NOT NULL, blackjacks INTEGER NOT NULL,
    refills INTEGER NOT NULL, peak REAL NOT NULL, PRIMARY KEY (day, rules)
) WITHOUT ROWID;
INSERT INTO totals
SELECT day, rules, first_round, last_round, rounds, wagered, wagered_squares, net, edge,
    mistakes, mistake_cost, wins, pushes, blackjacks, refills, peak
FROM old_totals, {_BOTH};
DROP TABLE old_totals;

ALTER TABLE upcards RENAME TO old_upcards;
CREATE TABLE upcards (
    day INTEGER, rules TEXT, up INTEGER, played INTEGER NOT NULL, busts INTEGER NOT NULL,
    PRIMARY KEY (day, rules, up)
) WITHOUT ROWID;
INSERT INTO upcards SELECT day, '', up, played, busts FROM old_upcards;
DROP TABLE old_upcards;

ALTER TABLE accuracy RENAME TO old_accuracy;
CREATE TABLE accuracy (
    ten INTEGER, day INTEGER, rules TEXT, answers INTEGER NOT NULL, mistakes INTEGER NOT NULL,
    PRIMARY KEY (ten, day, rules)
) WITHOUT ROWID;
INSERT INTO accuracy SELECT ten, day, '', answers, mistakes FROM old_accuracy;
DROP TABLE old_accuracy;

-- Habits count Practice too. `cost` is in chips, so only the table adds to it; `bets` is in bets.
DROP TABLE habits;
CREATE TABLE habits (
    day INTEGER, rules TEXT, cell TEXT, right_move TEXT, move TEXT,
    times INTEGER NOT NULL, cost REAL NOT NULL, bets REAL NOT NULL, example INTEGER NOT NULL,
    PRIMARY KEY (day, rules, cell, right_move, move)
) WITHOUT ROWID;
INSERT OR IGNORE INTO habits
SELECT day * by_day, '', cell, right_move, move, count(*), total(cost * bet), total(cost), max(id)
FROM decisions, (SELECT 1 AS by_day UNION SELECT 0)
WHERE verdict = 'mistake' AND (NOT by_day OR day + 0 > 0) GROUP BY day * by_day, cell, right_move, move;

-- Card backs and hats have a row too. `told` is whether the player has seen the notice.
CREATE TABLE trophies (id TEXT PRIMARY KEY, time REAL NOT NULL, told INTEGER NOT NULL) WITHOUT ROWID;

-- Unhelped right decisions in a row, in free play. NULL until an older game's history has been gone through.
CREATE TABLE streak (id INTEGER PRIMARY KEY, now INTEGER, best INTEGER);
INSERT INTO streak SELECT 1, NULL, NULL FROM game LIMIT 1;
CREATE TRIGGER streak_graded AFTER UPDATE OF verdict ON decisions WHEN new.mode = 'table' BEGIN
    INSERT INTO streak SELECT 1, clean, clean
    FROM (SELECT NOT new.helped AND new.verdict IS NOT 'mistake' AS clean) WHERE true
    ON CONFLICT (id) DO UPDATE SET now = (now + 1) * excluded.now, best = max(best, (now + 1) * excluded.now);
END;

CREATE TRIGGER round_finished AFTER INSERT ON rounds BEGIN
    INSERT INTO totals
    SELECT day, rules, new.id, new.id, 1, new.bet, new.bet * new.bet, new.net, new.edge,
        new.mistakes, new.mistake_cost,
        new.net > coalesce(new.insurance_net, 0), new.net = coalesce(new.insurance_net, 0),
        new.blackjack, new.refill > 0, max(new.bank - new.refill, new.bank - new.refill - new.net)
    FROM {_EVERY_SUM} WHERE true
    ON CONFLICT (day, rules) DO UPDATE SET
        last_round = new.id, rounds = rounds + 1, wagered = wagered + excluded.wagered,
        wagered_squares = wagered_squares + excluded.wagered_squares,
        net = net + new.net, edge = edge + new.edge,
        mistakes = mistakes + new.mistakes, mistake_cost = mistake_cost + new.mistake_cost,
        wins = wins + excluded.wins, pushes = pushes + excluded.pushes,
        blackjacks = blackjacks + new.blackjack, refills = refills + excluded.refills,
        peak = max(peak, excluded.peak);
    INSERT INTO upcards
    SELECT day, new.rules, new.up, 1, new.dealer_total > 21
    FROM (SELECT new.day AS day UNION SELECT 0) WHERE new.dealer_total IS NOT NULL
    ON CONFLICT (day, rules, up) DO UPDATE SET played = played + 1, busts = busts + excluded.busts;
    INSERT OR IGNORE INTO results
    SELECT new.rules, coalesce(max(nth), 0) + 1, new.id, coalesce(net, 0) + new.net
    FROM (SELECT nth, net FROM results WHERE rules = new.rules ORDER BY nth DESC LIMIT 1);
END;

CREATE TRIGGER answer_graded AFTER UPDATE OF verdict ON decisions WHEN new.unaided IS NOT NULL BEGIN
    INSERT INTO accuracy VALUES ((new.unaided - 1) / 10, new.day, new.rules, 1, new.verdict = 'mistake')
    ON CONFLICT (ten, day, rules) DO UPDATE SET
        answers = answers + 1, mistakes = mistakes + excluded.mistakes;
END;

-- A round still in play has no row yet; it picks up its graded mistakes when it is inserted.
CREATE TRIGGER mistake_graded AFTER UPDATE OF verdict ON decisions WHEN new.verdict = 'mistake' BEGIN
    UPDATE rounds SET mistakes = mistakes + 1, mistake_cost = mistake_cost + new.cost * new.bet
    WHERE id = new.round;
    UPDATE totals SET mistakes = mistakes + 1, mistake_cost = mistake_cost + new.cost * new.bet
    WHERE rules IN (new.rules, '*') AND day IN (
        SELECT day FROM rounds WHERE id = new.round UNION SELECT 0 FROM rounds WHERE id = new.round
    );
    INSERT INTO habits
    SELECT day, new.rules, new.cell, new.right_move, new.move, 1, new.cost * new.bet, new.cost, new.id
    FROM (SELECT new.day AS day UNION SELECT 0) WHERE new.right_move IS NOT NULL
    ON CONFLICT (day, rules, cell, right_move, move) DO UPDATE SET
        times = times + 1, cost = cost + excluded.cost, bets = bets + excluded.bets, example = new.id;
END;
"""

_LARGEST_INTEGER = 2**63 - 1
_BAD_ROW = (AttributeError, IndexError, KeyError, TypeError, ValueError)


def add_functions(db: sqlite3.Connection) -> None:
    """Those that the script calls. None raises, so that one bad row cannot stop the upgrade.

    They take text as bytes, because sqlite3 itself raises for an argument that is not UTF-8.
    """
    db.create_function("cherry_move", 3, _cherry_move, deterministic=True)
    db.create_function("printed_move", 1, _printed_move, deterministic=True)
    db.create_function("answers_in", 1, _answers_in, deterministic=True)
    db.create_aggregate("recall_of", 3, _RecallOf)  # type: ignore[arg-type]


@lru_cache(maxsize=4096)
def _cherry_move(cards: bytes, up: int, legal: bytes) -> str | None:
    try:
        moves = frozenset(map(Action, legal.decode()))
        return chart_move(Spot(tuple(map(int, cards.split())), up, moves)).value
    except _BAD_ROW:
        return None


def _printed_move(cell: bytes) -> str | None:
    try:
        return main_skill(Cell.from_key(cell.decode()), CHERRY).move.value
    except _BAD_ROW:
        return None


def _answers_in(state: bytes) -> int:
    try:
        return min(Recall.from_json(state.decode()).seen, _LARGEST_INTEGER)
    except _BAD_ROW:
        return 0


class _RecallOf:
    def __init__(self) -> None:
        self._answers: list[tuple[int, bool, float]] = []

    def step(self, hand: Any, right: Any, time: Any) -> None:
        if isinstance(hand, int) and hand > 0 and isinstance(time, float) and abs(time) < 2**34:
            self._answers.append((hand, bool(right), time))

    def finalize(self) -> str:
        recall = Recall()
        for hand, right, time in sorted(self._answers):
            recall = recall.answered(right, hand, time)
        return recall.to_json()
