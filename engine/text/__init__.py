"""Numbers as people type them, and the words and tables that they read."""
