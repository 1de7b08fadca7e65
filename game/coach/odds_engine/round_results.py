"""How often a round from a full shoe ends with each net result.

A single hand is exact. A split's hands share the dealer's finish, and are otherwise taken as independent.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from game.coach.odds_engine.decision_odds import fresh_shoe_without
from game.coach.odds_engine.draws import DEALER_TOTALS, Floats, player_draws
from game.coach.odds_engine.hand_values import HandValues
from game.coach.odds_engine.upcard import BLACKJACK, AgainstUpcard, Player
from game.rules.cards import VALUES
from game.rules.house_rules import MOST_HANDS, Rules
from game.rules.moves import Action, rule_against

# What a hand has to beat: a bust dealer, each total, and a blackjack that no peek has ruled out.
_FINISHES = np.array([0, *DEALER_TOTALS, 22])
_MOST = 2 * MOST_HANDS
_NETS = range(-_MOST, _MOST + 1)

Starts = dict[tuple[int, Action], float]  # the chance of each two-card hand, by its row and its move


class RoundResults(AgainstUpcard):
    def __init__(self, rules: Rules, up: int, player: Player) -> None:
        super().__init__(rules, up)
        self._player, hands = player, self._all
        # [draw, finish] As in `HandValues`, these leave out a blackjack that the peek would find.
        self._dealer = np.column_stack([hands.dealer_busts, hands.dealer_ends, hands.blackjack_to_come])

    def chances(self) -> Iterator[tuple[float, float]]:
        """Net results in opening bets, each with a part of its chance. The parts add up to the upcard's."""
        yield from self._blackjack()
        yield from self._other_hands()

    def _blackjack(self) -> Iterator[tuple[float, float]]:
        row = player_draws().row_of[BLACKJACK]
        paid = self._all.no_blackjack[row] - self._all.blackjack_to_come[row]
        yield float(self._rules.blackjack_wins), self._dealt(BLACKJACK) * paid
        yield 0, self._dealt(BLACKJACK) * (1 - paid)

    def _other_hands(self) -> Iterator[tuple[float, float]]:
        hands = self._all
        single: Starts = {}
        for cards, spot in self._openings.items():
            row, move, dealt = player_draws().row_of[cards], self._player(spot), self._dealt(cards)
            yield -1, dealt * (1 - hands.no_blackjack[row])
            if move is Action.SURRENDER:
                yield -0.5, dealt * hands.no_blackjack[row]
            elif move is Action.SPLIT:
                nets = (self._dealer[row, :, None] * self._split(cards[0])).sum(axis=0)
                yield from zip(_NETS, dealt * nets, strict=True)
            else:
                single[row, move] = dealt
        yield from zip(_NETS, self._play(hands, single, self._dealer).sum(axis=0), strict=True)

    def _split(self, card: int) -> Floats:
        """[finish, net] for all the hands together, if the dealer finishes so. It resplits when it may."""
        rules, rows = self._rules, player_draws().children[0]
        hand = HandValues((card,), self._up, fresh_shoe_without((self._up, card, card), rules), rules)

        def given(seconds: list[int]) -> Floats:
            chances = hand.next_card[0] / sum(hand.next_card[0, second - 1] for second in seconds)
            starts = {
                (rows[second - 1], self._move_after_split(card, second, self._player)): chances[second - 1]
                for second in seconds
            }
            return self._play(hand, starts, None)

        paired, unpaired = given([card]), given([second for second in VALUES if second != card])

        @cache
        def rest(hands: int, waiting: int) -> Floats:
            """`waiting` of the hands on the table still need a second card."""
            if not waiting:
                return np.tile(np.equal(_NETS, 0), (len(_FINISHES), 1)).astype(float)
            left = fresh_shoe_without((self._up, *(card,) * hands), rules)
            pairs, others = left[card - 1] / sum(left), rest(hands, waiting - 1)
            if not pairs or rule_against(rules, Action.SPLIT, (card, card), hands):
                return _together(pairs * paired + (1 - pairs) * unpaired, others)
            return pairs * rest(hands + 1, waiting + 1) + (1 - pairs) * _together(unpaired, others)

        return rest(2, 2)

    def _play(self, hands: HandValues, starts: Starts, dealer: Floats | None) -> Floats:
        """[finish, net] for one hand. Without the dealer's chances, each finish is taken as given."""
        rows = len(hands.totals)
        weights = np.ones((rows, len(_FINISHES))) if dealer is None else dealer
        results = np.sign(hands.totals[:, None] - _FINISHES)
        nets = np.zeros((len(_FINISHES), len(_NETS)))
        for move, bets in (Action.STAND, 1), (Action.HIT, 1), (Action.DOUBLE, 2):
            opened = np.array([starts.get((row, move), 0) for row in range(rows)])
            ended = self._endings(hands, opened, move)[:, None] * weights
            won, pushed = ((ended * (results == result)).sum(axis=0) for result in (1, 0))
            nets[:, _MOST + bets] += won
            nets[:, _MOST] += pushed
            nets[:, _MOST - bets] += (opened[:, None] * weights).sum(axis=0) - won - pushed
        return nets

    def _endings(self, hands: HandValues, opened: Floats, move: Action) -> Floats:
        """[draw] the chance of standing on it after this first move. What is missing has bust."""
        if move is Action.STAND:
            return opened
        draws, rows = player_draws(), len(opened)
        stands = self._stands(hands, self._player) | (hands.totals == 21) | (move is Action.DOUBLE)
        reached = np.zeros(len(draws.points) + 1)
        for points in range(draws.points[rows - 1] + 1):
            level = slice(draws.starts[points], draws.starts[points + 1])
            drawn = (opened[level] + reached[level] * ~stands[level])[:, None] * hands.next_card[level]
            reached += np.bincount(draws.children[level].ravel(), drawn.ravel(), len(reached))
        standing: Floats = reached[:rows] * stands
        return standing


def _together(first: Floats, second: Floats) -> Floats:
    return np.array([np.convolve(one, other, "same") for one, other in zip(first, second, strict=True)])
