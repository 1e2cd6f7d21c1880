"""/game: the score of a whole game."""
