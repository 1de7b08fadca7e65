"""Kill a process that is writing a save, at random moments, and check what it leaves behind.

The writer reports each move as it is about to make it and again once it is made. The save must then open
without complaint, on the table from just before the last reported move or just after it. Between
moves the writer pauses, changes table and company, backs up and restores, so that kills land in those too.
"""

import argparse
import hashlib
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from enum import Enum
from pathlib import Path
from random import Random

import bootstrap
from game.arcade.company import seating
from game.arcade.rivals import RIVALS
from game.desktop.hangup import on_hangup
from game.records.live_game import load_game, your_moves
from game.records.stats.totals import load_totals
from game.records.storage import store
from game.records.storage.copies import list_backups
from game.records.storage.folder import SAVE_NAME
from game.records.storage.reading import load
from game.records.storage.schema import Save
from game.rules.house_rules import Rules
from game.rules.moves import largest_bet, legal_actions
from game.rules.payouts import MIN_BET, STARTING_BANK
from game.rules.rooms import ROOMS, room_of
from game.rules.table import Table
from game.rules.view import Phase
from game.session import Session

LONGEST_WAIT = 0.25
PAUSE = 0.004


class Ending(Enum):
    KILL = "killed"
    HANG_UP = "hung up, and the one file copied"
    PUT_BACK = "killed, and an older copy put back"


ENDINGS = [ending for ending in Ending if ending is not Ending.HANG_UP or sys.platform != "win32"]


class BrokenSave(Exception):
    pass


def fingerprint(table: Table) -> str:
    """What the player sees of a round, with the bank and the place in the shoe."""
    view = table.view
    seen = (
        view.rules.key,
        view.phase,
        float(view.bank),
        view.dealt,
        view.cut,
        view.dealer,
        [(seat.chair, seat.owner, float(seat.chips)) for seat in view.seats],
        [hand.cards for hand in view.every_hand().values()],
    )
    return hashlib.sha256(repr(seen).encode()).hexdigest()[:16]


def _clear(rules: Rules) -> str:
    return f"clear:{room_of(rules).id}"


def saved_table(session: Session) -> Table:
    return session.save.read(load_game).table


