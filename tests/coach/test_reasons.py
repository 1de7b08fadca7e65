"""Each of the Coach's reasons is checked against the odds of every hand that it can be shown for."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

import pytest

from game.coach.advice import advice_for
from game.coach.chart import UPCARDS
from game.coach.odds_engine.decision_odds import decision_odds
from game.coach.odds_engine.draws import player_draws
from game.coach.odds_engine.hand_values import HandValues
from game.coach.reason_texts import ReasonText
from game.coach.reasons import reason_text_for
from game.coach.spot import Spot
from game.rules.cards import total_of
from game.rules.moves import INSURANCE_ANSWERS, PLAYS, Action
from game.rules.shoe import FULL_COUNTS

HIT_OR_STAND, NO_SPLIT, ANY_PLAY = (frozenset(PLAYS[:count]) for count in (2, 3, 4))


@cache
def values_against(up):
    """From an empty hand, the draws are every hand there is."""
    return HandValues((), up, tuple(n - (value == up) for value, n in enumerate(FULL_COUNTS, 1)))


@cache
def dealer_busts_from(up):
    hand_values = values_against(up)
    return hand_values.after_peek(hand_values.dealer_busts[0])


class Facts(NamedTuple):
    spot: Spot
    row: int

    def __getattr__(self, name):
        hand_values = values_against(self.up)
        return hand_values.after_peek(getattr(hand_values, name)[self.row], self.row)

    @property
    def up(self):
        return self.spot.up

    @property
    def points(self):
        return self.spot.total.points

    @property
    def split(self):
        return decision_odds(self.spot).values[Action.SPLIT]

    @property
    def unsplit(self):
        return max(self.stand, self.hit, self.double)

    @property
    def likeliest_finish(self):
        ends = values_against(self.up).dealer_ends[self.row]
        return 17 + ends.argmax() if ends.max() > self.dealer_busts else "bust"

    def after(self, card):
        return total_of((*self.spot.cards, card)).points

    def cards_making(self, low, high):
        return [card for card in range(1, 11) if low <= self.after(card) <= high]

    def chance_of(self, low, high):
        chances = values_against(self.up).next_card[self.row]
        return sum(chances[card - 1] for card in self.cards_making(low, high))

    def half(self):
        """The worth of one card of the pair as a hand of its own."""
        row = player_draws().children[0, self.spot.cards[0] - 1]
        return Facts(self.spot, row).hit


def spots_with(cards, up):
    if total_of(cards).points < 21:
        yield Spot(cards, up, HIT_OR_STAND)
        if len(cards) == 2:
            yield Spot(cards, up, NO_SPLIT, hands=4 if cards[0] == cards[1] else 1)
        if cards == cards[:1] * 2:
            yield Spot(cards, up, ANY_PLAY)
    if len(cards) == 2 and up == 1:
        yield Spot(cards, up, frozenset(INSURANCE_ANSWERS))


@cache
def hands_by_text():
    found = defaultdict(list)
    for row, counts in enumerate(player_draws().counts.tolist()):
        cards = tuple(value for value, count in enumerate(counts, 1) for _ in range(count))
        for up in UPCARDS if len(cards) >= 2 else ():
            for spot in spots_with(cards, up):
                found[reason_text_for(spot)].append(Facts(spot, row))
    return found


def every_hand():
    return [hand for hands in hands_by_text().values() for hand in hands]


def about(value, figure):
    return abs(value - figure) <= 0.06


def blackjack_chance(hand):
    return decision_odds(hand.spot).dealer_blackjack


def can_double_after_split(hand, second):
    return advice_for(Spot((hand.spot.cards[0], second), hand.up, NO_SPLIT, 2)).action is Action.DOUBLE


def only_tens_bust(hand):
    weaker = min(map(dealer_busts_from, (4, 5, 6)))
    return hand.up in (2, 3) and hand.cards_making(22, 31) == [10] and dealer_busts_from(hand.up) < weaker


CLAIMS = {
    ReasonText.TOO_FEW_TENS: lambda h: abs(blackjack_chance(h) - 4 / 13) < 0.005,
    ReasonText.EVEN_MONEY: lambda h: h.points == 21 and 1.5 * (1 - blackjack_chance(h)) > 1,
    ReasonText.FREE_CARD: lambda h: h.hit_busts == 0 and h.stand == pytest.approx(2 * h.dealer_busts - 1),
    ReasonText.EIGHT_IS_SHORT: lambda h: (
        h.points == 8 and h.dealer_busts > 1 / 3 and h.chance_of(0, 16) > 0.5
    ),
    ReasonText.NINE_PRESSES: lambda h: h.after(10) == 19 and h.dealer_busts > 1 / 3 and h.double > h.hit,
    ReasonText.TWO_IS_STURDY: lambda h: (
        h.points == 9 and h.up == min(range(2, 7), key=dealer_busts_from) == 2 and 0 < h.hit < 0.1
    ),
    ReasonText.NINE_NEEDS_ROOM: lambda h: h.dealer_busts < 0.3 and h.hit > h.double / 2,
    ReasonText.STRONG_AGAINST_WEAK: lambda h: (
        h.hit_busts == 0 and h.chance_of(17, 21) > 0.5 and h.dealer_busts > 1 / 3
    ),
    ReasonText.A_STEP_AHEAD: lambda h: h.up + 10 < h.after(10) <= 21 and h.up > 1 and h.double > h.hit > 0,
    ReasonText.NO_BLACKJACK_THERE: lambda h: h.up == 10 and h.after(10) == 21 and h.double > h.hit > 0,
    ReasonText.NO_HEAD_START: lambda h: total_of([h.up]).points >= h.points and 0 < h.hit < 0.1,
    ReasonText.ACE_RARELY_BUSTS: lambda h: (
        h.up == 1 and abs(h.dealer_busts - 1 / 6) < 0.01 and h.hit > h.double
    ),
    ReasonText.ONLY_TENS_BUST: only_tens_bust,
    ReasonText.DEALER_RISKS_MORE: lambda h: about(h.hit_busts, 0.3) and about(h.dealer_busts, 0.4),
    ReasonText.YOU_BUST_FIRST: lambda h: h.hit_busts > 0 and about(h.dealer_busts, 1 / 3),
    ReasonText.WORST_UPCARDS: lambda h: (
        h.up in sorted(UPCARDS, key=dealer_busts_from)[-3:] and about(h.dealer_busts, 0.4)
    ),
    ReasonText.MOST_CARDS_ARE_SAFE: lambda h: h.dealer_busts <= 0.3 and h.hit_busts < 0.5,
    ReasonText.LESSER_EVIL: lambda h: h.hit_busts > 0.5 and h.points < 17 and h.dealer_busts <= 0.3,
    ReasonText.NEARLY_A_TOSS_UP: lambda h: (
        about(h.stand, -0.54) and about(h.hit, -0.54) and about(h.hit, h.stand)
    ),
    ReasonText.SEVENTEEN_IS_STUCK: lambda h: h.points == 17 and h.stand < 0 and about(h.hit_busts, 0.7),
    ReasonText.LITTLE_ROOM: lambda h: h.points == 17 and h.cards_making(0, 21) == [1, 2, 3, 4],
    ReasonText.MADE_HAND: lambda h: h.hit_busts >= 0.75,
    ReasonText.SAFETY_NET: lambda h: h.spot.total.soft and h.hit_busts == 0 and h.hit > h.stand,
    ReasonText.SOFT_BUT_SMALL: lambda h: h.spot.total.soft and h.chance_of(0, 16) > 0.5 and h.hit > h.double,
    ReasonText.SEVENTEEN_ONLY_TIES: lambda h: h.spot.total == (17, True) and h.hit > h.stand,
    ReasonText.BET_ON_THE_BUST: lambda h: h.spot.total.soft and h.dealer_busts > 1 / 3,
    ReasonText.GOOD_MADE_BETTER: lambda h: h.spot.total == (18, True) and h.double > h.stand > 0,
    ReasonText.EIGHTEEN_IS_ENOUGH: lambda h: 0 < h.stand < 0.2 and h.cards_making(19, 21) == [1, 2, 3],
    ReasonText.BEATS_SEVENTEEN: lambda h: h.up == 7 and h.likeliest_finish == 17 and h.points == 18,
    ReasonText.EIGHTEEN_IS_BEHIND: lambda h: h.spot.total == (18, True) and h.stand < 0,
    ReasonText.SOFT_AND_STRONG: lambda h: h.stand > 0 and h.chance_of(0, h.points - 1) > 0.5,
    ReasonText.TWO_ELEVENS: lambda h: h.spot.cards == (1, 1),
    ReasonText.ESCAPE_SIXTEEN: lambda h: h.spot.cards == (8, 8) and h.unsplit < 0 < h.split,
    ReasonText.DAMAGE_CONTROL: lambda h: h.spot.cards == (8, 8) and h.unsplit < h.split < 0,
    ReasonText.KEEP_TWENTY: lambda h: h.points == 20 and h.stand > max(0.5, h.split),
    ReasonText.FIVES_ARE_TEN: lambda h: h.spot.cards == (5, 5) and h.double > max(0, h.split),
    ReasonText.FIVES_STAY_TOGETHER: lambda h: (
        h.spot.cards == (5, 5) and h.up in (1, 10) and h.hit > h.half() + 0.3
    ),
    ReasonText.FOURS_SEEK_DOUBLES: lambda h: (
        h.up in sorted(UPCARDS, key=dealer_busts_from)[-2:]
        and all(can_double_after_split(h, card) for card in (5, 6, 7))
    ),
    ReasonText.EIGHT_BEATS_FOUR: lambda h: h.spot.cards == (4, 4) and h.hit > max(h.half(), h.split),
    ReasonText.SMALL_PAIR_PRESSES: lambda h: (
        h.unsplit < 0.02 and h.dealer_busts > 1 / 3 and can_double_after_split(h, 8)
    ),
    ReasonText.BREAK_UP_A_STIFF: lambda h: h.stand < 0 and h.hit_busts > 0.3 and h.dealer_busts > 1 / 3,
    ReasonText.SEVEN_IS_BEATABLE: lambda h: h.likeliest_finish == 17 and h.unsplit < min(0, h.split),
    ReasonText.ONE_BAD_HAND_IS_ENOUGH: lambda h: h.split < h.hit < 0,
    ReasonText.NINES_PRESS: lambda h: h.points == 18 and h.split > h.stand > 0 and h.dealer_busts > 1 / 3,
    ReasonText.NINES_OUTRANK_EIGHT: lambda h: h.up == 8 and h.likeliest_finish == h.points == 18,
    ReasonText.NINES_DRAW_LEVEL: lambda h: h.up == 9 and h.likeliest_finish == 19 and h.points == 18,
    ReasonText.NINES_OUTGUNNED: lambda h: h.points == 18 and h.split < h.stand < 0 and h.half() < 0,
    ReasonText.STILL_SAFE: lambda h: h.hit_busts == 0 and h.hit > h.stand,
    ReasonText.STILL_AHEAD: lambda h: h.spot.total == (18, True) and h.stand > 0,
    ReasonText.STILL_WAIT: lambda h: h.dealer_busts > 1 / 3,
    ReasonText.STILL_DRAW: lambda h: h.points < 17,
    ReasonText.STILL_MADE: lambda h: h.hit_busts > 0.5,
}


@pytest.mark.parametrize("idea", ReasonText, ids=lambda idea: idea.name)
def test_an_idea_is_true_of_every_hand_that_it_is_shown_for(idea):
    hands = hands_by_text()[idea]
    assert hands
    assert [(hand.spot.cards, hand.up) for hand in hands if not CLAIMS[idea](hand)] == []


def test_every_reason_is_a_sentence_or_two_that_fits():
    for reason in {advice_for(hand.spot).reason for hand in every_hand()}:
        assert 20 <= len(reason) <= 140, reason
        assert reason.endswith(".")
        assert reason.count(".") <= 2, reason


def test_opening_hands_alone_have_at_least_twenty_ideas():
    openings = [h.spot for h in every_hand() if h.spot.legal >= NO_SPLIT and h.spot.hands == 1]
    assert len({advice_for(spot).reason for spot in openings}) >= 20


def test_the_chart_is_never_far_behind_the_exact_numbers():
    """So "close call" is a fair name for any hand where they differ."""
    for hand in every_hand():
        if hand.spot.legal <= NO_SPLIT:
            worth = {move: getattr(hand, move.name.lower()) for move in hand.spot.legal}
            assert max(worth.values()) - worth[advice_for(hand.spot).action] < 0.0125, hand
