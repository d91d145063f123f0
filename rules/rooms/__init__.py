"""Rooms that people enter by a link or a short code, with a name and no account. See docs/rooms.md."""
