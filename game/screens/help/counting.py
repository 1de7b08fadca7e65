"""Help's page on counting."""

from game.coach.ramp import WARNING
from game.practice.counting.questions import RAMP_RULE, TAGS_RULE, TRUE_COUNT_RULE
from game.rules.house_rules import Rules
from game.screens.help.illustrations import CardGroup, ChipStack, CoachPointing, Placard, ShoeDrawing, Tag
from game.screens.help.topics import VS, HelpPage, HelpTopic, dealer_showing


def counting(rules: Rules) -> HelpPage:
    return HelpPage(
        (
            HelpTopic(
                "The running count",
                f"{TAGS_RULE} Add up every card as it is shown, from 0 at the shuffle.",
                (CardGroup("2s 6h", "+1 each"), CardGroup("8d", "0"), CardGroup("Kc Ah", "−1 each")),
            ),
            HelpTopic(
                "The true count",
                f"Judge the decks left from the tray. {TRUE_COUNT_RULE}",
                (ShoeDrawing(rules),),
            ),
            HelpTopic(
                "The bet",
                f"A unit is your smallest bet. {RAMP_RULE}",
                (ChipStack((25,), "+1"), ChipStack((25,) * 4, "+3"), ChipStack((25,) * 8, "+5")),
            ),
        ),
        (
            HelpTopic(
                "Index plays",
                "A few plays change at a certain true count. The Chart has this table’s, under By the count.",
                (
                    CardGroup("Ts 2d", "Stand, if it is high", Tag.GOLD),
                    VS,
                    dealer_showing("3c", "Dealer: 3", rules),
                ),
            ),
            HelpTopic(
                "At the table",
                "Press K, or use the menu, to show the count, or to hide it and be asked. "
                "The Coach’s ring then follows the indices.",
                (CoachPointing(),),
            ),
            HelpTopic(
                "What it is worth",
                "Little, beside its swings, and nothing at 6 to 5. "
                f"Counting, in Practice, has this table’s figures. {WARNING}",
                (Placard("A small edge", ("and large swings",)),),
            ),
        ),
        ("Learn the chart first. Counting, in Practice, then takes you through this in six steps.",),
    )
