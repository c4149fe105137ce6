"""How the bundle is built. None of this is installed with the app."""
