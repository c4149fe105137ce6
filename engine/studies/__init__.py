"""What the Experts and Bandits labs learn from many runs: their spread, a race, and a sweep."""
