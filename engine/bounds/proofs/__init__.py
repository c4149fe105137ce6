"""The proofs of the batch bounds, each on a small simulated world in which every chance is exact."""
