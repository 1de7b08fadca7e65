"""The eight card rooms. They stand for kinds of table, not for any casino."""

from typing import NamedTuple

from game.rules.house_rules import CHERRY, Rules


class Room(NamedTuple):
    id: str  # for --table and the export
    name: str
    rules: Rules


ROOMS = (
    Room("cherry", "The Cherry Room", CHERRY),
    Room("boardwalk", "Boardwalk", Rules(decks=8, surrender=True)),
    Room("strip", "The Strip", Rules(hits_soft_17=True, resplit_aces=True, surrender=True)),
    Room("downtown", "Downtown", Rules(decks=2, hits_soft_17=True)),
    Room("london", "London Club", Rules(hole_card=False)),
    Room("riviera", "Riviera", Rules(doubling="9-11", max_hands=2, hole_card=False)),
    Room(
        "saloon",
        "Silver Saloon",
        Rules(decks=1, hits_soft_17=True, doubling="10-11", double_after_split=False),
    ),
    Room("neon", "The Neon Trap", Rules(hits_soft_17=True, blackjack_pays="6:5")),
)
ROOMS_BY_ID = {room.id: room for room in ROOMS}
CUSTOM, YOUR_TABLE = "custom", "Your table"
_BY_RULES = {room.rules: room for room in ROOMS}


def room_of(rules: Rules) -> Room:
    """Rules that are no room's are the player's own table."""
    return _BY_RULES.get(rules) or Room(CUSTOM, YOUR_TABLE, rules)
