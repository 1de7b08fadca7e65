"""Help's page on the Arcade."""

from game.arcade import rush
from game.arcade.scoring import COMBO_STEP, TOP_MULTIPLIER
from game.arcade.today import ROUNDS
from game.arcade.trophies import TROPHIES
from game.rules.house_rules import Rules
from game.screens.help.illustrations import CardGroup, CoachInHat, Emblem, Placard, Tag
from game.screens.help.topics import VS, HelpPage, HelpTopic
from game.ui.art import mode_emblems


def arcade(rules: Rules) -> HelpPage:
    """It is the same at every table."""
    return HelpPage(
        (
            HelpTopic(
                "The Tour",
                "Three short runs in each of eight rooms. The Coach shows you what is new, and then tests "
                "you. Play with no miss for all three cherries.",
                (Placard("Three cherries a run", ("For decisions, never for luck",)),),
            ),
            HelpTopic(
                "Points and combos",
                f"A right decision scores, and a hard one scores more. Every {COMBO_STEP} in a row raise the "
                f"multiplier, up to ×{TOP_MULTIPLIER}. Luck scores nothing.",
                (CardGroup("8s 8h", "Split: right", Tag.GOOD), VS, CardGroup("7d", "Dealer: 7")),
            ),
            HelpTopic(
                "Survival",
                "Three lives, and each miss takes one. The hands get harder, the clock gets shorter, and "
                "then the totals vanish.",
                (Emblem(mode_emblems.hearts),),
            ),
        ),
        (
            HelpTopic(
                "Today’s shoe",
                f"A shoe of {ROUNDS} fair rounds, the same for everyone today. After each, the Coach shows "
                "how it played your cards. Your first try is recorded.",
                (Emblem(mode_emblems.calendar, (21,)),),
            ),
            HelpTopic(
                "Rush",
                f"As many right moves as you can make in {rush.SECONDS:g} seconds, by the Cherry Room’s "
                "chart. It is in Practice too.",
                (Emblem(mode_emblems.stopwatch),),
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
