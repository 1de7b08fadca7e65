"""The finished rounds as a CSV file."""

import csv
import os
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from decimal import Decimal
from functools import partial
from pathlib import Path
from sqlite3 import Row
from typing import NamedTuple, TextIO

from game.coach.grading import Grade, Verdict, grade
from game.formatting import counted
from game.records.decisions import UNGRADED, Decision, read_decision
from game.records.rounds import OUTCOME_WORDS, Round, rounds_after
from game.records.storage.copies import NOTE_NAME, backups_of, game_last_played
from game.records.storage.faults import Damaged, Newer, cause_of, patiently
from game.records.storage.folder import LOCK_NAME, SAVE_NAME, SIDE_FILES, is_there
from game.records.storage.reading import load, upgraded
from game.records.storage.schema import Save
from game.records.storage.stored_values import parsed
from game.rules.cards import total, write_cards
from game.rules.rooms import room_of

COLUMNS = (
    *("round", "time", "bet", "net", "bank", "edge", "mistake_cost", "luck", "mistakes"),
    *("insurance_net", "refill", "hands", "totals", "results", "moves", "dealer", "dealer_total"),
    *("table", "bets"),
)
_SAVE_ENDINGS = ".sqlite", ".moves", *(f".sqlite{ending}" for ending in SIDE_FILES)
BATCH = 50
_MOST_LINKS = 40
_PATIENCE = 4  # seconds for which a busy save is tried again


class ExportError(Exception):
    """The rounds could not be written. The message is for the player."""


class Batch(NamedTuple):
    rounds: dict[int, Round | None]
    ungraded: list[Row]  # their decisions whose cost they do not yet include


def read_batch(db: Save, after: int) -> Batch:
    """Both parts from one state of the save, so that a grade that lands meanwhile counts exactly once."""
    rounds = rounds_after(db, after, BATCH)
    last = max(rounds, default=after)
    ungraded = db.rows(f"{UNGRADED} AND round > :after AND round <= :last", after=after, last=last)
    return Batch(rounds, ungraded.fetchall())


class EveryRound:
    """Oldest first, a batch at a time, with the cost of any decision that is still to be graded."""

    def __init__(self, batch_after: Callable[[int], Batch]) -> None:
        self._batch_after = batch_after
        self._left_out: Counter[str] = Counter()

    def __iter__(self) -> Iterator[Round]:
        number = 0
        while (batch := self._batch_after(number)).rounds:
            late = self._late_costs(batch.ungraded)
            for number, past in batch.rounds.items():
                if past is None:
                    self._left_out["round"] += 1
                    continue
                costs = late.get(number, [])
                yield past._replace(
                    mistakes=past.mistakes + len(costs), mistake_cost=past.mistake_cost + sum(costs)
                )

    def _late_costs(self, ungraded: list[Row]) -> dict[int | None, list[float]]:
        costs: dict[int | None, list[float]] = {}
        for row in ungraded:
            if (graded := parsed(_grade, row)) is None:
                self._left_out["decision"] += 1
                continue
            decision, (verdict, cost) = graded
            if verdict is Verdict.MISTAKE:
                costs.setdefault(decision.round, []).append(cost * float(decision.bet))
        return costs

    @property
    def left_out(self) -> str:
        """A sentence for the player, or nothing if all was readable."""
        counts = (counted(count, name) for name, count in sorted(self._left_out.items()))
        return f"Left out {' and '.join(counts)} that could not be read." if self._left_out else ""


def _grade(row: Row) -> tuple[Decision, Grade]:
    decision = read_decision(row)
    return decision, grade(decision.spot, decision.action, decision.unseen)


def export(folder: Path, file: Path, notify: Callable[[str], object] | None = None) -> int:
    """Write the rounds saved in a folder, and say how many. The save is only read, so it may be in use.

    If anything unreadable was left out, `notify` gets a sentence that says how much.
    """
    save = folder / SAVE_NAME
    try:
        if folder.exists() and not folder.is_dir():
            raise ExportError(f"{folder} is not a folder. Name the folder that holds {SAVE_NAME}.")
        if not is_there(save):
            if backups_of(folder, game_last_played(folder)):
                raise ExportError(f"{save} is missing. Start the game to bring it back from its backup.")
            if is_own_file(file):
                raise ExportError(f"There is no save in {folder}, so {file} is left as it was.")
            return write_rounds([], file)
        with closing(upgraded(patiently(partial(load, save), _PATIENCE))) as db:
            rounds = EveryRound(partial(read_batch, db))
            written = write_rounds(rounds, file)
    except Newer:
        raise ExportError(f"{save} is from a newer version of Blackjack. Export it with that one.") from None
    except (OSError, sqlite3.Error, Damaged) as error:
        raise unreadable(error, str(save)) from error
    if notify and rounds.left_out:
        notify(rounds.left_out)
    return written


