"""The perceptron on random points of a square, which a random line labels."""
