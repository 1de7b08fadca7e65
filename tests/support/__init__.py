"""Drivers and helpers. The tools that play the game use them too."""
