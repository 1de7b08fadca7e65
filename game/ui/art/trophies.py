"""The trophies."""

from pygame import Surface

from game.ui import theme
from game.ui.art import svg


def trophy(scale: float, id: str, size: float, won: bool) -> Surface:
    """In a square `size` across. One that is not yet won is a quiet silhouette."""
    return svg.render(
        scale * size / 100, 100, 100, svg.circle(0, 0, 46, theme.BRASS if won else theme.RAISED)
    )
