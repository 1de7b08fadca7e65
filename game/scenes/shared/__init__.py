"""What the five scenes have in common."""
