"""The perceptron on points that the user edits, and the experiments on them."""
