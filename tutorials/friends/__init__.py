"""A table with friends: the practice table in a room, with the computer in the seats that nobody holds."""
