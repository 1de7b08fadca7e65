"""The save as a file: its format, where it lives, and keeping it whole."""
