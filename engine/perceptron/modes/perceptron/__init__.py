"""The perceptron on a sample that is all there from the start."""
