"""The test: twenty questions across a whole game, marked at the end."""
