"""Hypotheses as experts: Halving over a finite class of lines, beside the PAC bound for the same class."""
