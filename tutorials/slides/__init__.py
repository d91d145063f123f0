"""Slides for teaching a game to a room."""
