"""Choosing a table: the eight rooms, and Your table."""

from game.screens.tables.chooser import TablesScreen

__all__ = ["TablesScreen"]
