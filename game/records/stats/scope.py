"""Which records are added up: one day or all time, at one table or at all."""

from sqlite3 import Row
from typing import NamedTuple

from game.records.storage.schema import ALL_TABLES, ALL_TIME, Save
from game.records.storage.stored_values import readable_rows, table_rules, whole
from game.rules.house_rules import Rules

IN_TABLES = f":rules IN (rules, '{ALL_TABLES}')"  # for sums that have no row for all tables


class Scope(NamedTuple):
    day: int = ALL_TIME
    rules: Rules | None = None  # None is every table

    @property
    def values(self) -> dict[str, object]:
        """The values for a query's `:day` and `:rules`."""
        return {"day": self.day, "rules": self.rules.key if self.rules else ALL_TABLES}


EVERYTHING = Scope()


def tables_played(db: Save) -> dict[Rules, int]:
    """Each table with a record, and its rounds, most first. One that was only practised has none."""
    rows = db.rows(
        f"SELECT rules, rounds FROM totals WHERE day = {ALL_TIME} AND rules != '{ALL_TABLES}'"
        " UNION SELECT DISTINCT rules, 0 FROM accuracy ORDER BY rounds DESC, rules"
    )
    tables: dict[Rules, int] = {}
    for rules, rounds in readable_rows(db, "totals", rows.fetchall(), _read_table):
        tables.setdefault(rules, rounds)
    return tables


def _read_table(row: Row) -> tuple[Rules, int]:
    return table_rules(row["rules"]), whole(row["rounds"])
