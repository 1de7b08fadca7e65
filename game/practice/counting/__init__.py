"""The course in counting: its steps, their questions, and the record of a counted shoe."""
