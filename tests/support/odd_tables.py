"""Every room, and the custom tables that strain a layout most."""

import pytest

from game.rules.house_rules import Rules
from game.rules.rooms import ROOMS

ODD = (
    Rules(decks=1, hits_soft_17=True, surrender=True),
    Rules(decks=1, hole_card=False, blackjack_pays="6:5", double_after_split=False, resplit_aces=True),
    Rules(decks=2, hits_soft_17=True, surrender=True, double_after_split=False),
    Rules(decks=8, doubling="9-11", double_after_split=False, max_hands=3, resplit_aces=True, surrender=True),
)
at_every_table = pytest.mark.parametrize(
    "rules", [*(room.rules for room in ROOMS), *ODD], ids=lambda rules: rules.key or "cherry"
)
