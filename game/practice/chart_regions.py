"""A part of the chart to drill, and the squares that it is told apart from."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from game.coach.chart import CELLS, UPCARDS, Cell, Kind
from game.coach.sentences import Sentence
from game.coach.strategy import strategy_for
from game.rules.cards import ACE
from game.rules.house_rules import Rules

_UNSPLIT_PAIRS = ((Kind.HARD, 4), (Kind.SOFT, 12))
_BY_TOTAL = (Kind.HARD, Kind.SOFT)
_FEWEST_DECOYS = 4  # or the same one would come round before it had rested

DIFFERENT_HERE = "What is different here"

Cells = tuple[Cell, ...]


class ChartRegion(NamedTuple):
    """Some cells to drill. Half the hands are their decoys, so that one key is not the answer."""

    name: str
    cells: Cells
    decoys: Cells
    has_numbers: bool = False  # in its name, where they could give a hidden total away


@lru_cache(maxsize=32)
def region_for(sentence: Sentence, rules: Rules) -> ChartRegion:
    """One rule: where it says to make its move, and next door, where it does not."""
    chart = strategy_for(rules).chart
    inside = [
        cell for cell in sentence.cells if cell.up in sentence.ups and chart[cell].move is sentence.move
    ]
    outside = [cell for cell in sentence.cells if cell.up not in sentence.ups]
    cells, decoys = _with_decoys(inside or sentence.cells, outside if inside else (), rules)
    numbered_upcards = sentence.ups not in ((), (ACE,), UPCARDS)
    return ChartRegion(
        sentence.text.rstrip("."), cells, decoys, sentence.kind in _BY_TOTAL or numbered_upcards
    )


def region_named_by_hands(sentence: Sentence, rules: Rules) -> ChartRegion:
    """The sentence's region, under a name that does not give the answers away."""
    return region_for(sentence, rules)._replace(name=sentence.heading, has_numbers=sentence.kind in _BY_TOTAL)


@lru_cache(maxsize=8)
def what_is_different(rules: Rules) -> ChartRegion:
    """The cells that play otherwise than in the Cherry Room. There may be none."""
    cells = tuple(cell for cell in strategy_for(rules).differences() if cell in askable())
    decoys = dict.fromkeys(
        decoy for cell in cells for decoy in look_alikes(cell, rules) if decoy not in cells
    )
    return ChartRegion(DIFFERENT_HERE, cells, tuple(decoys))


def look_alikes(cell: Cell, rules: Rules) -> list[Cell]:
    """The nearest cells that play differently."""
    chart = strategy_for(rules).chart
    play = chart[cell]
    decoys = [other for other in askable() if other.kind is cell.kind and chart[other] is not play]
    return sorted(decoys, key=lambda other: _distance(cell, other))[:3]


@cache
def askable() -> Cells:
    """The cells that Practice brings up by itself: all but the pairs that cannot be split."""
    return tuple(cell for cell in CELLS if cell[:2] not in _UNSPLIT_PAIRS)


def _with_decoys(own: Iterable[Cell], rest: Iterable[Cell], rules: Rules) -> tuple[Cells, Cells]:
    chart, own = strategy_for(rules).chart, tuple(own)
    cells = tuple(cell for cell in own if cell[:2] not in _UNSPLIT_PAIRS) or own
    decoys = [cell for cell in rest if cell[:2] not in _UNSPLIT_PAIRS]
    if len(decoys) < _FEWEST_DECOYS:
        moves = {chart[cell].move for cell in cells}
        others = [cell for cell in askable() if cell.kind is cells[0].kind and chart[cell].move not in moves]
        others.sort(key=lambda other: min(_distance(cell, other) for cell in cells))
        decoys += others[: 2 * _FEWEST_DECOYS]
    return cells, tuple(dict.fromkeys(decoys))


def _distance(cell: Cell, other: Cell) -> int:
    return abs(cell.total - other.total) + abs(UPCARDS.index(cell.up) - UPCARDS.index(other.up))
