"""Random targets: one on the board, and many against m."""
