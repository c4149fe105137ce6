"""Two dimensions or a thousand? Linear classifiers on the first d features of one simulated sample."""
