"""Start-up, the window, its menus, files and presenting."""
