"""A table's lessons, each one idea and a few hands, from the basics to the fine points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import NamedTuple, Self
from zlib import crc32

from game.coach.chart import INSURANCE, Cell, cell_of, typical_spot
from game.coach.habits import HABITS
from game.coach.sentences import Sentence, sentences_for
from game.coach.spot import Spot, lone_hand
from game.coach.strategy import chart_move, strategy_for
from game.formatting import counted
from game.practice.learner import Learner
from game.practice.plan import Line, Plan
from game.practice.questions import Answer, Question, ask_hand
from game.rules.cards import RANKS
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action
from game.rules.view import Phase

SHOWN = 2  # the Coach rings the move in a lesson's first hands
_MOST_DIFFERENCES = 3  # hands that a lesson gives to what is special at this table


class _Outline(NamedTuple):
    key: str  # the habit that it replaces, and its name in the save
    title: str
    why: str  # true at every table; the chart's own sentences follow it
    moves: str  # the right answers that it has taught by then
    hands: str  # "T6:5" is a ten and a 6 against a 5
    habit: str  # to follow "compared with"


_OUTLINES = (
    _Outline(
        "hit",
        "Fight a strong card",
        "A dealer showing 7 to ace is strong, and usually ends on 17 or more. So take a card on 12 to 16, "
        "even though you may go over 21 and bust, and stand on 17.",
        "HS",
        "T6:7 T7:T T6:T T32:9 98:A T43:8 95:A 84:8",
        "never risking a bust",
    ),
    _Outline(
        "stand",
        "Let the dealer bust",
        "A dealer showing 2 to 6 is weak, and often busts. A hard hand has no ace that counts as 11.",
        "HS",
        "T5:6 T2:2 94:3 84:5 T6:2 75:3 T22:4 T2:6",
        "drawing to 17 as the dealer does",
    ),
    _Outline(
        "doubles",
        "Double a good start",
        "To double is to bet as much again, and take just one more card.",
        "HD",
        "65:6 64:T 73:9 54:3 83:A 63:7 74:T 53:6",
        "never doubling",
    ),
    _Outline(
        "soft",
        "Soft hands can’t bust",
        "A hand is soft while an ace counts as 11. The ace can drop to 1, so one more card is safe.",
        "HS",
        "A6:7 A7:9 A3:3 A7:8 A24:5 A8:T A7:T A25:4",
        "playing soft totals as hard ones",
    ),
    _Outline(
        "aces",
        "Aces and eights",
        "A split makes a pair into two hands. That rescues a 12 or a 16, but spoils a 10 or a 20.",
        "HSDPR",
        "AA:6 TT:6 88:T 55:5 AA:A 88:4 55:T TT:5",
        "never splitting",
    ),
    _Outline(
        "pairs",
        "The other pairs",
        "When you don’t split a pair, play its total.",
        "HSDP",
        "77:6 99:7 22:7 66:7 44:5 99:9 33:8 66:2",
        "never splitting these",
    ),
    _Outline(
        "soft-doubles",
        "Soft doubles",
        "One card cannot bust a soft hand, and a weak dealer often busts.",
        "HSD",
        "A6:5 A2:3 A7:4 A5:4 A8:6 A3:6 A4:3 A6:3",
        "never doubling a soft hand",
    ),
    _Outline(
        "surrender",
        "Know when to give up",
        "Surrender costs half the bet. The worst hands lose more.",
        "HSPR",
        "T6:T T6:8 96:T T5:9 97:A T4:T 88:T T6:9",
        "never surrendering",
    ),
    _Outline(
        "insurance",
        "Skip insurance",
        "Insurance is a side bet that the dealer’s other card is a ten. "
        "It needs one time in three to break even, "
        "and gets fewer. Say no whatever you hold.",
        "N",
        "T6:A TT:A AT:A 65:A A9:A",
        "insuring 20 and blackjack",
    ),
)
LESSON_TITLES = {outline.key: outline.title for outline in _OUTLINES}
# The move whose sentences a lesson teaches. The others' ideas need no list of upcards.
_TEACHES = {
    "stand": "S",
    "doubles": "D",
    "soft": "HS",
    "aces": "PR",
    "pairs": "HSDP",
    "soft-doubles": "D",
    "surrender": "R",
}


class Lesson(NamedTuple):
    key: str
    title: str
    why: str
    sentences: tuple[Sentence, ...]
    cells: tuple[Cell, ...]
    hands: tuple[Spot, ...]
    habit: str  # what the lesson replaces, to follow "compared with"
    saves: float  # what dropping the habit saves in a round, per chip bet
    mode: str  # its name in the save
    rules: Rules

    @property
    def idea(self) -> str:
        return self._worded(self.sentences)

    def idea_for(self, cell: Cell) -> str:
        """The lesson's idea, with only the sentences about this hand."""
        return self._worded([sentence for sentence in self.sentences if sentence.is_about(cell)])

    def _worded(self, sentences: Sequence[Sentence]) -> str:
        texts = [sentence.text for sentence in sentences]
        return " ".join([*texts, self.why] if self.key == "pairs" else [self.why, *texts])


@cache
def lessons_for(rules: Rules) -> tuple[Lesson, ...]:
    """A table's lessons, without those that it has no use for."""
    return tuple(
        _lesson(outline, rules) for outline in _OUTLINES if strategy_for(rules).habit_costs[outline.key]
    )


