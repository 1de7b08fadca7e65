"""What the Tour's runs are called, and what the Coach teaches in them.

Every room is open, so each explains its own rules in full. No hand is taught in two rooms.
"""

from typing import NamedTuple


class RunWords(NamedTuple):
    title: str
    about: str
    lessons: tuple[tuple[str, str], ...] = ()  # a teaching hand's square, and what is said of it


_CLOCK = "Any hand on the chart, against the clock."
_NO_TOTALS = "Any hand on the chart, against the clock, and you add up the cards yourself."

# By room, in the order of its runs.
WORDS: dict[str, tuple[RunWords, RunWords, RunWords]] = {
    "cherry": (
        RunWords(
            "Hit or stand",
            "Beat the dealer without going over 21. Hit takes another card, and Stand keeps what you have.",
            (
                ("hard 8 9", "No card can bust 11 or less, so never stand on it."),
                ("hard 18 1", "From 17 up, most cards would bust you, so stand. And never take insurance."),
                ("hard 14 10", "A dealer showing 7 to ace is strong. Against those, hit until you have 17."),
                (
                    "hard 14 5",
                    "A dealer showing 2 to 6 often busts. Stand on 13 or more, and on 12 against 4 to 6.",
                ),
            ),
        ),
        RunWords(
            "Doubles and soft hands",
            "A good start is worth a second bet, and an ace keeps a hand safe.",
            (
                (
                    "hard 11 6",
                    "A double is a second bet, for just one more card. "
                    "Double 11 against 2 to 10, and 10 against 2 to 9.",
                ),
                ("hard 9 4", "A 9 needs a weak dealer. Double it against 3 to 6, and otherwise hit."),
                (
                    "soft 17 5",
                    "A hand is soft while an ace counts as 11. Double soft 13 to 18 against 5 and 6.",
                ),
                ("soft 18 10", "One card cannot bust a soft hand. Hit even soft 18 against 9, ten and ace."),
            ),
        ),
        RunWords(
            "Pairs, and all the rest",
            "When to split a pair, and then the whole chart against the clock.",
            (
                (
                    "pair 8 10",
                    "A split makes two hands of a pair, for a second bet. Always split aces and eights.",
                ),
                ("pair 10 6", "Never split tens or fives: 20 and 10 are too good to break up."),
                ("pair 3 7", "Split twos, threes and sevens against 2 to 7, and sixes against 2 to 6."),
                ("pair 9 7", "Split nines, except against 7, ten and ace. Against those, stand."),
            ),
        ),
    ),
    "boardwalk": (
        RunWords(
            "Half a bet back",
            "Here you may surrender: give up your first two cards, and lose only half your bet. "
            "There are eight decks.",
            (
                (
                    "hard 16 10",
                    "Surrender ends the hand and costs half your bet. Playing 16 on costs more, "
                    "so give it up against 9, ten and ace.",
                ),
                ("hard 15 10", "Give up 15 for half your bet too, but only against a ten."),
                ("hard 14 10", "14 looks as bad, but playing it costs less than half your bet. Hit it."),
                ("pair 8 9", "Two eights make 16, but do not surrender them here. A split loses less."),
            ),
        ),
        RunWords("Give up or play on", "The few hands worth surrendering, among those that only look lost."),
        RunWords("Along the pier", _CLOCK),
    ),
    "strip": (
        RunWords(
            "A tougher ace",
            "The dealer hits soft 17, such as an ace and a 6. You may surrender for half your bet, "
            "and split aces again.",
            (
                (
                    "hard 16 9",
                    "As at Boardwalk, surrender ends the hand for half your bet. "
                    "Give up 16 against 9, and 15 or 16 against a ten.",
                ),
                (
                    "hard 17 1",
                    "This dealer draws to soft 17, so an ace is stronger. "
                    "Against it, surrender 15, 16, 17 and even eights.",
                ),
                (
                    "hard 11 1",
                    "Drawing to soft 17 busts the dealer more, too. "
                    "Double this, soft 18 against a 2 and soft 19 against a 6.",
                ),
                ("pair 1 6", "Split aces get one card each. Here, if that is another ace, split again."),
            ),
        ),
        RunWords(
            "Look twice", "The Strip’s own surrenders and doubles, among hands that look just like them."
        ),
        RunWords("Bright lights", _CLOCK),
    ),
    "downtown": (
        RunWords(
            "Two decks, more nerve",
            "Only two decks, and the dealer hits soft 17, such as an ace and a 6. Both call for bolder play.",
            (
                (
                    "hard 9 2",
                    "With two decks, the small cards on the table leave more tens to draw. "
                    "Double 9 against a 2 as well as 3 to 6.",
                ),
                ("soft 14 4", "Two decks tip this one too. Double soft 14 against a 4 as well as 5 and 6."),
                (
                    "pair 6 7",
                    "Two pairs go one card further here. Split sixes up to a 7, and sevens up to an 8.",
                ),
                (
                    "soft 18 2",
                    "As on the Strip, a dealer who hits soft 17 busts more. "
                    "Double this, soft 19 against a 6 and any 11.",
                ),
            ),
        ),
        RunWords(
            "Bold or reckless", "Downtown’s extra doubles and splits, among hands that are not worth one."
        ),
        RunWords("After midnight", _CLOCK),
    ),
    "london": (
        RunWords(
            "No peeking",
            "No hole card: the dealer’s second card comes after you play, "
            "and a blackjack then takes every bet you added.",
            (
                (
                    "hard 11 10",
                    "With no hole card, this ten may yet become a blackjack, "
                    "and take a doubled bet whole. So just hit.",
                ),
                ("hard 11 9", "A 9 cannot become a blackjack, so against 2 to 9 you double 11 as usual."),
                (
                    "pair 8 10",
                    "A late blackjack would take both bets of a split. Hit eights against a ten or ace.",
                ),
                (
                    "pair 1 1",
                    "An ace becomes a blackjack too often to risk a second bet. "
                    "Hit aces against it, and split them against the rest.",
                ),
            ),
        ),
        RunWords(
            "Mind the ten and ace", "When a second bet is safe from a late blackjack, and when it is not."
        ),
        RunWords("London fog", _NO_TOTALS),
    ),
    "riviera": (
        RunWords(
            "No soft doubles",
            "Double only on 9, 10 and 11, and split only once. "
            "No hole card: the dealer’s second card comes after you play.",
            (
                ("soft 17 6", "You may double only hard 9, 10 and 11 here. So hit soft 13 to 17 instead."),
                (
                    "soft 18 5",
                    "Soft 18 cannot be doubled either, but it is good enough. Stand against 2 to 8.",
                ),
                (
                    "pair 8 1",
                    "As in London, a late blackjack takes added bets. "
                    "Just hit eights and 11 against a ten or ace, and aces against an ace.",
                ),
                (
                    "pair 8 6",
                    "You may split only once here, so a third 8 has to be played as 16. Still split.",
                ),
            ),
        ),
        RunWords("Old habits", "Hands that you would double or split elsewhere. Some you still should."),
        RunWords("Sun in your eyes", _NO_TOTALS),
    ),
    "saloon": (
        RunWords(
            "One deck, tight rules",
            "One deck, and the dealer hits soft 17. Double only on 10 and 11, and never after a split.",
            (
                (
                    "pair 7 10",
                    "Only a 7 makes this 21, and you hold two of the deck’s four. So against a ten, stand.",
                ),
                (
                    "hard 9 5",
                    "Only hard 10 and 11 may double here, so hit 9. Double 11 always, even against an ace.",
                ),
                (
                    "soft 18 4",
                    "As on the Riviera, no soft hand may double. Stand on soft 18 against 2 to 8, "
                    "and hit soft 17 or less.",
                ),
                (
                    "pair 4 5",
                    "With no double after a split, small pairs gain less. "
                    "Hit fours, twos against a 2, and threes against 2 and 3.",
                ),
            ),
        ),
        RunWords("Spot the impostor", "Hands that the Saloon’s rules change, among those they leave alone."),
        RunWords("High noon", _NO_TOTALS),
    ),
    "neon": (
        RunWords(
            "The price of 6:5",
            "A blackjack pays 6:5 here: 120 on your 100, and not 150. "
            "The dealer hits soft 17, such as an ace and a 6.",
            (
                (
                    "soft 19 6",
                    "6:5 changes no move. As on the Strip, the dealer hits soft 17: "
                    "double this, soft 18 against a 2 and any 11.",
                ),
            ),
        ),
        RunWords("Read the small print", "Three extra doubles, among hands that look just like them."),
        RunWords("Lights out", _NO_TOTALS),
    ),
}
