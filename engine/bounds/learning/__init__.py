"""What learning is: a sample, a hidden target, and a line of the user’s own."""
