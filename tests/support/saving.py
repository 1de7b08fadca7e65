"""Ways to open, play, read and spoil a save, shared by its tests."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from game.records.rounds import Which, latest_rounds
from game.records.stats.habits import diagnose, load_mistakes
from game.records.stats.scope import EVERYTHING
from game.records.storage.folder import LOCK_NAME, SAVE_NAME
from game.rules.moves import largest_bet, legal_actions
from game.session import Session
from support.paths import DATA

NOON = 1_780_000_000.0


class Clock:
    def __init__(self, now=NOON):
        self.now = now

    def __call__(self):
        return self.now


def opened(folder, **options):
    """A session that grades inside poll(), for a with statement."""
    return closing(Session(folder, background=False, **options))


def copy_version_1(folder):
    """Seven finished rounds, and an eighth in the middle of a split."""
    return Path(shutil.copy(DATA / "save-version-1.sqlite", folder / SAVE_NAME))


def random_move(session, random):
    if moves := sorted(legal_actions(session.table.view), key=str):
        return session.table.act(random.choice(moves), helped=random.random() < 0.3)
    if session.table.view.hands and random.random() < 0.5:
        return session.table.clear()
    bet = min(random.randint(10, 400), largest_bet(session.table.view))
    return session.table.deal(bet - bet % session.table.rules.bet_step)


def play_randomly(session, random, moves):
    for _ in range(moves):
        random_move(session, random)
        session.poll()


def history(session):
    """Every round, oldest first."""
    return session.save.read(lambda db: latest_rounds(db, Which.ALL, 0, 100_000))[::-1]


def tamper(folder, script):
    with closing(sqlite3.connect(folder / SAVE_NAME)) as db:
        db.executescript(script)


def dump(db):
    """Every row of every table, less the tokens, which tell each copy from the others."""
    tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    rows = {name: db.execute(f"SELECT * FROM {name}").fetchall() for name in tables}
    kept = ", ".join(
        column[1] for column in db.execute("PRAGMA table_info(game)") if "token" not in column[1]
    )
    return rows | {"game": db.execute(f"SELECT {kept} FROM game").fetchall()}


def rows_in(file):
    """What the one file holds, as a database viewer would show a copy of it."""
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as db:
        return dump(db)


def as_if_killed(folder, name="killed"):
    """The files that an open game would leave behind."""
    return Path(shutil.copytree(folder, folder.with_name(name), ignore=lambda *_: [LOCK_NAME]))


@contextmanager
def full_disk():
    """No file of this process may grow, or be written beyond its first byte."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def held(save):
    """As by another program that keeps everyone else out."""
    db = sqlite3.connect(save, isolation_level=None)
    db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    return closing(db)


def habits(session, scope=EVERYTHING):
    """The costliest, as Progress finds them."""
    found = diagnose(session.save.read(lambda db: load_mistakes(db, scope)), session.table.rules)
    session.save.read(lambda db: db.left_out.update(found.left_out))
    return found.habits


def as_if_fair(session):
    """Let a test's stacked cards win trophies."""
    session.save.write([("DELETE FROM stacked", {})])
    return session
