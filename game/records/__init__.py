"""What is saved: the live game, settings, finished rounds, decisions and scores."""
