"""The Tour: three runs in each of the eight rooms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle
from random import Random

from game.arcade.course import Course, Pile, Standing, can_open, deal_of, shuffled, whole_chart
from game.arcade.deals import STAKE, Deal
from game.arcade.scoring import POINTS, difficulty
from game.coach.chart import Cell, Kind, typical_spot
from game.coach.mistake_costs import Case, HandSize
from game.coach.sentences import sentence_for
from game.coach.strategy import chart_move, play_for
from game.formatting import listed, write_chips
from game.practice.patches import what_is_different
from game.rules.cards import ACE, TEN, parse_cards
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action, rule_against
from game.rules.rooms import ROOMS, Room
from game.rules.rule_words import differences_in_words

PLAYS = 19  # with an insurance question or two, and the rest of the last round, about twenty decisions
MOST_CHERRIES = 3
_TEACHING_HANDS = 4
_SHOT_CLOCK = (10, 6)  # seconds, in the first room and in the last
_HIDDEN_FROM = 4  # the first room whose third run hides the totals
_BLACKJACKS = {3: "As 9d Kh", 9: "Qd 7c Ah"}  # by round, to show what 6:5 costs

SKIPPED_LESSONS = (
    "Doubles, pairs and insurance are all scored here.",
    "The Cherry Room’s three runs teach them.",
)
_TITLES = ("What is new", "Spot the difference", "The whole chart")
_CHERRY_TITLES = ("Hit or stand", "Doubles and soft hands", "Pairs, and all the rest")
_CHERRY_ABOUT = (
    "Beat the dealer without going over 21. I will show you four hands, and then it is up to you.",
    "A good start is worth a second bet, and an ace keeps a hand safe. Watch four hands first.",
    "Four pairs with me, and then the whole chart against the clock.",
)
_CHERRY_LESSONS = (
    {
        "hard 8 9": "No card can bust 11 or less, so never stand on it.",
        "hard 18 1": "Say no to insurance, always. Then stand: from 17 up, most cards would bust you.",
        "hard 14 10": "A 7 to ace is a strong card. Against it, hit until you have 17.",
        "hard 14 5": "A 2 to 6 is weak. Stand on 13 or more, and on 12 against 4 to 6.",
    },
    {
        "hard 11 6": "Double 11 against 2 to 10, and 10 against 2 to 9.",
        "hard 9 4": "Double 9 against 3 to 6.",
        "soft 17 5": "A hand is soft while an ace counts as 11. Double soft 13 to 18 against 5 and 6.",
        "soft 18 10": "A soft hand cannot bust. Hit even soft 18 against 9, ten and ace.",
    },
    {
        "pair 8 10": "Always split aces and eights.",
        "pair 10 6": "Never split fives or tens.",
        "pair 3 7": "Split twos, threes and sevens against 2 to 7, and sixes against 2 to 6.",
        "pair 9 7": "Split nines, except against 7, ten and ace.",
    },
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
    def title(self) -> str:
        return (_CHERRY_TITLES if self.rules == CHERRY else _TITLES)[self.step]

    @property
    def about(self) -> str:
        if self.rules == CHERRY:
            return _CHERRY_ABOUT[self.step]
        news = listed([words[0].lower() + words[1:] for words in differences_in_words(self.rules)])
        hidden = ", and you add up the cards yourself" * self._hides_totals
        return (
            f"New here: {news}. I will show you what that changes.",
            "The hands that play differently here, among those that look just like them.",
            f"Any hand on the chart, against the clock{hidden}.",
        )[self.step]

    @property
    def _hides_totals(self) -> bool:
        return self.step == 2 and ROOMS.index(self.room) >= _HIDDEN_FROM

    def deal(self, seed: str, standing: Standing) -> Deal:
        deals = _deals(self, seed)
        if standing.rounds < len(deals):
            return deals[standing.rounds]
        scored = [deal for deal in deals if not deal.lesson]  # hands that were looked up need replacing
        return scored[(standing.rounds - len(deals)) % len(scored)]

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
    deals = [deal_of(cell, rules, random, lesson) for cell, lesson in _lessons(run).items()]
    piles = [cycle(shuffled(pile, random)) for pile in _mix(run)]
    while len(deals) < _TEACHING_HANDS + PLAYS:
        # A hand from each pile, in an order that cannot be learnt.
        deals += [deal_of(next(pile), rules, random) for pile in random.sample(piles, len(piles))]
    if rules.blackjack_wins < CHERRY.blackjack_wins:
        short = write_chips(STAKE * (CHERRY.blackjack_wins - rules.blackjack_wins))
        for place, cards in _BLACKJACKS.items():
            lesson = f"A blackjack pays {short} less here than at 3:2, and no skill wins that back."
            deals.insert(place, Deal(parse_cards(cards), lesson))
    return deals


def _lessons(run: TourRun) -> dict[Cell, str]:
    if run.rules == CHERRY:
        return {Cell.from_key(key): lesson for key, lesson in _CHERRY_LESSONS[run.step].items()}
    if run.step:
        return {}
    weights = whole_chart(run.rules)
    lessons: dict[str, Cell] = {}
    for cell in sorted(_different(run.rules), key=weights.__getitem__, reverse=True):
        usual = play_for(cell, CHERRY).move
        lessons.setdefault(sentence_for(typical_spot(cell, run.rules), usual).text, cell)
    return {
        cell: _what_is_new(cell, text, run.rules) for text, cell in list(lessons.items())[:_TEACHING_HANDS]
    }


def _what_is_new(cell: Cell, sentence: str, rules: Rules) -> str:
    usual, spot = play_for(cell, CHERRY).move, typical_spot(cell, rules)
    change = f"The Cherry Room would {usual.name.lower()}, but here you {chart_move(spot).name.lower()}."
    return f"{change} {sentence if usual in spot.legal else f'{rule_against(rules, usual, spot.cards)}.'}"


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
    rivals = what_is_different(rules).rivals or ()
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
