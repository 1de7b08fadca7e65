"""Finding the game in a folder: its save, or else what the save's remains and the backups hold."""

from contextlib import suppress
from pathlib import Path
from random import SystemRandom

from game.formatting import counted, listed, write_date_and_time
from game.records.decisions import last_decision
from game.records.live_game import LiveGame, load_game, save_game
from game.records.rounds import Which, latest_rounds
from game.records.storage import reading, schema
from game.records.storage.copies import Backup, backups_of, game_last_played, labelled_backups
from game.records.storage.faults import FAULTS, Damaged, patiently, readable
from game.records.storage.folder import SAVE_NAME, has_side_files, is_there, spare_name
from game.records.storage.reading import Label
from game.records.storage.remains import rebuilt, remains_of, rows_in
from game.records.storage.schema import Save
from game.records.storage.store import Opened, Original
from game.records.storage.writing import as_file
from game.rules.house_rules import CHERRY
from game.rules.payouts import MIN_BET, NO_CHIPS, STARTING_BANK
from game.rules.shoe import Shoe
from game.rules.table import Table
from game.rules.view import Phase

_IN_WORDS = {
    "scores": "scores",
    "trophies": "trophies",
    "matches": "unfinished matches",
    "settings": "settings",
}
_NOTHING_LOST = "It has been mended from its backup, and nothing was lost."
_PLAY = "rounds", "decisions"
_RELEARN = """
    REPLACE INTO skills
    SELECT cell, right_move, recall_of(unaided + 0, verdict != 'mistake', time + 0.0) FROM decisions AS made
    WHERE unaided NOT NULL AND right_move NOT NULL GROUP BY cell, right_move HAVING count(*) > (
        SELECT total(answers_in(CAST(state AS BLOB))) FROM skills
        WHERE cell = made.cell AND move = made.right_move
    )
"""


def find_game(folder: Path, patience: float, new: Save) -> tuple[Opened, str]:
    """The game to play, and a notice if it is not simply the save. Raises Newer, or disk trouble."""
    file = folder / SAVE_NAME
    if not is_there(file):
        game = game_last_played(folder)
        if found := _backup_of(folder, game):
            return Opened(found[1]), f"The save was missing. {_came_from(found[0])}"
        return Opened(new), "The save was missing and had no backup, so a new game has begun." if game else ""
    with suppress(Damaged):
        return patiently(lambda: _open(file), patience), ""
    label, aside = None, spare_name(folder, "damaged")
    with suppress(Damaged):
        label = reading.read(file, reading.label_of)
    db, news = _mended(file, label) or (new, "Nothing could be read, so a new game has begun.")
    original = Original(aside, file.read_bytes()) if file.is_file() else None
    return Opened(
        db, label.token if label else None, original
    ), f"The save was damaged. {news} The damaged file goes to {aside}"


def _open(file: Path) -> Opened:
    token, db, original = reading.read(file, reading.label_of).token, reading.load(file), None
    if (version := schema.version_of(db)) < schema.latest_version():
        original = Original(spare_name(file.parent, f"version-{version}"), as_file(db))
    return Opened(playable(db), token, original)


def playable(db: Save) -> Save:
    """The same copy, upgraded. Raises Damaged if it holds no game that can go on."""
    with readable("the game"):
        load_game(reading.upgraded(db))
        last_decision(db)
    return db


def _backup_of(
    folder: Path, game: str | None, no_later_than: int | None = None
) -> tuple[Backup, Save] | None:
    """The latest sound one."""
    for backup, label in backups_of(folder, game).items():
        if no_later_than is None or label.revision <= no_later_than:
            with suppress(*FAULTS):
                return backup, playable(reading.load(backup.file))
    return None


def _twin_of(folder: Path, label: Label) -> Save | None:
    """A backup of the very same state, which spares reading the remains."""
    found = _backup_of(folder, label.game, label.revision)
    theirs = found and reading.label_of(found[1])
    same = theirs and (theirs.revision, theirs.latest_play) == (label.revision, label.latest_play)
    return found[1] if found and same else None


def _came_from(backup: Backup) -> str:
    return f"The game has come back from its backup of {write_date_and_time(backup.kept)}."


