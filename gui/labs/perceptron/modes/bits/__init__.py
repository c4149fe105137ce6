"""Find-S and Winnow: their board, and Winnow's race."""
