"""Which hand to ask next. It sees only the answers given, and takes the time and the dice as arguments."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from math import exp
from random import Random
from typing import NamedTuple

from game.coach.chart import INSURANCE, Cell, Kind, Play
from game.coach.mistake_costs import Case, HandSize
from game.coach.squares import count_squares
from game.coach.strategy import strategy_for
from game.practice.chart_regions import ChartRegion, askable, look_alikes
from game.practice.learner import Learner, Mastery, Recall, Skill, main_skill
from game.practice.questions import LONG_SHARE, Question, ask, doubt
from game.rules.house_rules import Rules

REST = 3  # other hands before a cell is asked again
_FIRST_SPAN = 10  # hands for which a corrected miss is trusted
_SPAN_GROWTH = 2.5
_CLEAN_START = 4  # never having missed a cell counts as this many more right answers
_LEAST_COST = 0.02  # so that the famous near-ties, such as 16 against a ten, are taught too
_LEAST_FREQUENCY = 2e-5
_SAME_UPCARD = 0.2  # or a sitting would be mostly against tens, which come up four times as often
_THREE_CARD_SHARE = 0.35


class Reviews(Enum):
    DUE = auto()


class Misses(NamedTuple):
    """What was missed in a Final, to be drilled until it is mastered."""

    skills: frozenset[Skill]


# One table of the chart, one cell, some cells, those that wait for review, some misses, or everything.
Focus = Kind | Cell | ChartRegion | Reviews | Misses | None


class _Entry(NamedTuple):
    skill: Skill
    cases: tuple[Case, ...]  # the sizes of hand that call for it
    worth: float  # how often it comes up, times what a mistake costs
    doubt: float
    family: int  # skills of one kind and one play: a miss in one casts doubt on the rest
    follows: Skill | None  # a longer hand's other move waits until this one is known


def next_question(
    learner: Learner,
    now: float,
    random: Random,
    rules: Rules,
    focus: Focus = None,
    recent: Sequence[Cell] = (),
    real_table: bool = False,
) -> Question:
    """The next hand to ask. `recent` is every cell of this sitting so far, latest last."""
    # A sitting opens with a hand to play, not with the side bet.
    resting = recent[-REST:] or (INSURANCE,)
    if isinstance(focus, Cell):
        cell = focus
        if recent and recent[-1] == focus and random.random() >= 0.5:
            cell = random.choice(look_alikes(focus, rules) or [focus])
        entry = _entries(rules, (cell,))[0]
    elif isinstance(focus, ChartRegion) and focus.cells:
        cells = focus.decoys if recent and focus.decoys and random.random() < 0.5 else focus.cells
        printed = [entry for entry in _entries(rules, cells) if not entry.follows]
        entry = _weakest(learner, now, random, printed, resting, evenly=True)
    elif focus is Reviews.DUE and (
        rested := [entry for entry in _waiting(learner, now, rules) if entry.skill.cell not in recent[-REST:]]
    ):
        entry = _weakest(learner, now, random, rested, recent[-REST:])
    elif isinstance(focus, Misses) and (
        rested := [entry for entry in _unmastered(learner, focus, rules) if entry.skill.cell not in resting]
    ):
        entry = _weakest(learner, now, random, rested, resting, evenly=True)
    else:
        cells = tuple(cell for cell in askable() if not isinstance(focus, Kind) or cell.kind is focus)
        entry = _weakest(learner, now, random, _entries(rules, cells), resting)
    longer = len(entry.cases) > 1 and random.random() < (LONG_SHARE if real_table else _THREE_CARD_SHARE)
    return ask(entry.cases[longer], random, rules, real_table)


def due(learner: Learner, now: float, rules: Rules) -> int:
    """How many of this table's squares were last missed, or are due for review."""
    return count_squares((entry.skill.cell for entry in _waiting(learner, now, rules)), rules)


def left_to_master(learner: Learner, misses: Misses, rules: Rules) -> int:
    return len(_unmastered(learner, misses, rules))


def _unmastered(learner: Learner, misses: Misses, rules: Rules) -> list[_Entry]:
    return [
        entry
        for entry in _entries(rules, askable())
        if entry.skill in misses.skills and learner.recall(entry.skill).mastery is not Mastery.MASTERED
    ]


