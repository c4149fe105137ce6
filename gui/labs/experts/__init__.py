"""Watch the experts vote, and the wrong ones fall."""
