"""The fruit who keep the player company. Each goes by the view alone, so none can see a hidden card."""

from collections.abc import Callable
from typing import NamedTuple
from zlib import crc32

from game.arcade.matches.stakes import START, Stakes
from game.coach.odds_engine.endings import Habit, by_the_chart
from game.coach.spot import Spot, spot_of
from game.coach.strategy import chart_move
from game.rules.cards import ACE, TEN
from game.rules.moves import Action
from game.rules.view import YOU, View

Betting = Callable[[Stakes, float], float]  # what they would like to bet in a match


class Rival(NamedTuple):
    id: str  # in the save
    about: str
    habit: Habit
    bets: tuple[int, ...]  # in free play: multiples of 5, which every table takes
    about_betting: str
    betting: Betting
    nerve: float = 1  # the share of what is needed that they dare to bet, behind in a last round

    @property
    def name(self) -> str:
        return self.id.capitalize()

    def move(self, view: View) -> Action:
        """For the hand whose turn it is."""
        return self.move_on(spot_of(view), whim(view, self.id))

    def move_on(self, spot: Spot, whim: float) -> Action:
        """A habit that is not allowed gives way to the chart."""
        wanted = self.habit(spot, whim)
        return wanted if wanted in spot.legal else chart_move(spot)

    def bet(self, view: View) -> int:
        return self.bets[int(whim(view, self.id) * len(self.bets))]


def whim(view: View, about: str) -> float:
    """From 0 to 1. It changes with every card shown, and is the same whenever the view is."""
    return crc32(f"{about} {view.cut} {view.seen}".encode()) * 2654435761 % 2**32 / 2**32


def _hit_below(points: int, spot: Spot) -> Action:
    return Action.HIT if spot.total.points < points else Action.STAND


def _never_bust(spot: Spot, whim: float) -> Action:
    return _hit_below(18 if spot.total.soft else 12, spot)


def _on_a_hunch(spot: Spot, whim: float) -> Action:
    if spot.insurance:
        return Action.INSURE if whim < 0.5 else Action.DECLINE
    if not spot.total.soft and 12 <= spot.total.points <= 17:
        return Action.HIT if whim < (18 - spot.total.points) / 7 else Action.STAND
    return Action.DOUBLE if whim < 0.1 and spot.total.points < 12 else chart_move(spot)


def _all_in(spot: Spot, whim: float) -> Action:
    if Action.SPLIT in spot.legal:
        return Action.SPLIT
    if Action.DOUBLE in spot.legal and (
        spot.total.points < 19 if spot.total.soft else 8 <= spot.total.points <= 12
    ):
        return Action.DOUBLE
    return chart_move(spot.without(Action.SURRENDER))


def _like_the_dealer(spot: Spot, whim: float) -> Action:
    return Action.HIT if spot.rules.dealer_draws_to(spot.total) else Action.STAND


def _expect_a_ten(spot: Spot, whim: float) -> Action:
    if spot.insurance:
        return Action.INSURE
    if spot.up == ACE or spot.up >= 7:
        return _hit_below(17 if spot.up == ACE else min(spot.up + TEN, 18), spot)
    return Action.STAND if spot.total.points >= 12 and not spot.total.soft else chart_move(spot)


def _steadily(stakes: Stakes, whim: float) -> float:
    return stakes.mine.chips / 10


def _on_a_whim(stakes: Stakes, whim: float) -> float:
    return (15, 70, 135, 275)[int(4 * whim)]


def _timidly(stakes: Stakes, whim: float) -> float:
    return 10 if stakes.mine.chips >= stakes.leader.chips else 25


def _recklessly(stakes: Stakes, whim: float) -> float:
    return max(200, stakes.mine.chips / 3)


def _like_the_leader(stakes: Stakes, whim: float) -> float:
    return stakes.leader.bet or max(50, *(stack.bet for stack in stakes.stacks))


def _to_win_it_back(stakes: Stakes, whim: float) -> float:
    return min(300, 50 + max(0, START - stakes.mine.chips))


RIVALS = {
    rival.id: rival
    for rival in (
        Rival(
            "orange", "Plays by the chart, always.", by_the_chart, (25,), "Bets a steady tenth.", _steadily
        ),
        Rival("plum", "Plays her hunches.", _on_a_hunch, (15, 35, 35, 55, 70), "Bets on a whim.", _on_a_whim),
        Rival(
            "lemon", "Never risks a bust.", _never_bust, (10, 10, 15), "Bets timidly.", _timidly, nerve=0.6
        ),
        Rival(
            "melon",
            "Splits every pair, and loves to double.",
            _all_in,
            (50, 75, 100),
            "Bets recklessly.",
            _recklessly,
        ),
        Rival(
            "grapes",
            "Copies the dealer.",
            _like_the_dealer,
            (20, 30),
            "Shadows the leader.",
            _like_the_leader,
        ),
        Rival(
            "banana",
            "Is sure the dealer hides a ten, and insures.",
            _expect_a_ten,
            (25, 40, 50),
            "Chases his losses.",
            _to_win_it_back,
        ),
    )
}


def name_of(owner: str) -> str:
    return "You" if owner == YOU else RIVALS[owner].name
