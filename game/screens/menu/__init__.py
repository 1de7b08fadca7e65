"""The menu."""

from game.screens.menu.screen import MenuScreen

__all__ = ["MenuScreen"]
