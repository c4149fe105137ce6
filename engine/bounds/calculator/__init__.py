"""One bound with the user's numbers, beside its curve."""
