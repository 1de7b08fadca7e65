"""Help's page for a first visit to a casino."""

from game.coach.edge_words import write_edge
from game.coach.strategy import edge_in_play, rule_effects
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action
from game.screens.help.hand_signals import BuyingIn, Signal
from game.screens.help.illustrations import Bars, Placard, Tag, Word
from game.screens.help.topics import HelpPage, HelpTopic, blackjack_winnings

_SIX_TO_FIVE, _HITS_SOFT_17 = Rules(blackjack_pays="6:5"), Rules(hits_soft_17=True)

_SIGNALS = tuple(
    HelpTopic(heading, words, (Signal(move),))
    for move, heading, words in (
        (
            Action.HIT,
            "Hit",
            "Tap the felt by your cards. Dealers go by signals, which the cameras can see.",
        ),
        (
            Action.STAND,
            "Stand",
            "Wave a flat hand over your cards, palm down. Never touch cards dealt face up.",
        ),
        (Action.DOUBLE, "Double", "Set an equal bet beside your first, never on top, and show one finger."),
        (
            Action.SPLIT,
            "Split",
            "Set an equal bet beside your first, and show two fingers. The dealer parts the cards.",
        ),
        (
            Action.SURRENDER,
            "Surrender",
            "Where it is offered, say “surrender” and draw a line behind your bet.",
        ),
    )
)


def real_table(rules: Rules) -> HelpPage:
    usual, effects = edge_in_play(CHERRY), rule_effects()
    soft_17, short_pay = (effects[other].edge for other in (_HITS_SOFT_17, _SIX_TO_FIVE))
    # Insurance wins two bets whenever the card after the ace is a ten.
    insurance = 1 - 3 * CHERRY.full_counts[-1] / (CHERRY.shoe_size - 1)
    losses = {"The main bet": usual, "At 6:5": usual + short_pay, "Insurance": insurance}
    here = "This table pays 6:5. " if rules.blackjack_pays == "6:5" else ""
    return HelpPage(
        _SIGNALS,
        (
            HelpTopic(
                "Read the sign first",
                "Find the smallest bet and what a blackjack pays, and ask about the rest. A dealer who hits "
                f"soft 17 adds {write_edge(soft_17)} to the house edge.",
                (
                    Placard(
                        "Blackjack pays 3 to 2", ("Minimum 10  ·  Maximum 1,000", "Dealer stands on all 17s")
                    ),
                ),
            ),
            HelpTopic(
                "Buy in between rounds",
                "Lay your cash on the felt, clear of the circle: dealers cannot take it from your hand. Once "
                "cards are out, leave your bet alone.",
                (BuyingIn(),),
            ),
            HelpTopic(
                "Walk past 6:5",
                f"{here}On 100 bet, a blackjack wins 30 less. In the Cherry Room, "
                "that would make the house edge about "
                f"{(usual + short_pay) / usual:.0f} times as large.",
                (
                    blackjack_winnings(CHERRY, "3:2", Tag.GOOD),
                    Word("or"),
                    blackjack_winnings(_SIX_TO_FIVE, "6:5", Tag.BAD),
                ),
            ),
            HelpTopic(
                "Skip the side bets",
                "Their big prizes come too seldom. Most lose many times faster than the main bet does, and "
                "insurance is one of them.",
                (Bars("House edge, with six decks", tuple(losses.items())),),
            ),
        ),
        (
            "Dealt face down? Hold the cards in one hand. Scrape them to hit, tuck them under your bet to "
            "stand, and turn them up to double or split.",
            "No betting system changes the house edge. If you ever play for money, decide first "
            "what the evening may cost, and stop there.",
        ),
    )
