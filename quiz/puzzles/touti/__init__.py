"""Touti’s questions, and how to find them in play."""
