"""Help's first page: a round, for someone who has never played."""

from game.rules.house_rules import Rules
from game.screens.help.illustrations import (
    CardGroup,
    ChipStack,
    CoachPointing,
    Divider,
    DoubledHand,
    Placard,
    Tag,
    Word,
)
from game.screens.help.topics import HARD_AND_SOFT, VS, HelpPage, HelpTopic, dealer_showing


def how_to_play(rules: Rules, table_name: str) -> HelpPage:
    steps = ", in steps of 5" if rules.bet_step == 5 else ""
    deal = (
        "You each get two cards, and the dealer hides one."
        if rules.hole_card
        else "You get two cards, and the dealer one for now."
    )
    doubles = "two cards" if rules.doubling == "any" else "some two-card totals"
    second = "The hidden card is turned" if rules.hole_card else "A second card is dealt"
    stop = "hard 17 or soft 18" if rules.hits_soft_17 else "17"
    return HelpPage(
        (
            HelpTopic(
                "1. Place a bet",
                "Your bank opens with 1,000 play chips. Click or drag chips to stake from 10 to "
                f"1,000{steps}, and Deal.",
                (ChipStack((10,) * 4), ChipStack((25,) * 7), ChipStack((50,) * 5), ChipStack((100,) * 9)),
            ),
            HelpTopic(
                "2. Beat the dealer",
                f"Finish above the dealer without passing 21, or let the dealer pass it. {deal}",
                (CardGroup("Qh 4s", "You: 14"), VS, dealer_showing("9d", "Dealer: 9", rules)),
            ),
            HARD_AND_SOFT._replace(heading="3. Hard and soft"),
            HelpTopic(
                "4. Hit or stand",
                "Hit draws a card, as often as you like. Stand ends your turn. Pass 21 and you are bust: the "
                "bet is lost, whatever the dealer has.",
                (
                    CardGroup("Qh 4s 6c", "20: stand", Tag.GOOD),
                    Word("or"),
                    CardGroup("Qh 4s 9c", "Bust 23", Tag.BAD),
                ),
            ),
        ),
        (
            HelpTopic(
                "5. Double or split",
                f"With {doubles}, you can double: twice the bet, and one last card. A pair can split into "
                "two hands, for a second bet.",
                (DoubledHand("6s 5h Kd", "Double"), Divider(), CardGroup("8s 8h", "Split", Tag.GOLD)),
            ),
            HelpTopic(
                "6. The dealer plays",
                f"{second}, and the dealer draws to at least {stop}. You win with the higher total, or if "
                "the dealer busts.",
                (CardGroup("Qh 4s 6c", "20 wins", Tag.GOOD), VS, CardGroup("9d 3c 7h", "Dealer: 19")),
            ),
            HelpTopic(
                "7. Learn from the Coach",
                "Switch the Coach on, and a yellow ring marks the basic-strategy move, with the reason. When "
                "you are ready, choose Test me.",
                (CoachPointing(),),
            ),
            HelpTopic(
                "8. Choose a table",
                "Between rounds, click the table’s name in the top bar to try other rules. The Coach, the "
                "Chart and this Help all follow.",
                (Placard(table_name, ("You are sitting here",)),),
            ),
        ),
        (
            "Blackjack is also called 21, twenty-one or pontoon. Here it is played with play chips, which "
            "have no cash value. There is nothing to buy.",
        ),
    )