def _lesson(outline: _Outline, rules: Rules) -> Lesson:
    cells, saves = HABITS[outline.key].cells, strategy_for(rules).habit_costs[outline.key]
    if outline.key == "surrender":
        # A picture shows one kind of hand.
        cells = tuple(cell for cell in cells if cell.kind is cells[0].kind)
    taught = _taught(outline, rules)
    # A lesson that teaches the same at two tables earns its stars once.
    plays, usual = (
        str([(found.move.value, found.totals, found.ups) for found in _taught(outline, table)])
        for table in (rules, CHERRY)
    )
    mode = f"lesson:{outline.key}" + ("" if plays == usual else f"@{crc32(plays.encode()):08x}")
    hands = _hands(outline, rules)
    why = outline.why
    if outline.key == "hit" and rules.surrender:
        why += " Surrender (R) has its own lesson."
    return Lesson(
        outline.key, outline.title, why, tuple(taught), cells, hands, outline.habit, saves, mode, rules
    )


def _taught(outline: _Outline, rules: Rules) -> list[Sentence]:
    cells, moves = HABITS[outline.key].cells, _TEACHES.get(outline.key, "")
    return [
        found
        for found in sentences_for(rules)
        if found.move.value in moves and any(map(found.is_about, cells))
    ]


def _hands(outline: _Outline, rules: Rules) -> tuple[Spot, ...]:
    """A hand for each of its rules, a few that play differently here, and the planned ones that suit."""
    planned = [_spot(hand, rules) for hand in outline.hands.split()]
    if outline.key == "insurance":
        return tuple(planned)
    strategy, cells = strategy_for(rules), HABITS[outline.key].cells

    def suitable(spots: list[Spot]) -> list[Spot]:
        return [
            spot
            for spot in spots
            if chart_move(spot).value in outline.moves and not strategy.is_close_call(spot)
        ]

    different = suitable([typical_spot(cell, rules) for cell in strategy.differences() if cell in cells])
    spares = suitable([typical_spot(cell, rules) for cell in reversed(cells)])
    kept = suitable(planned)
    opening, needed = kept[:SHOWN], []
    for rule in _taught(outline, rules):
        odd = suitable([typical_spot(cell, rules) for cell in reversed(rule.cells) if cell in cells])
        needed += [spot for spot in (*kept, *odd) if _follows(spot, rule)][:1]
    hands: dict[Cell, Spot] = {}
    for spot in *opening, *needed, *different[:_MOST_DIFFERENCES], *kept, *spares:
        hands.setdefault(cell_of(spot), spot)
    return tuple(hands.values())[: max(len(planned), len(set(map(cell_of, opening + needed))))]


def _follows(spot: Spot, rule: Sentence) -> bool:
    """Whether the hand is one where the rule says to make its move, or never to."""
    makes = spot.up in rule.ups and chart_move(spot) is rule.move
    return rule.is_about(cell_of(spot)) and (makes or not rule.ups)


def _spot(hand: str, rules: Rules) -> Spot:
    *values, up = (RANKS.index(rank) + 1 for rank in hand.replace(":", ""))
    return lone_hand(tuple(values), up, rules)


@dataclass(frozen=True, kw_only=True)
class Attempt(Plan[Question, Action]):
    """A lesson under way. A missed hand goes to the back of the queue until it is played right."""

    lesson: Lesson
    waiting: tuple[Question, ...]
    slips: int = 0  # misses, and hints asked for

    @property
    def title(self) -> str:
        return f"Lesson {lessons_for(self.rules).index(self.lesson) + 1}"

    @property
    def mode(self) -> str:
        return self.lesson.mode

    @property
    def scored_by_table(self) -> bool:
        return False

    @property
    def remark(self) -> Line:
        if self.answers:
            return "Your move", "Not sure? Take a hint, and I will show you the rule again."
        return "Follow my ring", "I will show you the first two hands. Then it is your turn."

    @property
    def shown(self) -> bool:
        return len(self.answers) < SHOWN

    @property
    def stars(self) -> int:
        return max(1, 3 - self.slips)

    @property
    def marks(self) -> list[bool | None]:
        """How each of the lesson's hands went at the first asking."""
        first = [answer.right for answer in self.answers[: len(self.lesson.hands)]]
        return [*first, *[None] * (len(self.lesson.hands) - len(first))]

    def next_question(self, learner: Learner, now: float, random: Random) -> Question:
        return self.waiting[0]

    def answered(self, answer: Answer) -> Self:
        again = () if answer.right else (answer.question,)
        slips = self.slips + ((answer.helped and not self.shown) or not answer.right)
        return replace(self, waiting=self.waiting[1:] + again, answers=(*self.answers, answer), slips=slips)

    @property
    def over(self) -> bool:
        return not self.waiting

    @property
    def result(self) -> int:
        return self.stars

    @property
    def before_leaving(self) -> Line:
        left = counted(len(self.waiting), "hand")
        return "Leave this lesson?", f"You have {left} to go. An unfinished lesson earns no stars."


def begin(lesson: Lesson, random: Random) -> Attempt:
    rest = list(lesson.hands[SHOWN:])
    random.shuffle(rest)
    phase = Phase.INSURANCE if INSURANCE in lesson.cells else Phase.PLAYER_TURN
    hands = (
        ask_hand(hand.cards, hand.up, random, lesson.rules, phase) for hand in (*lesson.hands[:SHOWN], *rest)
    )
    return Attempt(rules=lesson.rules, lesson=lesson, waiting=tuple(hands))
