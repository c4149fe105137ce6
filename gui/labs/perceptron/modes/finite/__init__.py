"""A class as a table: its board, its chain of dimensions, and its mistake tree."""
