"""A long record of real play, for the benchmark, the screenshots and the tests."""

import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from random import Random

from game.coach.spot import Spot, spot_of
from game.coach.strategy import chart_move
from game.practice.learner import UNSEEN, Recall
from game.records.settings import OddsShown
from game.records.storage import format_1
from game.records.storage.folder import SAVE_NAME
from game.rules.house_rules import Rules
from game.rules.moves import Action, largest_bet
from game.rules.view import Phase
from game.session import Session

ROUNDS_A_DAY = 250
DAY = 86400


def choose(spot: Spot, random: Random, slips: float) -> Action:
    """The chart's move, but now and then the timid one that beginners make."""
    right = chart_move(spot)
    if random.random() >= slips:
        return right
    if spot.insurance:
        return Action.INSURE
    return Action.STAND if spot.total.points >= 12 or Action.HIT not in spot.legal else Action.HIT


def play_moves(session: Session, moves: str, bet: int = 25, helped: bool = False) -> None:
    """Deal a round and make moves written as "PHS"."""
    session.table.deal(bet)
    for letter in moves:
        session.table.act(Action(letter), helped, session.settings.odds is OddsShown.THIS_SHOE)
    session.poll()


def play(
    session: Session, rounds: int, random: Random, each_round: Callable[[int], None] | None = None
) -> None:
    """Play as someone who is learning: many slips at first, and few by the end."""
    for played in range(rounds):
        if each_round:
            each_round(played)
        session.table.deal(min(random.choice((10, 25, 25, 50, 50, 100)), largest_bet(session.table.view)))
        while session.table.view.phase is not Phase.BETTING:
            slips = 0.06 + 0.8 * (1 - played / rounds) ** 2
            session.table.act(
                choose(spot_of(session.table.view), random, slips), helped=random.random() < 0.1
            )
            session.poll()


def tour_the_tables(session: Session, tables: Iterable[Rules], rounds: int, random: Random) -> None:
    for rules in tables:
        session.table.sit_at(rules)
        play(session, rounds, random)


def write_as_format_1(save: Path, folder: Path) -> None:
    """A Cherry Room game as release 1.0 stored it. Its triggers fill in the running sums."""
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / SAVE_NAME)) as db:
        db.executescript(f"{format_1.SCRIPT}; PRAGMA user_version = 1")
        db.execute("ATTACH ? AS new", (str(save),))
        # Grades go in before the rounds, which would otherwise count each mistake twice.
        for table in "game", "settings", "learner", "scores", "decisions", "rounds":
            columns = ", ".join(column[1] for column in db.execute(f"PRAGMA main.table_info({table})"))
            db.execute(f"INSERT INTO main.{table} SELECT {columns} FROM new.{table}")
            if table == "decisions":
                db.execute("UPDATE main.decisions SET verdict = verdict")
        recalls: dict[str, Recall] = {}
        answers = (
            "SELECT cell, verdict != 'mistake', unaided, time FROM main.decisions WHERE unaided ORDER BY id"
        )
        for cell, *answer in db.execute(answers):
            recalls[cell] = recalls.get(cell, UNSEEN).answered(*answer)
        db.executemany(
            "INSERT INTO recall VALUES (?, ?)", [(cell, r.to_json()) for cell, r in recalls.items()]
        )
        db.commit()


def write_save(folder: Path, rounds: int, until: float | None = None) -> None:
    """A save of so many rounds, played day after day up to `until`, or now."""
    end = now = time.time() if until is None else until

    def set_clock(played: int) -> None:
        nonlocal now
        now = end - (rounds - 1 - played) // ROUNDS_A_DAY * DAY - (rounds - 1 - played) % ROUNDS_A_DAY * 8

    session = Session(None, seed=1, clock=lambda: now, background=False)
    play(session, rounds, Random(1), set_clock)
    folder.mkdir(parents=True, exist_ok=True)
    session.save.back_up(folder).replace(folder / SAVE_NAME)
    session.close()
