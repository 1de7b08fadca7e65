"""The Coach: basic strategy with reasons, and exact odds. It sees only what the player sees."""

from game.coach.advice import advise
from game.coach.odds_engine.decision_odds import odds

__all__ = ["advise", "odds"]
