"""Short tournaments against the rivals, where the most chips wins."""
