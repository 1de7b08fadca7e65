"""Basic strategy for a table's rules: its chart, its edge, and what straying from it costs.

The rooms' strategies ship as generated data. Any other is derived an upcard at a time, and then remembered.
"""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import NamedTuple

from game.asset_files import read_asset
from game.coach.chart import CELLS, UPCARDS, Cell, Chart, Play, move_by
from game.coach.habits import HABITS
from game.coach.mistake_costs import Case, HandSize, MistakeCosts
from game.coach.odds_engine.fresh_shoe import FreshShoe
from game.coach.odds_engine.round_results import RoundResults
from game.coach.outcomes import Outcomes, with_cut_card
from game.coach.spot import Spot
from game.formatting import quoted
from game.rules.house_rules import CHERRY, Rules, rules_from_key
from game.rules.moves import Action
from game.rules.rooms import CUSTOM, room_of

EFFECTS_FILE = "strategy/rule_effects.json"
OUTCOMES_FILE = "strategy/outcomes.json"
# What the cut card adds to the edge, by decks. The other rules hardly change it: see docs/internals/odds.md.
_CUT_CARD = {1: 0.0011, 2: 0.0006, 4: 0.0003, 6: 0.0002, 8: 0.00015}


@dataclass(frozen=True, eq=False)
class Strategy:
    rules: Rules
    chart: Chart
    edge: float  # per chip of the opening bet, by the chart, from a fresh shoe
    costs: Mapping[Case, MistakeCosts]  # every case that comes up by the chart, in the chart's order
    close_calls: frozenset[tuple[tuple[int, ...], int]]  # a hand's values, lowest first, and the upcard
    habit_costs: Mapping[str, float]  # in a round, per chip bet

    def move(self, case: Case) -> Action:
        play = self.chart[case.cell]
        return play.move if case.size is HandSize.TWO_CARDS else play.fallback

    def is_close_call(self, spot: Spot) -> bool:
        """Whether the exact numbers favour a move off the chart. Known for hands of two and three cards."""
        return not spot.insurance and (tuple(sorted(spot.cards)), spot.up) in self.close_calls

    def differences(self) -> tuple[Cell, ...]:
        """The cells that are played otherwise in the Cherry Room."""
        usual = strategy_for(CHERRY).chart
        return tuple(cell for cell in CELLS if self.chart[cell] is not usual[cell])


class RuleEffect(NamedTuple):
    """What one setting does when it alone differs from the Cherry Room's."""

    edge: float  # added to the edge in play
    cells: tuple[Cell, ...]


_known: dict[Rules, Strategy] = {}
_known_outcomes: dict[Rules, Outcomes] = {}


def known_strategy(rules: Rules) -> Strategy | None:
    """The table's strategy, or None if it would have to be derived."""
    if rules not in _known and room_of(rules).id != CUSTOM:
        remember(from_json(read_asset(asset_name(rules))))
    return _known.get(rules)


def strategy_for(rules: Rules) -> Strategy:
    """The table's strategy. A new one takes up to a second, so the game derives it off the frame."""
    return known_strategy(rules) or remember(derive(rules))


def remember(strategy: Strategy) -> Strategy:
    return _known.setdefault(strategy.rules, strategy)


def play_for(cell: Cell, rules: Rules) -> Play:
    return strategy_for(rules).chart[cell]


@lru_cache(maxsize=256)  # the table asks in every frame
def chart_move(spot: Spot) -> Action:
    """The chart's move, which is always legal now."""
    return move_by(strategy_for(spot.rules).chart, spot)


def house_edge(rules: Rules) -> float:
    """What the house keeps of each chip bet, from a fresh shoe, if the chart is followed."""
    if not isinstance(rules, Rules):
        raise ValueError(f"The rules are a Rules, not {quoted(rules)}")
    return strategy_for(rules).edge


def edge_in_play(rules: Rules) -> float:
    """The edge of the shoe as it is dealt, cut card included. It is the only one that a player is shown."""
    return round(house_edge(rules) + _CUT_CARD[rules.decks], 5)


def known_outcomes(rules: Rules) -> Outcomes | None:
    """The table's outcomes, or None if they would have to be derived."""
    if rules not in _known_outcomes and (room := room_of(rules)).id != CUSTOM:
        _known_outcomes[rules] = Outcomes(dict(json.loads(read_asset(OUTCOMES_FILE))[room.id]))
    return _known_outcomes.get(rules)


def outcomes_for(rules: Rules) -> Outcomes:
    """The table's outcomes. New ones take half a second after the strategy, so ask off the frame."""
    return known_outcomes(rules) or _known_outcomes.setdefault(rules, derive_outcomes(rules))


@cache
def rule_effects() -> Mapping[Rules, RuleEffect]:
    """The effect of each setting, by the table that differs from the Cherry Room in it alone."""
    return {
        rules_from_key(key): RuleEffect(effect["edge"], tuple(map(Cell.from_key, effect["cells"])))
        for key, effect in json.loads(read_asset(EFFECTS_FILE)).items()
    }


