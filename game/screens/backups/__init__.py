"""The backups of the save."""

from game.screens.backups.screen import BackupsScreen

__all__ = ["BackupsScreen"]