def write_until_killed(folder: Path, seed: int) -> None:
    store.LOOK_EVERY, store.LONGEST_WAIT = PAUSE / 4, 60  # a move is reported only once it is saved
    hung_up = threading.Event()
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_DFL)  # nohup's deafness is inherited
    on_hangup(hung_up.set)
    session, random = Session(folder), Random(seed)
    session.warm_up()
    while True:
        game, roll = session.save.read(load_game), random.random()
        table, bets = game.table, [MIN_BET] * random.randint(1, min(3, int(game.table.bank) // MIN_BET or 1))
        print(fingerprint(table), flush=True)
        if hung_up.is_set():
            session.close()
            return
        if roll < 0.05:
            time.sleep(PAUSE)
        elif roll < 0.06:
            session.save.back_up()
            session.save.back_up_daily()
        elif roll < 0.07 and (backups := list_backups(folder)):
            with closing(load(backups[0].file)) as db:
                print(fingerprint(load_game(db).table), "next", flush=True)
            session.restore(backups[0].file)
        elif moves := sorted(legal_actions(table.view), key=str):
            move = random.choice(moves)
            print(fingerprint(game.played(move)[0].table), "next", flush=True)
            session.table.act(move, helped=random.random() < 0.5)
        elif roll < 0.2:
            rules = random.choice([room.rules for room in ROOMS if room.rules != table.view.rules])
            print(_clear(rules), "next", flush=True)
            session.table.sit_at(rules)
        elif table.view.hands:
            print(_clear(table.view.rules), "next", flush=True)
            session.table.clear()
        elif roll < 0.4:
            company = random.sample(sorted(RIVALS), random.randint(0, 4))
            print(fingerprint(game.seated(seating(table.view, bets, company))[0].table), "next", flush=True)
            session.table.seat(bets, company)
        else:
            most = largest_bet(table.view, sum(bets[1:]))
            bets[0] = min(random.randrange(10, 301, table.view.rules.bet_step), most)
            print(fingerprint(game.dealt(bets)[0].table), "next", flush=True)
            session.table.deal(*bets)
        session.poll()


def kill_once(folder: Path, random: Random, ending: Ending) -> str:
    """Where the kill left the save: "before" or "after" the move in hand."""
    command = [
        sys.executable,
        str(bootstrap.ROOT / "tools" / "simulate.py"),
        "kills",
        "--writer",
        str(folder),
        "--seed",
        str(random.getrandbits(32)),
    ]
    # A file never fills up and holds the writer still, as a pipe would.
    with tempfile.TemporaryDirectory() as scratch, (report := Path(scratch, "report")).open("w") as output:
        older = Path(scratch, "older")
        with closing(Session(folder, background=False)) as session:
            older_table = fingerprint(saved_table(session))
        shutil.copy2(folder / SAVE_NAME, older)
        with subprocess.Popen(command, stdout=output) as writer:
            try:
                while not report.stat().st_size and writer.poll() is None:
                    time.sleep(0.005)
                time.sleep(random.uniform(0, LONGEST_WAIT))
                if writer.poll() is not None:
                    raise BrokenSave("The writer stopped by itself")
                if ending is Ending.HANG_UP and sys.platform != "win32":
                    writer.send_signal(signal.SIGHUP)
                    writer.wait(timeout=120)
            finally:
                writer.kill()
        for backup in list_backups(folder):
            with closing(load(backup.file)) as db:
                check_books(db, all_graded=False)
            backup.file.unlink()
        if ending is Ending.PUT_BACK:
            shutil.copy2(older, folder / SAVE_NAME)
            return inspect(folder, [[older_table]])
        if ending is Ending.HANG_UP:
            folder = Path(shutil.copy(folder / SAVE_NAME, scratch)).parent
        return inspect(folder, [line.split() for line in report.read_text().split("\n")[:-1]])


def inspect(folder: Path, report: list[list[str]]) -> str:
    session = Session(folder, background=False)
    try:
        if notices := session.save.take_notices():
            raise BrokenSave(notices[0])
        session.warm_up()
        session.poll()
        session.save.read(check_books)
        return _position(saved_table(session), report)
    finally:
        session.close()


def _position(table: Table, report: list[list[str]]) -> str:
    made = [line[0] for line in report if len(line) == 1][-1]
    coming = report[-1][0] if len(report[-1]) == 2 else None
    if fingerprint(table) == made:
        return "before" if coming else "after"
    # A shuffle cannot be foretold, so a cleared table is known by being clear.
    if fingerprint(table) == coming or (coming == _clear(table.view.rules) and not table.view.hands):
        return "after"
    raise BrokenSave("The table is neither the one before the last move nor the one after it")


def check_books(db: Save, all_graded: bool = True) -> None:
    """No move is half saved: the game, the rounds, the decisions and the sums all agree."""
    game, totals = load_game(db), load_totals(db)
    in_play = game.view.phase is not Phase.BETTING
    rounds, gained = db.execute("SELECT count(*), total(net + refill) FROM rounds").fetchone()
    moves = sum(len(your_moves(letters)) for (letters,) in db.execute("SELECT moves FROM rounds"))
    decisions, graded, cost = db.execute(
        "SELECT count(*), count(verdict), total(cost * bet * (round <= ?)) FROM decisions", (rounds,)
    ).fetchone()
    by_table = db.execute("SELECT rules, count(*), total(net) FROM rounds GROUP BY rules").fetchall()
    sums = "SELECT rules, rounds, net FROM totals WHERE day = 0 AND rules != '*' ORDER BY rules"
    results = "SELECT rules, max(nth), net FROM results GROUP BY rules"
    checks = {
        "the file's structure": db.execute("PRAGMA integrity_check").fetchone()[0] == "ok",
        "the rounds": rounds == totals.rounds == game.round - in_play,
        "each table's sums": by_table == db.execute(sums).fetchall() == db.execute(results).fetchall(),
        "the bank": gained == (game.start_bank if in_play else game.table.bank) - STARTING_BANK,
        "the decisions": decisions == moves + (len(your_moves(game.moves or "")) if in_play else 0),
        "the grades": decisions == graded or not all_graded,
        "the cost of mistakes": abs(cost - totals.mistake_cost) < 1e-4,
    }
    if wrong := [name for name, holds in checks.items() if not holds]:
        raise BrokenSave(f"Something is wrong with {', '.join(wrong)}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--writer", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.writer:
        write_until_killed(options.writer, options.seed)
        return 0
    random = Random(options.seed)
    with tempfile.TemporaryDirectory() as folder:
        try:
            endings = [ENDINGS[number % len(ENDINGS)] for number in range(options.kills)]
            found = [kill_once(Path(folder), random, ending) for ending in endings]
        except BrokenSave as error:
            print(error)
            return 1
    for ending in ENDINGS:
        print(f"{endings.count(ending)} {ending.value}")
    print(
        f"Every save was whole. {found.count('before')} ends left the table before a move, the rest after it."
    )
    return 0