def _mended(file: Path, label: Label | None) -> tuple[Save, str] | None:
    folder = file.parent
    stands_alone = label and not (has_side_files(file) or reading.moves_log(file).exists())
    if label and stands_alone and (twin := _twin_of(folder, label)):
        return twin, _NOTHING_LOST
    remains = remains_of(file)
    db = remains.db
    name, revision = db.execute("SELECT name, revision FROM game").fetchone() or (None, None)
    if remains.version < 3:
        name = _name_in_older_backups(folder, db) or name
    name = name or game_last_played(folder)
    # A backup that is ahead of the save may have been left behind on purpose, so the player is asked.
    found = _backup_of(folder, name, revision)
    has_play = _count(db, "rounds") + _count(db, "decisions") + _count(db, "scores")
    if found and reading.label_of(found[1]).revision == revision and _agree(db, found[1]):
        return found[1], _NOTHING_LOST
    if revision is None and not has_play:
        return found and (found[1], _came_from(found[0]))
    if found and _agree(db, found[1]):
        db = rebuilt([rows_in(db), rows_in(found[1])])
    lost = [] if _resume(db, name, stale=revision is None) else ["the cards on the table"]
    schema.commit(db, [schema.NEXT_REVISION])  # it is neither the save as it was, nor the backup
    if remains.torn & {"skills", "recall"}:
        db.execute(_RELEARN)
    if remains.torn & {"trophies", "streak"}:  # this has the history gone through for them
        db.execute("REPLACE INTO streak VALUES (1, NULL, NULL)")
    return db, _losses(db, lost, [words for table, words in _IN_WORDS.items() if table in remains.torn])


def _name_in_older_backups(folder: Path, db: Save) -> str | None:
    """Before format 3 a game is named after its first round, which may be among the losses."""
    first = "SELECT id, time, cards FROM {} WHERE id >= ? ORDER BY id LIMIT 1"
    ours = {first.format(table): db.execute(first.format(table), (0,)).fetchone() for table in _PLAY}

    def began_alike(backup: Save) -> bool:
        same = (row and backup.execute(query, row[:1]).fetchone() == row for query, row in ours.items())
        return schema.version_of(backup) < 3 and any(same)

    for backup, label in labelled_backups(folder).items():
        with suppress(*FAULTS):
            if reading.read(backup.file, began_alike):
                return label.game
    return None


def _count(db: Save, table: str) -> int:
    return int(db.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


def _agree(db: Save, backup: Save) -> bool:
    """Two computers can take one game different ways. These two have the same last round in common."""
    query = "SELECT id, time, cards FROM rounds WHERE id <= ? ORDER BY id DESC LIMIT 1"
    [last] = backup.execute("SELECT max(id) FROM rounds").fetchone()
    ours = db.execute(query, (last,)).fetchone()
    theirs = ours and backup.execute(query, ours[:1]).fetchone()
    return not theirs or theirs == ours or theirs[0] != ours[0]


def _resume(db: Save, name: str | None, stale: bool) -> bool:
    """False if the table had to be laid afresh, with the bank of the last round that can be read."""
    [(last,)] = db.execute("SELECT coalesce(max(id), 0) FROM rounds")
    [(dealt, decided)] = db.execute("SELECT max(round), (SELECT max(round) FROM decisions) FROM game")
    with suppress(ValueError):
        game = load_game(db)
        finished = game.round - (game.view.phase is not Phase.BETTING)
        if not stale or (game.round == dealt and last <= finished and (decided or 0) <= finished):
            return True
    rules, bank = next(
        ((past.rules, past.bank) for past in latest_rounds(db, Which.ALL, 0, 1)), (CHERRY, NO_CHIPS)
    )
    shoe, bank = Shoe.shuffled(SystemRandom(), rules.decks), bank if bank >= MIN_BET else STARTING_BANK
    game = LiveGame(shoe, Table(shoe, bank, rules), start_bank=bank, round=last)
    unfinished = "UPDATE decisions SET round = NULL, step = NULL WHERE round > :last", {"last": last}
    named = "UPDATE game SET name = :name", {"name": name}
    schema.commit(db, [save_game(game), unfinished, named if name else schema.new_name()])
    return False


def _losses(db: Save, lost: list[str], perhaps: list[str]) -> str:
    game = load_game(db)
    rounds = game.round - (game.view.phase is not Phase.BETTING)
    if (missing := rounds - _count(db, "rounds")) > 0:
        lost.append(f"{missing:,} of {counted(rounds, 'round')}")
    if missing := last_decision(db) - _count(db, "decisions"):
        lost.append(counted(missing, "decision"))
    news = (
        f"It has been mended, but has lost {listed(lost)}."
        if lost
        else "It has been mended, with every round."
    )
    return f"{news} Some {listed(perhaps)} may be missing." if perhaps else news
