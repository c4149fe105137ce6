"""Which labelings of a set of points can a class of hypotheses realise? Every verdict is exact."""
