"""A table's chart as about twenty sentences to remember. In order, the first that fits gives the move."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import cache
from itertools import groupby
from typing import NamedTuple

from game.coach.chart import INSURANCE, PAIR_NAMES, ROWS, UPCARDS, Cell, Chart, Kind, cell_by_total, cell_of
from game.coach.move_words import verb
from game.coach.spot import Spot
from game.coach.strategy import chart_move, strategy_for
from game.formatting import listed
from game.rules.cards import ACE
from game.rules.house_rules import Rules
from game.rules.moves import Action

Totals = tuple[int, ...]


class Sentence(NamedTuple):
    """Make `move` with these totals against these upcards."""

    move: Action
    kind: Kind
    totals: Totals
    ups: tuple[int, ...]
    text: str
    only_text: str = ""  # the text with "only against", if it names some upcards

    @property
    def play(self) -> tuple[Action, Kind, Totals, Totals]:
        """What it says without its words, which two tables may choose differently."""
        return self.move, self.kind, self.totals, self.ups

    @property
    def heading(self) -> str:
        """Its hands without their move: "Hard 9", "Twos and threes"."""
        if self.kind is Kind.INSURANCE:
            return "Insurance"
        hands = f"hard {_span(self.kind, self.totals)}" if self.kind is Kind.HARD else self.hands
        return hands.capitalize()

    @property
    def hands(self) -> str:
        return _hands(self.kind, self.totals)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Its rows of the chart, on both sides of its boundary."""
        if self.kind is Kind.INSURANCE:
            return (INSURANCE,)
        return tuple(Cell(self.kind, total, up) for total in self.totals for up in UPCARDS)

    def is_about(self, cell: Cell) -> bool:
        return cell.kind is self.kind and cell.total in self.totals


class Straying(Enum):
    """How a player's use of a move departs from a sentence."""

    OMITS = auto()
    OVERDOES = auto()
    MAKES = auto()  # where the sentence never calls for it


class Slip(NamedTuple):
    """One way of breaking one sentence."""

    sentence: Sentence
    straying: Straying
    move: Action

    @property
    def title(self) -> str:
        """The slip in words: "You don’t split sixes"."""
        sentence, do = self.sentence, verb(self.move).lower()
        if sentence.kind is Kind.INSURANCE:
            return "You take insurance"
        if self.straying is Straying.OMITS:
            return f"You don’t {do} {sentence.hands}"
        if self.straying is Straying.OVERDOES:
            return f"You {do} {sentence.hands} too often"
        return f"You {do} {_hands(sentence.kind, sentence.totals, 'and' if sentence.ups else 'or')}"


@cache
def sentences_for(rules: Rules) -> tuple[Sentence, ...]:
    chart = strategy_for(rules).chart
    return (
        Sentence(Action.DECLINE, Kind.INSURANCE, (0,), (ACE,), "Never take insurance."),
        *_pairs(chart),
        *_first_moves(chart, Action.SURRENDER, Kind.HARD),
        *_first_moves(chart, Action.DOUBLE, Kind.HARD),
        *_first_moves(chart, Action.DOUBLE, Kind.SOFT),
        *_hit_or_stand(chart, Kind.HARD),
        *_hit_or_stand(chart, Kind.SOFT),
    )


def sentence_for(spot: Spot, instead: Action | None = None) -> Sentence:
    """The sentence that settles this hand, or that rules out the move made `instead`."""
    cell, move = cell_of(spot), chart_move(spot)
    by_total = cell_by_total(spot)
    about = [found for found in sentences_for(spot.rules) if found.is_about(cell) or found.is_about(by_total)]
    for sentence in about:
        if sentence.kind is Kind.PAIR and spot.up in sentence.ups and instead is not Action.SPLIT:
            return sentence  # a pair's own sentence comes before its total's
    if instead is None and move in (Action.HIT, Action.STAND):
        # The move that tempts.
        if cell.kind is Kind.PAIR and cell.total != 5:
            instead = Action.SPLIT
        elif Action.DOUBLE in spot.legal and spot.total.points in (
            range(13, 18) if spot.total.soft else range(8, 12)
        ):
            instead = Action.DOUBLE
    for sentence in about:
        decides = sentence.move is move and spot.up in sentence.ups
        forbids = sentence.move is instead and spot.up not in sentence.ups
        if (decides and sentence.move is not Action.HIT) or forbids:
            return sentence
    return next((found for found in about if found.move is move and spot.up in found.ups), about[-1])


