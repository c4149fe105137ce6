"""Guided lessons: their file format, and the facts that they quote and check."""
