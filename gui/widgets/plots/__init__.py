"""Live plots, with labels on their curves."""
