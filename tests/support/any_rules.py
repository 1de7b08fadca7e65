"""Every table that the nine settings allow."""

from itertools import product
from random import Random

from game.rules.house_rules import CHOICES, Rules

_SETTINGS = [dict(zip(CHOICES, values, strict=True)) for values in product(*CHOICES.values())]
EVERY_TABLE = [Rules(**one) for one in _SETTINGS if one["hole_card"] or not one["surrender"]]  # type: ignore[arg-type]


def some_tables(count: int, seed: int = 0) -> list[Rules]:
    return Random(seed).sample(EVERY_TABLE, count)
