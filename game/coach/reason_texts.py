"""The ideas behind the chart, in the Coach's words. The tests check each against the odds."""

from enum import Enum, unique


@unique
class ReasonText(Enum):
    # Insurance
    TOO_FEW_TENS = (
        "Insurance is a bet that a ten is hiding. It needs one card in three to be a ten, "
        "and a fresh shoe has only four in thirteen."
    )
    EVEN_MONEY = (
        "Insuring a blackjack locks in even money. Leave it alone and it pays 3:2 often enough "
        "to earn more on average."
    )

    # Hard totals
    FREE_CARD = (
        "No card can bust you, so the next one is free. Standing this low wins only if the dealer busts."
    )
    EIGHT_IS_SHORT = (
        "The dealer is weak, but one card leaves 8 short of 17 more often than not. "
        "Draw without raising the bet."
    )
    NINE_PRESSES = (
        "A ten makes you 19, and this dealer busts more than a third of the time. "
        "That is edge enough to raise the bet."
    )
    TWO_IS_STURDY = (
        "A 2 is the sturdiest of the dealer’s small cards, so 9 has only a thin edge. "
        "Keep the right to draw again."
    )
    NINE_NEEDS_ROOM = (
        "This dealer usually makes 17 or more, so you may need several cards. "
        "A double would give you just one."
    )
    STRONG_AGAINST_WEAK = (
        "You cannot bust, most cards give you 17 or more, and the dealer starts weak. "
        "Put more chips behind a hand like this."
    )
    A_STEP_AHEAD = (
        "Tens are the commonest card, and a ten does more for you than for the dealer. "
        "Raise the bet while you are ahead."
    )
    NO_BLACKJACK_THERE = (
        "The dealer has peeked and has no blackjack, while any ten gives you 21. "
        "You are the favourite, so raise the bet."
    )
    NO_HEAD_START = (
        "The dealer starts at least as high as you do, so your edge is thin. "
        "Keep the bet small and the right to draw again."
    )
    ACE_RARELY_BUSTS = (
        "An ace busts only about one time in six, so a small card on a double would strand you. "
        "A hit lets you draw again."
    )
    ONLY_TENS_BUST = (
        "Only a ten can bust 12, and the dealer busts less from a 2 or 3 than from a 4, 5 or 6. "
        "That usually makes one card worth it."
    )
    DEALER_RISKS_MORE = (
        "A hit busts you about three times in ten, but this dealer busts about four in ten. "
        "Let the dealer take the risk."
    )
    YOU_BUST_FIRST = (
        "If you bust, you lose even when the dealer busts too. "
        "This dealer busts about a third of the time, so stay in and wait."
    )
    WORST_UPCARDS = (
        "A 4, 5 or 6 is the dealer’s worst start, busting about four times in ten. "
        "Stay in the round and give it the chance."
    )
    MOST_CARDS_ARE_SAFE = (
        "This dealer makes 17 or more at least seven times in ten, so waiting rarely works. "
        "Most cards will not bust you."
    )
    LESSER_EVIL = (
        "A hit will probably bust, but standing loses at least seven times in ten. "
        "A small card is your way back in."
    )
    NEARLY_A_TOSS_UP = (
        "Hit or stand, this hand loses about half its bet on average. "
        "It is nearly a toss-up, and a small card can still save it."
    )
    SEVENTEEN_IS_STUCK = (
        "17 is the underdog here, but about seven cards in ten would bust it. "
        "Hold on for a tie or a dealer bust."
    )
    LITTLE_ROOM = (
        "Only an ace, 2, 3 or 4 fits on 17. Every other card busts you, so let the dealer do the drawing."
    )
    MADE_HAND = (
        "At least three cards in four would bust you. Keep what you have, and make the dealer beat it."
    )

    # Soft totals
    SAFETY_NET = (
        "Your ace is a safety net: it can drop to 1, so the next card cannot bust you. "
        "Try for a better total."
    )
    SOFT_BUT_SMALL = (
        "Your ace makes a card safe, but most cards leave you short of 17. "
        "This dealer is not weak enough to double on that."
    )
    SEVENTEEN_ONLY_TIES = (
        "Unless the dealer busts, the best 17 can do is tie. Your ace can drop to 1, so try for more."
    )
    BET_ON_THE_BUST = (
        "One card cannot bust a soft hand, and this dealer busts more than a third of the time. "
        "You are betting on that weakness."
    )
    GOOD_MADE_BETTER = (
        "Soft 18 is already ahead, and one card cannot bust it. "
        "Against so weak a dealer, twice the bet earns more."
    )
    EIGHTEEN_IS_ENOUGH = (
        "Here 18 wins more often than it loses, and only an ace, 2 or 3 would raise it. Keep your small lead."
    )
    BEATS_SEVENTEEN = "The likeliest finish from a 7 is 17, and you already have that beaten. Keep your 18."
    EIGHTEEN_IS_BEHIND = (
        "18 looks good, but against this card it loses more often than it wins. "
        "Your ace gives you a safe try for better."
    )
    SOFT_AND_STRONG = (
        "This total already wins more often than it loses, and most cards would lower it. "
        "Leave a good hand alone."
    )

    # Pairs
    TWO_ELEVENS = (
        "Together, two aces make a clumsy 12. Apart, each starts at 11, and any ten turns it into 21."
    )
    ESCAPE_SIXTEEN = (
        "16 loses on average however you play it. "
        "Two fresh starts from 8 turn it into a winner against this card."
    )
    DAMAGE_CONTROL = (
        "You are behind either way, but two hands starting from 8 lose less than one 16. "
        "This split is damage control."
    )
    KEEP_TWENTY = (
        "20 is a big favourite as it is. One great hand earns more than two that start again from 10."
    )
    FIVES_ARE_TEN = (
        "Think of two fives as 10, a fine total for one more card. "
        "Splitting would trade it for two weak starts."
    )
    FIVES_STAY_TOGETHER = (
        "Two fives make 10, a far better start than 5. "
        "But this dealer starts as high, so draw without raising."
    )
    FOURS_SEEK_DOUBLES = (
        "The dealer is at the very weakest, and a 5, 6 or 7 on either four sets up a double. "
        "Get more chips into play."
    )
    EIGHT_BEATS_FOUR = (
        "8 is a better start than 4: a ten makes it 18, where a split four would be stuck on 14."
    )
    SMALL_PAIR_PRESSES = (
        "This total is going nowhere, and the dealer busts more than a third of the time. "
        "Two hands give you two chances to double."
    )
    BREAK_UP_A_STIFF = (
        "Together these make a total that is too low to like and easy to bust. "
        "Apart, they get two fresh starts against a weak dealer."
    )
    SEVEN_IS_BEATABLE = (
        "A 7 often stops at 17, which is within reach. Two fresh starts do better than this one poor total."
    )
    ONE_BAD_HAND_IS_ENOUGH = (
        "Against this card, splitting just turns one losing hand into two. Keep it to one bet and draw."
    )
    NINES_PRESS = (
        "18 is good, but against a weak dealer two hands starting from 9 earn more than one 18 does."
    )
    NINES_OUTRANK_EIGHT = "An 8 most often ends on 18, which only ties you. Each 9 starts a step ahead of it."
    NINES_DRAW_LEVEL = (
        "A 9 most often ends on 19, which beats your 18. Splitting starts each hand level with the dealer."
    )
    NINES_OUTGUNNED = (
        "18 is behind here, but so is a hand that starts from 9. Splitting would only lose more."
    )

    # These follow a sentence on why the chart's double or split is not allowed.
    STILL_SAFE = "No card can bust you, so take one anyway."
    STILL_AHEAD = "Soft 18 is ahead of this dealer, so keep it."
    STILL_WAIT = "Let a weak dealer take the risk of busting."
    STILL_DRAW = "Standing would win only if the dealer busts."
    STILL_MADE = "Most cards would bust it, so keep it."


