"""What differs between free play, a match and a counted shoe. No scene asks which it has."""