def unreadable(error: Exception, save: str) -> ExportError:
    if isinstance(error, Damaged):
        return ExportError(
            f"Nothing was exported, because {save} is damaged: {error}. Start the game to mend it."
        )
    return ExportError(f"Nothing was exported, because {save} cannot be read: {cause_of(error)}.")


def write_rounds(rounds: Iterable[Round], file: Path) -> int:
    written = 0
    try:
        with _replacing(file) as output:
            writer = csv.writer(output)
            writer.writerow(COLUMNS)
            for past in rounds:
                writer.writerow(_row(past))
                written += 1
    except FileNotFoundError as error:
        raise ExportError(f"Could not write {file}: there is no folder {file.parent}.") from error
    except OSError as error:
        raise ExportError(f"Could not write {file}: {cause_of(error)}.") from error
    return written


def is_own_file(file: Path) -> bool:
    """A file that the export replaces, and not a stream that it adds to."""
    return file.is_file() and _open_stream(file) is None


def _open_stream(file: Path) -> int | None:
    """The descriptor behind a name such as /dev/stdout or /dev/fd/3, or a link to one."""
    for _ in range(_MOST_LINKS):
        folder = os.path.realpath(file.parent)
        if folder in ("/dev/fd", f"/proc/{os.getpid()}/fd") and file.name.isdecimal():
            return int(file.name)
        if not file.is_symlink():
            break
        file = folder / file.readlink()
    return None


@contextmanager
def _replacing(file: Path) -> Iterator[TextIO]:
    """Whatever is there stays as it is until the new file is complete."""
    if (stream := _open_stream(file)) is not None:
        # Opening it afresh would start at the top of a file that the shell is appending to.
        with open(stream, "w", encoding="utf-8", newline="", closefd=False) as output:
            yield output
        return
    if file.exists() and not file.is_file():
        # A pipe or a terminal cannot be replaced. Opening a folder fails with the reason.
        with file.open("w", encoding="utf-8", newline="") as output:
            yield output
        return
    file = Path(os.path.realpath(file))
    name = file.name.lower()
    if name in (LOCK_NAME, NOTE_NAME) or name.endswith(_SAVE_ENDINGS):
        raise ExportError(f"{file} is named like part of a save. Choose a name that ends in .csv.")
    if file.exists() and not os.access(file, os.W_OK):
        raise ExportError(f"Could not write {file}: it is read-only.")
    draft = file.with_name(f".blackjack-{os.getpid()}.draft")
    try:
        with draft.open("w", encoding="utf-8", newline="") as output:
            yield output
            output.flush()
            os.fsync(output)
        draft.replace(file)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def _row(past: Round) -> list[object]:
    """Plain ASCII, with no text that a spreadsheet would take for a formula or a date."""
    edge, cost = Decimal(f"{past.edge:.6f}"), Decimal(f"{past.mistake_cost:.6f}")
    luck = past.net - edge + cost
    return [
        past.number,
        past.ended.isoformat(" "),
        past.bet,
        *map(_plain, (past.net, past.bank)),
        *map(_fixed, (edge, cost, luck)),
        past.mistakes,
        _plain(past.insurance_net or Decimal(0)),
        _plain(past.refill),
        " | ".join(write_cards(hand.cards) for hand in past.hands),
        " | ".join(str(hand.total.points) for hand in past.hands),
        " | ".join(OUTCOME_WORDS[hand.outcome] for hand in past.hands if hand.outcome),
        " ".join(move.name.lower() for move in past.moves),
        write_cards(past.dealer),
        total(past.dealer).points,
        room_of(past.rules).id,
        " | ".join(str(seat.bet) for seat in past.yours),
    ]


def _fixed(amount: Decimal) -> str:
    """With three decimals, a spreadsheet set to German would read -0.213 as -213."""
    return f"{amount:z.6f}"


def _plain(amount: Decimal) -> str:
    return f"{amount.normalize():f}" if amount else "0"
