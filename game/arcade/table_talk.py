"""What the rivals say when a round or a match is over. It never blames the player."""

from enum import Enum, auto
from functools import lru_cache

from game.arcade.rivals import whim
from game.rules.view import Seat, View

_HOW_OFTEN = 0.55  # of rounds in which somebody speaks


class Luck(Enum):
    BLACKJACK = auto()
    WON = auto()
    LEVEL = auto()
    LOST = auto()
    BUST = auto()


# For each rival, in the order of `Luck`.
_LINES = {
    "orange": (
        ("One in twenty-one!", "No chart needed.", "Textbook."),
        ("Just as the card says.", "Sums, not luck.", "Noted with pleasure.", "The chart provides."),
        ("A tie. Noted.", "No harm done."),
        ("Right play, even so.", "It evens out.", "Within the odds.", "I’d do it again."),
        ("Still the right move.", "A calculated risk.", "Page two warned me."),
    ),
    "plum": (
        ("I dreamt this!", "The stars lined up!", "Oh, I felt that coming!"),
        ("I had a feeling.", "Thank you, clover!", "My stem was tingling.", "The moon was right."),
        ("The cards are shy.", "All in balance."),
        ("Wrong moon.", "My clover is tired.", "I sensed… something.", "Next one, I feel it."),
        ("It felt like a four.", "Oh. Not that card.", "Such a pretty bust."),
    ),
    "lemon": (
        ("About time.", "It won’t last.", "Hm. Acceptable."),
        ("I’ll take it.", "Don’t get used to it.", "Safe and sour.", "Barely worth it."),
        ("All that for nothing.", "How thrilling."),
        ("Typical.", "I knew it.", "At least I didn’t bust.", "Bitter. As usual."),
        ("Impossible.", "Never again."),
    ),
    "melon": (
        ("Boom! That’s me!", "Too easy!", "Ripe and ready!"),
        ("Go big!", "Pay the melon!", "Juicy!", "Was there any doubt?"),
        ("A tie? Boring!", "Again, and bigger!"),
        ("Pocket change!", "Just warming up!", "I’ve a thick rind.", "Worth it!"),
        ("Splat.", "Too much melon!", "No regrets!"),
    ),
    "grapes": (
        ("A fine vintage.", "We are delighted.", "How very proper."),
        ("We are pleased.", "House rules, you see.", "Most satisfactory.", "Quite so."),
        ("Great minds, dealer.", "Perfectly matched."),
        ("We are not amused.", "Most irregular.", "The dealer does it too.", "We shall not whine."),
        ("How unseemly.", "Rules are rules.", "We are crushed."),
    ),
    "banana": (
        ("Smooth.", "That has appeal.", "Top banana."),
        ("Easy does it.", "Sweet.", "Mellow yellow.", "Called it, friend."),
        ("Chill. It’s a tie.", "No sweat."),
        ("It happens, friend.", "Just a bruise.", "Easy come, easy go.", "Still cool."),
        ("Slipped up.", "Whoa. Overripe.", "Bit much, that."),
    ),
}


# For each rival: on winning a match, and on coming second to the player.
_LAST_WORDS = {
    "orange": (
        ("As calculated.", "Shall we check my sums again?"),
        ("I must recheck page nine.", "Well reckoned. Again?"),
    ),
    "plum": (
        ("It was in the stars.", "I foresee a rematch."),
        ("You had the better moon.", "Next time, I feel it."),
    ),
    "lemon": (
        ("Caution pays. Who knew?", "I suppose you want another go."),
        ("I never liked this game.", "Enjoy it. It won’t last."),
    ),
    "melon": (
        ("Big bets, big melon!", "Come on, try and stop me!"),
        ("Again! Right now!", "I’ll bet bigger next time!"),
    ),
    "grapes": (
        ("We expected no less.", "You may try again."),
        ("We demand satisfaction.", "Sour? Us? Never."),
    ),
    "banana": (
        ("Got it all back, friend.", "One more? No pressure."),
        ("Nice one. I’ll win it back.", "Bruised, but cool."),
    ),
}


def last_word(rival: str, won: bool, turn: int) -> str:
    lines = _LAST_WORDS[rival][0 if won else 1]
    return lines[turn % len(lines)]


def luck_of(seat: Seat) -> Luck:
    """Of a seat that is settled."""
    if all(hand.bust for hand in seat.hands):
        return Luck.BUST
    if seat.net > 0:
        return Luck.BLACKJACK if seat.hands[0].blackjack else Luck.WON
    return Luck.LOST if seat.net else Luck.LEVEL


@lru_cache(maxsize=1)
def remark(result: View) -> tuple[Seat, str] | None:
    """Who speaks, if anyone does, and their words. A blackjack always has its say."""
    rivals = [seat for seat in result.seats if not seat.yours]
    lucky = [seat for seat in rivals if luck_of(seat) is Luck.BLACKJACK]
    if not (lucky or (rivals and whim(result, "whether") < _HOW_OFTEN)):
        return None
    speakers = lucky or rivals
    seat = speakers[int(whim(result, "who") * len(speakers))]
    lines = _LINES[seat.owner][list(Luck).index(luck_of(seat))]
    return seat, lines[int(whim(result, "what") * len(lines))]
