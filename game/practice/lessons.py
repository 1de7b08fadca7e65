"""Eight lessons, each one idea and a few hands, in order of the chips they save."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.coach.chart import INSURANCE, UPCARDS, Cell, Kind, chart_move
from game.coach.spot import Spot
from game.practice.mistake_costs import lesson_saving
from game.practice.questions import Answer, Question, ask_hand
from game.rules.cards import ACE, TEN
from game.rules.moves import Action
from game.rules.view import Phase

SHOWN = 2  # the Coach rings the move in a lesson's first hands
_WEAK = UPCARDS[:5]
_STRONG = UPCARDS[5:]


class Lesson(NamedTuple):
    key: str  # its name in the save
    title: str
    idea: str
    cells: tuple[Cell, ...]
    hands: str  # "T6:5" is a ten and a 6 against a 5
    habit: str  # what the lesson replaces, to follow "compared with"
    habit_move: Callable[[Spot], Action]

    @property
    def mode(self) -> str:
        return f"lesson:{self.key}"

    @property
    def saves(self) -> float:
        """What dropping the habit saves in a round, per chip bet."""
        return lesson_saving(self.key)


def _cells(kind: Kind, totals: range | tuple[int, ...], ups: tuple[int, ...] = UPCARDS) -> tuple[Cell, ...]:
    return tuple(Cell(kind, total, up) for total in totals for up in ups)


def _never(action: Action) -> Callable[[Spot], Action]:
    return lambda spot: chart_move(spot._replace(legal=spot.legal - {action}))


def _ace_always_eleven(spot: Spot) -> Action:
    points = spot.total.points
    return Action.STAND if points >= 17 or spot.up in _WEAK else Action.HIT


LESSONS = (
    Lesson(
        "hit",
        "Fight a strong card",
        "A dealer showing 7 to ace usually makes 17 or more, so a hard 12 to 16 rarely wins as it is. "
        "Keep hitting until you reach at least 17.",
        _cells(Kind.HARD, range(12, 18), _STRONG),
        "T6:7 T7:T T6:T T32:9 98:A T43:8 95:A 84:8",
        "never risking a bust",
        lambda spot: Action.STAND,
    ),
    Lesson(
        "stand",
        "Let the dealer bust",
        "A dealer showing 2 to 6 has to draw, and often busts. With a hard 13 or more, stand and wait. "
        "A hard 12 stands only against 4, 5 and 6.",
        _cells(Kind.HARD, range(12, 17), _WEAK),
        "T5:6 T2:2 94:3 84:5 T6:2 75:3 T22:4 T2:6",
        "drawing to 17 as the dealer does",
        lambda spot: Action.HIT,
    ),
    Lesson(
        "doubles",
        "Double when ahead",
        "One card often turns 9, 10 or 11 into a winner. Double 11 against all but an ace, "
        "10 against 2 to 9, and 9 against 3 to 6.",
        _cells(Kind.HARD, range(8, 12)),
        "65:6 64:T 73:9 54:3 83:A 63:7 74:T 53:6",
        "never doubling",
        _never(Action.DOUBLE),
    ),
    Lesson(
        "soft",
        "Soft hands can’t bust",
        "An ace counted as 11 can drop to 1, so a card is free. Never stand on soft 17 or less. "
        "Soft 18 hits against 9, ten and ace. The doubles come in a later lesson.",
        _cells(Kind.SOFT, range(13, 20)),
        "A6:7 A7:9 A3:3 A7:8 A24:5 A8:T A7:T A25:4",
        "playing soft totals as hard ones",
        _ace_always_eleven,
    ),
    Lesson(
        "aces",
        "Aces and eights",
        "Always split aces and eights: two fresh starts beat a 12 or a 16. "
        "Never split tens or fives: 20 and 10 are too good to break up.",
        _cells(Kind.PAIR, (ACE, 8, 5, TEN)),
        "AA:6 TT:6 88:T 55:5 AA:A 88:4 55:T TT:5",
        "never splitting",
        _never(Action.SPLIT),
    ),
    Lesson(
        "pairs",
        "The other pairs",
        "Split into a weak card: twos, threes and sevens against 2 to 7, sixes against 2 to 6, "
        "fours against 5 and 6. Nines split except against 7, ten and ace.",
        _cells(Kind.PAIR, (2, 3, 4, 6, 7, 9)),
        "77:6 99:7 22:7 66:7 44:5 99:9 33:8 66:2",
        "never splitting these",
        _never(Action.SPLIT),
    ),
    Lesson(
        "soft-doubles",
        "Soft doubles",
        "Doubling a soft hand is a bet on the dealer busting. Soft 13 and 14 double against 5 and 6, "
        "15 and 16 from a 4, and 17 and 18 from a 3.",
        _cells(Kind.SOFT, range(13, 20), _WEAK),
        "A6:5 A2:3 A7:4 A5:4 A8:6 A3:6 A4:3 A6:3",
        "never doubling a soft hand",
        _never(Action.DOUBLE),
    ),
    Lesson(
        "insurance",
        "Skip insurance",
        "Insurance is a side bet that the hole card is a ten. It needs one time in three to break even, "
        "and gets fewer. Say no whatever you hold.",
        (INSURANCE,),
        "T6:A TT:A AT:A 65:A A9:A",
        "insuring 20 and blackjack",
        lambda spot: Action.INSURE if spot.total.points >= 20 else Action.DECLINE,
    ),
)


class Attempt(NamedTuple):
    """A lesson under way. A missed hand goes to the back of the queue until it is played right."""

    lesson: Lesson
    waiting: tuple[Question, ...]
    answers: tuple[Answer, ...] = ()
    slips: int = 0  # misses, and hints asked for

    @property
    def shown(self) -> bool:
        """Whether the Coach rings this hand's move."""
        return len(self.answers) < SHOWN

    @property
    def stars(self) -> int:
        return max(1, 3 - self.slips)

    def answered(self, action: Action, hinted: bool = False) -> "Attempt":
        answer = Answer(self.waiting[0], action)
        again = () if answer.right else (answer.question,)
        slips = self.slips + (hinted or not answer.right)
        return Attempt(self.lesson, self.waiting[1:] + again, (*self.answers, answer), slips)


def begin(lesson: Lesson, random: Random) -> Attempt:
    hands = lesson.hands.split()
    rest = hands[SHOWN:]
    random.shuffle(rest)
    phase = Phase.INSURANCE if INSURANCE in lesson.cells else Phase.PLAYER_TURN
    return Attempt(lesson, tuple(_deal(hand, phase, random) for hand in hands[:SHOWN] + rest))


def _deal(hand: str, phase: Phase, random: Random) -> Question:
    *values, up = ("A23456789T".index(rank) + 1 for rank in hand.replace(":", ""))
    return ask_hand(tuple(values), up, random, phase)
