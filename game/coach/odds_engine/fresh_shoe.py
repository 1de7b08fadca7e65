"""Every hand against one upcard from a full shoe. All but the splits share the dealer's chances."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property, partial
from itertools import combinations_with_replacement

import numpy as np

from game.coach.chart import INSURANCE, PAIR_TOTALS, Cell, Chart, Play, cell_of, move_by
from game.coach.mistake_costs import Case, HandSize, MistakeCosts, case_of
from game.coach.odds_engine.decision_odds import fresh_shoe_without, insurance_value
from game.coach.odds_engine.draws import Cards, Flags, Floats, player_draws
from game.coach.odds_engine.hand_values import HandValues
from game.coach.odds_engine.splits import SplitValues
from game.coach.odds_engine.upcard import BLACKJACK, HIT_OR_STAND, OPENINGS, AgainstUpcard, Player
from game.coach.spot import Spot
from game.rules.cards import ACE, VALUES
from game.rules.house_rules import Rules
from game.rules.moves import ALL_PLAYS, INSURANCE_ANSWERS, Action, rule_against

__all__ = ["FreshShoe", "Player"]

Values = dict[Action, float]

_RAREST = 1e-6  # hands met less often than this in a round are not followed
_HOPELESS = 0.02  # a split that is this far behind gains nothing from resplitting


class FreshShoe(AgainstUpcard):
    def __init__(self, rules: Rules, up: int) -> None:
        super().__init__(rules, up)
        self._splits = {
            card: SplitValues(card, up, fresh_shoe_without((up, card, card), rules), rules) for card in VALUES
        }
        self._after_split = cache(self._split_hands)
        self._values = {spot: self._opening_values(spot) for spot in self._openings.values()}
        if up == ACE:
            self._values |= {self._insurance(cards): self._insurance_values(cards) for cards in OPENINGS}

    # The chart

    @cached_property
    def chart(self) -> Chart:
        """A square averages each move over its two-card hands, by how often they are dealt."""
        sums: dict[Cell, Values] = defaultdict(lambda: defaultdict(float))
        for spot in self._openings.values():
            unsplit = spot.without(Action.SPLIT)
            for hand in {spot, unsplit} if cell_of(unsplit)[:2] in PAIR_TOTALS else {spot}:
                for move in hand.legal:
                    sums[cell_of(hand)][move] += self._dealt(spot.cards) * self._values[spot][move]
        chart = {cell: _best_play(moves) for cell, moves in sums.items()}
        return chart | {INSURANCE: Play.DECLINE} if self._up == ACE else chart

    def close_calls(self) -> list[Cards]:
        """The hands of two and three cards whose exact numbers favour a move off the chart."""
        hands = [spot.cards for spot in self._openings.values() if self._regret(spot, None) <= 0]
        for cards in combinations_with_replacement(VALUES, 3):
            row = player_draws().row_of.get(cards)
            if row and self._playable[row] and self._chart_lead[row] <= 0:
                hands.append(cards)
        return hands

    # The edge

    def house_edge(self) -> float:
        """This upcard's share of the edge, for a player who follows the chart and always resplits."""
        hands, total = self._all, 0.0
        hit = hands.hit_then(self._stands(hands, self._by_the_chart))
        for cards in OPENINGS:
            row = player_draws().row_of[cards]
            peeked, to_come = hands.no_blackjack[row], hands.blackjack_to_come[row]
            if cards == BLACKJACK:
                total += self._dealt(cards) * float(self._rules.blackjack_wins) * (peeked - to_come)
                continue
            move = self._by_the_chart(self._openings[cards])
            if move is Action.SPLIT:
                worth = self._splits[cards[0]].played(partial(self._split_hand, cards[0]))
            else:
                worth = (hit if move is Action.HIT else hands.worth(move))[row]
            total += self._dealt(cards) * (worth - (1 - peeked))
        return -float(total)

    def _split_hand(self, card: int, hand: HandValues) -> Floats:
        """[second card] its worth when played by the chart. A pair is played by its total."""
        rows = player_draws().children[0]
        if card == ACE:
            standing: Floats = hand.stand[rows]
            return standing
        hit, worth = hand.hit_then(self._stands(hand, self._by_the_chart)), np.empty(len(VALUES))
        for second, row in zip(VALUES, rows, strict=True):
            move = self._move_after_split(card, second, self._by_the_chart)
            worth[second - 1] = (hit if move is Action.HIT else hand.worth(move))[row]
        return worth

    # What mistakes cost

    def mistake_costs(self) -> Iterator[tuple[Case, MistakeCosts]]:
        """The costs of wrong moves in each case that a player who follows the chart meets."""
        first, later = self._met(self._by_the_chart)
        cases: dict[Case, list[Spot]] = defaultdict(list)
        for spot in first:
            cases[case_of(spot)].append(spot)
        for case, spots in cases.items():
            often = sum(first[spot] for spot in spots)
            wrong = [move for move in Action if move in spots[0].legal - {self._by_the_chart(spots[0])}]
            costs = {
                move: sum(first[spot] * self._cost(spot, move) for spot in spots) / often for move in wrong
            }
            yield case, MistakeCosts(often, costs)
        lost = later * np.maximum(self._chart_lead, 0)
        for spot in self._longer_hands:
            rows = (self._all.totals == spot.total.points) & (self._all.soft == spot.total.soft)
            if often := float(later[rows].sum()):
                [wrong_move] = spot.legal - {self._by_the_chart(spot)}
                case = Case(cell_of(spot), HandSize.MORE_CARDS)
                yield case, MistakeCosts(often, {wrong_move: float(lost[rows].sum()) / often})

    def loss(self, player: Player) -> float:
        """What a player who goes by totals gives up against this upcard in a round, per chip bet."""
        first, later = self._met(player)
        strays = self._stands(self._all, player) != self._stands(self._all, self._by_the_chart)
        lost = float((later * np.maximum(self._chart_lead, 0))[strays].sum())
        return lost + sum(often * self._cost(spot, player(spot)) for spot, often in first.items())

    def _met(self, player: Player) -> tuple[dict[Spot, float], Floats]:
        """How often a round holds each decision: on two cards, and by its row on more."""
        draws, first = player_draws(), defaultdict[Spot, float](float)
        for cards, spot in self._openings.items():
            often = self._dealt(cards) * float(self._all.no_blackjack[draws.row_of[cards]])
            first[spot] += often
            if Action.SPLIT in spot.legal and cards[0] != ACE and player(spot) is Action.SPLIT:
                for hand, share in self._after_split(spot).items():
                    first[hand] += often * share
        if self._up == ACE:
            first.update({self._insurance(cards): self._dealt(cards) for cards in OPENINGS})
        hitting, later = np.zeros(len(draws.points)), np.zeros(len(draws.points) + 1)
        for spot, often in first.items():
            if not spot.insurance and player(spot) is Action.HIT:
                hitting[draws.row_of[spot.cards]] = often
        hits = ~self._stands(self._all, player)
        for points in range(2, 22):
            level = slice(draws.starts[points], draws.starts[points + 1])
            later[level] *= self._playable[level] & (later[level] >= _RAREST)
            drawn = (hitting[level] + later[level] * hits[level])[:, None] * self._all.next_card[level]
            later += np.bincount(draws.children[level].ravel(), drawn.ravel(), len(later))
        return {spot: often for spot, often in first.items() if often}, later[:-1]

    def _split_hands(self, pair: Spot) -> dict[Spot, float]:
        """How often one split leads to each hand. Of the other hands, only the pair cards count as gone."""
        card, met = pair.cards[0], defaultdict[Spot, float](float)
        states = defaultdict(
            float, {(2, 2): 1.0}
        )  # the hands on the table, and how many of them still need a second card
        while states:
            hands, waiting = state = min(states, key=lambda state: (state[0], -state[1]))
            often = states.pop(state)
            if not waiting or not often:
                continue
            left = fresh_shoe_without((self._up, *(card,) * hands), self._rules)
            for second, count in zip(VALUES, left, strict=True):
                if second != card and (hand := self._openings.get((min(card, second), max(card, second)))):
                    met[hand] += often * count / sum(left)
            again = (
                0
                if rule_against(self._rules, Action.SPLIT, pair.cards, hands)
                else left[card - 1] / sum(left)
            )
            met[pair] += often * again
            states[hands + 1, waiting + 1] += often * again
            states[hands, waiting - 1] += often * (1 - again)
        return met

    # Single hands

    def _by_the_chart(self, spot: Spot) -> Action:
        return move_by(self.chart, spot)

    def _opening_values(self, spot: Spot) -> Values:
        row = player_draws().row_of[spot.cards]
        worth = {play: self._all.worth(play)[row] for play in spot.legal - {Action.SPLIT}}
        if Action.SPLIT in spot.legal:
            split = self._splits[spot.cards[0]]
            once = split.at_best(resplit=False)
            worth[Action.SPLIT] = once if once < max(worth.values()) - _HOPELESS else split.at_best()
        return {play: self._all.after_peek(value, row) for play, value in worth.items()}

    def _insurance(self, cards: Cards) -> Spot:
        return Spot(cards, ACE, frozenset(INSURANCE_ANSWERS), rules=self._rules)

    def _insurance_values(self, cards: Cards) -> Values:
        return {
            Action.INSURE: insurance_value(fresh_shoe_without((ACE, *cards), self._rules)),
            Action.DECLINE: 0,
        }

    def _regret(self, spot: Spot, move: Action | None) -> float:
        """How much better the chart's move is than this one, or than the best of the others."""
        values, right = self._values[spot], self._by_the_chart(spot)
        return values[right] - max(values[other] for other in ([move] if move else spot.legal - {right}))

    def _cost(self, spot: Spot, move: Action) -> float:
        return max(0.0, self._regret(spot, move))

    @cached_property
    def _playable(self) -> Flags:
        playable: Flags = (player_draws().counts <= self._unseen).all(axis=1) & (self._all.totals < 21)
        return playable

    @cached_property
    def _chart_lead(self) -> Floats:
        """[draw] how much better the chart's choice of hitting or standing is than the other."""
        hands = self._all
        lead = (hands.stand - hands.hit) / hands.no_blackjack
        return np.where(self._stands(hands, self._by_the_chart), lead, -lead)


def _best_play(worth: Values) -> Play:
    ranked = sorted((play for play in ALL_PLAYS if play in worth), key=worth.__getitem__, reverse=True)
    fallbacks = {Action.DOUBLE: HIT_OR_STAND, Action.SURRENDER: HIT_OR_STAND | {Action.SPLIT}}
    return Play((ranked[0], next(play for play in ranked if play in fallbacks.get(ranked[0], ranked))))
