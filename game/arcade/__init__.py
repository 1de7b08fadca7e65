"""Games played to win: matches against the rivals, Rush, and what they earn. Pure."""
