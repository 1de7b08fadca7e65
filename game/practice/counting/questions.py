"""The questions of the counting course. Each is answered with a number, but for an index play."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.coach.count import RAMP, Count, count_of, tray_step, units_at, write_count, write_decks
from game.coach.indices import IndexPlay, move_by_count
from game.coach.mistake_costs import Case, HandSize
from game.formatting import counted
from game.practice.plan import Judged
from game.practice.questions import Question, ask
from game.rules.cards import DECK, TEN, Card
from game.rules.house_rules import Rules

TAGS_RULE = "2 to 6 count +1. 7 to 9 count 0. Tens, pictures and aces count −1."
TRAY_RULE = "Decks left are the shoe’s decks, less those in the tray."
TRUE_COUNT_RULE = "Divide the running count by the decks left, and round down."
RAMP_RULE = "Bet 1 unit up to +1, then 2 at +2, 4 at +3, 6 at +4 and 8 from +5."
_FURTHEST = 6  # count that is asked for, either way
_HELD_BACK = range(3, 8)  # cards
_BY_EYE = 8  # a tray is this many cards a deck from a whole step, at the most


class Tray(NamedTuple):
    cards: int
    decks: int  # in the shoe


class NumberQuestion(NamedTuple):
    prompt: str
    options: tuple[str, ...]
    move: str
    title: str  # the answer, as a sentence
    why: str
    rule: str
    also: frozenset[str] = frozenset()  # as right as `move`
    cards: tuple[Card, ...] = ()  # more than two are turned over a pair at a time
    tray: Tray | None = None
    given: tuple[str, str] | None = None  # a figure's name, and the figure

    @property
    def allowed(self) -> frozenset[str]:
        return self.also | {self.move}


Guess = Judged[NumberQuestion, str]


def counts_to(furthest: int) -> tuple[str, ...]:
    return tuple(map(write_count, range(-furthest, furthest + 1)))


def ask_tags(random: Random, cards: int) -> NumberQuestion:
    dealt = tuple(random.sample(DECK, cards))
    count, tags = write_count(count_of(dealt)), [count_of([card]) for card in dealt]
    why = " and ".join(f"{_named(card)} is {write_count(tag)}" for card, tag in zip(dealt, tags, strict=True))
    cancel = ", so they cancel" if sorted(tags) == [-1, 1] else ""
    prompt, title = (
        ("What does this card count?", f"It counts {count}")
        if cards == 1
        else ("What do these two count together?", f"They count {count}")
    )
    return NumberQuestion(prompt, counts_to(2), count, title, f"A{why[1:]}{cancel}.", TAGS_RULE, cards=dealt)


def _named(card: Card) -> str:
    names = {"A": "an ace", "8": "an 8", "T": "a ten", "J": "a jack", "Q": "a queen", "K": "a king"}
    return names.get(card.rank, f"a {card.rank}")


def ask_deck(random: Random, unlike: str | None) -> NumberQuestion:
    """A whole deck counts 0, so some cards are held back. The answer is never the last one again."""
    while True:
        deck, held = random.sample(DECK, len(DECK)), random.choice(_HELD_BACK)
        count = count_of(deck[held:])
        if abs(count) <= _FURTHEST and write_count(count) != unlike:
            break
    ranks = ", ".join("10" if card.value == TEN else card.rank for card in deck[:held])
    return NumberQuestion(
        "What is the count?",
        counts_to(_FURTHEST),
        write_count(count),
        f"The count is {write_count(count)}",
        f"A whole deck counts 0. I held back {ranks}, which count {write_count(-count)}.",
        "Take the cards in pairs, and pass over those that cancel.",
        cards=tuple(deck[held:]),
    )


def _some_tray(random: Random, rules: Rules) -> Count:
    """Near enough to a whole step for the eye to tell which."""
    step = tray_step(rules)
    least, slack = 2 if rules.decks > 1 else 1, int(_BY_EYE * step)
    left = random.randrange(least, round(rules.decks / step)) * step
    return Count(0, round(left * len(DECK)) + random.randint(-slack, slack), step)


def _tray_of(count: Count, rules: Rules) -> Tray:
    return Tray(rules.shoe_size - count.unseen, rules.decks)


def ask_decks_left(random: Random, rules: Rules) -> NumberQuestion:
    count, step = _some_tray(random, rules), tray_step(rules)
    left, gone = write_decks(count.decks_left), write_decks(rules.decks - count.decks_left)
    return NumberQuestion(
        "How many decks are left to play?",
        tuple(write_decks(steps * step) for steps in range(1, round(rules.decks / step) + 1)),
        left,
        f"Decks left: {left}",
        f"The tray holds {gone} of the shoe’s {counted(rules.decks, 'deck')}, which leaves {left}.",
        TRAY_RULE,
        tray=_tray_of(count, rules),
    )


def _some_count(random: Random, rules: Rules, near: int) -> tuple[Count, int]:
    """With the true count as judged from its tray, which is `near` wherever the tray allows it."""
    tray = _some_tray(random, rules)
    count = tray._replace(running=math.ceil((near + random.random() * 0.8) * tray.decks_left - 0.2))
    judged = math.floor(count.running / count.decks_left)
    return (count, judged) if abs(judged) <= _FURTHEST else _some_count(random, rules, near // 2)


def _division(count: Count, judged: int) -> str:
    exact = count.running / count.decks_left
    shown = write_count(min(round(exact, 1), judged + 0.9))  # never rounded up to the next whole count
    ending = "" if exact == judged else f", which rounds down to {write_count(judged)}"
    return (
        f"The tray leaves {write_decks(count.decks_left)} to play, and "
        f"{write_count(count.running)} ÷ {write_decks(count.decks_left)} is {shown}{ending}."
    )


def ask_true_count(random: Random, rules: Rules) -> NumberQuestion:
    count, judged = _some_count(random, rules, random.randint(-3, _FURTHEST - 1))
    return NumberQuestion(
        "What is the true count?",
        counts_to(_FURTHEST),
        write_count(judged),
        f"The true count is {write_count(judged)}",
        _division(count, judged),
        TRUE_COUNT_RULE,
        frozenset({write_count(count.true)}),
        tray=_tray_of(count, rules),
        given=("Running count", write_count(count.running)),
    )


def ask_bet(random: Random, rules: Rules, from_the_tray: bool) -> NumberQuestion:
    true = random.choice((random.randint(-3, 1), 2, 3, 4, random.randint(5, _FURTHEST)))
    count, true = _some_count(random, rules, true) if from_the_tray else (None, true)
    units = counted(units_at(true), "unit")
    question = NumberQuestion(
        "How many units do you bet?",
        tuple(map(str, RAMP)),
        str(units_at(true)),
        f"Bet {units}",
        f"At a true count of {write_count(true)}, the bet is {units}.",
        RAMP_RULE,
        given=("True count", write_count(true)),
    )
    if count is None:
        return question
    return question._replace(
        why=_division(count, true),
        also=frozenset({str(units_at(count.true))}),
        tray=_tray_of(count, rules),
        given=("Running count", write_count(count.running)),
    )


def ask_index_play(random: Random, rules: Rules, play: IndexPlay, plays: Sequence[IndexPlay]) -> Question:
    """At a count well to one side of the index. With a third card, if two would be surrendered."""
    counts = [count for count in range(play.index - 4, play.index + 4) if not play.is_close(count)]
    true = random.choice(counts)
    for size in HandSize:
        question = ask(Case(play.cell, size), random, rules)
        found = move_by_count(question.spot, true, plays)
        if found.play == play:
            break
    return question._replace(by_count=found if found.play else None, true_count=true)
