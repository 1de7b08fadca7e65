"""Practice: a hub, and Lessons, Drill, Test, Counting and Rush. None touches the bank or the shoe."""

from game.screens.practice.counting_list import CountingList
from game.screens.practice.drill import open_drill
from game.screens.practice.hub import PracticeScreen
from game.screens.practice.rush import open_rush
from game.screens.practice.shoe_report import shoe_report

__all__ = ["CountingList", "PracticeScreen", "open_drill", "open_rush", "shoe_report"]
