"""The list of players."""

from game.screens.players.screen import PlayersScreen

__all__ = ["PlayersScreen"]
