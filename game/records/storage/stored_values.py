"""Stored values are checked as they are read. ValueError means a bad row; any other error is a bug."""

from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from sqlite3 import Row
from typing import TypeVar

from game.formatting import quoted
from game.records.storage.schema import Save
from game.rules.house_rules import Rules, rules_from_key

T = TypeVar("T")

LARGEST = 10**15  # beyond any real figure, and still exact as a float
_EARLIEST, _LATEST = 86400, 2**34  # the Unix seconds that every system can turn into local time


def whole(stored: object, low: int = 0, high: int = LARGEST) -> int:
    if type(stored) is not int or not low <= stored <= high:
        raise ValueError(f"{quoted(stored)} is not a whole number from {low} to {high}")
    return stored


def figure(stored: object, low: float = -LARGEST) -> float:
    if not isinstance(stored, int | float) or not low <= stored <= LARGEST:
        raise ValueError(f"{quoted(stored)} is not a figure from {low} to {LARGEST}")
    return float(stored)


def chips(stored: object) -> Decimal:
    """An amount as the table holds it."""
    halves = figure(stored) * 2
    if halves % 1:
        raise ValueError(f"{quoted(stored)} is not an amount of chips")
    return Decimal(int(halves)) / 2


def seconds(stored: object) -> float:
    return min(max(figure(stored), _EARLIEST), _LATEST)


def text(stored: object) -> str:
    if not isinstance(stored, str):
        raise ValueError(f"{quoted(stored)} is not text")
    return stored


def table_rules(stored: object) -> Rules:
    return rules_from_key(text(stored))


def parsed(parse: Callable[[Row], T], row: Row) -> T | None:
    """None if the row is unreadable."""
    try:
        return parse(row)
    except ValueError:
        return None


def readable_rows(db: Save, table: str, rows: Iterable[Row], parse: Callable[[Row], T]) -> Iterator[T]:
    """Each row starts with its key. One that is unreadable is left out, and noted in `db.left_out`."""
    for row in rows:
        if (found := parsed(parse, row)) is None:
            db.left_out.add((table, row[0]))
        else:
            yield found
