"""A finite class as a table: its dimensions, and the game of mistakes on it."""
