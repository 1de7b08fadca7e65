"""The trip planner."""

from game.screens.trip.screen import TripScreen

__all__ = ["TripScreen"]
