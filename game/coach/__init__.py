"""The Coach: basic strategy with reasons, and exact odds. It sees only what the player sees."""

from game.coach.advice import advise
from game.coach.corrections import correction
from game.coach.odds_engine.decision_odds import odds
from game.coach.strategy import house_edge

__all__ = ["advise", "correction", "house_edge", "odds"]
