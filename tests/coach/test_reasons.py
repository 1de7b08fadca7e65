"""Each of the Coach's reasons is checked against the odds of every hand that it can be shown for."""

import re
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
from game.rules.cards import ACE, TEN, total_of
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
    def pair_of(self):
        return self.spot.cards[0]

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


def upcards_by_weakness(start, stop):
    return sorted(sorted(UPCARDS, key=dealer_busts_from, reverse=True)[start:stop])


# Figures that come from the rules, not the odds.
A_CARD = A_HAND = A_BET = 1
A_PAIR = SPLIT_HANDS = DOUBLED = 2
DEALER_STANDS = 17
INSURANCE_BREAKS_EVEN = 1 / 3

# What each figure in a text should be, in the order that the text gives them.
FIGURES = {
    ReasonText.TOO_FEW_TENS: lambda h: (TEN, INSURANCE_BREAKS_EVEN, TEN, FULL_COUNTS[-1] / sum(FULL_COUNTS)),
    ReasonText.EVEN_MONEY: lambda h: (1.5).as_integer_ratio(),
    ReasonText.FREE_CARD: lambda h: (A_CARD,),
    ReasonText.EIGHT_IS_SHORT: lambda h: (A_CARD, h.points, DEALER_STANDS),
    ReasonText.NINE_PRESSES: lambda h: (TEN, h.after(TEN), h.dealer_busts),
    ReasonText.TWO_IS_STURDY: lambda h: (h.up, h.points),
    ReasonText.NINE_NEEDS_ROOM: lambda h: (DEALER_STANDS, A_CARD),
    ReasonText.STRONG_AGAINST_WEAK: lambda h: (DEALER_STANDS,),
    ReasonText.A_STEP_AHEAD: lambda h: (FULL_COUNTS.index(max(FULL_COUNTS)) + 1, TEN),
    ReasonText.NO_BLACKJACK_THERE: lambda h: (TEN, h.after(TEN)),
    ReasonText.ACE_RARELY_BUSTS: lambda h: (h.up, h.dealer_busts),
    ReasonText.ONLY_TENS_BUST: lambda h: (
        *h.cards_making(22, 31),
        h.points,
        *upcards_by_weakness(3, 5),
        *upcards_by_weakness(0, 3),
        A_CARD,
    ),
    ReasonText.DEALER_RISKS_MORE: lambda h: (h.hit_busts, h.dealer_busts),
    ReasonText.YOU_BUST_FIRST: lambda h: (h.dealer_busts,),
    ReasonText.WORST_UPCARDS: lambda h: (*upcards_by_weakness(0, 3), h.dealer_busts),
    ReasonText.MOST_CARDS_ARE_SAFE: lambda h: (DEALER_STANDS, 1 - h.dealer_busts),
    ReasonText.LESSER_EVIL: lambda h: (1 - h.dealer_busts,),
    ReasonText.NEARLY_A_TOSS_UP: lambda h: (-max(h.hit, h.stand),),
    ReasonText.SEVENTEEN_IS_STUCK: lambda h: (h.points, h.hit_busts),
    ReasonText.LITTLE_ROOM: lambda h: (*h.cards_making(0, 21), h.points),
    ReasonText.MADE_HAND: lambda h: (h.hit_busts,),
    ReasonText.SAFETY_NET: lambda h: (ACE, ACE),
    ReasonText.SOFT_BUT_SMALL: lambda h: (ACE, DEALER_STANDS),
    ReasonText.SEVENTEEN_ONLY_TIES: lambda h: (h.points, ACE, ACE),
    ReasonText.BET_ON_THE_BUST: lambda h: (A_CARD, h.dealer_busts),
    ReasonText.GOOD_MADE_BETTER: lambda h: (h.points, A_CARD, DOUBLED),
    ReasonText.EIGHTEEN_IS_ENOUGH: lambda h: (h.points, *h.cards_making(h.points + 1, 21)),
    ReasonText.BEATS_SEVENTEEN: lambda h: (h.up, h.likeliest_finish, h.points),
    ReasonText.EIGHTEEN_IS_BEHIND: lambda h: (h.points, ACE),
    ReasonText.TWO_ELEVENS: lambda h: (
        A_PAIR,
        h.pair_of,
        h.points,
        total_of([ACE]).points,
        TEN,
        total_of([ACE, TEN]).points,
    ),
    ReasonText.ESCAPE_SIXTEEN: lambda h: (h.points, SPLIT_HANDS, h.pair_of),
    ReasonText.DAMAGE_CONTROL: lambda h: (SPLIT_HANDS, h.pair_of, A_HAND, h.points),
    ReasonText.KEEP_TWENTY: lambda h: (h.points, A_HAND, SPLIT_HANDS, h.pair_of),
    ReasonText.FIVES_ARE_TEN: lambda h: (A_PAIR, h.pair_of, h.points, A_CARD, SPLIT_HANDS),
    ReasonText.FIVES_STAY_TOGETHER: lambda h: (A_PAIR, h.pair_of, h.points, h.pair_of),
    ReasonText.FOURS_SEEK_DOUBLES: lambda h: (
        *(card for card in range(2, 11) if can_double_after_split(h, card)),
        h.pair_of,
    ),
    ReasonText.EIGHT_BEATS_FOUR: lambda h: (
        h.points,
        h.pair_of,
        TEN,
        h.after(TEN),
        h.pair_of,
        h.pair_of + TEN,
    ),
    ReasonText.SMALL_PAIR_PRESSES: lambda h: (h.dealer_busts, SPLIT_HANDS, SPLIT_HANDS),
    ReasonText.BREAK_UP_A_STIFF: lambda h: (SPLIT_HANDS,),
    ReasonText.SEVEN_IS_BEATABLE: lambda h: (h.up, h.likeliest_finish, SPLIT_HANDS, A_HAND),
    ReasonText.ONE_BAD_HAND_IS_ENOUGH: lambda h: (A_HAND, SPLIT_HANDS, A_BET),
    ReasonText.NINES_PRESS: lambda h: (h.points, SPLIT_HANDS, h.pair_of, A_HAND, h.points),
    ReasonText.NINES_OUTRANK_EIGHT: lambda h: (h.up, h.likeliest_finish, h.pair_of),
    ReasonText.NINES_DRAW_LEVEL: lambda h: (h.up, h.likeliest_finish, h.points),
    ReasonText.NINES_OUTGUNNED: lambda h: (h.points, h.pair_of),
    ReasonText.STILL_SAFE: lambda h: (A_CARD,),
    ReasonText.STILL_AHEAD: lambda h: (h.points,),
}

