"""Blackjack with play chips. Programs may use `game.rules` and `game.coach`; the rest is internal."""

__version__ = "2.0.0"
