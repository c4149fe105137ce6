"""Find-S and Winnow, which learn from rows of bits."""
