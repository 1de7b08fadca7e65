"""Reads the reference figures in tests/data."""

import csv

from support.paths import DATA

VALUES = dict(zip("A23456789T", range(1, 11), strict=True))


def reference_rows(name):
    with (DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))
