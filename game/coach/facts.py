"""What is true of one hand from a fresh shoe. The Coach's sentences rest on these."""

from functools import cached_property

from game.coach.chart import WEAK
from game.coach.odds_engine.decision_odds import decision_odds, fresh_shoe_without
from game.coach.spot import Spot
from game.coach.strategy import chart_move
from game.rules.cards import ACE, TEN, total_of
from game.rules.house_rules import CHERRY, DEALER_STANDS_ON
from game.rules.moves import Action, rule_against


class Facts:
    def __init__(self, spot: Spot) -> None:
        self.spot, self.up, self.rules = spot, spot.up, spot.rules
        self.points, self.soft = spot.total
        self._odds = odds = decision_odds(spot)
        self.values = odds.values
        self.dealer_busts, self.hit_busts, self.blackjack = (
            odds.dealer_bust,
            odds.hit_bust,
            odds.dealer_blackjack,
        )
        # A move that is not allowed is worth less than any that is.
        self.stand, self.hit, self.double, self.split, self.surrender = (
            odds.values.get(Action(letter), -9.0) for letter in "SHDPR"
        )

    @property
    def pair(self) -> int:
        """The value of each card, if they may be split; otherwise 0."""
        return self.spot.cards[0] if Action.SPLIT in self.spot.legal else 0

    @property
    def may_double(self) -> bool:
        return Action.DOUBLE in self.spot.legal

    @property
    def barred_double(self) -> bool:
        """The Cherry Room would double this hand, and the rules here do not allow that."""
        usual = self.spot._replace(legal=self.spot.legal | {Action.DOUBLE}, rules=CHERRY)
        barred = len(self.spot.cards) == 2 and not self.rules.doubles_on(self.spot.total)
        return barred and chart_move(usual) is Action.DOUBLE

    @property
    def weak(self) -> bool:
        return self.up in WEAK

    @property
    def unsplit(self) -> float:
        return max(self.stand, self.hit, self.double)

    @property
    def dealer_stands(self) -> float:
        """The chance that the dealer ends on 17 or more without busting."""
        return 1 - self.dealer_busts

    @property
    def likeliest_finish(self) -> int:
        """The dealer's commonest total, or 0 if a bust is commoner."""
        ends = self._odds.dealer_ends
        return DEALER_STANDS_ON + ends.index(max(ends)) if max(ends) > self.dealer_busts else 0

    @property
    def with_a_ten(self) -> int:
        return total_of((*self.spot.cards, TEN)).points

    @property
    def doubles_after_split(self) -> bool:
        return rule_against(self.rules, Action.DOUBLE, (5, 6), hands=2) is None

    def chance_of(self, low: int, high: int) -> float:
        """The chance that one more card makes a total in this range."""
        counts = enumerate(self._unseen, start=ACE)
        making = (count for card, count in counts if low <= total_of((*self.spot.cards, card)).points <= high)
        return sum(making) / sum(self._unseen)

    @cached_property
    def _unseen(self) -> tuple[int, ...]:
        return fresh_shoe_without((*self.spot.cards, self.up), self.rules)

    def result_of(self, move: Action) -> str:
        """A move's average result in chips for each 100 bet: "wins 12"."""
        chips = round(100 * self.values[move])
        return "breaks even" if not chips else f"{'wins' if chips > 0 else 'loses'} {abs(chips)}"
