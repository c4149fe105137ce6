"""Points, hulls, lines and shapes."""
