"""The best threshold on a line whose labels are noisy."""
