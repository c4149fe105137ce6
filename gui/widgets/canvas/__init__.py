"""The plane on which points are placed, and what is drawn on it."""
