class InputError(ValueError):
    """Something the user supplied cannot be used. The message names the cause, in their terms."""


class NotLoaded(InputError):
    """A name that may be right once the user's file is loaded, so whatever holds it is not damaged."""
