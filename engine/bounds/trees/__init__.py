"""Occam's razor: grow a tree on noisy examples, and let the length of its code say where to stop."""
