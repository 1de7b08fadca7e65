"""Dealings with the desktop outside the window. None of it needs pygame."""
