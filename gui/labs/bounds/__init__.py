"""The Bounds lab."""
