"""Scene files, tables, and a user's own code."""