def rule_for(spot: Spot, instead: Action | None = None) -> str:
    """This hand's sentence, worded so that a move which it rules out cannot be taken for the advice."""
    sentence = sentence_for(spot, instead)
    if instead is Action.SURRENDER and sentence.move is not instead and not _ever_surrenders(spot):
        return f"Never surrender {_hands(cell_by_total(spot).kind, (spot.total.points,))}."
    return sentence.text if spot.up in sentence.ups else sentence.only_text or sentence.text


def _ever_surrenders(spot: Spot) -> bool:
    """Whether its total, or its pair, is given up against any card."""
    cells = cell_of(spot), cell_by_total(spot)
    return any(
        one.move is Action.SURRENDER and any(map(one.is_about, cells)) for one in sentences_for(spot.rules)
    )


def slip_for(spot: Spot, action: Action) -> Slip:
    """What this wrong move says about the player."""
    move, cell, sentence = chart_move(spot), cell_of(spot), sentence_for(spot, action)
    if spot.insurance:
        return Slip(sentence, Straying.MAKES, action)
    if move is Action.SPLIT and sentence.kind is Kind.PAIR:  # even if it says to surrender, which is too late
        return Slip(sentence, Straying.OMITS, move)
    unsplit = spot.without(Action.SPLIT)
    if cell.kind is Kind.PAIR and action is not Action.SPLIT and chart_move(unsplit) is move:
        return slip_for(unsplit, action)  # it was rightly kept together, so the fault is with its total
    if sentence.move is move is Action.STAND and sentence.ups != UPCARDS:
        return Slip(sentence, Straying.OVERDOES, action)
    if sentence.move is move and move is not Action.HIT:
        return Slip(sentence, Straying.OMITS, move)
    sometimes_right = sentence.move is action and sentence.ups
    return Slip(sentence, Straying.OVERDOES if sometimes_right else Straying.MAKES, action)


def _pairs(chart: Chart) -> Iterator[Sentence]:
    """Splits, and the few pairs that are played unlike their total."""
    cards = (ACE, *ROWS[Kind.PAIR][:-1])

    def unlike_its_total(cell: Cell, move: Action) -> bool:
        total = (
            Cell(Kind.SOFT, 12, cell.up) if cell.total == ACE else Cell(Kind.HARD, 2 * cell.total, cell.up)
        )
        return chart[cell].move is move and chart[cell] is not chart[total]

    def exceptions(move: Action) -> Iterator[Sentence]:
        for cell in (Cell(Kind.PAIR, card, up) for card in cards for up in UPCARDS):
            if unlike_its_total(cell, move):
                fallback = chart[cell].fallback
                ending = (
                    "" if fallback in (Action.HIT, move) else f", or {fallback.name.lower()} if you can’t"
                )
                yield _sentence(move, Kind.PAIR, (cell.total,), (cell.up,), ending)

    yield from exceptions(Action.SURRENDER)
    splits = _by_upcards(Kind.PAIR, cards, lambda cell: chart[cell].move is Action.SPLIT)
    for ups, totals in sorted(splits.items(), key=lambda group: 0 < len(group[0]) < len(UPCARDS)):
        yield _sentence(Action.SPLIT, Kind.PAIR, totals, ups)
    for move in Action.DOUBLE, Action.STAND, Action.HIT:
        yield from exceptions(move)


