"""The suits, for small cards. Each is an SVG path about 20 units across."""

from game.ui import theme

SUITS = {
    "s": "M0 -10C2 -6 9 -3 9 2C9 7 3 8 1 4.5Q1.3 8.5 3.6 10H-3.6Q-1.3 8.5 -1 4.5C-3 8 -9 7 -9 2"
    "C-9 -3 -2 -6 0 -10Z",
    "h": "M0 -5C2 -11 9.4 -10 9.4 -4C9.4 1 3 4.5 0 10C-3 4.5 -9.4 1 -9.4 -4C-9.4 -10 -2 -11 0 -5Z",
    "d": "M0 -10.5Q3.8 -4.8 8.4 0Q3.8 4.8 0 10.5Q-3.8 4.8 -8.4 0Q-3.8 -4.8 0 -10.5Z",
    "c": "M2.4 -1.8A4.4 4.4 0 1 1 0.9 3.8Q1.2 8.5 3.6 10H-3.6Q-1.2 8.5 -0.9 3.8A4.4 4.4 0 1 1 -2.4 -1.8"
    "A4.4 4.4 0 1 1 2.4 -1.8Z",
}


def ink(suit: str) -> str:
    return theme.CHERRY if suit in "hd" else theme.INK
