"""The best threshold on any one column of a table."""
