"""The Arcade's hub, the Tour's rooms and its ending. The matches themselves are played on the table."""

from game.screens.arcade.ending import TourEndScreen
from game.screens.arcade.hub import ArcadeScreen

__all__ = ["ArcadeScreen", "TourEndScreen"]
