"""The ideas behind the chart, in the Coach's words. Each is said only where its condition holds.

A text is a template over the hand's `Facts`, as `h`. None offers a figure as a test to apply, because a
test such as "the dealer busts more often than you do" fails on the next square of the chart.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.facts import Facts
from game.rules.cards import ACE, TEN
from game.rules.moves import Action


class Reason(NamedTuple):
    name: str
    holds: Callable[[Facts], bool]
    text: str
    gist: str = ""  # for the speech bubble's two lines, where the first sentence would mislead by itself


_DECLINE = (
    Reason(
        "even money",
        lambda h: h.points == 21 and h.rules.blackjack_pays == "3:2",
        "Insuring a blackjack locks in even money, a win of one bet. "
        "Left alone it pays 3:2 often enough to earn more on average.",
        "Left alone, a blackjack earns more on average than even money.",
    ),
    Reason(
        "too few tens",
        lambda h: h.blackjack < 1 / 3,
        "Insurance is a bet that the dealer’s other card is a ten. "
        "It needs one card in three to be a ten, and only {h.blackjack:.1%} are.",
        "It is a bet on a ten, and there are too few tens for it to pay.",
    ),
)

_BLACKJACK_MAY_COME = Reason(
    "blackjack may come",
    lambda h: h.blackjack > 0 and (h.pair in (ACE, 8) or (h.may_double and h.points == 11)),
    "With no hole card, the dealer may still draw a blackjack and take a second bet too. Keep it to one.",
    "The dealer may still draw a blackjack, and that would take a second bet too.",
)

_HIT = (
    _BLACKJACK_MAY_COME,
    Reason(
        "fives stay together",
        lambda h: h.pair == 5 and h.hit > h.split,
        "Two fives make 10, a far better start than 5. Against this card, draw without adding to the bet.",
    ),
    Reason(
        "eight beats four",
        lambda h: h.pair == 4 and h.hit > h.split,
        "8 is a better start than 4: a ten makes it 18, where a split four would be stuck on 14.",
    ),
    Reason(
        "no doubles to gain",
        lambda h: h.pair in (2, 3, 6) and h.weak and not h.doubles_after_split and h.hit > h.split,
        "This split would pay only if you could double afterwards, and here you cannot. Keep to one hand.",
    ),
    Reason(
        "one bad hand is enough",
        lambda h: h.pair > 0 and h.split < h.hit < 0,
        "Against this card, splitting just turns one losing hand into two. Keep it to one bet and draw.",
    ),
    Reason(
        "ace rarely busts",
        lambda h: h.may_double and h.points == 11 and h.up == ACE and h.hit > h.double,
        "An ace busts only {h.dealer_busts:.0%} of the time, so a small card on a double would strand you. "
        "A hit lets you draw again.",
        "An ace rarely busts, so keep the right to draw again.",
    ),
    Reason(
        "no head start",
        lambda h: h.may_double and h.points == 10 and h.up in (ACE, TEN) and h.hit > h.double,
        "The dealer starts at least as high as you do, so you have no lead to double on. "
        "Keep the right to draw again.",
        "You have no lead to double on. Keep the right to draw again.",
    ),
    Reason(
        "two is sturdy",
        lambda h: h.may_double and h.points == 9 and h.up == 2 and h.hit > h.double,
        "A 2 is the sturdiest of the dealer’s weak cards, so 9 is not far enough ahead to double. "
        "Keep the right to draw again.",
        "Against a 2, 9 is not far enough ahead to double.",
    ),
    Reason(
        "nine needs room",
        lambda h: h.may_double and h.points == 9 and not h.weak and h.hit > h.double,
        "This dealer usually makes 17 or more, so you may need several cards. "
        "A double would give you just one.",
        "You may need several cards, and a double would give you just one.",
    ),
    Reason(
        "eight is short",
        lambda h: h.may_double and h.points == 8 and h.weak and h.chance_of(0, 16) > 0.5,
        "The dealer is weak, but one card leaves 8 short of 17 more often than not. Draw without doubling.",
    ),
    Reason(
        "no double here",
        lambda h: h.barred_double,
        "Most tables would let you double this hand, but this one does not. Take a card: it cannot bust you.",
        "This table forbids the double, so just take a card.",
    ),
    Reason(
        "free card",
        lambda h: h.points <= 11,
        "No card can bust you, so the next one is free. Standing this low wins only if the dealer busts.",
    ),
    Reason(
        "eighteen is behind",
        lambda h: h.soft and h.points == 18 and h.stand < min(0, h.hit),
        "18 looks good, but against this card a draw does better on average. "
        "Your ace can drop to 1, so it cannot bust you.",
    ),
    Reason(
        "seventeen only ties",
        lambda h: h.soft and h.points == 17,
        "Unless the dealer busts, the best 17 can do is tie. Your ace can drop to 1, so try for more.",
        "17 seldom wins, and your ace makes the next card safe.",
    ),
    Reason(
        "soft but small",
        lambda h: h.soft and h.weak and h.may_double and h.chance_of(0, 16) > 0.5 and h.hit > h.double,
        "Your ace makes a card safe, but you may well want another after it. "
        "This dealer is not weak enough to give that up.",
        "A card is safe, but this dealer is not weak enough to double on.",
    ),
    Reason(
        "safety net",
        lambda h: h.soft and h.hit > h.stand,
        "Your ace is a safety net: it can drop to 1, so the next card cannot bust you. "
        "Try for a better total.",
    ),
    Reason(
        "only tens bust",
        lambda h: h.points == 12 and h.up in (2, 3) and h.hit > h.stand,
        "Only a ten can bust 12, and the dealer busts less from a 2 or 3 than from a 4, 5 or 6. "
        "That tips it towards one more card.",
        "Only a ten can bust 12, and this dealer is not weak enough to wait for.",
    ),
    Reason(
        "nearly a toss-up",
        lambda h: not h.soft and h.points >= 15 and abs(h.hit - h.stand) < 0.02 and -0.62 < h.hit < -0.45,
        "Hit or stand, this hand loses about half its bet or more on average. "
        "It is nearly a toss-up, and a small card can save it.",
        "It is nearly a toss-up, and a small card can still save you.",
    ),
    Reason(
        "waiting rarely works",
        lambda h: not h.soft and not h.weak and h.hit_busts < 0.5 and h.hit > h.stand,
        "This dealer makes 17 or more {h.dealer_stands:.0%} of the time, so waiting rarely works. "
        "You need a better total.",
    ),
    Reason(
        "lesser evil",
        lambda h: not h.weak and h.hit_busts > 0.5 and h.points < 17 and h.hit > h.stand,
        "A hit will probably bust, but standing loses {h.dealer_stands:.0%} of the time. "
        "A small card is your way back in.",
    ),
)

_STAND = (
    Reason(
        "keep twenty",
        lambda h: h.pair == TEN and h.stand > max(0, h.split),
        "20 is a favourite as it is. One great hand earns more than two that start again from 10.",
        "One hand of 20 earns more than two that start again from 10.",
    ),
    Reason(
        "beats seventeen",
        lambda h: h.points == 18 and (h.soft or h.pair > 0) and h.up == 7 and h.likeliest_finish == 17,
        "The likeliest finish from a 7 is 17, and you already have that beaten. Keep your 18.",
    ),
    Reason(
        "nines outgunned",
        lambda h: h.pair == 9 and h.split < h.stand < 0,
        "18 is behind here, but two hands that start from 9 would lose even more. Keep it to one bet.",
    ),
    Reason(
        "soft and strong",
        lambda h: h.soft and h.points >= 19 and h.stand > 0 and h.chance_of(0, h.points - 1) > 0.5,
        "This total already wins more often than it loses, and most cards would lower it. "
        "Leave a good hand alone.",
    ),
    Reason(
        "soft and high",
        lambda h: h.soft and h.points >= 19 and h.stand > h.hit and h.chance_of(0, h.points - 1) > 0.5,
        "A card cannot bust a soft hand, but most cards would lower this one. Keep what you have.",
        "Most cards would lower this total, so keep it.",
    ),
    Reason(
        "eighteen is enough",
        lambda h: h.soft and h.points == 18 and h.stand > max(0, h.hit),
        "Here 18 wins more often than it loses, and only an ace, 2 or 3 would raise it. Keep your lead.",
    ),
    Reason(
        "made hand",
        lambda h: h.points >= 18 and h.hit_busts > 0.5,
        "Another card would bust you {h.hit_busts:.0%} of the time. "
        "Keep what you have, and make the dealer beat it.",
    ),
    Reason(
        "sevens are gone",
        lambda h: h.pair == 7 and h.rules.decks == 1 and h.up == TEN,
        "Against a ten, 14 needs a 7 most of all. With one deck you hold half of them, so stand.",
    ),
    Reason(
        "seventeen is stuck",
        lambda h: h.points == 17 and not h.soft and not h.weak and h.hit < h.stand < 0,
        "17 is the underdog here, but drawing to it loses even more. Hold on for a tie or a dealer bust.",
    ),
    Reason(
        "little room",
        lambda h: h.points == 17 and not h.soft,
        "Only an ace, 2, 3 or 4 fits on 17. Every other card busts you, so let the dealer do the drawing.",
        "Only an ace, 2, 3 or 4 fits on 17, so let the dealer do the drawing.",
    ),
    Reason(
        "twelve just waits",
        lambda h: h.points == 12 and not h.soft and h.up in (4, 5, 6) and abs(h.stand - h.hit) < 0.07,
        "12 is a close thing. Only a 4, 5 or 6, the dealer’s worst starts, is weak enough to wait for.",
        "12 is a close thing, but a 4, 5 or 6 is weak enough to wait for.",
    ),
    Reason(
        "you bust first",
        lambda h: h.points >= 13 and not h.soft and h.up in (2, 3),
        "If you bust, you lose even when the dealer busts too. From 13 up, leave that risk to a weak dealer.",
        "From 13 up, leave the risk of busting to a weak dealer.",
    ),
    Reason(
        "worst upcards",
        lambda h: not h.soft and h.up in (4, 5, 6),
        "A 4, 5 or 6 is the dealer’s worst start, and this one busts {h.dealer_busts:.0%} of the time. "
        "Stay in the round and give it the chance.",
    ),
)

_DOUBLE = (
    Reason(
        "fives are ten",
        lambda h: h.pair == 5 and h.double > max(0, h.split),
        "Think of two fives as 10, a fine total for one more card. "
        "Splitting would trade it for two weak starts.",
    ),
    Reason(
        "good made better",
        lambda h: h.soft and h.points >= 18 and h.double > h.stand > 0,
        "Soft {h.points} is already ahead, and one card cannot bust it. "
        "Against this card, twice the bet earns more.",
        "Soft {h.points} cannot bust, and against this card twice the bet earns more.",
    ),
    Reason(
        "bet on the bust",
        lambda h: h.soft and h.weak and h.points <= 17,
        "One card cannot bust a soft hand, and this double is a bet on the dealer busting. "
        "The lower your total, the weaker the dealer must be.",
    ),
    Reason(
        "small total presses",
        lambda h: not h.soft and h.points <= 9 and h.weak and h.double > h.hit,
        "A ten makes you {h.with_a_ten}, "
        "and this dealer is weak enough for one card at twice the bet to pay.",
        "A ten makes you {h.with_a_ten}, and this dealer is weak enough for a double to pay.",
    ),
    Reason(
        "strong against weak",
        lambda h: h.points in (10, 11) and h.weak and h.chance_of(17, 21) > 0.5,
        "You cannot bust, most cards give you 17 or more, and the dealer starts weak. "
        "Put more chips behind a hand like this.",
    ),
    Reason(
        "no blackjack there",
        lambda h: h.points == 11 and h.up in (ACE, TEN) and h.rules.hole_card and h.double > h.hit > 0,
        "The dealer has peeked and has no blackjack, while any ten gives you 21. "
        "That makes 11 worth a double even here.",
    ),
    Reason(
        "a step ahead",
        lambda h: h.points in (10, 11) and ACE < h.up < h.points and h.double > h.hit > 0,
        "Tens are the commonest card, and a ten makes you {h.with_a_ten}, "
        "which is more than it makes the dealer. "
        "One card is usually all you need.",
        "A ten makes you {h.with_a_ten}, which is more than it makes the dealer.",
    ),
)

_SPLIT = (
    Reason(
        "two elevens",
        lambda h: h.pair == ACE,
        "Together, two aces make a clumsy 12. Apart, each starts at 11, and any ten turns it into 21.",
        "Together they make a clumsy 12. Apart, each starts at 11.",
    ),
    Reason(
        "escape sixteen",
        lambda h: h.pair == 8 and h.unsplit < 0 < h.split,
        "16 loses on average however you play it. "
        "Two fresh starts from 8 turn it into a winner against this card.",
        "16 is a loser. Two fresh starts from 8 make it a winner against this card.",
    ),
    Reason(
        "damage control",
        lambda h: h.pair == 8 and h.unsplit < h.split < 0,
        "You are behind either way, but two hands starting from 8 lose less than one 16. "
        "This split is damage control.",
    ),
    Reason(
        "nines outrank eight",
        lambda h: h.pair == 9 and h.up == 8 and h.likeliest_finish == 18,
        "An 8 most often ends on 18, which only ties you. Each 9 starts a step ahead of it.",
        "An 8 most often ties your 18. Each 9 starts a step ahead of it.",
    ),
    Reason(
        "nines draw level",
        lambda h: h.pair == 9 and h.up == 9 and h.likeliest_finish == 19,
        "A 9 most often ends on 19, which beats your 18. Splitting starts each hand level with the dealer.",
        "A 9 most often beats your 18. Splitting starts each hand level.",
    ),
    Reason(
        "nines press",
        lambda h: h.pair == 9 and h.weak and h.split > h.stand > 0,
        "18 is good, but against a weak dealer two hands starting from 9 earn more than one 18 does.",
        "Against a weak dealer, two hands from 9 earn more than one 18.",
    ),
    Reason(
        "fours seek doubles",
        lambda h: h.pair == 4 and h.up in (5, 6) and h.doubles_after_split and h.split > h.unsplit,
        "The dealer is at the very weakest, and a 6 or 7 on either four sets up a double. "
        "That just tips it towards a split.",
    ),
    Reason(
        "seven often stops",
        lambda h: h.up == 7 and h.likeliest_finish == 17 and h.unsplit < min(0, h.split),
        "A 7 often stops at 17, which is within reach. Two fresh starts do better than this one poor total.",
        "A 7 often stops at 17, so two fresh starts do better than this poor total.",
    ),
    Reason(
        "small pair presses",
        lambda h: h.pair in (2, 3) and h.weak and h.doubles_after_split and h.split > h.unsplit,
        "This total is going nowhere, and the dealer is weak. Two hands give you two chances at a double.",
        "This total is going nowhere. Two hands make more of a weak dealer.",
    ),
    Reason(
        "two chances",
        lambda h: h.pair in (2, 3) and h.weak and h.split > h.unsplit,
        "This total is going nowhere. "
        "Even with no double to follow, two hands make more of this weak dealer.",
        "This total is going nowhere. Two hands make more of a weak dealer.",
    ),
    Reason(
        "break up a stiff",
        lambda h: h.pair in (6, 7) and h.weak and h.stand < 0 and h.split > h.unsplit,
        "Together these make a total that is too low to like and easy to bust. "
        "Apart, they get two fresh starts against a weak dealer.",
        "Two fresh starts against a weak dealer beat one total that busts easily.",
    ),
)

_SURRENDER = (
    Reason(
        "half is cheaper",
        lambda h: max(h.unsplit, h.split) < h.surrender,
        "However you play this hand, it loses more than half its bet on average. Giving up half is cheaper.",
        "Played on, this hand loses over half its bet on average. Giving up half is cheaper.",
    ),
)

# By the chart's move. The first that holds is the one said.
REASONS = {
    Action.DECLINE: _DECLINE,
    Action.HIT: _HIT,
    Action.STAND: _STAND,
    Action.DOUBLE: _DOUBLE,
    Action.SPLIT: _SPLIT,
    Action.SURRENDER: _SURRENDER,
}

# These follow a sentence on why the chart's first choice is not allowed.
SECOND_BEST = {
    Action.HIT: (
        Reason("still safe", lambda h: not h.hit_busts, "No card can bust you, so take one anyway."),
        Reason("still draw", lambda h: h.points < 17, "Standing would win only if the dealer busts."),
    ),
    Action.STAND: (
        Reason(
            "still ahead",
            lambda h: h.soft and h.stand > 0,
            "Soft {h.points} is ahead of this dealer, so keep it.",
        ),
        Reason(
            "still made",
            lambda h: h.points >= 17 and h.hit_busts > 0.5,
            "Most cards would bust it, so keep it.",
        ),
        Reason("still wait", lambda h: h.weak and not h.soft, "Let a weak dealer take the risk of busting."),
    ),
    Action.SPLIT: (
        Reason("still split", lambda h: h.split > h.unsplit, "Splitting is the next best thing."),
    ),
    Action.SURRENDER: (
        Reason("still give up", lambda h: h.unsplit < h.surrender, "Giving up half is the cheapest way out."),
    ),
}
