"""What Help says, page by page, and the picture that goes with each topic."""

from typing import NamedTuple

from game.screens.help.illustrations import (
    Bars,
    Becomes,
    CardGroup,
    ChartCorner,
    ChipStack,
    CoachPointing,
    Divider,
    DoubledHand,
    Illustration,
    Placard,
    ShoeDrawing,
    Tag,
    Word,
)


class Topic(NamedTuple):
    heading: str
    words: str
    picture: tuple[Illustration, ...]


class HelpPage(NamedTuple):
    topics: tuple[Topic, ...]  # in two rows
    footnote: str


_VS = Word("vs")

HOW_TO_PLAY = HelpPage(
    (
        Topic(
            "1. Place a bet",
            "Your bank opens with 1,000 play chips. Click or drag chips to stake from 10 to 1,000, and Deal.",
            (
                ChipStack((10,) * 4),
                ChipStack((25,) * 7),
                ChipStack((50,) * 5),
                ChipStack((100,) * 9),
                ChipStack((500,) * 3),
            ),
        ),
        Topic(
            "2. Aim for 21",
            "You want a higher total than the dealer’s, but never more than 21. You each get two cards, "
            "and the dealer hides one.",
            (CardGroup("Qh 4s", "You: 14"), _VS, CardGroup("back 9d", "Dealer: 9")),
        ),
        Topic(
            "3. Hit or stand",
            "Hit draws a card, as often as you like. Stand ends your turn. Pass 21 and you are bust: the "
            "bet is lost, whatever the dealer has.",
            (
                CardGroup("Qh 4s 6c", "20: stand", Tag.GOOD),
                Word("or"),
                CardGroup("Qh 4s 9c", "Bust 23", Tag.BAD),
            ),
        ),
        Topic(
            "4. Double or split",
            "With two cards, you can double: twice the bet, and one last card. A pair can split into two "
            "hands, for a second bet.",
            (
                DoubledHand("6s 5h Kd", "Double"),
                Divider(),
                CardGroup("8s", "Split", Tag.GOLD),
                CardGroup("8h", "Split", Tag.GOLD),
            ),
        ),
        Topic(
            "5. The dealer plays",
            "The hidden card is turned, and the dealer draws to 17 or more. You win with the higher total, "
            "or if the dealer busts.",
            (CardGroup("Qh 4s 6c", "20 wins", Tag.GOOD), _VS, CardGroup("9d 3c 7h", "Dealer: 19")),
        ),
        Topic(
            "6. Learn from the Coach",
            "Switch the Coach on, and a yellow ring marks the basic-strategy move, with the reason. When you "
            "are ready, choose Test me.",
            (CoachPointing(),),
        ),
    ),
    "Blackjack is also called 21, twenty-one or pontoon. Here it is played with play chips, which have no "
    "cash value. There is nothing to buy.",
)

RULES = HelpPage(
    (
        Topic(
            "Card values",
            "Court cards are 10, and the rest are their number. An ace is 11 if that fits, which makes "
            "the hand soft. Otherwise it is 1.",
            (CardGroup("7c", "7"), CardGroup("Kh", "10"), CardGroup("As", "1 or 11")),
        ),
        Topic(
            "Blackjack pays 3:2",
            "That is an opening deal of an ace with any ten-value card. If the dealer has one as well, it "
            "is a push.",
            (CardGroup("As Jh", "Blackjack", Tag.GOLD), Becomes(), ChipStack((25,) * 6, "100 wins 150")),
        ),
        Topic(
            "Wins and pushes",
            "Any other win pays 1:1. Equal totals are a push, and you keep your bet. You cannot surrender "
            "a hand.",
            (CardGroup("Td 8s", "Push"), _VS, CardGroup("9c 9h", "Dealer: 18")),
        ),
        Topic(
            "The dealer has no choice",
            "With 16 or less, the dealer always draws. With 17 or more, even a soft 17, the dealer always "
            "stands.",
            (CardGroup("Ts 6h", "16: draws"), CardGroup("Ad 6c", "17: stands")),
        ),
        Topic(
            "Doubling",
            "Any two cards short of 21 can be doubled, even after a split. It takes a second bet of the "
            "same size.",
            (ChipStack((25,) * 4, "× 2"), DoubledHand("7d 4c 9s", "One card only")),
        ),
        Topic(
            "Splitting",
            "Cards of equal value split, up to four hands. Aces split only once and take one card each. "
            "A split 21 is just 21.",
            (CardGroup("Kc Qd", "A pair"), Divider(), CardGroup("Ah Ts", "No blackjack")),
        ),
        Topic(
            "The peek and insurance",
            "The dealer peeks under an ace or a ten, so a blackjack takes only your first bet. Against an "
            "ace, you can insure for half a bet.",
            (CardGroup("back Ac", "Blackjack?"), ChipStack((25, 25), "Pays 2:1")),
        ),
        Topic(
            "Six decks",
            "The cherry marks the cut card, about three quarters deep in the shoe. When it comes out, the "
            "round is finished and all is shuffled.",
            (ShoeDrawing(),),
        ),
    ),
    "Play chips have no cash value. If your bank falls below the smallest bet of 10, it is refilled to "
    "1,000, free.",
)