def _first_moves(chart: Chart, move: Action, kind: Kind) -> Iterator[Sentence]:
    # Soft 12 is two aces, and whoever may double them may split them.
    totals = [total for total in ROWS[kind] if (kind, total) != (Kind.SOFT, 12)]
    for ups, alike in _by_upcards(kind, totals, lambda cell: chart[cell].move is move).items():
        low = tuple(total for total in alike if total < 12)
        if ups:
            yield _sentence(move, kind, alike, ups)
        elif low and move is Action.DOUBLE:
            yield _sentence(move, kind, low, ups)


def _hit_or_stand(chart: Chart, kind: Kind) -> Iterator[Sentence]:
    for ups, totals in _by_upcards(
        kind, ROWS[kind], lambda cell: chart[cell].fallback is Action.STAND
    ).items():
        if not ups:
            yield Sentence(Action.HIT, kind, totals, UPCARDS, f"Never stand on {_hands(kind, totals)}.")
            continue
        # Shown by itself, it must not contradict a sentence that comes before it.
        first = {chart[Cell(kind, total, up)].move for total in totals for up in UPCARDS} - {
            Action.HIT,
            Action.STAND,
        }
        unless = "".join(f", unless you {move.name.lower()}" for move in first)
        if ups != UPCARDS:
            yield _sentence(Action.STAND, kind, totals, ups, f", and hit the rest{unless}")
        elif unless:
            yield Sentence(Action.STAND, kind, totals, ups, f"Stand on {_hands(kind, totals)}{unless}.")
        else:
            yield _sentence(Action.STAND, kind, totals, ups)


def _by_upcards(kind: Kind, totals: Iterable[int], test: Callable[[Cell], bool]) -> dict[Totals, Totals]:
    """The rows that pass the test against the same upcards, together."""
    groups: dict[Totals, Totals] = {}
    for total in totals:
        ups = tuple(up for up in UPCARDS if test(Cell(kind, total, up)))
        groups[ups] = (*groups.get(ups, ()), total)
    return groups


def _sentence(move: Action, kind: Kind, totals: Totals, ups: Totals, ending: str = "") -> Sentence:
    if 0 < len(ups) < len(UPCARDS):
        hands, upcards = _hands(kind, totals), _upcards(ups)
        text = f"{verb(move)} {hands} against {upcards}{ending}."
        only_text = f"{verb(move)} {hands} only against {upcards}{ending}."
        return Sentence(move, kind, totals, ups, text, only_text)
    do = verb(move).lower()
    text = f"Always {do} {_hands(kind, totals)}." if ups else f"Never {do} {_hands(kind, totals, 'or')}."
    return Sentence(move, kind, totals, ups, text)


def _hands(kind: Kind, totals: Totals, joiner: str = "and") -> str:
    if kind is Kind.PAIR:
        return listed([PAIR_NAMES[card - 1] for card in totals], joiner)
    words = _span(kind, totals)
    # Under 12 there is no soft total to tell it from.
    return words if kind is Kind.HARD and totals[-1] < 12 else f"{kind.value} {words}"


def _span(kind: Kind, totals: Totals) -> str:
    if len(totals) > 1 and totals[0] == ROWS[kind][0]:
        return f"{totals[-1]} or less"
    if len(totals) > 1 and totals[-1] == ROWS[kind][-1]:
        return f"{totals[0]} or more"
    return _runs(totals, str)


def _upcards(ups: Totals) -> str:
    places = tuple(map(UPCARDS.index, ups))
    words = _runs(places, lambda place: "ace" if UPCARDS[place] == ACE else str(UPCARDS[place]))
    return f"{'an' if ups[0] in (ACE, 8) else 'a'} {words}" if len(ups) == 1 else words


def _runs(numbers: Totals, name: Callable[[int], str]) -> str:
    """Numbers with their runs shortened: "2 to 6, 8 and 9"."""
    parts: list[str] = []
    for _, grouped in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [name(number) for _, number in grouped]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return listed(parts)
