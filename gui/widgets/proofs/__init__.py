"""A proof on the screen: its lines, and the picture of the one that is lit."""