def _waiting(learner: Learner, now: float, rules: Rules) -> list[_Entry]:
    """The skills last missed or due. A second choice waits until its square has been met."""
    return [
        entry
        for entry in _entries(rules, askable())
        if (recall := learner.recall(entry.skill)).seen
        and (not recall.streak or _is_due(recall, now))
        and (not entry.follows or learner.recall(entry.follows).seen)
    ]


def _weakest(
    learner: Learner,
    now: float,
    random: Random,
    entries: Sequence[_Entry],
    resting: Sequence[Cell],
    evenly: bool = False,
) -> _Entry:
    """The entry most worth asking. With `evenly`, a rare hand counts as much as a common one."""
    records = [(entry, learner.recall(entry.skill)) for entry in entries if entry.skill.cell not in resting]
    if not records:
        return random.choice([entry for entry in entries if not entry.follows])
    missed = [entry for entry, recall in records if recall.seen and not recall.streak]
    if missed:
        # This sitting's miss comes back on time; older ones, from the table too, go by what they cost.
        return max(missed, key=lambda entry: (_just_rested(learner, entry.skill), entry.worth))
    trouble, ups = _trouble(records), {cell.up for cell in resting}

    def priority(record: tuple[_Entry, Recall]) -> float:
        entry, recall = record
        if entry.follows and not recall.seen and learner.recall(entry.follows).streak < 2:
            return -1
        first_guess = 0.5 if evenly else min(0.9, entry.doubt * trouble[entry.family])
        variety = (1 + random.random()) * (_SAME_UPCARD if entry.skill.cell.up in ups else 1)
        return (
            (1 if evenly else entry.worth) * _miss_chance(recall, first_guess, learner.hands, now) * variety
        )

    return max(records, key=priority)[0]


def _just_rested(learner: Learner, skill: Skill) -> bool:
    return learner.hands - learner.recall(skill).hand == REST


def _trouble(records: Sequence[tuple[_Entry, Recall]]) -> dict[int, float]:
    """For each family, how many of its cells have been missed, over how many were expected to be."""
    missed, expected = ({entry.family: 1.0 for entry, _ in records} for _ in range(2))
    for entry, recall in records:
        if recall.seen:
            missed[entry.family] += recall.missed > 0
            expected[entry.family] += entry.doubt
    return {family: found / expected[family] for family, found in missed.items()}


def _miss_chance(recall: Recall, first_guess: float, hands: int, now: float) -> float:
    if not recall.seen:
        return first_guess
    rate = (recall.missed + first_guess) / (recall.seen + 1)
    if recall.slow:
        return max(rate, 0.5) * (1 - exp(-max(hands - recall.hand, 0) / _FIRST_SPAN))
    if _is_due(recall, now):
        return max(rate, 0.5)
    run = min(recall.streak + (0 if recall.missed else _CLEAN_START), 20)
    span = _FIRST_SPAN * _SPAN_GROWTH ** (run - 1)
    return rate * (1 - exp(-max(hands - recall.hand, 0) / span))


def _is_due(recall: Recall, now: float) -> bool:
    return recall.review is not None and recall.review.is_due(now)


@lru_cache(maxsize=64)
def _entries(rules: Rules, cells: tuple[Cell, ...]) -> tuple[_Entry, ...]:
    """For each cell its main skill, and then the other if a third card changes the move."""
    strategy, entries = strategy_for(rules), []
    for cell in cells:
        main, first, longer = main_skill(cell, rules), *(Case(cell, size) for size in HandSize)
        family = list(Kind).index(cell.kind) * len(Play) + list(Play).index(strategy.chart[cell])
        later = (longer,) if longer in strategy.costs else ()
        if strategy.move(longer) is main.move or not later:
            entries.append(_entry(main, (first, *later), family, rules))
        else:
            entries.append(_entry(main, (first,), family, rules))
            entries.append(_entry(Skill(cell, strategy.move(longer)), later, -family, rules, follows=main))
    return tuple(entries)


def _entry(
    skill: Skill, cases: tuple[Case, ...], family: int, rules: Rules, follows: Skill | None = None
) -> _Entry:
    costs = strategy_for(rules).costs
    found = [costs[case] for case in cases if case in costs]
    worth = sum(max(stake.frequency, _LEAST_FREQUENCY) * max(stake.margin, _LEAST_COST) for stake in found)
    return _Entry(
        skill, cases, worth or _LEAST_FREQUENCY, doubt(found[0]) if found else 0.01, family, follows
    )
