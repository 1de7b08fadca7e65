"""Reads the reference figures in tests/data."""

import csv

from game.rules.house_rules import CHOICES, Rules
from support.paths import DATA

VALUES = dict(zip("A23456789T", range(1, 11), strict=True))


def reference_rows(name):
    with (DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def reference_tables():
    """The rules of each, by its id."""

    def setting(name, text):
        kind = type(CHOICES[name][0])
        return text == "1" if kind is bool else kind(text)

    rows = reference_rows("tables/tables.csv")
    return {row["id"]: Rules(**{name: setting(name, row[name]) for name in CHOICES}) for row in rows}
