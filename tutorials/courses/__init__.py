"""A course for each game: short lessons, learned by making moves."""
