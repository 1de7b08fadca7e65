"""The exact odds of each move. docs/internals/odds.md has the method."""