# The speech bubble has two lines. It shows a reason's first sentence, unless that misleads by itself.
GISTS = {
    ReasonText.TOO_FEW_TENS: "It is a bet that a ten is hiding, and there are too few tens for it to pay.",
    ReasonText.EVEN_MONEY: "Left alone, a blackjack earns more on average than even money.",
    ReasonText.NO_HEAD_START: "Your edge is too thin to double. Keep the right to draw again.",
    ReasonText.ACE_RARELY_BUSTS: "An ace rarely busts, so keep the right to draw again.",
    ReasonText.ONLY_TENS_BUST: "Only a ten can bust 12, and this dealer is not weak enough to wait for.",
    ReasonText.YOU_BUST_FIRST: "This dealer busts often, so do not risk busting first.",
    ReasonText.NEARLY_A_TOSS_UP: "It is nearly a toss-up, and a small card can still save you.",
    ReasonText.SOFT_BUT_SMALL: "A card is safe, but this dealer is not weak enough to double on.",
    ReasonText.SEVENTEEN_ONLY_TIES: "17 seldom wins, and your ace makes the next card safe.",
    ReasonText.GOOD_MADE_BETTER: "Soft 18 cannot bust, and against this dealer twice the bet earns more.",
    ReasonText.TWO_ELEVENS: "Together they make a clumsy 12. Apart, each starts at 11.",
    ReasonText.ESCAPE_SIXTEEN: "16 is a loser. Two fresh starts from 8 make it a winner against this card.",
    ReasonText.SMALL_PAIR_PRESSES: "This total is going nowhere. Two hands make more of a weak dealer.",
    ReasonText.BREAK_UP_A_STIFF: "Two fresh starts against a weak dealer beat one total that busts easily.",
    ReasonText.SEVEN_IS_BEATABLE: "A 7 often stops at 17, which two fresh starts can beat.",
    ReasonText.NINES_OUTRANK_EIGHT: "An 8 most often ties your 18. Each 9 starts a step ahead of it.",
    ReasonText.NINES_DRAW_LEVEL: "A 9 most often beats your 18. Splitting starts each hand level.",
}
