"""Practice: a hub, and Lessons, Drill, Rush, the Exam and the Final. None touches the bank or the shoe."""

from game.screens.practice.drill import DrillScreen
from game.screens.practice.hub import PracticeScreen
from game.screens.practice.rush import RushScreen

__all__ = ["DrillScreen", "PracticeScreen", "RushScreen"]