# Deriving


class Derivation:
    """A strategy being worked out. A worker calls `run`; the screen reads `progress` or abandons it."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.abandoned = False
        self._columns: list[Strategy] = []

    @property
    def progress(self) -> float:
        """The share done, which reaches 1 only once the strategy is known."""
        return 1 if known_strategy(self.rules) else len(self._columns) / (len(UPCARDS) + 1)

    def run(self) -> bool:
        for up in UPCARDS:
            if self.abandoned:
                return False
            self._columns.append(against_upcard(self.rules, up))
        remember(joined(self._columns))
        return True


def derive(rules: Rules) -> Strategy:
    return joined([against_upcard(rules, up) for up in UPCARDS])


def derive_outcomes(rules: Rules) -> Outcomes:
    fresh: dict[float, float] = defaultdict(float)
    for up in UPCARDS:
        for net, chance in RoundResults(rules, up, chart_move).chances():
            fresh[net] += float(chance)
    return with_cut_card(fresh, edge_in_play(rules), rules)


def against_upcard(rules: Rules, up: int) -> Strategy:
    """One column of the strategy, with its share of the edge and of each habit's cost."""
    shoe = FreshShoe(rules, up)
    habits = {key: habit for key, habit in HABITS.items() if any(cell.up == up for cell in habit.cells)}
    return Strategy(
        rules,
        shoe.chart,
        shoe.house_edge(),
        dict(shoe.mistake_costs()),
        frozenset((cards, up) for cards in shoe.close_calls()),
        {key: shoe.loss(partial(habit.move, shoe.chart)) for key, habit in habits.items()},
    )


def joined(columns: list[Strategy]) -> Strategy:
    """The columns as one strategy, rounded as it is stored so that derived and read ones are equal."""
    chart = {cell: play for column in columns for cell, play in column.chart.items()}
    costs = {case: found for column in columns for case, found in column.costs.items()}
    cases = (case for cell in CELLS for size in HandSize if (case := Case(cell, size)) in costs)
    return Strategy(
        columns[0].rules,
        {cell: chart[cell] for cell in CELLS},
        round(sum(column.edge for column in columns), 9),
        {case: _rounded(costs[case]) for case in cases},
        frozenset().union(*(column.close_calls for column in columns)),
        {key: round(sum(column.habit_costs.get(key, 0) for column in columns), 5) for key in HABITS},
    )


def _rounded(found: MistakeCosts) -> MistakeCosts:
    return MistakeCosts(
        round(found.frequency, 7), {move: round(cost, 4) for move, cost in found.costs.items()}
    )


# Storing


def asset_name(rules: Rules) -> str:
    return f"strategy/{room_of(rules).id}.json"


def to_json(strategy: Strategy) -> str:
    """The strategy as JSON, with a line to a chart row and to a case so that a change is easy to read."""
    rows: dict[str, list[str]] = {}
    for cell, play in strategy.chart.items():
        rows.setdefault(f"{cell.kind.value} {cell.total}", []).append(play.move.value + play.fallback.value)
    cases = (
        [case.cell.key, case.size.value, frequency, {move.value: cost for move, cost in costs.items()}]
        for case, (frequency, costs) in strategy.costs.items()
    )
    parts = {
        "rules": json.dumps(strategy.rules.key),
        "edge": json.dumps(strategy.edge),
        "habit_costs": json.dumps(strategy.habit_costs),
        "close_calls": json.dumps(sorted(strategy.close_calls)),
        "chart": _lines([name, " ".join(plays)] for name, plays in rows.items()),
        "cases": _lines(cases),
    }
    return "{\n" + ",\n".join(f'"{name}": {text}' for name, text in parts.items()) + "\n}\n"


def _lines(rows: Iterable[object]) -> str:
    return "[\n" + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]"


def from_json(text: str) -> Strategy:
    """The strategy that `to_json` wrote. Raises ValueError for any other text."""
    try:
        data, cells = json.loads(text), {cell.key: cell for cell in CELLS}
        plays = [Play(tuple(map(Action, moves))) for _, row in data["chart"] for moves in row.split()]
        costs = {
            Case(cells[cell], HandSize(size)): MistakeCosts(
                _figure(frequency), {Action(move): _figure(cost) for move, cost in wrong.items()}
            )
            for cell, size, frequency, wrong in data["cases"]
        }
        return Strategy(
            rules_from_key(data["rules"]),
            dict(zip(CELLS, plays, strict=True)),
            _figure(data["edge"]),
            costs,
            frozenset((tuple(cards), up) for cards, up in data["close_calls"]),
            {key: _figure(data["habit_costs"][key]) for key in HABITS},
        )
    except (AttributeError, KeyError, TypeError, OverflowError) as error:
        raise ValueError(f"Not a strategy: {error!r}") from error


def _figure(value: float) -> float:
    if not math.isfinite(value):
        raise ValueError(f"{value!r} is not a figure")
    return value
