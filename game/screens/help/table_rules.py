"""Help's page of rules, for the table that the player sits at."""

from statistics import mean

from game.formatting import in_words
from game.rules.house_rules import CUT_RANGES, Rules
from game.rules.rule_words import DOUBLING_TOTALS, rules_in_words
from game.screens.help.illustrations import (
    Becomes,
    CardGroup,
    ChipStack,
    Divider,
    DoubledHand,
    ShoeDrawing,
    Tag,
)
from game.screens.help.topics import VS, HelpPage, HelpTopic, blackjack_winnings, dealer_showing

_DEPTHS = {1 / 2: "halfway", 2 / 3: "two thirds of the way", 3 / 4: "three quarters of the way"}


def table_rules(rules: Rules, table_name: str) -> HelpPage:
    values = HelpTopic(
        "Card values",
        "Court cards are 10, and the rest are their number. An ace is 11 if that fits, which makes the "
        "hand soft. Any other hand is hard.",
        (CardGroup("7c", "7"), CardGroup("Kh", "10"), CardGroup("As", "1 or 11")),
    )
    payouts = HelpTopic(
        rules_in_words(rules)["blackjack_pays"],
        "That is an opening deal of an ace with any ten-value card. Other wins pay 1:1. A tie is a push, "
        "and you keep your bet.",
        (CardGroup("As Jh", "Blackjack", Tag.GOLD), Becomes(), blackjack_winnings(rules, "100")),
    )
    return HelpPage(
        (values, payouts, _dealer(rules), _shoe(rules)),
        (_doubling(rules), _splitting(rules), _surrender(rules), _peek(rules)),
        (
            f"These are the rules here: {table_name}. Play chips have no cash value. If your bank "
            "falls below the smallest bet of 10, it is refilled to 1,000, free.",
        ),
    )


def _dealer(rules: Rules) -> HelpTopic:
    words, soft_17 = "With 17 or more, even a soft 17, the dealer always stands.", "Soft 17: stands"
    if rules.hits_soft_17:
        words = "Here the dealer also hits soft 17, and stands on any other 17 or more."
        soft_17 = "Soft 17: draws"
    return HelpTopic(
        "The dealer has no choice",
        f"With 16 or less, the dealer always draws. {words}",
        (CardGroup("Ts 6h", "16: draws"), Divider(), CardGroup("Ad 6c", soft_17)),
    )


def _shoe(rules: Rules) -> HelpTopic:
    share = mean(CUT_RANGES[rules.decks]) / rules.shoe_size
    depth = _DEPTHS[min(_DEPTHS, key=lambda named: abs(named - share))]
    return HelpTopic(
        rules_in_words(rules)["decks"],
        f"The cherry marks the cut card, about {depth} in. When it comes out, the round is finished and "
        "all is shuffled.",
        (ShoeDrawing(rules),),
    )


def _doubling(rules: Rules) -> HelpTopic:
    hands = "Any two cards short of 21"
    if rules.doubling in DOUBLING_TOTALS:
        hands = f"Only two-card hard totals of {DOUBLING_TOTALS[rules.doubling]}"
    when = f"{hands} can be doubled, but not after a split."
    if rules.double_after_split:
        when = f"{hands} can be doubled, even after a split."
    return HelpTopic(
        "Doubling",
        f"{when} It takes a second bet of the same size.",
        (ChipStack((25,) * 4, "× 2"), DoubledHand("7d 4c 9s", "One card only")),
    )


def _splitting(rules: Rules) -> HelpTopic:
    limit, aces = "Cards of equal value split, once.", "Split aces take one card each."
    if rules.max_hands > 2:
        limit = f"Cards of equal value split, up to {in_words(rules.max_hands)} hands."
        aces = (
            "Split aces take one card each, and can split again."
            if rules.resplit_aces
            else "Split aces take one card each, and never split again."
        )
    return HelpTopic(
        "Splitting",
        f"{limit} {aces} A split 21 is no blackjack.",
        (CardGroup("Kc Qd", "A pair"), Divider(), CardGroup("Ah Ts", "Just 21")),
    )


def _surrender(rules: Rules) -> HelpTopic:
    if rules.surrender:
        return HelpTopic(
            "Late surrender",
            "As your first move, you can give up your two cards and get half the bet back. It comes after "
            "the peek, and never after a split.",
            (CardGroup("Ts 6d", "Surrender", Tag.GOLD), Becomes(), ChipStack((25, 25), "50 of 100 back")),
        )
    return HelpTopic(
        "No surrender",
        "Some tables let you give up a bad hand for half the bet. Here you cannot surrender: every hand is "
        "played out.",
        (CardGroup("Ts 6d", "Play on"), VS, dealer_showing("Kc", "Dealer: 10", rules)),
    )


def _peek(rules: Rules) -> HelpTopic:
    heading, words = (
        "The peek and insurance",
        "The dealer peeks under an ace or a ten, so a blackjack takes only your first bet.",
    )
    if not rules.hole_card:
        heading = "No hole card"
        words = "The dealer’s second card comes after you play, so a blackjack takes doubles and splits too."
    return HelpTopic(
        heading,
        f"{words} Against an ace, you can insure for half a bet.",
        (dealer_showing("Ac", "Blackjack?", rules), ChipStack((25, 25), "Pays 2:1")),
    )
