"""Games played for a score. Pure."""
