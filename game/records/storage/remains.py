"""Every row that can still be read from a damaged save.

SQLite does all the reading. It is shown the file's pages behind a sound first page, which describes one
table and says that it starts at page 2. Whichever page is put there is read as that table.
"""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from game.records.storage import schema
from game.records.storage.folder import has_side_files
from game.records.storage.reading import recovered, take_in_moves
from game.records.storage.schema import Save

Row = tuple[Any, ...]
Tables = Mapping[str, Iterable[Row]]

_PAGE = 4096
_LEAF = 0x0D  # the first byte of a page that holds rows
_PAGE_COUNT, _VERSION, _APPLICATION = slice(28, 32), slice(60, 64), slice(68, 72)  # in the header
_CONTENTS = (
    "CREATE TABLE t (type TEXT NOT NULL, name TEXT NOT NULL, of TEXT NOT NULL, root INTEGER NOT NULL, sql)"
)
_KNOWN_BY_SHAPE = "game", "rounds", "decisions", "scores"  # so a page that nothing leads to is still read
_ERRORS = sqlite3.Error, UnicodeDecodeError, MemoryError


class Remains(NamedTuple):
    db: Save  # in the latest format, with its sums worked out again; it may have no `game` row
    torn: set[str]  # the tables that may have lost rows
    version: int  # of the file


def remains_of(file: Path) -> Remains:
    data = file.read_bytes() if file.is_file() else b""
    if data and not len(data) % _PAGE and has_side_files(file):
        data = later.serialize() if (later := recovered(file, even_if_damaged=True)) else data
    # A row in a page that was cut short is whole only if it reads the same, however the page is filled out.
    fills = (b"\0", b"\xff") if len(data) % _PAGE else (b"\0",)
    first, *others = (_Pages(data + fill * (-len(data) % _PAGE)) for fill in fills)
    tables, torn = {}, set()
    with closing(schema.empty_save(first.version)) as model:
        for name, sql in schema.tables_in(model).items():
            if name not in schema.SUMS:
                tables[name], whole = first.rows(name, sql)
                for other in others:
                    same = set(other.rows(name, sql)[0]).intersection(tables[name])
                    tables[name], whole = list(same), whole and len(same) == len(tables[name])
                torn |= set() if whole else {name}
    db = rebuilt([tables], first.version)
    if data:
        take_in_moves(file, db)
    schema.migrate(db)
    return Remains(db, torn, first.version)


def rows_in(db: Save) -> Tables:
    return {name: db.execute(f"SELECT * FROM {name}") for name in schema.tables_in(db)}


def rebuilt(sources: Sequence[Tables], version: int | None = None) -> Save:
    """A save with these rows, and the triggers' sums of them. An earlier source's row wins."""
    db = schema.empty_save(version)
    # Rounds already count their mistakes, so they go in after the decisions are graded.
    names = sorted(schema.tables_in(db).keys() - schema.SUMS, key=lambda name: (name != "decisions", name))
    with db:
        db.execute("BEGIN")
        for name in names:
            rows = [row for source in sources for row in source.get(name, ())]
            if name in _KNOWN_BY_SHAPE:
                rows = sorted((row for row in rows if 0 < row[0] < 2**48), key=lambda row: row[0])
            if name == "streak" and rows:  # it remembers more than the decisions that are left
                db.execute("DELETE FROM streak")
            for row in rows:
                with suppress(sqlite3.IntegrityError):
                    db.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)
                    if name == "decisions":
                        db.execute(
                            "UPDATE decisions SET verdict = verdict WHERE id = ? AND verdict NOT NULL",
                            row[:1],
                        )
    return db


class _Pages:
    def __init__(self, data: bytes) -> None:
        self._data, self._db = data, schema.connect(None)
        self._leaves = [
            number for number in range(2, len(data) // _PAGE + 1) if self._page(number)[0] == _LEAF
        ]
        listed = [row for row in self._shaped_like(_CONTENTS) if row[0] == "table"]
        self._roots = {name: root for _, name, _, root, _ in listed}
        self.version = int.from_bytes(data[_VERSION])
        if (
            data[_APPLICATION] != schema.APPLICATION_ID.to_bytes(4)
            or not 0 < self.version <= schema.latest_version()
        ):
            self.version = _version_with({sql for *_, sql in listed})

    def rows(self, name: str, sql: str) -> tuple[list[Row], bool]:
        """What is left of a table, and whether that is sure to be all of it."""
        rows: list[Row] = []
        if root := self._roots.get(name):
            self._show(sql, self._page(root) + self._data[2 * _PAGE :])
            with suppress(*_ERRORS):
                return self._db.execute("SELECT * FROM t NOT INDEXED").fetchall(), True
            rows = [] if name in _KNOWN_BY_SHAPE else self._from_each_end(sql)
        return self._shaped_like(sql) if name in _KNOWN_BY_SHAPE else rows, False

    def _shaped_like(self, sql: str) -> list[Row]:
        rows, shape = [], _probe(sql).shape
        for number in self._leaves:
            self._show(sql, self._page(number))
            try:
                rows += self._db.execute(f"SELECT * FROM t NOT INDEXED WHERE {shape}").fetchall()
            except _ERRORS:
                rows += self._from_each_end(sql, shape)
        return rows

    def _from_each_end(self, sql: str, shape: str = "true") -> list[Row]:
        """One row at a time, since a cursor that meets damage drops the row before it too."""
        rows: list[Row] = []
        for way in "ASC", "DESC":
            order = ", ".join(f"{column} {way}" for column in _probe(sql).key)
            query = f"SELECT * FROM t WHERE {shape} ORDER BY {order} LIMIT 1 OFFSET ?"
            with suppress(*_ERRORS):
                for place in count():
                    if not (found := self._db.execute(query, (place,)).fetchall()):
                        return rows
                    rows += found
        return rows

    def _page(self, number: int) -> bytes:
        return self._data[(number - 1) * _PAGE : number * _PAGE]

    def _show(self, sql: str, pages: bytes) -> None:
        self._db.close()
        self._db = schema.connect(None)
        self._db.deserialize(_probe(sql).first_page + pages.ljust(2 * _PAGE, b"\0"))


class _Probe(NamedTuple):
    first_page: bytes
    shape: str  # true of a row whose values have the table's types
    key: list[str]


@cache
def _probe(sql: str) -> _Probe:
    with closing(schema.connect(None)) as db:
        db.executescript(f"PRAGMA page_size = {_PAGE}; CREATE TABLE t {sql[sql.index('(') :]}")
        page, columns = bytearray(db.serialize()[:_PAGE]), db.rows("PRAGMA table_info(t)").fetchall()
    page[_PAGE_COUNT] = bytes(4)  # SQLite then goes by the file's size
    types = (f"typeof({it['name']}) = '{it['type'].lower()}'" for it in columns if it["notnull"])
    key = [it["name"] for it in columns if it["pk"]] if "WITHOUT ROWID" in sql else ["rowid"]
    return _Probe(bytes(page), " AND ".join(types), key)


def _version_with(statements: set[str]) -> int:
    """For a file that has lost its header. Each format's `game` table is different."""
    for version in range(1, schema.latest_version()):
        with closing(schema.empty_save(version)) as model:
            if schema.tables_in(model)["game"] in statements:
                return version
    return schema.latest_version()
