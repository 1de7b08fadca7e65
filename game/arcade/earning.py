"""What wins each trophy. Nothing here looks at a stake or a bank."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.arcade import today
from game.arcade.matches.match import MOST_CHERRIES, Match
from game.arcade.rush import RushForm
from game.arcade.tour import ALL_CHERRIES, TOUR, Bests, TourProgress, matches_in
from game.coach.chart import CELLS, Kind
from game.practice import exam
from game.practice.learner import Learner, Mastery, Skill, main_skill
from game.practice.lessons import lessons_for
from game.rules.cards import parse_cards
from game.rules.house_rules import Rules
from game.rules.moves import Action
from game.rules.payouts import Outcome
from game.rules.rooms import ROOMS
from game.rules.view import Hand, Phase, Seat

PERFECT_SHOE_DECISIONS = 30  # a shoe of one deck is over too soon, so it takes several in a row
_MOST_STARS = 3
_BLACK_JACK = set(parse_cards("As Js"))


class Headway(NamedTuple):
    have: int
    need: int

    @property
    def done(self) -> bool:
        """Never for a table that has nothing of the kind to master."""
        return 0 < self.need <= self.have


def by_streak(best: int) -> dict[str, Headway]:
    return {"streak-25": Headway(best, 25), "streak-100": Headway(best, 100)}


def is_perfect(decisions: int, right_unhelped: int) -> bool:
    """Of shoes that were each played from the shuffle to the cut card."""
    return right_unhelped == decisions >= PERFECT_SHOE_DECISIONS


def by_mastery(learner: Learner, rules: Rules) -> dict[str, Headway]:
    return {
        id: Headway(sum(learner.recall(skill).mastery is Mastery.MASTERED for skill in skills), len(skills))
        for id, skills in skills_to_master(rules).items()
    }


@lru_cache(maxsize=16)
def skills_to_master(rules: Rules) -> dict[str, tuple[Skill, ...]]:
    def printed(kind: Kind, totals: range) -> tuple[Skill, ...]:
        return tuple(main_skill(cell, rules) for cell in CELLS if cell.kind is kind and cell.total in totals)

    soft, pairs = printed(Kind.SOFT, range(13, 21)), printed(Kind.PAIR, range(1, 11))
    return {
        "hard-totals": printed(Kind.HARD, range(12, 17)),
        "soft-doubles": tuple(skill for skill in soft if skill.move is Action.DOUBLE),
        "splits": tuple(skill for skill in pairs if skill.move is Action.SPLIT),
    }


def by_lessons(bests: Bests, rules: Rules) -> dict[str, Headway]:
    stars = [min(int(bests.get(lesson.mode, 0)), _MOST_STARS) for lesson in lessons_for(rules)]
    return {"lessons": Headway(sum(stars), _MOST_STARS * len(stars))}


def by_certificates(held: int) -> dict[str, Headway]:
    return {"final": Headway(min(held, 1), 1)}


def by_scores(tour: TourProgress) -> dict[str, Headway]:
    def best_anywhere(mode: str) -> int:
        scores = (score for name, score in tour.bests.items() if name.partition("@")[0] == mode)
        return int(max(scores, default=0))

    in_rooms = (sum(map(tour.cherries, matches_in(room))) for room in ROOMS)
    played = min(len(TOUR) - 1, sum(tour.cherries(fixture) > 0 for fixture in TOUR))
    return {
        "exam": Headway(best_anywhere(exam.MODE), exam.HANDS),
        "rush": Headway(best_anywhere(RushForm.SIXTY_SECONDS.value), 5000),
        "survival": Headway(best_anywhere(RushForm.THREE_LIVES.value), 50),
        "today": Headway(any(name.endswith(today.FLAWLESS) for name in tour.bests), 1),
        "room": Headway(max(in_rooms), MOST_CHERRIES * len(TOUR) // len(ROOMS)),
        "tour": Headway(len(TOUR) if tour.finished else played, len(TOUR)),
        "all-cherries": Headway(tour.all_cherries, ALL_CHERRIES),
    }


def _won(hand: Hand) -> bool:
    return hand.outcome is Outcome.WIN


def _twenty_ones(hands: Iterable[Hand]) -> list[Hand]:
    return [hand for hand in hands if hand.total.points == 21]


# Each is a test of one seat's hands.
_RARE: dict[str, Callable[[Sequence[Hand]], bool]] = {
    "blackjack": lambda hands: hands[0].blackjack,
    "black-jack": lambda hands: hands[0].blackjack and set(hands[0].cards) == _BLACK_JACK,
    "five-cards": lambda hands: any(len(hand.cards) >= 5 and _won(hand) for hand in hands),
    "six-card-21": lambda hands: any(len(hand.cards) >= 6 for hand in _twenty_ones(hands)),
    "three-sevens": lambda hands: any([card.value for card in hand.cards] == [7, 7, 7] for hand in hands),
    "twin-21": lambda hands: hands[0].split_ace and len(_twenty_ones(hands)) >= 2,
    "clean-sweep": lambda hands: len(hands) >= 3 and all(map(_won, hands)),
    "four-hands": lambda hands: len(hands) == 4,
}


def rare_hands(seats: Sequence[Seat], besides: Container[str] = ()) -> list[str]:
    """The trophies for the player's seats in a settled round, provided that it was played with no mistake."""
    found = [id for id, test in _RARE.items() if any(test(seat.hands) for seat in seats)]
    if sum(hand.doubled for seat in seats for hand in seat.hands) >= 2:
        found.append("two-doubles")
    return [id for id in found if id not in besides]


def rare_hands_in(match: Match) -> list[str]:
    """For the round on the felt, once it is settled."""
    view = match.view
    missed = any(position.round == match.round for position, _ in match.misses)
    return rare_hands(view.yours) if view.phase is Phase.BETTING and view.hands and not missed else []