COUNTING = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
]
NUMBERS = {word: number for number, word in enumerate(COUNTING, 1)} | {"ace": ACE, "twice": 2}
FRACTIONS = {"half": 1 / 2, "third": 1 / 3, "quarter": 1 / 4, "fifth": 1 / 5}
NUMBER = "|".join([r"\d+", *NUMBERS])
FIGURE = re.compile(
    rf"\b(?:(?P<hedge>about|at least|more than) (?:a )?)?"
    rf"(?:(?P<fraction>{'|'.join(FRACTIONS)})"
    rf"|(?P<number>{NUMBER})s?(?: (?:times? |cards? )?in (?P<out_of>{NUMBER}))?)\b"
)
# "Three in nine" is about three in ten as well, but no reason should put it so.
PLAIN_DENOMINATORS = {1, 3, 4, 6, 10, 13}


def figure_holds(figure, truths):
    """Is a figure, as the text words it, true of every hand, and as near as its wording promises?"""
    number, out_of = (NUMBERS.get(word) or int(word or 1) for word in figure.group("number", "out_of"))
    said = FRACTIONS.get(figure["fraction"], number / out_of)
    errors = [truth - said for truth in truths]
    if out_of not in PLAIN_DENOMINATORS:
        return False
    match figure["hedge"]:
        case "about":
            return max(map(abs, errors)) <= min(0.06, said / 5)
        case "at least" | "more than":
            return 0 <= min(errors) <= 0.06
    return max(map(abs, errors)) < 1e-9


@cache
def true_figures(text):
    """For each figure in turn, its value for every hand."""
    return list(zip(*map(FIGURES.get(text, lambda h: ()), hands_by_text()[text]), strict=True))


def false_figures(words, truths):
    figures = FIGURE.finditer(words.lower())
    return [
        figure[0] for figure, truth in zip(figures, truths, strict=True) if not figure_holds(figure, truth)
    ]


@pytest.mark.parametrize("text", ReasonText, ids=lambda text: text.name)
def test_every_figure_in_a_reason_is_what_the_odds_give(text):
    assert false_figures(text.value, true_figures(text)) == []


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
