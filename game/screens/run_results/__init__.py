"""How a run went: its cherries or its rank, its score and its misses."""

from game.screens.run_results.screen import RunResultsScreen

__all__ = ["RunResultsScreen"]
