"""The practice table: a game against computer players, with a coach and a review."""
