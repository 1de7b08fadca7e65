"""Which hand to ask next. It sees only the answers given, and takes the time and the dice as arguments."""

from collections.abc import Sequence
from functools import cache
from math import exp
from random import Random
from typing import NamedTuple

from game.coach.chart import CELLS, INSURANCE, UPCARDS, Cell, Kind, Play, play_for
from game.practice.learner import UNSEEN, Learner, Recall
from game.practice.mistake_costs import Case, HandSize, mistake_costs
from game.practice.questions import Question, ask, doubt

REST = 3  # other hands before a cell is asked again
_FIRST_SPAN = 10  # hands for which a corrected miss is trusted
_SPAN_GROWTH = 2.5
_CLEAN_START = 4  # never having missed a cell counts as this many more right answers
_LEAST_COST = 0.02  # so that the famous near-ties, such as 16 against a ten, are taught too
_LEAST_FREQUENCY = 2e-5
_SAME_UPCARD = 0.2  # or a sitting would be mostly against tens, which come up four times as often
_THREE_CARD_SHARE = 0.35
_UNSPLIT_PAIRS = ((Kind.HARD, 4), (Kind.SOFT, 12))

Focus = Kind | Cell | None  # one table of the chart, one cell, or everything


class _Entry(NamedTuple):
    cell: Cell
    worth: float  # how often it comes up, times what a mistake costs
    doubt: float
    family: int  # cells of one kind and one play: a miss in one casts doubt on the rest


def next_question(
    learner: Learner, now: float, random: Random, focus: Focus = None, recent: Sequence[Cell] = ()
) -> Question:
    """`recent` is this sitting's cells so far, latest last, with those answered with help."""
    if isinstance(focus, Cell):
        cell = _cell_or_rival(focus, random, recent)
    else:
        # A sitting opens with a hand to play, not with the side bet.
        cell = _weakest(learner, now, random, focus, recent[-REST:] or (INSURANCE,))
    return ask(Case(cell, _size(cell, learner.recall(cell), random)), random)


def due(learner: Learner, now: float) -> int:
    """How many cells were last missed, or are due for review."""
    return sum(not recall.streak or _is_due(recall, now) for recall in learner.cells.values() if recall.seen)


@cache
def askable() -> tuple[Cell, ...]:
    """The cells that Drill brings up by itself: all but the pairs that cannot be split."""
    return tuple(cell for cell in CELLS if cell[:2] not in _UNSPLIT_PAIRS)


def _weakest(
    learner: Learner, now: float, random: Random, kind: Kind | None, resting: Sequence[Cell]
) -> Cell:
    records = [
        (entry, learner.cells.get(entry.cell, UNSEEN))
        for entry in _entries(kind)
        if entry.cell not in resting
    ]
    if not records:
        return resting[-1]
    missed = [entry for entry, recall in records if recall.seen and not recall.streak]
    if missed:
        # This sitting's miss comes back on time; older ones, from the table too, go by what they cost.
        return max(missed, key=lambda entry: (_just_rested(learner, entry.cell), entry.worth)).cell
    trouble, ups = _trouble(records), {cell.up for cell in resting}

    def priority(record: tuple[_Entry, Recall]) -> float:
        entry, recall = record
        first_guess = min(0.9, entry.doubt * trouble[entry.family])
        variety = (1 + random.random()) * (_SAME_UPCARD if entry.cell.up in ups else 1)
        return entry.worth * _miss_chance(recall, first_guess, learner.hands, now) * variety

    return max(records, key=priority)[0].cell


def _just_rested(learner: Learner, cell: Cell) -> bool:
    return learner.hands - learner.recall(cell).hand == REST


def _trouble(records: Sequence[tuple[_Entry, Recall]]) -> list[float]:
    """For each family, how many of its cells have been missed, over how many were expected to be."""
    missed, expected = [1.0] * len(_families()), [1.0] * len(_families())
    for entry, recall in records:
        if recall.seen:
            missed[entry.family] += recall.missed > 0
            expected[entry.family] += entry.doubt
    return [found / guessed for found, guessed in zip(missed, expected, strict=True)]


def _miss_chance(recall: Recall, first_guess: float, hands: int, now: float) -> float:
    if not recall.seen:
        return first_guess
    rate = (recall.missed + first_guess) / (recall.seen + 1)
    if _is_due(recall, now):
        return max(rate, 0.5)
    run = min(recall.streak + (0 if recall.missed else _CLEAN_START), 20)
    span = _FIRST_SPAN * _SPAN_GROWTH ** (run - 1)
    return rate * (1 - exp(-max(hands - recall.hand, 0) / span))


def _is_due(recall: Recall, now: float) -> bool:
    return recall.review is not None and recall.review.is_due(now)


def _size(cell: Cell, recall: Recall, random: Random) -> HandSize:
    """If a third card changes the move, ask with three only after two right answers in a row."""
    longer = Case(cell, HandSize.MORE_CARDS)
    ready = recall.streak >= 2 or longer.move is Case(cell, HandSize.TWO_CARDS).move
    wanted = ready and longer in mistake_costs() and random.random() < _THREE_CARD_SHARE
    return HandSize.MORE_CARDS if wanted else HandSize.TWO_CARDS


def _cell_or_rival(cell: Cell, random: Random, recent: Sequence[Cell]) -> Cell:
    """Mostly the chosen cell, with the nearest that play differently so that one key is not the answer."""
    if not recent or recent[-1] != cell or random.random() < 0.5:
        return cell
    rivals = [other for other in askable() if other.kind is cell.kind and play_for(other) != play_for(cell)]
    nearest = sorted(rivals, key=lambda other: _distance(cell, other))[:3]
    return random.choice(nearest or [cell])


def _distance(cell: Cell, other: Cell) -> int:
    return abs(cell.total - other.total) + abs(UPCARDS.index(cell.up) - UPCARDS.index(other.up))


@cache
def _families() -> list[tuple[Kind, Play]]:
    return list(dict.fromkeys((cell.kind, play_for(cell)) for cell in CELLS))


@cache
def _entries(kind: Kind | None) -> tuple[_Entry, ...]:
    return tuple(_entry(cell) for cell in CELLS if kind in (None, cell.kind))


def _entry(cell: Cell) -> _Entry:
    family = _families().index((cell.kind, play_for(cell)))
    found = [mistake_costs()[case] for size in HandSize if (case := Case(cell, size)) in mistake_costs()]
    if not found:
        return _Entry(cell, 0 if cell[:2] in _UNSPLIT_PAIRS else _LEAST_FREQUENCY, 0.01, family)
    worth = sum(max(stake.frequency, _LEAST_FREQUENCY) * max(stake.margin, _LEAST_COST) for stake in found)
    return _Entry(cell, worth, doubt(found[0]), family)
