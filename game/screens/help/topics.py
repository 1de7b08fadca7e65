"""What a page of Help is made of, and the pieces that several pages share."""

from typing import NamedTuple

from game.rules.house_rules import Rules
from game.screens.help.illustrations import CardGroup, ChipStack, Illustration, Tag, Word

VS = Word("vs")


class HelpTopic(NamedTuple):
    heading: str
    words: str
    picture: tuple[Illustration, ...]


class HelpPage(NamedTuple):
    upper: tuple[HelpTopic, ...]
    lower: tuple[HelpTopic, ...]
    footnotes: tuple[str, ...]


def dealer_showing(card: str, caption: str, rules: Rules) -> CardGroup:
    return CardGroup(f"back {card}" if rules.hole_card else card, caption)


def blackjack_winnings(rules: Rules, caption: str, tag: Tag = Tag.PLAIN) -> ChipStack:
    """What a blackjack wins on a bet of 100, as a stack with the amount after its caption."""
    wins = int(100 * rules.blackjack_wins)
    chips = (25,) * (wins // 25) if wins % 25 == 0 else (50,) * (wins // 50) + (10,) * (wins % 50 // 10)
    return ChipStack(chips, f"{caption} wins {wins}", tag)


HARD_AND_SOFT = HelpTopic(
    "Hard and soft",
    "An ace counts as 11 until that would take you past 21, and then as 1. With an ace as 11 a hand is "
    "soft. Any other is hard.",
    (CardGroup("As 6h", "Soft 17"), CardGroup("Ah 6c Td", "Hard 17")),
)
