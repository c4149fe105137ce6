"""Online classification: the perceptron, its mistake bound, and Halving over a class of lines."""
