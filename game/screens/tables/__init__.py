"""Choosing a table: the eight rooms, and the player's own."""

from game.screens.tables.chooser import TablesScreen

__all__ = ["TablesScreen"]
