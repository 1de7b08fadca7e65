"""The cabinet of trophies, and the wardrobe of card backs and hats."""

from game.screens.trophies.screen import TrophiesScreen

__all__ = ["TrophiesScreen"]
