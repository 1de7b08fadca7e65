"""The Tour: three runs in each of the eight rooms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle
from random import Random

from game.arcade.course import Course, Pile, Standing, can_open, deal_of, shuffled, whole_chart
from game.arcade.deals import STAKE, Deal
from game.arcade.scoring import POINTS, difficulty
from game.arcade.tour_words import WORDS, RunWords
from game.coach.chart import Cell, Kind
from game.coach.mistake_costs import Case, HandSize
from game.coach.strategy import play_for
from game.formatting import write_chips
from game.practice.chart_regions import what_is_different
from game.rules.cards import ACE, TEN, parse_cards
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action
from game.rules.rooms import ROOMS, Room

PLAYS = 19  # with an insurance question or two, and the rest of the last round, about twenty decisions
MOST_CHERRIES = 3
_SHOT_CLOCK = (10, 6)  # seconds, in the first room and in the last
_HIDDEN_FROM = 4  # the first room whose third run hides the totals

SKIPPED_LESSONS = (
    "Doubles, pairs and insurance are all scored here.",
    "The Cherry Room’s three runs teach them.",
)


Bests = Mapping[str, float]  # the best score under each name in the save


@dataclass(frozen=True)
class TourRun(Course):
    room: Room
    step: int  # 0 to 2

    @property
    def key(self) -> str:
        return f"tour:{self.room.id}:{self.step + 1}"

    @property
    def points_key(self) -> str:
        return f"{self.key}:points"

    @property
    def rules(self) -> Rules:
        return self.room.rules

    @property
    def words(self) -> RunWords:
        return WORDS[self.room.id][self.step]

    @property
    def title(self) -> str:
        return self.words.title

    @property
    def about(self) -> str:
        return self.words.about

    @property
    def _hides_totals(self) -> bool:
        return self.step == 2 and ROOMS.index(self.room) >= _HIDDEN_FROM

    def deal(self, seed: str, standing: Standing) -> Deal:
        deals = _deals(self, seed)
        if standing.rounds < len(deals):
            return deals[standing.rounds]
        scored = [deal for deal in deals if not deal.lesson]  # hands that were looked up need replacing
        return scored[(standing.rounds - len(deals)) % len(scored)]

    def rounds_to_skip(self, bests: Bests) -> int:
        if not self.cherries(bests):
            return 0
        return len(self.words.lessons) + (0 in _blackjacks(self))

    def progress(self, standing: Standing) -> float:
        return min(1, standing.plays / PLAYS)

    def seconds(self, standing: Standing) -> float | None:
        first, last = _SHOT_CLOCK
        return (
            round(first + (last - first) * ROOMS.index(self.room) / (len(ROOMS) - 1))
            if self.step == 2
            else None
        )

    def hides_totals(self, standing: Standing) -> bool:
        return self._hides_totals

    def is_open(self, bests: Bests) -> bool:
        """Every room's first run is, and finishing a run opens its next, however it went."""
        return not self.step or TourRun(self.room, self.step - 1).key in bests

    def skips_lessons(self, bests: Bests) -> bool:
        """It scores every kind of hand, and the Cherry Room has not yet taught them all."""
        return self.rules != CHERRY and TourRun(ROOMS[0], 2).key not in bests

    def cherries(self, bests: Bests) -> int:
        return min(max(int(bests.get(self.key, 0)), 0), MOST_CHERRIES)


TOUR = tuple(TourRun(room, step) for room in ROOMS for step in range(3))


def cherries_won(bests: Bests) -> int:
    return sum(run.cherries(bests) for run in TOUR)


def tour_finished(bests: Bests) -> bool:
    return all(run.key in bests for run in TOUR)


def next_run(bests: Bests) -> TourRun:
    """The first not yet finished, or else the first with the fewest cherries."""
    return min(TOUR, key=lambda run: (run.key in bests, run.cherries(bests)))


@lru_cache(maxsize=2)
def _deals(run: TourRun, seed: str) -> list[Deal]:
    random, rules = Random(seed), run.rules
    lessons = [(Cell.from_key(key), lesson) for key, lesson in run.words.lessons]
    deals = [deal_of(cell, rules, random, lesson) for cell, lesson in lessons]
    piles = [cycle(shuffled(pile, random)) for pile in _mix(run)]
    while len(deals) < len(lessons) + PLAYS:
        # A hand from each pile, in an order that cannot be learnt.
        deals += [deal_of(next(pile), rules, random) for pile in random.sample(piles, len(piles))]
    short = write_chips(STAKE * (CHERRY.blackjack_wins - rules.blackjack_wins))
    for place, cards in _blackjacks(run).items():
        lesson = f"A blackjack pays {short} less here than at 3:2, and no skill wins that back."
        deals.insert(place, Deal(parse_cards(cards), lesson))
    return deals


def _blackjacks(run: TourRun) -> dict[int, str]:
    """By round, to show what 6:5 costs. It is the first thing that such a room teaches."""
    if run.rules.blackjack_wins == CHERRY.blackjack_wins:
        return {}
    return {3 if run.step else 0: "As 9d Kh", 9: "Qd 7c Ah"}


def _mix(run: TourRun) -> list[Pile]:
    """The piles that a run's hands come from in equal shares."""
    rules, everything = run.rules, whole_chart(run.rules)

    def those(test: Callable[[Cell], bool]) -> Pile:
        return {cell: weight for cell, weight in everything.items() if test(cell)}

    def hard(move: Action) -> Pile:
        return those(
            lambda cell: cell.kind is Kind.HARD and play_for(cell, rules).move is move and cell.up != ACE
        )

    def clear_cut(pile: Pile) -> Pile:
        """A beginner's first run sets no near-ties."""
        cases = (Case(cell, HandSize.TWO_CARDS) for cell in pile)
        return {case.cell: pile[case.cell] for case in cases if difficulty(case, rules) < len(POINTS) - 1}

    def of(kind: Kind) -> Pile:
        return those(lambda cell: cell.kind is kind)

    if rules == CHERRY:
        low = those(lambda cell: cell.kind is Kind.HARD and 9 <= cell.total <= 11)
        taught = those(lambda cell: cell.kind is Kind.SOFT and cell.up in (5, 6, 7, 8, 9, TEN))
        return [
            [clear_cut(hard(Action.HIT)), clear_cut(hard(Action.STAND))],
            [low, taught],
            [of(Kind.PAIR), of(Kind.PAIR), of(Kind.SOFT), of(Kind.HARD)],
        ][run.step]
    rivals = what_is_different(rules).decoys or ()
    return [
        [_different(rules), everything, of(Kind.HARD)],
        [_different(rules), _evenly(rivals)],
        [_different(rules), of(Kind.PAIR), of(Kind.SOFT), of(Kind.HARD), everything],
    ][run.step]


def _different(rules: Rules) -> Pile:
    """Not those that differ only once a third card is drawn."""
    cells = what_is_different(rules).cells
    return _evenly(
        tuple(cell for cell in cells if play_for(cell, rules).move is not play_for(cell, CHERRY).move)
    )


def _evenly(cells: tuple[Cell, ...]) -> Pile:
    return dict.fromkeys(filter(can_open, cells), 1.0)