TIPS = HelpPage(
    (
        Topic(
            "Let a weak dealer bust",
            "With a hard 12 to 16 that you are not splitting, stand against a 2 to 6. The exception is 12, "
            "which hits against a 2 or 3.",
            (CardGroup("Tc 4h", "Stand", Tag.GOLD), _VS, CardGroup("back 5d", "Busts 42%")),
        ),
        Topic(
            "Draw against a strong one",
            "Against a 7 or higher, hit those same hard hands. You will often bust, but standing loses more.",
            (CardGroup("9s 6d", "Hit", Tag.GOLD), _VS, CardGroup("back Kc", "Busts 23%")),
        ),
        Topic(
            "Know four pairs",
            "Aces and eights are split whatever the dealer shows. Tens and fives always stay together.",
            (
                CardGroup("Ah As", "Split", Tag.GOLD),
                CardGroup("8d 8c", "Split", Tag.GOLD),
                CardGroup("Ts Th", "Keep"),
                CardGroup("5c 5d", "Keep"),
            ),
        ),
        Topic(
            "Double when you lead",
            "Double 11 unless the dealer shows an ace. Double 10 unless the dealer shows an ace or a ten.",
            (CardGroup("6h 5c", "Double", Tag.GOLD), _VS, CardGroup("back 8s", "Dealer: 8")),
        ),
        Topic(
            "Say no to insurance",
            "It pays as if one card in three were a ten, and fewer are. That holds when you have a "
            "blackjack, too.",
            (CardGroup("Js Qh", "No insurance", Tag.GOLD), _VS, CardGroup("back Ad", "Blackjack 30%")),
        ),
        Topic(
            "Then learn the rest",
            "The full chart cuts the house edge to under half a percent, though never to nothing. The Coach "
            "knows every square of it.",
            (ChartCorner(),),
        ),
    ),
    "A hard hand has no ace that counts as 11. The Chart has every play, and Practice teaches them all.",
)

REAL_TABLE = HelpPage(
    (
        Topic(
            "Read the sign first",
            "Our chart is for these rules. With fewer decks, with surrender, with no doubling after a split "
            "or with no peek, some of the best plays change.",
            (
                Placard(
                    "Blackjack pays 3 to 2",
                    ("Six decks  ·  Dealer stands on all 17s", "Double after a split  ·  No surrender"),
                ),
            ),
        ),
        Topic(
            "If the dealer hits soft 17",
            "The house gains about 0.2% of every bet, and three more hands become doubles: 11 against an "
            "ace, soft 18 against a 2, and soft 19 against a 6.",
            (
                CardGroup("6s 5h", "11 vs ace", Tag.GOLD),
                Divider(),
                CardGroup("Ah 7c", "Soft 18 vs 2", Tag.GOLD),
                Divider(),
                CardGroup("Ac 8d", "Soft 19 vs 6", Tag.GOLD),
            ),
        ),
        Topic(
            "Walk past 6:5",
            "It sounds like a small change, but you get a blackjack about once in 21 rounds. Being paid "
            "less for each one makes the house edge about four times as large.",
            (
                CardGroup("As Kh", "Bet 100"),
                Becomes(),
                ChipStack((25,) * 6, "3:2 wins 150", Tag.GOOD),
                Word("or"),
                ChipStack((50, 50, 10, 10), "6:5 wins 120", Tag.BAD),
            ),
        ),
        Topic(
            "No strategy here beats the house",
            "Basic strategy only loses more slowly. Raising or lowering your bet after wins and losses does "
            "not change the edge, and a lucky night is only luck.",
            (
                Bars(
                    "Average loss in every 1,000 bet, with basic strategy",
                    (("These rules", 4), ("Dealer hits soft 17", 6), ("Blackjack pays 6:5", 18)),
                ),
            ),
        ),
    ),
    "If you ever play for money, treat it as the price of an evening out, and decide that price beforehand.",
)
