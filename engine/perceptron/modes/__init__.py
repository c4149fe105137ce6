"""The modes of the Perceptron lab, a module or a folder each. `table` lists them."""
