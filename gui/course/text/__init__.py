"""Markdown with formulas and pictures, set by Qt."""
