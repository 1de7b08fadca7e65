"""The Coach: basic strategy with reasons, and exact odds. It sees only what the player sees."""

from game.coach.advice import advise
from game.coach.corrections import correction
from game.coach.indices import count_index
from game.coach.odds_engine.decision_odds import odds
from game.coach.strategy import house_edge
from game.coach.trips import trip

__all__ = ["advise", "correction", "count_index", "house_edge", "odds", "trip"]
