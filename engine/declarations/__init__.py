"""How a subject describes itself: its registries, parameters, controls, panels and facts."""
