"""Long runs that measure or stress the game."""
