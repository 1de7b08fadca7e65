"""How a match went: the winner, the cherries, everyone's chips and the player's misses."""

from game.screens.match_results.screen import MatchResultsScreen

__all__ = ["MatchResultsScreen"]
