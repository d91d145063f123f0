"""The games: their engine and content, and the pages that explain, search, referee and score them."""
