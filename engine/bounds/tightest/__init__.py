"""The smallest box around the + points, and the strips that prove it good."""
