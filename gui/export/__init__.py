"""Pictures and animations of a lab, for slides and handouts."""
