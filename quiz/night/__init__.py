"""Quiz night: a test's questions, asked of a whole room at once."""
