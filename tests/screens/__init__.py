"""Draws every screen at every size, and finds text that is clipped, overlapping or too small."""
