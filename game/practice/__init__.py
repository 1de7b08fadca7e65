"""Learning the chart away from the table: what to ask, and what the player knows. Pure."""
