"""The window. It draws and takes input, and holds no mathematics. Nothing here is public."""
