"""Help's page on the Arcade."""

from game.arcade.matches.forms import CUP, DUEL, KNOCKOUT
from game.arcade.matches.stakes import LIMITS, START
from game.arcade.trophies import TROPHIES
from game.rules.payouts import MIN_BET
from game.screens.help.illustrations import CoachInHat, CoachPointing, Emblem, Placard
from game.screens.help.topics import HelpPage, HelpTopic
from game.ui.art import mode_emblems


def arcade() -> HelpPage:
    """It is the same at every table."""
    return HelpPage(
        (
            HelpTopic(
                "A match",
                f"Everyone starts with {START:,} chips, and bets {MIN_BET} to {LIMITS.most} "
                "in turn. The most chips at the end wins. Equal stacks rank as they did a round earlier.",
                (
                    Placard(
                        "Duel, Knockout, Cup", (f"{DUEL.rounds}, {KNOCKOUT.rounds} and {CUP.rounds} rounds",)
                    ),
                ),
            ),
            HelpTopic(
                "The bet decides it",
                "Ahead, bet like your nearest rival. Behind, bet more than the gap. In a last or "
                "knockout round the best move may be off the chart. Ask the Coach.",
                (CoachPointing(),),
            ),
            HelpTopic(
                "The Tour",
                "Any cherry opens the next match. Help is a ring, a hint or a chart seen while your hand "
                "is open. Advice on a bet is free.",
                (
                    Placard(
                        "Two cherries for a win",
                        ("One for second of four or five", "One more for no help or mistake"),
                    ),
                ),
            ),
        ),
        (
            HelpTopic(
                "Today’s Cup",
                "The room, the rivals and the cards are the same for everyone today. Your first try is "
                "recorded.",
                (Emblem(mode_emblems.calendar, (21,)),),
            ),
            HelpTopic(
                "Rush",
                "Flash cards for the table where you sit: sixty seconds, or three lives.",
                (Emblem(mode_emblems.stopwatch), Emblem(mode_emblems.hearts)),
            ),
            HelpTopic(
                "Trophies",
                f"There are {len(TROPHIES)}, for skill and for rare hands. Trophies and cherries unlock card "
                "backs, and hats for the Coach.",
                (CoachInHat("boater"), CoachInHat("crown")),
            ),
        ),
        (
            "Press A at the table for the Arcade. It never touches your bank or your shoe, and the menu can "
            "switch its clocks off.",
        ),
    )
