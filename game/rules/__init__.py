"""The rules of the table: immutable values, with no clock, no I/O and no global random."""

from game.rules.house_rules import Rules
from game.rules.moves import Action, IllegalMove
from game.rules.shoe import Shoe
from game.rules.table import Table

__all__ = ["Action", "IllegalMove", "Rules", "Shoe", "Table"]
