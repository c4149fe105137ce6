"""How each mode of the Perceptron lab is shown. `table` lists them."""
