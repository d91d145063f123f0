"""Puzzles, tests, and what a learner has answered."""
