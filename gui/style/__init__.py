"""The theme, the strokes that pictures are drawn with, and formulas."""
