class InputError(ValueError):
    """Something the user supplied cannot be used. The message names the cause, in their terms."""
