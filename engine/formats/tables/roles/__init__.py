"""The third step: what each column is for, which the user may change, and then its values."""
