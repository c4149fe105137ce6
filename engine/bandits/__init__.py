"""Multi-armed bandits: only the reward of the arm that was pulled is seen."""
